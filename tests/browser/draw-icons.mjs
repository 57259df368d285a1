// Draws the app's PNG icons from assets/icon.svg. Run it after changing that file.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "./support/browser.js";

const icon = readFileSync("assets/icon.svg", "utf8");
const green = icon.match(/fill="(#\w+)"/)?.[1];

const browser = await chromium.launch(launchOptions);
for (const { name, side, style } of [
  { name: "192", side: 192, style: "" },
  { name: "512", side: 512, style: "" },
  // The system crops this one to a shape of its own, so the picture keeps to the middle.
  { name: "maskable", side: 512, style: `background: ${green}; padding: 9%` },
]) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(`<body style="margin: 0; ${style}">${icon}`);
  await page.screenshot({ path: `assets/icon-${name}.png`, omitBackground: true });
}
await browser.close();
