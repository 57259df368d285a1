import { link, play, playAny, playOut, square, stones } from "./support/reversi-page.js";
import { button, expect, expectAccessible, expectStatus, states, test } from "./support/test.js";

/** White wins by 12 with d7, and only draws with c7. */
const MISSED = "board=10000000/11010001/10100001/11011001/10011011/10000101/11..0011/1..10111&turn=1";

const DAILY = "#/reversi?daily=2026-12-25";

const dailyResults = (page) =>
  page.evaluate(() =>
    (localStorage["parlour.daily"] ?? "")
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line).data),
  );

test("a puzzle is won with the right moves, and leads to the next unplayed one", async ({ page }) => {
  await page.goto("#/reversi?puzzle=easy&number=2");
  await playAny(page);
  await page.goto("#/reversi");
  await button(page, "Puzzles").click();
  await expectAccessible(page);
  await link(page, /^Easy puzzle 1/).click();
  await expect(page.locator(".reversi-turn")).toContainText("to play and win. 1 move wins.");
  await expect(button(page, "Undo")).toHaveCount(0);
  await playOut(page, { hinted: true });
  await expect(page.locator(".result h2")).toHaveText("Solved");
  await expect(link(page, "Next puzzle")).toHaveAttribute("href", "#/reversi?number=3&puzzle=easy");
  await expectAccessible(page);
  await button(page, "Puzzles").click();
  await expect(link(page, /^Easy puzzle 2.*1 solved/)).toBeVisible();
});

test("a missed win becomes a puzzle, which perfect defence doesn't forgive", async ({ page }) => {
  await page.goto(`#/reversi?${MISSED}&players=cpu1,human`);
  await play(page, "c7");
  await playOut(page);
  await button(page, "Puzzles").click();
  await link(page, /^4 empty squares/).click();
  await expect(page.locator(".reversi-title")).toHaveText("A missed win");
  await play(page, "c7");
  await playOut(page);
  await expect(page.locator(".result h2")).toHaveText("Not solved");
});

test("Show me why opens on the move that lost the puzzle, and a retry restarts where it began", async ({ page }) => {
  await page.goto(`#/reversi?puzzle=own&${MISSED}`);
  await play(page, "c7");
  await playOut(page);
  await expect(link(page, "Show me why")).toHaveAttribute("href", /\bat=0&/);
  await link(page, "Show me why").click();
  await expect(page.locator(".reversi-verdict")).toContainText(/White plays c7.*12 discs.*d7/);

  await button(page, "Next").click();
  await button(page, "Try again from here").click();
  await expect(link(page, "Back to the review")).toBeVisible();
  await playOut(page);
  await page.reload();
  await button(page, "Restart").click();
  await expectStatus(page, "playing");
  await expect(square(page, "c7")).toHaveAttribute("data-state", "stone");
});

test("the daily comes from its date, and shows no answer before its first finish", async ({ page }) => {
  await page.goto(DAILY);
  const board = "111111..111100..11001001101001001010010011010100..11111...00000.";
  const filled = async () => (await states(page)).map((state) => state === "stone");
  await expect.poll(filled).toEqual([...board].map((symbol) => symbol !== "."));
  await playAny(page);
  await expect(button(page, "Hint").or(button(page, "Scores"))).toHaveCount(0);
  await button(page, "History").click();
  await expect(page.getByRole("dialog")).toContainText("Games that you finish are kept here.");
  await expect(page.getByText("Review this game so far")).toHaveCount(0);
  await page.keyboard.press("Escape");

  await playOut(page);
  await expect.poll(() => dailyResults(page)).toMatchObject([{ game: "reversi", date: "2026-12-25" }]);
  expect((await dailyResults(page))[0].retry).toBeFalsy();
  await button(page, "Restart").click();
  await expectStatus(page, "playing");
  await expect(page.locator(".reversi-title")).toContainText("Daily puzzle");
  await playAny(page, { hinted: true });

  // The daily's own link still leads to the game that counted.
  await page.goto(DAILY);
  await expectStatus(page, "over");
});

test("a daily that is restarted after a move still has no hint, and ends as a retry", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  await page.goto(DAILY);
  await playAny(page);
  await link(page, "Home").click();
  await page.locator("a.daily.begun", { hasText: "Reversi" }).click();
  await button(page, "Restart").click();
  await expect(stones(page)).toHaveCount(54);
  await expect(button(page, "Hint")).toHaveCount(0);
  await playOut(page);
  await expect.poll(() => dailyResults(page)).toMatchObject([{ date: "2026-12-25", retry: true }]);
});

test("a link to a position without a provable win is no puzzle", async ({ page }) => {
  await page.goto("#/reversi?puzzle=own");
  await expect(page.getByRole("alert")).toContainText("“board” is no puzzle");
});
