/** A module built as a file of its own, with its exports. scripts/site-plugins.js does that. */
declare module '*?chunk-address' {
  const address: string;
  export default address;
}
