// Runs before the wasm arrives, and still works if it never does.
(() => {
  const root = document.documentElement;

  /** @returns {{ language?: string | null, dark?: boolean | null }} What `settings::Choices` saved. */
  function choices() {
    try {
      return JSON.parse(localStorage.getItem("parlour.settings") ?? "").data ?? {};
    } catch {
      return {};
    }
  }

  // The first paint already has the right theme and language.
  const { language, dark } = choices();
  const tags = [language, ...navigator.languages].map((tag) => String(tag).split("-")[0]);
  root.lang = tags.find((tag) => ["en", "ja", "ko"].includes(tag)) ?? "en";
  root.dataset.theme = (dark ?? matchMedia("(prefers-color-scheme: dark)").matches) ? "dark" : "light";

  const isStarting = () => Boolean(document.querySelector(".splash"));

  /**
   * Shows one of the messages in index.html in place of the app.
   * @param {"crash" | "download"} trouble
   */
  function show(trouble) {
    // An old browser is the cause of whatever else goes wrong in it.
    if (root.dataset.trouble === "old-browser" || root.dataset.trouble === "crash") return;
    root.dataset.trouble = trouble;
    // A modal dialog would lie over the message and block its button.
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    document.getElementById("reload")?.focus();
  }

  /**
   * Errors from elsewhere, such as an extension's, don't stop a running app.
   * @param {unknown} error
   */
  function check(error) {
    const fromWasm = error instanceof Error && (error.name === "RuntimeError" || /\.wasm/.test(error.stack ?? ""));
    if (fromWasm) {
      // A panic has already written its own cause there.
      const cause = document.getElementById("crash-cause");
      if (cause) cause.textContent ||= String(error);
      show("crash");
    } else if (isStarting()) {
      show("download");
    }
  }

  addEventListener("parlour:downloads-quiet", () => isStarting() && show("download"));
  addEventListener("TrunkApplicationStarted", () => {
    if (root.dataset.trouble === "download") delete root.dataset.trouble;
  });
  addEventListener("unhandledrejection", (event) => check(event.reason));
  addEventListener(
    "error",
    (event) => {
      if (event.error || event.target instanceof HTMLScriptElement) check(event.error);
    },
    true,
  );
  addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.closest("#reload")) location.reload();
  });
})();
