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

  // A link to a game fetches that game's code at once, without waiting for the shell to ask.
  const part = document.querySelector(`meta[name=part-${location.hash.match(/^#\/([a-z]+)/)?.[1]}]`);
  for (const href of part?.getAttribute("content")?.split(" ") ?? []) {
    const link = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href };
    document.head.append(Object.assign(document.createElement("link"), link));
  }

  /**
   * Shows the message in index.html. A panic has already written its own cause there.
   * @param {unknown} error
   */
  function crash(error) {
    const cause = document.getElementById("crash-cause");
    if (cause) cause.textContent ||= String(error);
    document.getElementById("crash")?.removeAttribute("hidden");
    // A modal dialog would lie over the message and block its button.
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    document.getElementById("app")?.setAttribute("hidden", "");
    document.getElementById("crash-reload")?.focus();
  }

  /**
   * Errors from elsewhere, such as an extension's, don't stop a running app.
   * @param {unknown} error
   */
  function check(error) {
    const fromWasm = error instanceof Error && (error.name === "RuntimeError" || /\.wasm/.test(error.stack ?? ""));
    if (fromWasm || document.querySelector(".splash")) crash(error);
  }

  addEventListener("unhandledrejection", (event) => check(event.reason));
  addEventListener(
    "error",
    (event) => {
      if (event.target instanceof HTMLScriptElement) check("A script could not be fetched.");
      else if (event.error) check(event.error);
    },
    true,
  );
  addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.closest("#crash-reload")) location.reload();
  });
})();
