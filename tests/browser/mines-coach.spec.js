import { readFile } from "node:fs/promises";
import { expectBoard, flag, paste, result, winByLogic } from "./support/mines.js";
import {
  announcement,
  button,
  cellAt,
  cells,
  copiedBy,
  expect,
  expectAccessible,
  expectStatus,
  test,
} from "./support/test.js";

const hint = (page) => page.locator(".mines-hint");
const names = (cells) => cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel));

async function opened(page, layout, row, column) {
  await page.goto(`#/mines?layout=${layout}`);
  await cellAt(page, row, column).click();
}

test("the odds use the mine count, ignore flags, and can be read without colour", async ({ page }) => {
  await opened(page, "*...*..", 0, 1);
  await cellAt(page, 0, 3).click();
  await flag(page, 0, 0);
  await button(page, "Odds").click();
  await expect(cells(page)).toHaveText(["33", "1", "67", "1", "33", "33", "33"]);
  expect(await names(cells(page))).toEqual([
    "flag, 33%",
    "1",
    "covered, 67%",
    "1",
    "covered, 33%",
    "covered, 33%",
    "covered, 33%",
  ]);
  await expect(page.locator(".mines-caption")).toContainText("sets no record");
  await button(page, "Odds").click();
  await expect(page.locator("[data-risk]")).toHaveCount(0);
});

test("a hint says whether, then where, then why", async ({ page }) => {
  await opened(page, "*.*/.../...", 2, 1);
  await button(page, "Hint").click();
  await expect(hint(page)).toContainText("There is a safe cell");
  await expect(page.locator("[role=gridcell][class]")).toHaveCount(0);
  await button(page, "Hint").click();
  await expect(page.locator(".clue").first()).toHaveAttribute("data-state", "open");
  await expect(page.locator(".is-safe")).toHaveCount(0);
  await button(page, "Why?").click();
  await expect(hint(page)).toContainText("1-2-1");
  await expect(cellAt(page, 0, 1)).toHaveAccessibleName("covered, safe");
  await expect(announcement(page)).toContainText("Safe: row 1, column 2.");

  await flag(page, 0, 0);
  await button(page, "Odds").click();
  await expect(cellAt(page, 0, 2)).toHaveAttribute("data-risk", "mine");
  await expect(hint(page)).toContainText("1-2-1");
  await expectAccessible(page);
  await cellAt(page, 0, 1).click();
  await expect(hint(page)).toHaveCount(0);
});

test("a proof of two steps opens on its conclusion, and each step can be drawn", async ({ page }) => {
  await opened(page, "..*..*.", 0, 0);
  await cellAt(page, 0, 3).click();
  for (let press = 0; press < 3; press++) await button(page, "Hint").click();
  await expect(cellAt(page, 0, 4)).toHaveClass("is-safe");
  await expect(cellAt(page, 0, 3)).toHaveClass("clue");
  await expect(hint(page).getByRole("listitem").first()).toContainText("touches only 1 covered cell");
  await button(page, "Step 1 of 2").click({ position: { x: 12, y: 12 } });
  await expect(cellAt(page, 0, 1)).toHaveClass("clue");
  await expect(cellAt(page, 0, 2)).toHaveClass("is-mine");
  await expect(page.locator(".is-safe")).toHaveCount(0);
});

test("a hint points to a wrong flag, and then to the question mark that it leaves", async ({ page }) => {
  await opened(page, "*.*/.../...", 2, 1);
  await flag(page, 0, 1);
  await page.keyboard.press("h");
  await expect(hint(page)).toContainText("The flag at row 1, column 2 is wrong");
  await expect(cellAt(page, 0, 1)).toHaveClass("bad-flag");

  for (const key of ["h", "h", "o"]) await page.keyboard.press(key);
  await flag(page, 0, 1);
  await cellAt(page, 0, 1).click();
  await expect(hint(page)).toContainText("The “?” at row 1, column 2 keeps that cell from opening");
  await expect(cellAt(page, 0, 1)).toHaveAttribute("data-risk", "safe");
  expect(await cellAt(page, 0, 1).evaluate((cell) => getComputedStyle(cell, "::before").content)).toBe('"?"');
});

