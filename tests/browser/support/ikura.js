// Drives Ikura frame by frame, so that neither its tests nor its benchmark depend on the machine's speed.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

/** @typedef {import("@playwright/test").Page} Page */

/** A stored round. `cargo test` replays the same file natively. */
export const SAMPLE = JSON.parse(readFileSync(new URL("../../data/ikura/round.json", import.meta.url), "utf8"));

/**
 * Stores a ranking, of the sample round with these changes, before the page loads.
 * @param {Page} page
 * @param {object[]} changes
 */
export function storeRanking(page, changes) {
  const lines = changes.map((change, index) => {
    const at = SAMPLE.at - 86_400_000 * (index + 1);
    return `${JSON.stringify({ ...SAMPLE, at, data: { ...SAMPLE.data, ended: at, ...change } })}\n`;
  });
  return page.addInitScript((log) => {
    localStorage["parlour.ikura.ranking"] ??= log;
  }, lines.join(""));
}

/**
 * Replaces the display: from now on a frame comes only from `frames`.
 * @param {Page} page
 */
export function holdFrames(page) {
  return page.addInitScript(() => {
    /** @type {Map<number, FrameRequestCallback>} */
    const waiting = new Map();
    let last = 0;
    let now = 0;
    window.requestAnimationFrame = (callback) => {
      waiting.set(++last, callback);
      return last;
    };
    window.cancelAnimationFrame = (request) => waiting.delete(request);
    /** @param {number} millis */
    const showFrame = (millis) => {
      // The excess keeps rounding from ever leaving a frame just short of its step.
      now += millis + 1e-6;
      const callbacks = [...waiting.values()];
      waiting.clear();
      for (const callback of callbacks) callback(now);
      return callbacks.length;
    };
    Object.assign(window, { showFrame });
  });
}

/**
 * Shows frames, and gives the number of loops that were waiting for the last.
 * @param {Page} page
 * @param {number} count
 * @param {number} hertz
 * @returns {Promise<number>}
 */
export function frames(page, count, hertz = 60) {
  return page.evaluate(
    ({ count, hertz }) => {
      const { showFrame } = /** @type {any} */ (window);
      const canvas = document.querySelector("canvas");
      for (let frame = 1; frame < count; frame++) {
        showFrame(1000 / hertz);
        // No one sees this frame, and clearing it spares the browser from painting it.
        canvas?.getContext("2d")?.reset();
      }
      return showFrame(1000 / hertz);
    },
    { count, hertz },
  );
}

/**
 * Shows frames, four steps to each, until a scene is on.
 * @param {Page} page
 * @param {string} scene
 */
export async function runTo(page, scene) {
  while ((await page.locator("main").getAttribute("data-scene")) !== scene) await frames(page, 15, 15);
}

/**
 * What `?debug` says about the round, as of the last frame.
 * @param {Page} page
 */
export async function figures(page) {
  const text = (await page.locator(".ikura-debug").textContent()) ?? "";
  /** @param {string} name */
  const figure = (name) => Number(text.match(new RegExp(`${name} (\\d+)`))?.[1]);
  return { step: figure("step"), x: figure("x"), breath: figure("breath"), wasm: figure("wasm") };
}

/**
 * Shows frames, and gives the figures after them.
 * @param {Page} page
 * @param {number} count
 * @param {number} [hertz]
 */
export async function after(page, count, hertz) {
  await frames(page, count, hertz);
  return figures(page);
}

/** @param {Page} page */
export const rows = (page) => page.locator(".ikura-list li");

/** @type {(page: Page, scene: string) => Promise<void>} */
export const expectScene = (page, scene) => expect(page.locator("main")).toHaveAttribute("data-scene", scene);

/**
 * Presses a key that leads to a scene.
 * @type {(page: Page, key: string, scene: string) => Promise<void>}
 */
export async function press(page, key, scene) {
  await page.keyboard.press(key);
  await expectScene(page, scene);
}

/**
 * Opens the page with frames held, and runs it until a scene is on.
 * @param {Page} page
 */
export async function open(page, query = "debug", scene = "title") {
  await holdFrames(page);
  await page.goto(`#/ikura?${query}`);
  await runTo(page, scene);
}

/**
 * Opens the page with frames held, and starts a round.
 * @param {Page} page
 * @param {string} [query]
 */
export async function start(page, query) {
  await open(page, query);
  await press(page, "Enter", "game");
}
