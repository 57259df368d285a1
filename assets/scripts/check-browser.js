// Tells a browser that is too old so, with the message in index.html. Such a browser must be able to
// parse this file, so it uses no syntax later than 2015's.
(() => {
  /** A module that declares one function type, which returns a SIMD vector. */
  const SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
  /** Every browser that has these has module workers too. */
  const STYLES = ["(height: 1svh)", "(height: 1lh)", "(container-type: size)", "selector(:has(a))"];

  const isRecent =
    typeof WebAssembly === "object" &&
    WebAssembly.validate(new Uint8Array(SIMD)) &&
    STYLES.every((style) => CSS.supports(style));
  if (!isRecent) document.documentElement.dataset.trouble = "old-browser";
})();