test("a proof by the mine count starts from the counter", async ({ page }) => {
  await opened(page, ".*...*.", 0, 0);
  await cellAt(page, 0, 6).click();
  for (let press = 0; press < 3; press++) await button(page, "Hint").click();
  await expect(hint(page)).toContainText(
    "The mine counter shows 2. Take off 2 for the proven mines that have no flag.",
  );
  await flag(page, 0, 1);
  await flag(page, 0, 2);
  await expect(hint(page)).toContainText(/shows 0\. Take off 1 .* Add back 1 .* That leaves 0\./);
});

test("a hint calls a blank cell blank", async ({ page }) => {
  await page.goto("#/mines?layout=....*");
  await flag(page, 0, 2);
  await cellAt(page, 0, 0).click();
  for (let press = 0; press < 3; press++) await button(page, "Hint").click();
  await expect(hint(page)).toContainText("This blank cell touches no mine");
});

test("a mine in place of the marked start is an error", async ({ page }) => {
  await opened(page, "*...&start=0,3", 0, 0);
  await expect(result(page)).toContainText("An error");
});

test("a coin flip is called a guess, and losing it bad luck; undo takes it back", async ({ page }) => {
  await opened(page, "*./../..", 2, 0);
  await button(page, "Hint").click();
  await expect(hint(page)).toContainText(/No cell is certainly safe.*50% chance/);
  await cellAt(page, 0, 0).click();
  await expect(result(page)).toContainText("Bad luck");
  await button(page, "Undo").click();
  await expectBoard(page, "../11/00");
  await cellAt(page, 0, 1).click();
  await expectStatus(page, "won");
});

test("the review steps through a loss and judges each click", async ({ page }) => {
  await page.goto("#/mines?layout=*.*..*/....../......&start=2,0");
  await cellAt(page, 2, 0).click();
  await cellAt(page, 0, 1).click();
  await cellAt(page, 0, 0).click();
  await expect(result(page)).toContainText("An error: the numbers proved that mine.");
  await button(page, "Review").click();
  const review = page.locator(".mines-review");
  await expect(review).toContainText("Click 3 of 3A provable mine.");
  await expectAccessible(page);
  await button(page, "Previous").click();
  await expect(review).toContainText("Click 2 of 3Proven safe.");
  await expectBoard(page, "....../121111/000000");
  await expect(cellAt(page, 0, 1)).toHaveClass("target");
  await page.keyboard.press("End");
  await expect(review).toContainText("Click 3 of 3");
  await cellAt(page, 0, 0).press(",");
  await expect(review).toContainText("Click 2 of 3");
  await page.getByRole("slider").press("Home");
  await expect(review).toContainText("The first click");
  await button(page, "Close").click();
  await expectBoard(page, "*2*11*/121111/000000");
});

test("a no-guess board falls to logic, and marks its start when retried or shared", async ({ page }) => {
  await page.goto("#/mines?size=9x9&mines=20&noguess=1");
  await cellAt(page, 2, 6).click();
  await winByLogic(page);
  const solved = await names(cells(page));
  const link = await copiedBy(page, button(page, "Share"));
  await button(page, "Retry").click();
  await expect(cellAt(page, 2, 6)).toHaveAccessibleName("covered, start here");

  await page.goto(link);
  await page.reload();
  await expect(cellAt(page, 2, 6)).toHaveClass("start");
  await cellAt(page, 2, 6).click();
  await winByLogic(page);
  expect(await names(cells(page))).toEqual(solved);
});

test("a density with no no-guess board is said, with a choice", async ({ page }) => {
  await page.goto("#/mines?size=2x2&mines=2&noguess=1");
  await cellAt(page, 0, 0).click();
  await expect(page.getByRole("alert")).toContainText("too dense");
  await expectBoard(page, "../..");
  await button(page, "Allow guesses").click();
  await expectBoard(page, "2./..");
  await expect(page.locator(".mines-caption")).not.toContainText("No guessing");
});

