/** Gives pngjs the `Buffer` that it expects of Node. Injected everywhere, it would reach code that every page loads. */
export const bufferForPngjs = () => ({
  name: 'buffer-for-pngjs',
  transform: {
    filter: { id: /node_modules\/pngjs\/lib\// },
    handler: (code) => ({ code: `const { Buffer } = require('buffer/index.js');${code}`, map: null }),
  },
});
