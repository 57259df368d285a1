import { button, cellAt, expect, expectAccessible, PHONE, test } from "./support/test.js";

const talk = (page) => page.locator(".talk");
const square = (page, name) => cellAt(page, Number(name[1]) - 1, "abcdefgh".indexOf(name[0]));

test("a wrong move is played out until the corner falls, and its term leads to a lesson", async ({ page }) => {
  await page.goto("#/learn?game=reversi&lesson=fewer-discs&step=3");
  await square(page, "g7").click();
  await expect(square(page, "h8")).toHaveAttribute("data-state", "stone");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(square(page, "h8")).toHaveAttribute("data-state", "empty");
  await page.keyboard.press("Enter");
  await talk(page).getByRole("button", { name: "X-square" }).click();
  await page.getByRole("note").getByRole("link").click();
  await expect(page.getByRole("heading", { name: "X-squares and C-squares" })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { ...PHONE, height: 720 }, hasTouch: true });

  test("an ending is played against the engine's replies, to the final count", async ({ page }) => {
    await page.goto("#/learn?game=reversi&lesson=counting&step=4");
    await square(page, "h3").tap();
    await expect(talk(page)).toContainText("The game ends with 30 for you and 34 against.");
    await button(page, "Try again").tap();
    await square(page, "g1").tap();
    await expect(talk(page)).toContainText("Black answers h2.");
    await expect(square(page, "h3")).toHaveAttribute("data-state", "legal");
    await square(page, "h3").tap();
    await expect(page.locator(".reversi-turn")).toContainText("Game over");
    await expect(button(page, "Next")).toBeInViewport({ ratio: 1 });
  });
});
