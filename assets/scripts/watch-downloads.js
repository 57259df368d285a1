// Makes a download of the page's wasm fail when it hangs, so that the page can say so and try again.
// wasm-bindgen and the splitter generate the code that fetches it, which leaves `fetch` as the one
// place to watch. The worker's files have a query, and src/browser watches those.
(() => {
  /** Milliseconds without a byte of any of the files, which may be queueing behind each other. */
  const PATIENCE = 10_000;

  let downloads = new AbortController();
  let timer = setTimeout(giveUp, PATIENCE);

  /** This does nothing to the downloads that have finished. */
  function giveUp() {
    downloads.abort();
    downloads = new AbortController();
    dispatchEvent(new Event("parlour:downloads-quiet"));
  }

  function noteProgress() {
    clearTimeout(timer);
    timer = setTimeout(giveUp, PATIENCE);
  }

  const plainFetch = window.fetch.bind(window);
  window.fetch = async (resource, options) => {
    if (options || !String(resource).endsWith(".wasm")) return plainFetch(resource, options);
    noteProgress();
    const response = await plainFetch(resource, { signal: downloads.signal });
    if (response.status === 404) dispatchEvent(new Event("parlour:wasm-missing"));
    // Whoever reads the response itself hears of a failure.
    const copy = response.clone().body;
    copy?.pipeTo(new WritableStream({ write: noteProgress })).catch(() => {});
    return response;
  };
})();
