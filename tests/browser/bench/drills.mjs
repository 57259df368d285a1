// How long a player waits for a drill, from pressing Next until the new position asks for a move.

import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browser.js";
import { serve } from "../support/server.js";

/** @typedef {import("@playwright/test").Page} Page */

/** Of each lesson. The first, which also waits for the download, isn't one of them. */
const DRILLS = 20;

const ASKING = ".talk[data-mood=asking]";

/**
 * Has the coach solve the drill on the board, and gives the milliseconds until the next one.
 * @param {Page} page
 */
async function nextDrill(page) {
  await page.waitForSelector(ASKING);
  const showMe = page.getByRole("button", { name: "Show me" });
  while (await showMe.isVisible()) await showMe.press("Enter");
  return page.getByRole("button", { name: "Next" }).evaluate(async (next, asking) => {
    const started = performance.now();
    next.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    while (!document.querySelector(asking)) await new Promise(requestAnimationFrame);
    return performance.now() - started;
  }, ASKING);
}

const site = await serve();
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({ serviceWorkers: "block", reducedMotion: "reduce" });
  await page.goto(`${site.url}#/learn`);
  const links = page.locator("a[href*='drills=']");
  await links.first().waitFor();
  /** @type {Record<string, Record<string, number>>} */
  const rows = {};
  for (const href of await links.evaluateAll((all) => all.map((link) => link.getAttribute("href") ?? ""))) {
    await page.goto("about:blank");
    await page.goto(`${site.url}${href}&seed=0`);
    /** @type {number[]} */
    const waits = [];
    while (waits.length < DRILLS) waits.push(Math.round(await nextDrill(page)));
    waits.sort((a, b) => a - b);
    rows[href.replace("#/learn?", "")] = { "median, ms": waits[DRILLS / 2], "worst, ms": waits[DRILLS - 1] };
  }
  console.table(rows);
} finally {
  await browser.close();
  site.close();
}
