// Starts the service worker once the page can be played, and moves on to a new build at a moment
// when that interrupts nothing. It needs no wasm, so a broken build can still be replaced.
(() => {
  /** Leaves the network to the first page and its art for this many milliseconds. */
  const DELAY = 2000;
  /** An update waits for such a pause in the page's requests. One that meets it can put it off for minutes. */
  const QUIET = 1000;
  const ASK_AGAIN = 5000;
  /** The wait before another try doubles from the first of these to the second. */
  const FIRST_RETRY = 5000;
  const LONGEST_RETRY = 300_000;

  const root = document.documentElement;
  const workers = navigator.serviceWorker;

  /**
   * src/shell/offline.rs shows this in Settings.
   * @param {"unavailable" | "downloading" | "failed" | "ready"} status
   */
  function report(status) {
    root.dataset.offline = status;
    dispatchEvent(new Event("parlour:offline-status"));
  }

  if (!workers || root.dataset.profile !== "release") {
    report("unavailable");
    return;
  }

  /** A site further up the same host may have a service worker that covers this page too. */
  async function ownRegistration() {
    const registration = await workers.getRegistration();
    return registration?.scope === new URL(".", location.href).href ? registration : undefined;
  }

  // Moving on to a new build.

  let untouched = true;
  for (const kind of ["pointerdown", "keydown", "click"]) {
    addEventListener(kind, () => (untouched = false), { capture: true, once: true });
  }
  const isIdle = () => untouched || ["", "#/"].includes(location.hash);

  /** Whether the service worker has another build than the one that is running. */
  let outdated = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let askTimer;

  /** The new service worker refuses while another tab is open, and nothing tells when that tab has closed. */
  async function askToTakeOver() {
    const registration = await ownRegistration().catch(() => undefined);
    if (!registration?.waiting || !isIdle()) return;
    registration.waiting.postMessage("take over");
    clearTimeout(askTimer);
    askTimer = setTimeout(askToTakeOver, ASK_AGAIN);
  }

  function updateIfIdle() {
    if (outdated && isIdle()) location.reload();
    clearTimeout(askTimer);
    askTimer = setTimeout(askToTakeOver, QUIET);
  }

  // The first service worker to arrive has the running build, unless a deployment came in between.
  let served = Boolean(workers.controller);
  workers.addEventListener("controllerchange", async () => {
    outdated = served || !(await caches.keys()).some((cache) => cache.endsWith(` ${root.dataset.build}`));
    served = true;
    updateIfIdle();
  });
  addEventListener("hashchange", updateIfIdle);
  new PerformanceObserver(updateIfIdle).observe({ type: "resource" });
  // The player has opened a page whose code went with the old deployment, so no game is on the screen.
  addEventListener("parlour:wasm-missing", () => outdated && location.reload());

  // Keeping a copy.

  const hasCopy = async () => Boolean(await caches.match("index.html", { ignoreSearch: true }));

  /**
   * Resolves once a new service worker has all its files, and rejects if it couldn't get them.
   * @param {ServiceWorker} worker
   */
  const installation = (worker) =>
    new Promise((installed, failed) => {
      worker.addEventListener("statechange", () => (worker.state === "redundant" ? failed() : installed(null)));
    });

  async function install() {
    const earlier = await ownRegistration();
    const kept = earlier?.active && (await hasCopy()) ? earlier : undefined;
    // Another site of the same origin may have emptied the caches. A new address installs it afresh.
    const script = earlier?.active ? `service-worker.js?again=${Date.now()}` : "service-worker.js";
    const registration = kept ?? (await workers.register(script));
    const watch = () => registration.installing?.addEventListener("statechange", updateIfIdle);
    registration.addEventListener("updatefound", watch);
    watch();
    if (!kept && registration.installing) await installation(registration.installing);
    if (!(await hasCopy())) throw new Error("The service worker has no copy of the site.");
  }

  let retryDelay = FIRST_RETRY;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let retryTimer;

  async function keepCopy() {
    clearTimeout(retryTimer);
    report("downloading");
    try {
      await install();
      report("ready");
    } catch (error) {
      // These come from a browser that is set to keep no site's data.
      const refused = error instanceof DOMException && ["SecurityError", "NotSupportedError"].includes(error.name);
      report(refused ? "unavailable" : "failed");
      if (refused) return;
      retryTimer = setTimeout(keepCopy, retryDelay);
      retryDelay = Math.min(2 * retryDelay, LONGEST_RETRY);
    }
  }

  for (const kind of ["online", "parlour:offline-retry"]) {
    addEventListener(kind, () => root.dataset.offline === "failed" && keepCopy());
  }
  // An installed app may not be loaded again for weeks.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    const update = ownRegistration().then((registration) => registration?.update());
    update.catch(() => {});
  });

  report("downloading");
  updateIfIdle();
  if (served) keepCopy();
  else addEventListener("TrunkApplicationStarted", () => setTimeout(keepCopy, DELAY));
})();