test("the daily board is finished by logic and reported once", async ({ page }) => {
  await page.goto("#/mines?daily=2026-12-25");
  await page.locator(".start").click();
  await winByLogic(page);
  expect(await copiedBy(page, button(page, "Share"))).toMatch(/#\/mines\?daily=2026-12-25$/);
  await page.reload();
  await expectStatus(page, "won");
  const log = await page.evaluate(() => localStorage.getItem("parlour.daily"));
  expect(JSON.parse(log).data).toMatchObject({ game: "mines", date: "2026-12-25", won: true, score: 0 });
});

test("a pasted game ID is measured, played from its start, and exported", async ({ page }) => {
  await page.goto("#/mines");
  await button(page, "Boards").click();
  await paste(page, "9x9:5,7,m31ab22bc48fd05cade778");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText(/Beginner · No guessing3BV\d+/);
  await expectAccessible(page);
  await button(page, "Play").click();
  await expect(cellAt(page, 7, 5)).toHaveClass("start");

  await button(page, "Boards").click();
  const text = await copiedBy(page, button(page, "Copy text"));
  expect(text).toMatch(/^\*\.{8}\n\*\.{4}\*\.{3}\n/);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save MBF").click()]);
  const buffer = await readFile(await download.path());
  expect([...buffer.subarray(0, 6)]).toEqual([9, 9, 0, 10, 0, 0]);

  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "board.mbf", mimeType: "application/octet-stream", buffer });
  await button(page, "Analyse").click();
  await page.locator(".start").click();
  await expect(page.locator("[data-risk=safe]").first()).toBeVisible();
});

test("a pasted position is analysed, a bad one is refused, and the game is kept", async ({ page }) => {
  await opened(page, ".*.", 0, 0);
  await button(page, "Boards").click();
  await paste(page, "3x3x1\nHHH\n121\n000");
  await expect(page.getByRole("alert")).toContainText(/can't be opened: the (mine total|\d at row)/);
  await paste(page, "3x3x2\nHFH\n121\n000");
  await expect
    .poll(async () => (await names(cells(page))).slice(0, 3))
    .toEqual(["covered, mine", "flag, safe", "covered, mine"]);
  await button(page, "Back to game").click();
  await expectBoard(page, "1..");
});

test.describe("when the worker can't be fetched", () => {
  test.use({ serviceWorkers: "block" });

  /** Each case gives the place of the message, and what shows once the retry has worked. */
  const cases = {
    "the verdict on a loss": async (page) => {
      await opened(page, "*./../..", 2, 0);
      await cellAt(page, 0, 0).click();
      return [result(page), page.getByText("Bad luck").first()];
    },
    "the review of a win": async (page) => {
      await opened(page, ".*", 0, 0);
      await button(page, "Review").click();
      return [result(page), page.locator(".mines-review")];
    },
    "a hint": async (page) => {
      await opened(page, "*.*/.../...", 2, 1);
      await button(page, "Hint").click();
      return [page.locator(".panel"), hint(page)];
    },
    "the odds": async (page) => {
      await opened(page, "*.*/.../...", 2, 1);
      await button(page, "Odds").click();
      return [page.locator(".panel"), page.locator("[data-risk=safe]")];
    },
    "the daily board": async (page) => {
      await page.goto("#/mines?daily=2026-12-25");
      return [page.locator(".panel"), page.locator(".start")];
    },
    "an import": async (page) => {
      await page.goto("#/mines");
      await button(page, "Boards").click();
      await paste(page, "*..\n...");
      return [page.getByRole("dialog"), button(page, "Play")];
    },
  };

  for (const [name, ask] of Object.entries(cases)) {
    test(`${name} says so, and a retry brings it`, async ({ page, context }) => {
      await context.route("**/worker_bg.wasm*", (route) => route.abort());
      const [place, answer] = await ask(page);
      await expect(place.getByRole("alert")).toContainText("Check the connection");
      await expect(page.getByText(/Thinking…|Making a board/)).toHaveCount(0);
      await context.unrouteAll();
      await button(place, "Try again").click();
      await expect(answer).toBeVisible();
      await expect(page.getByRole("alert")).toHaveCount(0);
    });
  }
});
