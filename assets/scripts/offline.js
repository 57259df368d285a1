// Starts the service worker once the page can be played, and moves on to a new build at a moment
// when that interrupts nothing. It needs no wasm, so a broken build can still be replaced.
(() => {
  /** Leaves the network to the first page and its art for this long. */
  const DELAY = 2000;

  const workers = navigator.serviceWorker;
  if (!workers || !document.documentElement.hasAttribute("data-offline")) return;

  let untouched = true;
  for (const kind of ["pointerdown", "keydown", "click"]) {
    addEventListener(kind, () => (untouched = false), { capture: true, once: true });
  }
  const isIdle = () => untouched || ["", "#/"].includes(location.hash);

  async function update() {
    if (isIdle()) (await workers.getRegistration())?.waiting?.postMessage("take over");
  }

  // The first service worker to arrive has the running build, unless a deployment came in between.
  let served = Boolean(workers.controller);
  workers.addEventListener("controllerchange", async () => {
    const isOurs = (/** @type {string} */ cache) => cache.endsWith(` ${document.documentElement.dataset.build}`);
    if (served || !(await caches.keys()).some(isOurs)) location.reload();
    served = true;
  });

  async function register() {
    const registration = await workers.register("service-worker.js").catch(() => null);
    if (!registration) return;
    const watch = () => registration.installing?.addEventListener("statechange", update);
    registration.addEventListener("updatefound", watch);
    watch();
    // An installed app may not be loaded again for weeks.
    document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
  }

  update();
  addEventListener("hashchange", update);
  if (served) register();
  else addEventListener("TrunkApplicationStarted", () => setTimeout(register, DELAY));
})();
