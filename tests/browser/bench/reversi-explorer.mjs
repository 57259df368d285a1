// Importing the files of a folder as one database, and looking positions up in it.
//
//   ./dev bench reversi-explorer FOLDER
//
// Memory is the proportional set size of the page's process, its workers included, which needs Linux.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browser.js";
import { serve } from "../support/server.js";

/** How many moves of the most played line are looked up. */
const MOVES = 24;

const folder = process.argv[2];
if (!folder) throw new Error("Name a folder of game records.");
const site = await serve();
const browser = await chromium.launch(launchOptions);
const system = await browser.newBrowserCDPSession();

async function megabytes() {
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  const sizes = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, "utf8"))?.[1]));
  return Math.round(Math.max(...sizes) / 1024);
}

/** @param {() => Promise<unknown>} action */
async function measure(action) {
  let peak = 0;
  const watch = setInterval(async () => {
    peak = Math.max(peak, await megabytes());
  }, 100);
  const started = performance.now();
  await action().finally(() => clearInterval(watch));
  return { seconds: Number(((performance.now() - started) / 1000).toFixed(2)), "peak MB": peak };
}

/** Plays the explorer's first move, and gives the milliseconds until the table has its new rows. */
async function lookUp() {
  const table = /** @type {HTMLElement} */ (document.querySelector(".reversi-branches"));
  const changed = new Promise((resolve) =>
    new MutationObserver(resolve).observe(table, { subtree: true, childList: true, characterData: true }),
  );
  const started = performance.now();
  /** @type {HTMLElement} */ (table.querySelector("th button")).click();
  await changed;
  return performance.now() - started;
}

try {
  const page = await browser.newPage({ serviceWorkers: "block", reducedMotion: "reduce" });
  page.setDefaultTimeout(120_000);
  await page.goto(`${site.url}#/reversi`);
  await page.getByRole("button", { name: "Records" }).click();
  const imported = await measure(async () => {
    await page.locator("input[type=file]").setInputFiles(readdirSync(folder).map((name) => join(folder, name)));
    await page.locator(".reversi-rows a").first().waitFor();
  });
  console.log(await page.getByRole("dialog").getByRole("status").first().textContent());

  const counted = page.locator(".reversi-branches td button").first();
  /** @type {number[]} */
  const times = [];
  const explored = await measure(async () => {
    await page.getByRole("link", { name: "Explore the openings" }).click();
    await counted.waitFor();
    for (let move = 0; move < MOVES; move++) {
      await page.waitForTimeout(300);
      times.push(await page.evaluate(lookUp));
    }
  });
  const reloaded = await measure(async () => {
    await page.reload();
    await counted.waitFor();
  });
  console.table({ imported, explored, reloaded });
  console.log("From each move to its table, ms:", times.map(Math.round).join(" "));
} finally {
  await browser.close();
  site.close();
}
