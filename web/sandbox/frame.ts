// The document that a user's code runs under. Three things keep the code apart:
//
//   The frame is sandboxed, so it has an origin of its own, and neither the page nor its storage is in reach.
//   Its policy allows no address at all, and a worker that is made from a blob inherits that.
//   The code runs in such a worker, which has no document to navigate, no links and no WebRTC, and can be ended.

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:";

/** It is sent the worker's script, with what to tell it and a port, and takes no further part. */
export const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ source, data: { script, greeting }, ports }) => {
  if (source !== parent) return;
  onmessage = null;
  self.worker = new Worker(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
  worker.onerror = (event) => event.preventDefault();
  worker.postMessage(greeting, ports);
};
</script>`;

export const FRAME_FLAGS = 'allow-scripts';
