import { result } from "./support/mines.js";
import { button, cellAt, expect, expectAccessible, PHONE, test } from "./support/test.js";

const talk = (page) => page.locator(".talk");

test("a lucky click is refused with a layout that would have lost, and the keyboard goes on", async ({ page }) => {
  await page.goto("#/learn?game=mines&lesson=1-1");
  await cellAt(page, 1, 1).click();
  await expect(talk(page)).toContainText("That cell could be a mine.");
  await expect(cellAt(page, 1, 1)).toHaveAccessibleName("exploded mine");
  await expect(cellAt(page, 1, 4)).toHaveAccessibleName("covered, mine");
  await expectAccessible(page);
  for (const key of ["Escape", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(cellAt(page, 1, 2)).toHaveAttribute("data-count", "2");
  await expect(button(page, "Next")).toBeFocused();
});

test("a verdict's term leads to its lesson", async ({ page }) => {
  await page.goto("#/mines?layout=*./../..");
  await cellAt(page, 2, 0).click();
  await cellAt(page, 0, 0).click();
  await result(page).getByRole("button", { name: "had to guess" }).click();
  await page.getByRole("note").getByRole("link").click();
  await expect(page.getByRole("heading", { name: "Choosing a guess" })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { ...PHONE, height: 720 }, hasTouch: true });

  test("a beginner who taps the mine is told to flag it, and can", async ({ page }) => {
    await page.goto("#/learn?game=mines&lesson=rules&step=2");
    await cellAt(page, 1, 1).tap();
    await expect(talk(page)).toContainText("Flag it, and don't open it.");
    await button(page, "Flag mode").tap();
    await cellAt(page, 1, 1).tap();
    await expect(cellAt(page, 1, 1)).toHaveAttribute("data-state", "flag");
    await expect(button(page, "Next")).toBeInViewport({ ratio: 1 });
  });

  test("flag mode stays on for a step that wants only flags, and no longer", async ({ page }) => {
    await page.goto("#/learn?game=mines&lesson=rules&step=4");
    await button(page, "Flag mode").tap();
    for (const stays of [true, false]) {
      while (await button(page, "Show me").isVisible()) await button(page, "Show me").press("Enter");
      await button(page, "Next").press("Enter");
      await expect(talk(page)).toHaveAttribute("data-mood", "asking");
      await expect(button(page, "Flag mode")).toHaveAttribute("aria-pressed", String(stays));
    }
  });
});
