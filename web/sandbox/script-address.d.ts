/** A module and all that it imports, built as one classic script. scripts/site-plugins.js does that. */
declare module '*?script-address' {
  const address: string;
  export default address;
}
