// How much is fetched, gzipped, before each default game can take its first move: from its own
// link, and by way of the home page. The art that each screen asks for counts too.

import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browser.js";
import { serve } from "../support/server.js";

const READY = {
  reversi: "[data-state=legal]",
  pairs: "[data-state=back]",
  mines: "[data-state=covered]",
  ikura: "[data-scene=title]",
};

const site = await serve(process.env.PARLOUR_DIST);
const browser = await chromium.launch(launchOptions);

/**
 * @param {[route: string, ready: string][]} steps
 * @returns {Promise<number>} Thousands of bytes.
 */
async function fetched(steps) {
  site.sent.length = 0;
  const page = await browser.newPage({ serviceWorkers: "block" });
  for (const [route, ready] of steps) {
    await page.goto(`${site.url}#/${route}`);
    await page.waitForSelector(ready);
    await page.waitForTimeout(1000);
  }
  await page.close();
  return Math.round(site.sent.reduce((sum, { bytes }) => sum + bytes, 0) / 1000);
}

/** @type {[string, string]} */
const home = ["", "a.cover"];
console.log(JSON.stringify({ page: "home", kilobytes: await fetched([home]) }));
for (const game of Object.entries(READY)) {
  console.log(
    JSON.stringify({ page: game[0], kilobytes: await fetched([game]), fromHome: await fetched([home, game]) }),
  );
}
await browser.close();
site.close();
