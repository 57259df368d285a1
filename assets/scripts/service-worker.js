// Keeps one whole build for offline use. scripts/stamp-build.sh fills in its name and its files,
// and moves it to the top of the site.
//
// A build answers only from its own cache, and a later one takes over only when no page is left
// that the earlier one serves. So old and new files never mix, and no game is interrupted.

const BUILD = "BUILD_ID";
const FILES = "BUILD_FILES".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// All of one owner's sites on GitHub Pages share their caches.
const PREFIX = `parlour ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD;

/** Milliseconds without a byte, after which the download has failed. The page then tries again. */
const PATIENCE = 30_000;

async function download() {
  const downloads = new AbortController();
  let timer = 0;
  function noteProgress() {
    clearTimeout(timer);
    timer = setTimeout(() => downloads.abort(), PATIENCE);
  }

  const cache = await caches.open(CACHE);
  /** @param {string} file */
  async function keep(file) {
    // The query gets past every cache on the way. A file with a hash in its name has just been
    // fetched by the page, and can't be stale.
    const url = /^app-/.test(file) ? file : `${file}?build=${BUILD}`;
    const response = await fetch(url, { signal: downloads.signal });
    if (!response.ok) throw new Error(`${file} could not be fetched.`);
    const progress = response.clone().body?.pipeTo(new WritableStream({ write: noteProgress }));
    await Promise.all([progress, cache.put(url, response)]);
  }

  noteProgress();
  try {
    await Promise.all(FILES.filter((file) => file !== "index.html").map(keep));
    // The page comes last, so a cache that has it is whole.
    await keep("index.html");
  } finally {
    // After one failure, the other files are of no use.
    downloads.abort();
  }
}

async function keepBuild() {
  try {
    await download();
    const page = await caches.match("index.html", { cacheName: CACHE, ignoreSearch: true });
    if (!(await page?.text())?.includes(BUILD)) throw new Error("Another build was deployed meanwhile.");
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const path = new URL(request.url).pathname.slice(new URL(worker.registration.scope).pathname.length);
  const cache = await caches.open(CACHE);
  const kept = await cache.match(path || "index.html", { ignoreSearch: true, ignoreVary: true });
  // A copy has no address of its own, so the request's query still reaches a worker's script.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

/** A page that is about to reload asks for this. Another open tab would be left without its files. */
async function takeOverIfAlone() {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (pages.filter((page) => page.url.startsWith(worker.registration.scope)).length <= 1) await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(worker.registration.scope)) event.respondWith(answer(request));
});
