import { button, expect, expectAccessible, test } from "./support/test.js";

const root = (page) => page.locator("html");

test("the theme, motion, mute and language are remembered", async ({ page }) => {
  await page.goto("#/settings");
  await expectAccessible(page);
  await page.getByRole("combobox", { name: "Theme" }).selectOption("Dark");
  await page.getByRole("combobox", { name: "Motion" }).selectOption("Reduced");
  await button(page, "Mute").click();
  await expect(page.getByRole("switch", { name: "Sound" })).not.toBeChecked();
  await page.getByRole("combobox", { name: "Language" }).selectOption("한국어");
  await expect(page).toHaveTitle("설정 · Parlour");
  await page.reload();
  await expect(button(page, "음소거")).toHaveAttribute("aria-pressed", "true");
  await expect(root(page)).toHaveAttribute("data-theme", "dark");
  await expect(root(page)).toHaveAttribute("data-motion", "reduced");
  await expect(root(page)).toHaveAttribute("lang", "ko");
});

test("a move makes a sound, unless muted", async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.sounds = 0;
    AudioBufferSourceNode.prototype.start = function (...rest) {
      window.sounds++;
      start.apply(this, rest);
    };
  });
  await page.goto("#/reversi?players=human,human");
  await page.getByRole("heading", { name: "Reversi" }).click();
  await page.locator("[data-state=legal]").first().click({ delay: 100 });
  await expect.poll(() => page.evaluate("sounds")).toBe(1);
  await button(page, "Mute").click();
  await page.locator("[data-state=legal]").first().click();
  await expect(page.locator("[data-state=stone]")).toHaveCount(6);
  await page.waitForTimeout(300);
  expect(await page.evaluate("sounds")).toBe(1);
});

for (const [locale, lang, date] of [
  ["ja-JP", "ja", "2026/12/25"],
  ["ko-KR", "ko", "2026. 12. 25."],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("the browser's language is used on every page, dates too", async ({ page }) => {
      await page.clock.setFixedTime("2026-12-25T12:00:00");
      await page.goto("");
      await expect(root(page)).toHaveAttribute("lang", lang);
      await expect(page.locator(".dailies")).toContainText(date);
      for (const route of ["", "settings", "reversi", "pairs", "mines", "ikura"]) {
        await page.goto(`#/${route}`);
        await expect(page.locator("main")).toBeVisible();
        const spoken = (await page.locator("#app").ariaSnapshot()).replace(/\/url: .*/g, "");
        const words = [...spoken.matchAll(/"(.*)"|: (.*)/g)].map((match) => match[1] ?? match[2]).join(" ");
        const english = words.replace(/Parlour|English|Enter|Space|Esc|Shift/g, "").match(/[A-Za-z]{4,}/g);
        expect(english, route).toBeNull();
      }
    });
  });
}
