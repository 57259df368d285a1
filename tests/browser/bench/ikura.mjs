// The cost of a frame in the busiest part of a round of Ikura, and its memory over 20 rounds.

import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browser.js";
import { figures, frames, holdFrames, runTo, storeRanking } from "../support/ikura.js";
import { serve } from "../support/server.js";

/** The last ten seconds have the most roe, and the sample round sneezes in them. */
const [QUIET_STEPS, BUSY_STEPS] = [3000, 600];
const PASSES = 3;
const ROUNDS = 20;

const site = await serve();
const browser = await chromium.launch(launchOptions);

/** @param {string} link */
async function open(link) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
  await page.addInitScript("window.realFrame = requestAnimationFrame.bind(window)");
  await holdFrames(page);
  await storeRanking(page, [{}]);
  await page.goto(site.url + link);
  await runTo(page, "title");
  return page;
}

/** @param {number[]} micros */
function percentiles(micros) {
  const sorted = micros.toSorted((a, b) => a - b);
  /** @param {number} part */
  const at = (part) => sorted[Math.floor((sorted.length - 1) * part)] / 1000;
  return { p50: at(0.5), p99: at(0.99), max: at(1) };
}

/**
 * Times each frame's callback, which is one step and its drawing.
 * @param {boolean} paints Also makes the browser paint the pixels inside the callback.
 * @param {number} passes
 */
async function frameCost(paints, passes) {
  const page = await open("#/ikura");
  await page.getByRole("button", { name: "Ranking" }).click();
  /** @type {{ name: string, dur: number, tdur?: number }[]} */
  const calls = [];
  for (let pass = 0; pass < passes; pass++) {
    await page.getByRole("button", { name: "Watch number 1" }).click();
    await runTo(page, "game");
    await frames(page, QUIET_STEPS / 4, 15);
    await browser.startTracing(page, { categories: ["devtools.timeline"] });
    await page.evaluate(
      async ({ steps, paints }) => {
        const { realFrame, showFrame } = /** @type {any} */ (window);
        const context = document.querySelector("canvas")?.getContext("2d");
        for (let step = 0; step < steps; step++) {
          await new Promise((done) =>
            realFrame(() => done([showFrame(1000 / 60), paints && context?.getImageData(0, 0, 1, 1)])),
          );
        }
      },
      { steps: BUSY_STEPS, paints },
    );
    /** @type {{ traceEvents: typeof calls }} */
    const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
    calls.push(...traceEvents.filter(({ name }) => name === "FireAnimationFrame"));
    await runTo(page, "ranking");
  }
  await page.close();
  return {
    measure: paints ? "step, drawing and software painting" : "step and drawing",
    frames: calls.length,
    cpu_ms: percentiles(calls.map((call) => call.tdur ?? call.dur)),
    wall_ms: percentiles(calls.map((call) => call.dur)),
  };
}

async function memory() {
  const page = await open("#/ikura?debug");
  const devtools = await page.context().newCDPSession(page);
  const rounds = [];
  await page.getByRole("button", { name: "Start" }).click();
  for (let round = 1; round <= ROUNDS; round++) {
    await runTo(page, "game");
    await runTo(page, "ranking");
    await frames(page, 20, 15);
    await devtools.send("HeapProfiler.collectGarbage");
    const heap = Math.round((await devtools.send("Runtime.getHeapUsage")).usedSize / 1024);
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    rounds.push({ round, wasm_kib: (await figures(page)).wasm, heap_kib: heap, nodes, listeners: jsEventListeners });
    await page.getByRole("button", { name: "Play again" }).click();
  }
  return rounds.filter(({ round }) => round === 1 || round % 5 === 0);
}

try {
  console.log(JSON.stringify(await frameCost(false, PASSES)));
  console.log(JSON.stringify(await frameCost(true, 1)));
  for (const round of await memory()) console.log(JSON.stringify(round));
} finally {
  await browser.close();
  site.close();
}
