// The downloads that a job waits for: the worker's scripts, its wasm and the weights.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { button, expect, test } from "./support/test.js";

const WEIGHTS = "assets/reversi/weights.bin";
const FILES = ["assets/scripts/start-worker.js", "worker.js", "worker_bg.wasm", WEIGHTS];

const stones = (page) => page.locator("[data-state=stone]");
const progress = (page) => page.getByRole("progressbar", { name: "Downloading the engine" });
const percent = async (page) => Math.round(100 * (await progress(page).evaluate((bar) => bar.position)));

/** Lists the engine's files as they are asked for. */
function listRequests(page) {
  const asked = [];
  page.on("request", (request) => asked.push(...FILES.filter((file) => request.url().includes(`/${file}?`))));
  return asked;
}

/** Serves the weights gzipped, a tenth at a time, as the test calls `send`. */
async function trickleWeights(page, site) {
  const body = gzipSync(readFileSync(join(site.folder, WEIGHTS)));
  const server = createServer();
  const asked = once(server, "request");
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  page.on("close", () => server.close().closeAllConnections());
  await page.route(`**/${WEIGHTS}*`, (route) => route.continue({ url: `http://127.0.0.1:${server.address().port}/` }));
  let tenths = 0;
  return async function send(count) {
    const [, response] = await asked;
    if (tenths === 0) response.writeHead(200, { "content-encoding": "gzip", "content-length": body.length });
    const offset = () => Math.round((body.length * tenths) / 10);
    const from = offset();
    tenths += count;
    response.write(body.subarray(from, offset()));
    if (tenths === 10) response.end();
  };
}

test("the engine is downloaded before the first move, and only once", async ({ page }) => {
  const asked = listRequests(page);
  await page.goto("#/reversi");
  await expect.poll(() => asked.toSorted()).toEqual(FILES.toSorted());
  expect(page.workers()).toEqual([]);
  await page.locator("[data-state=legal]").first().click();
  await expect(stones(page)).toHaveCount(6);
  expect(asked).toHaveLength(FILES.length);
});

for (const file of FILES) {
  test(`${file} hangs: it is reported after ten seconds, and a retry recovers`, async ({ page }) => {
    await page.clock.install();
    await page.route(`**/${file}?*`, () => {}, { times: 1 });
    const others = FILES.filter((other) => other !== file).map((other) =>
      page.waitForEvent("requestfinished", (request) => request.url().includes(`/${other}?`)),
    );
    await page.goto("#/reversi?players=cpu1,human");
    await Promise.all(others);
    await expect(progress(page)).toBeVisible();
    await expect(async () => {
      await page.clock.fastForward(10_000);
      await expect(page.getByRole("alert")).toContainText("download has stopped", { timeout: 500 });
    }).toPass();
    await button(page, "Try again").click();
    await expect(stones(page)).toHaveCount(5);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("a slow download shows its progress, outlasts a cancelled job and is no fault", async ({ page, site }) => {
  await page.clock.install();
  const asked = listRequests(page);
  const send = await trickleWeights(page, site);
  const wasm = page.waitForEvent("requestfinished", (request) => request.url().includes("worker_bg.wasm"));
  await page.goto("#/reversi");
  await wasm;
  await page.locator("[data-state=legal]").first().click();
  for (let part = 0; part < 3; part++) {
    const before = await percent(page);
    await send(3);
    await expect.poll(() => percent(page)).toBeGreaterThan(before);
    await page.clock.fastForward(5_000);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
  expect(await percent(page)).toBeLessThan(100);

  await button(page, "Undo").click();
  await expect(stones(page)).toHaveCount(4);
  await page.locator("[data-state=legal]").first().click();
  await send(1);
  await expect(stones(page)).toHaveCount(6);
  await expect(progress(page)).toHaveCount(0);
  expect(asked).toHaveLength(FILES.length);
});

test("long thinking is not a stalled download", async ({ page }) => {
  await page.clock.install();
  // This worker takes its job and never answers.
  await page.route("**/start-worker.js*", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  const worker = page.waitForEvent("worker");
  await page.goto("#/reversi?players=cpu1,human");
  await worker;
  await page.clock.runFor(15_000);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(progress(page)).toHaveCount(0);
  expect(page.workers()).toHaveLength(1);
});

for (const [fault, answer] of Object.entries({
  missing: (route) => route.abort(),
  damaged: (route) => route.fulfill({ body: "<html>" }),
})) {
  test(`with the worker's wasm ${fault}, the game says so, and a retry recovers`, async ({ page }) => {
    await page.route("**/worker_bg.wasm*", answer);
    await page.goto("#/reversi?players=cpu1,human");
    await expect(page.getByRole("alert")).toContainText("couldn't start thinking");
    await page.unrouteAll();
    await button(page, "Try again").click();
    await expect(stones(page)).toHaveCount(5);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

for (const [game, file, recovered] of [
  ["pairs?deck=0,1,0,1&rows=2", "assets/pairs/things.svg", "main:not(:has(.alert)) .pairs-drawing"],
  ["ikura", "assets/ikura/sprites.svg", "[data-scene=title]"],
]) {
  test(`${file} hangs: the game says so, and a retry recovers`, async ({ page }) => {
    await page.route(`**/${file}`, () => {}, { times: 1 });
    await page.goto(`#/${game}`);
    await button(page, "Try again").click();
    if (game !== "ikura") await page.getByRole("gridcell").first().click();
    await expect(page.locator(recovered).first()).toBeAttached();
  });
}
