// Script time for one click in Minesweeper, from the press to the last change to the page.
//
// It is the main thread's CPU time in event handlers, microtasks and timers, read from a Chromium
// trace, so other work on the machine doesn't count. "All work" adds style, layout and paint.

import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browser.js";
import { serve } from "../support/server.js";
import { CATEGORIES, cpuTime, stampedSpans } from "../support/trace.js";

/** @typedef {import("@playwright/test").Page} Page */

const SCRIPT = ["EventDispatch", "FunctionCall", "RunMicrotasks", "TimerFire"];
const FRESH_PAGES = 3;
const GAMES = 5;
const CLICKS = 11;

const site = await serve();
const browser = await chromium.launch(launchOptions);

/**
 * Clicks each cell in turn on a page that has just loaded, and gives what each click cost.
 * @param {string} query
 * @param {number[]} targets Places in reading order.
 * @param {boolean} newGames Whether each click is the first of a new game.
 */
async function measure(query, targets, newGames = false) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
  await page.goto(`${site.url}#/mines?${query}`);
  await page.waitForSelector("[role=gridcell]");
  await page.waitForTimeout(500);
  const places = await page.evaluate((targets) => {
    const cells = document.querySelectorAll("[role=gridcell]");
    return targets.map((index) => cells[index].getBoundingClientRect().toJSON());
  }, targets);

  await browser.startTracing(page, { categories: CATEGORIES });
  for (const [click, { x, y }] of places.entries()) {
    if (newGames && click > 0) {
      await page.keyboard.press("F2");
      await settle(page, targets[click], "covered");
    }
    await page.mouse.move(x + 10, y + 10);
    await page.evaluate(() => console.timeStamp());
    await page.mouse.down();
    await page.mouse.up();
    await settle(page, targets[click], "open");
    await page.evaluate(() => console.timeStamp());
  }
  const spans = stampedSpans(await browser.stopTracing());
  await page.close();
  return spans.map((events) => ({ script: cpuTime(events, SCRIPT), all: cpuTime(events, ["RunTask"]) }));
}

/**
 * Waits until the page has stopped changing, and checks the cell's state.
 * @param {Page} page
 * @param {number} index
 * @param {string} expected
 */
async function settle(page, index, expected) {
  const state = await page.evaluate(async (index) => {
    for (let round = 0; round < 3; round++) {
      await new Promise((done) => requestAnimationFrame(done));
      await new Promise((done) => requestIdleCallback(done, { timeout: 1000 }));
    }
    return document.querySelectorAll("[role=gridcell]")[index].getAttribute("data-state");
  }, index);
  if (state !== expected) throw new Error(`cell ${index} is ${state}, not ${expected}`);
}

/**
 * The first click of a visit also compiles its code and opens the sound device.
 * @param {string} query
 */
async function firstOfVisit(query) {
  const costs = [];
  for (let run = 0; run < FRESH_PAGES; run++) costs.push(...(await measure(query, [0])));
  return costs;
}

/** @param {string} query */
async function firstOfGame(query) {
  return (await measure(query, Array(GAMES + 1).fill(0), true)).slice(1);
}

/**
 * Clicks on single numbers: those under a row with a mine in every other cell.
 * @param {number} width
 * @param {number} height
 */
function laterClicks(width, height) {
  const rows = Array.from({ length: height }, (_, row) => (row % 3 ? ".." : "*.").repeat(width / 2));
  const targets = Array.from({ length: CLICKS }, (_, click) => width * (1 + (click % 2)) + (click >> 1));
  return measure(`layout=${rows.join("/")}`, targets).then((costs) => costs.slice(1));
}

/** @param {number[]} values */
const summary = (values) => {
  const sorted = values.toSorted((a, b) => a - b);
  return { median: Number(sorted[sorted.length >> 1].toFixed(1)), worst: Number(Math.max(...values).toFixed(1)) };
};

try {
  const results = {
    "Expert, first click of a visit": await firstOfVisit("size=30x16&mines=99"),
    "Expert, first click of a later game": await firstOfGame("size=30x16&mines=99"),
    "30×16, later clicks": await laterClicks(30, 16),
    "100×100, flood as the first click of a visit": await firstOfVisit("size=100x100&mines=1"),
    "100×100, flood in a later game": await firstOfGame("size=100x100&mines=1"),
    "100×100, later clicks": await laterClicks(100, 100),
  };
  const rows = Object.entries(results).map(([name, costs]) => {
    const [script, all] = [summary(costs.map(({ script }) => script)), summary(costs.map(({ all }) => all))];
    return [
      name,
      { "script, median ms": script.median, "script, worst ms": script.worst, "all work, median ms": all.median },
    ];
  });
  console.table(Object.fromEntries(rows));
} finally {
  await browser.close();
  site.close();
}
