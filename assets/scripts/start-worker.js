// Starts the worker's wasm. The page has downloaded it, and posts the URLs of wasm-bindgen's script
// and of the wasm, and then the first job.

/** @type {[MessageEvent, MessageEvent]} */
const [files, job] = await new Promise((resolve) => {
  self.onmessage = (first) => {
    self.onmessage = (second) => resolve([first, second]);
  };
});

try {
  const [bindings, wasm] = files.data;
  const { default: start } = await import(bindings);
  // Starting replaces `onmessage` with the listener in src/worker.
  await start({ module_or_path: wasm });
  self.dispatchEvent(new MessageEvent("message", { data: job.data }));
} catch (error) {
  self.postMessage(String(error));
}

export {};
