// How much is fetched, gzipped, before each default game can take its first move.

import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/browser.js";
import { serve } from "../tests/browser/support/server.js";

const READY = {
  home: "a.cover",
  reversi: "[data-state=legal]",
  pairs: "[data-state=back]",
  mines: "[data-state=covered]",
  ikura: "[data-scene=title]",
};

const site = await serve();
const browser = await chromium.launch(launchOptions);
for (const [route, ready] of Object.entries(READY)) {
  site.sent.length = 0;
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${site.url}#/${route === "home" ? "" : route}`);
  await page.waitForSelector(ready);
  // The art that the first screen asks for counts too.
  await page.waitForLoadState("networkidle");
  await page.close();

  /** @param {RegExp} pattern */
  const kilobytes = (pattern) => {
    const files = site.sent.filter(({ path }) => pattern.test(path) && !path.includes("worker"));
    return Math.round(files.reduce((sum, { bytes }) => sum + bytes, 0) / 100) / 10;
  };
  const parts = { wasm: kilobytes(/\.wasm$/), script: kilobytes(/\.js$/), page: kilobytes(/\.html$/) };
  console.log(JSON.stringify({ route, kilobytes: kilobytes(/./), ...parts }));
}
await browser.close();
site.close();
