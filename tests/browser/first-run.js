// What a new user does: `./dev serve`, and a move against the computer. `.ci/run` starts with it,
// while Cargo's cache is still empty.

import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, expect } from "@playwright/test";
import { launchOptions } from "./support/browser.js";
import { freePort } from "./support/server.js";

const LONGEST_WAIT = 30 * 60_000;

const port = await freePort();
const url = `http://127.0.0.1:${port}/`;
const server = spawn("./dev", ["serve", "--port", String(port)], { stdio: ["ignore", "inherit", "inherit"] });
const ended = new Promise((done) => server.on("exit", done));

/** Trunk listens once its first build has ended, well or badly. */
async function untilServing() {
  for (const end = Date.now() + LONGEST_WAIT; Date.now() < end; await sleep(1000)) {
    if (server.exitCode !== null || server.signalCode) throw new Error("./dev serve has stopped.");
    const response = await fetch(url).catch(() => null);
    if (response?.ok) return;
    if (response) throw new Error(`./dev serve has no page: it answers ${response.status}.`);
  }
  throw new Error("./dev serve never answered.");
}

async function playMove() {
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage({ locale: "en-US" });
    await page.goto(`${url}#/reversi?players=human,cpu7`);
    await page.locator("[data-state=legal]").first().click({ timeout: 60_000 });
    await expect(page.locator("[data-state=stone]")).toHaveCount(6, { timeout: 60_000 });
    await expect(page.getByRole("alert")).toHaveCount(0);
  } finally {
    await browser.close();
  }
}

try {
  await untilServing();
  await playMove();
  console.log("./dev serve works, and the computer has answered a move.");
} finally {
  server.kill();
  await ended;
}
