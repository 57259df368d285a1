// Loads the worker's wasm, and hands it the job that arrived meanwhile.

const build = location.search;

/** @type {Promise<MessageEvent>} */
const firstJob = new Promise((resolve) => {
  self.onmessage = resolve;
});

try {
  const { default: start } = await import(`../../worker.js${build}`);
  const job = await firstJob;
  // Starting replaces `onmessage` with the listener in src/worker.
  await start({ module_or_path: `../../worker_bg.wasm${build}` });
  self.dispatchEvent(new MessageEvent("message", { data: job.data }));
} catch (error) {
  self.postMessage(String(error));
}

export {};
