// How much is fetched, gzipped, before each default game can take its first move: from its own
// link, and by way of the home page. The art that each screen asks for counts too. The engine,
// which arrives behind a board that can already be played, is counted apart.

import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browser.js";
import { serve } from "../support/server.js";

/** @typedef {import("@playwright/test").Page} Page */

const READY = {
  reversi: "[data-state=legal]",
  pairs: "[data-state=back]",
  mines: "[data-state=covered]",
  ikura: "[data-scene=title]",
};
const ENGINE = /worker|weights/;

const site = await serve();
const browser = await chromium.launch(launchOptions);

/** @param {{ bytes: number }[]} files */
const kilobytes = (files) => Math.round(files.reduce((sum, { bytes }) => sum + bytes, 0) / 1000);

/**
 * Opens each route in turn with an empty cache.
 * @param {[route: string, ready: string][]} steps
 * @param {(page: Page) => Promise<unknown>} [play]
 */
async function fetched(steps, play) {
  site.sent.length = 0;
  const page = await browser.newPage({ serviceWorkers: "block" });
  for (const [route, ready] of steps) {
    await page.goto(`${site.url}#/${route}`);
    await page.waitForSelector(ready);
    await page.waitForTimeout(1000);
  }
  await play?.(page);
  await page.close();
  const own = site.sent.filter(({ path }) => !ENGINE.test(path));
  return {
    page: kilobytes(own),
    files: own.length,
    engine: kilobytes(site.sent.filter(({ path }) => ENGINE.test(path))),
  };
}

/** @param {Page} page */
async function playUntilReply(page) {
  await page.locator(READY.reversi).first().click();
  await page.locator("[data-state=stone]").nth(5).waitFor();
}

try {
  /** @type {[string, string]} */
  const home = ["", "main a[href*='#/reversi']"];
  const atHome = await fetched([home]);
  console.log(JSON.stringify({ page: "home", kilobytes: atHome.page, files: atHome.files }));
  for (const game of Object.entries(READY)) {
    const [direct, fromHome] = [await fetched([game]), await fetched([home, game])];
    console.log(
      JSON.stringify({ page: game[0], kilobytes: direct.page, files: direct.files, fromHome: fromHome.page }),
    );
  }
  const { page, engine } = await fetched([["reversi", READY.reversi]], playUntilReply);
  console.log(JSON.stringify({ page: "reversi, to the computer's first reply", kilobytes: page + engine, engine }));
} finally {
  await browser.close();
  site.close();
}
