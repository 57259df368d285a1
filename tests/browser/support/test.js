// Playwright's `test`, on the site in dist/. Every test also fails on an uncaught error or a 404.

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serve(process.env.PARLOUR_DIST);
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),
  // A test that causes a fault on purpose empties this list.
  faults: [
    async ({ context }, use) => {
      const faults = [];
      context.on("weberror", (error) => faults.push(String(error.error())));
      context.on("response", (response) => response.status() >= 400 && faults.push(response.url()));
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export const PHONE = { width: 390, height: 844 };

export const cells = (page) => page.locator("[role=gridcell]");
export const cellAt = (page, row, column) => page.locator("[role=row]").nth(row).locator("[role=gridcell]").nth(column);
export const states = (page) => cells(page).evaluateAll((all) => all.map((cell) => cell.dataset.state));
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const announcement = (page) => page.locator("main > [role=status]");
export const expectStatus = (page, status, options) =>
  expect(page.locator("main")).toHaveAttribute("data-status", status, options);

/** Runs axe on what is showing now: every rule in the light theme, and those about colour in the dark one. */
export async function expectAccessible(page) {
  const everything = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    // Colours are measured at rest.
    await page.evaluate(() => {
      for (const animation of document.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
      }
    });
    const axe = new AxeBuilder({ page }).setLegacyMode();
    if (colorScheme === "dark") axe.withRules(["color-contrast", "link-in-text-block"]);
    else axe.withTags(everything);
    const { violations } = await axe.analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
    );
    expect(found.slice(0, 5), colorScheme).toEqual([]);
  }
}

/** How far the page itself can scroll, across and down. */
export const overflow = (page) =>
  page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    return { across: scrollWidth - clientWidth, down: scrollHeight - clientHeight };
  });

/** Presses a button that copies something, and gives what it copied. */
export async function copiedBy(page, copyButton) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await copyButton.click();
  await expect(page.locator(".toast:not(:has(button))")).not.toBeEmpty();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Makes the page believe that its tab has been hidden or shown. */
export const setHidden = (page, hidden) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { configurable: true, value: hidden });
    Object.defineProperty(document, "visibilityState", { configurable: true, value: hidden ? "hidden" : "visible" });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
