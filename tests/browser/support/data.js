// Ways to look at, export and import a player's data in a test.

import { readFileSync } from "node:fs";
import { button, expect } from "./test.js";

export const stored = (page) => page.evaluate(() => ({ ...localStorage }));
export const entry = (at, data) => `${JSON.stringify({ version: 1, at, data })}\n`;
export const backup = (storage, shelf = []) => JSON.stringify({ app: "parlour", version: 1, storage, shelf });

/** Runs in the page. It leaves room for about `spare` more characters. */
export function fillStorage(spare = 0) {
  localStorage.removeItem("filler");
  let length = 0;
  for (let step = 1 << 23; step >= 1; step >>= 1) {
    try {
      localStorage.setItem("filler", "x".repeat(length + step));
      length += step;
    } catch {}
  }
  localStorage.setItem("filler", "x".repeat(length - spare));
}

export async function offer(page, text) {
  await page.goto("#/settings");
  const file = { name: "parlour.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await page.locator("input[type=file]").setInputFiles(file);
}

export async function accept(page) {
  await expect(page.getByText("Imported", { exact: true })).toHaveCount(0);
  await button(page, "Import").click();
  await expect(page.getByText("Imported", { exact: true })).toBeVisible();
}

export async function exported(page) {
  await page.goto("#/settings");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export everything").click()]);
  return readFileSync(await download.path(), "utf8");
}
