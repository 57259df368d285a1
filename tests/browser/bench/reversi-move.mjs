// What one move of Reversi costs the page, early and late in a game, from the click to the end of
// its flips. Name several built sites to set them side by side: `./dev bench reversi-move dist OTHER`.
//
// "Main thread" is its CPU time, and "longest task" the most of that in one piece. "Longest frame"
// is the longest time on the clock between two frames, so it needs an idle machine.

import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browser.js";
import { serve } from "../support/server.js";
import { CATEGORIES, cpuTime, stampedSpans } from "../support/trace.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {[row: number, column: number]} Square */

const CASES = [
  { side: 8, move: 4, name: "8×8, opening" },
  { side: 8, move: 50, name: "8×8, move 50" },
  { side: 26, move: 10, name: "26×26, move 10" },
  { side: 26, move: 300, name: "26×26, move 300" },
];
/** Each case times its move and this many on either side, after one more that warms the page up. */
const AROUND = 2;
const STEPS = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => [down, across]));

const browser = await chromium.launch(launchOptions);

/**
 * The usual four stones, as rows of a link's characters.
 * @param {number} side
 */
function startingBoard(side) {
  const board = Array.from({ length: side }, () => Array(side).fill("."));
  board[side / 2 - 1].splice(side / 2 - 1, 2, "1", "0");
  board[side / 2].splice(side / 2 - 1, 2, "0", "1");
  return board;
}

/**
 * @param {string[][]} board
 * @param {Square} square
 * @param {string} colour
 */
function flips(board, [row, column], colour) {
  if (board[row][column] !== ".") return [];
  return STEPS.flatMap(([down, across]) => {
    const run = [];
    let [r, c] = [row + down, column + across];
    for (; board[r]?.[c] === (colour === "0" ? "1" : "0"); [r, c] = [r + down, c + across]) run.push([r, c]);
    return board[r]?.[c] === colour ? run : [];
  });
}

/**
 * The same random game on every run.
 * @param {number} side
 * @param {number} length
 */
function randomMoves(side, length) {
  const board = startingBoard(side);
  const squares = board.flatMap((cells, row) => cells.map((_, column) => /** @type {Square} */ ([row, column])));
  const moves = [];
  for (let [turn, state] = [0, 1]; moves.length < length; turn++) {
    if (turn > 2 * length) throw new Error("The game has ended early.");
    const colour = String(turn % 2);
    const legal = squares.filter((square) => flips(board, square, colour).length);
    if (!legal.length) continue;
    state = (state * 48271) % 2147483647;
    const square = legal[state % legal.length];
    for (const [row, column] of [...flips(board, square, colour), square]) board[row][column] = colour;
    moves.push(square);
  }
  return moves;
}

/** @param {Page} page */
const untilStill = (page) =>
  page.evaluate(async () => {
    const frame = () => new Promise((done) => requestAnimationFrame(done));
    await frame().then(frame);
    const ending = document.getAnimations().filter(({ effect }) => effect?.getComputedTiming().endTime !== Infinity);
    await Promise.allSettled(ending.map(({ finished }) => finished));
    await frame().then(frame);
  });

/**
 * Plays a move between two calls of `mark`, with the pointer already there.
 * @param {Page} page
 * @param {Square} square
 * @param {() => Promise<unknown>} mark
 */
async function play(page, [row, column], mark = async () => {}) {
  const cell = page.locator("[role=row]").nth(row).locator("[role=gridcell]").nth(column);
  await cell.hover();
  await untilStill(page);
  await mark();
  await page.mouse.down();
  await page.mouse.up();
  await untilStill(page);
  await mark();
  if ((await cell.getAttribute("data-state")) !== "stone") throw new Error(`${row},${column} was not played.`);
}

/**
 * Opens a game between two people, up to the moves that are to be timed.
 * @param {string} url
 * @param {{ side: number, move: number }} where
 */
async function open(url, { side, move }) {
  const moves = randomMoves(side, move + AROUND);
  const [warmUp, ...timed] = moves.splice(-2 * AROUND - 2);
  const board = startingBoard(side).map((row) => row.join(""));
  const played = moves.map(([row, column]) => `${String.fromCharCode(97 + column)}${row + 1}`).join("");
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
  // A slow site is what this is for.
  page.setDefaultTimeout(300_000);
  await page.goto(`${url}#/reversi?players=human,human&board=${board.join("/")}${played && `&moves=${played}`}`);
  await play(page, warmUp);
  return { page, timed };
}

/** @param {{ page: Page, timed: Square[] }} game */
async function mainThread({ page, timed }) {
  await browser.startTracing(page, { categories: CATEGORIES });
  for (const square of timed) await play(page, square, () => page.evaluate(() => console.timeStamp()));
  const spans = stampedSpans(await browser.stopTracing());
  await page.close();
  const totals = spans.map((events) => cpuTime(events, ["RunTask"])).sort((a, b) => a - b);
  const tasks = spans.flat().filter(({ name }) => name === "RunTask");
  return {
    "main thread, median ms": Math.round(totals[AROUND]),
    "longest task, ms": Math.round(Math.max(...tasks.map(({ tdur = 0 }) => tdur)) / 1000),
  };
}

/**
 * Asking for every frame makes work of its own, so this has a page to itself.
 * @param {{ page: Page, timed: Square[] }} game
 */
async function framesAndLayers({ page, timed }) {
  const watch = await page.evaluateHandle(() => {
    const watch = { isOn: false, longest: 0, last: performance.now() };
    requestAnimationFrame(function frame() {
      if (watch.isOn) watch.longest = Math.max(watch.longest, performance.now() - watch.last);
      watch.last = performance.now();
      requestAnimationFrame(frame);
    });
    return watch;
  });
  const toggle = () => watch.evaluate((watch) => Object.assign(watch, { isOn: !watch.isOn, last: performance.now() }));
  for (const square of timed) await play(page, square, toggle);
  const longest = await watch.evaluate(({ longest }) => longest);

  const devtools = await page.context().newCDPSession(page);
  const layers = new Promise((counted) =>
    devtools.on("LayerTree.layerTreeDidChange", ({ layers }) => layers && counted(layers.length)),
  );
  await devtools.send("LayerTree.enable");
  // The layers are reported with the next paint.
  await page.screenshot();
  const figures = { "longest frame, ms": Math.round(longest), "layers at rest": await layers };
  await page.close();
  return figures;
}

const folders = process.argv.slice(2);
const sites = await Promise.all(folders.length ? folders.map((folder) => serve(folder)) : [serve()]);
try {
  /** @type {Record<string, object>} */
  const rows = {};
  for (const where of CASES) {
    for (const { url, folder } of sites) {
      rows[sites.length > 1 ? `${where.name}: ${folder}` : where.name] = {
        ...(await mainThread(await open(url, where))),
        ...(await framesAndLayers(await open(url, where))),
      };
    }
  }
  console.table(rows);
} finally {
  await browser.close();
  for (const site of sites) site.close();
}
