// Draws the app's PNG icons from assets/icon.svg, and the preview of a link from the games' covers.
// Run it after changing one of those.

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

const covers = ["reversi/cover.svg", "pairs/cover.svg", "mines/cover.svg", "ikura/sprites.svg"].map(
  (file) => `<img src="data:image/svg+xml;base64,${readFileSync(`assets/${file}`, "base64")}#cover">`,
);
const page = await browser.newPage({ viewport: { width: 1200, height: 630 } });
await page.setContent(`<style>
  body { display: grid; grid-template: 311px 311px / 596px 596px; gap: 8px; margin: 0; background: #f6f1e7; }
  img { width: 100%; height: 100%; object-fit: cover; }
  h1 {
    position: fixed; inset: 0; display: flex; align-items: center; gap: 20px; width: max-content; height: 120px;
    margin: auto; padding: 0 36px 0 20px; border-radius: 32px; background: #f6f1e7; color: #29251f; font: 700 72px serif;
  }
  img:last-of-type { object-view-box: inset(4% 4.2% 4.2%); }
  svg { width: 84px; }
</style>${covers.join("")}<h1>${icon}Parlour</h1>`);
await page.screenshot({ path: "assets/preview.jpg", quality: 88 });
await browser.close();
