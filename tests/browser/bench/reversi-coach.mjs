// How long a player waits for a file of 10,000 games, a review and a puzzle.
//
// "Wait" is the time on the clock, which grows with other work on the machine. "CPU" is that of
// the page's process, its worker included, which doesn't.

import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browser.js";
import { randomGame, write } from "../support/reversi.js";
import { serve } from "../support/server.js";

/** @typedef {import("@playwright/test").Page} Page */

const RUNS = 3;

const site = await serve();
const browser = await chromium.launch(launchOptions);
const system = await browser.newBrowserCDPSession();

/** @type {Record<string, { wait: number, cpu: number }[]>} */
const costs = {};

async function cpuSeconds() {
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  return new Map(processInfo.filter(({ type }) => type === "renderer").map(({ id, cpuTime }) => [id, cpuTime]));
}

/**
 * On a fresh page, times an action until each selector in turn matches.
 * @param {string} query
 * @param {(page: Page) => Promise<() => Promise<unknown>>} prepare It gives the action.
 * @param {Record<string, string>} goals A selector for each name.
 */
async function measure(query, prepare, goals) {
  const page = await browser.newPage({ serviceWorkers: "block", reducedMotion: "reduce" });
  await page.goto(`${site.url}#/reversi?${query}`);
  await page.waitForSelector("[role=grid]");
  const act = await prepare(page);
  const [before, started] = [await cpuSeconds(), performance.now()];
  await act();
  for (const [name, selector] of Object.entries(goals)) {
    await page.waitForFunction((selector) => document.querySelector(selector), selector, { polling: 20 });
    const wait = (performance.now() - started) / 1000;
    const spent = [...(await cpuSeconds())].map(([id, seconds]) => seconds - (before.get(id) ?? 0));
    costs[name] = [...(costs[name] ?? []), { wait, cpu: Math.max(...spent) }];
  }
  await page.close();
}

/** @type {(page: Page, hash: string) => () => Promise<unknown>} */
const follow = (page, hash) => () => page.evaluate((hash) => location.assign(hash), hash);

try {
  const distinct = Array.from({ length: 1000 }, (_, seed) => randomGame(seed));
  const games = Array(10).fill(distinct).flat();
  for (let run = 0; run < RUNS; run++) {
    for (const [format, writer] of Object.entries(write)) {
      const file = { name: `games.${format}`, mimeType: "application/octet-stream", buffer: writer(games) };
      /** @param {Page} page */
      const prepare = async (page) => {
        await page.getByRole("button", { name: "Records" }).click();
        // Playwright is slow to hand a file over, so the page is told of it only afterwards.
        const input = page.locator("input[type=file]");
        await page.evaluate(() =>
          addEventListener("change", (e) => e.stopPropagation(), { capture: true, once: true }),
        );
        await input.setInputFiles(file);
        return () => input.dispatchEvent("change");
      };
      await measure("", prepare, { [`10,000 games, ${format}`]: ".reversi-rows a" });
    }
    const review = `#/reversi?view=review&moves=${write.txt([distinct[run]])}`;
    await measure("", async (page) => follow(page, review), {
      "Review, first results": ".chart",
      "Review, whole game": "main:not(:has(progress)) .chart",
    });
    const puzzle = `#/reversi?puzzle=hard&number=${run + 1}`;
    await measure("", async (page) => follow(page, puzzle), { "A hard puzzle": ".reversi-title" });
  }
  const rows = Object.entries(costs).map(([name, runs]) => {
    /** @param {"wait" | "cpu"} kind */
    const worst = (kind) => Number(Math.max(...runs.map((run) => run[kind])).toFixed(2));
    return [name, { "worst wait, s": worst("wait"), "worst CPU, s": worst("cpu") }];
  });
  console.table(Object.fromEntries(rows));
} finally {
  await browser.close();
  site.close();
}
