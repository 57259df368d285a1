import { legal, link, play, playAny, SHORTEST, stones } from "./support/reversi-page.js";
import { button, cells, expect, expectAccessible, expectStatus, states, test } from "./support/test.js";

const HUMANS = "#/reversi?players=human,human";
const EDITOR = "#/reversi?view=editor&players=human,human&name=Tiny&board=....../....../..10../..01../......";

const toast = (page) => page.locator(".toast");
const title = (page) => page.locator(".reversi-title");
const unfinished = (page) => page.getByRole("list", { name: "Unfinished" }).getByRole("link");
const control = (page, name) => button(page, name).or(page.getByRole("link", { name, exact: true }));
const history = (page) => page.evaluate(() => localStorage["parlour.reversi.history"].trim().split("\n"));

/** Plays three moves on a named board of 30 squares, straight from the editor. */
async function playFromEditor(page) {
  await page.goto(EDITOR);
  await control(page, "Play").click();
  await play(page, "b3b4b5");
}

/** Opens a link in a second tab and then in this one, and gives the second. */
async function openTwice(page, link) {
  const other = await page.context().newPage();
  for (const tab of [other, page]) {
    await tab.goto(link);
    await expect(stones(tab)).toHaveCount(4);
  }
  return other;
}

async function expectEditorsGame(page) {
  await expect(title(page)).toHaveText("Tiny");
  await expect(cells(page)).toHaveCount(30);
  await expect(stones(page)).toHaveCount(7);
}

test("Restart starts another game, and a notice leads back to the first", async ({ page }) => {
  await page.goto(HUMANS);
  await play(page, "f5d6c3");
  await button(page, "Restart").click();
  await expect(stones(page)).toHaveCount(4);
  await toast(page).getByRole("button", { name: "Go back to it" }).click();
  await expect(stones(page)).toHaveCount(7);
  await button(page, "Undo").click();
  await expect(stones(page)).toHaveCount(6);
});

test("New game keeps the last one, and the list shows each with its picture", async ({ page }) => {
  await page.goto(HUMANS);
  await play(page, "f5d6c3");
  await button(page, "New game").click();
  await page.getByRole("button", { name: /^Small/ }).click();
  await button(page, "Start").click();
  await expect(cells(page)).toHaveCount(36);
  await play(page, "b3");
  await page.reload();
  await button(page, "Games").click();
  await expect(unfinished(page)).toHaveText([
    /^Small · Human – Human4–1 after 1 move/,
    /^Human – Human5–2 after 3 moves/,
  ]);
  await expect(unfinished(page).last().locator("svg .colour-0")).toHaveAttribute("d", /^(M\d+ \d+h0){5}$/);
  await expectAccessible(page);
  await unfinished(page).last().click();
  await expect(stones(page)).toHaveCount(7);
});

test("the editor's Play, with no change, resumes the board's game", async ({ page }) => {
  await playFromEditor(page);
  await control(page, "Editor").click();
  await control(page, "Play").click();
  await expectEditorsGame(page);
});

test("a review from History and the editor both return to the game that they were opened from", async ({ page }) => {
  await page.goto(`${HUMANS}&moves=${SHORTEST.slice(0, -2)}`);
  await play(page, "c5");
  await playFromEditor(page);
  await button(page, "History").click();
  await link(page, /13–0/).click();
  await control(page, "Game").click();
  await expectEditorsGame(page);

  await control(page, "Editor").click();
  await control(page, "Close").click();
  await expectEditorsGame(page);
});

test("Continue opens the game that was played last", async ({ page }) => {
  await page.goto("#/reversi");
  await play(page, "f5");
  await playFromEditor(page);
  await link(page, "Home").click();
  await link(page, /Reversi.*Continue/).click();
  await expectEditorsGame(page);
});

test("a kept board has its name when it is started from New game", async ({ page }) => {
  await page.goto(EDITOR);
  await button(page, "Keep").click();
  await page.goto("#/reversi");
  await button(page, "New game").click();
  await page.getByRole("button", { name: /^Tiny/ }).click();
  await button(page, "Start").click();
  await play(page, "b3b4b5");
  await page.reload();
  await expectEditorsGame(page);
});

test("a move in each of eight puzzles pushes no link's game out", async ({ page }) => {
  await page.goto(HUMANS);
  await play(page, "f5d6c3");
  for (let number = 1; number <= 8; number++) {
    await page.goto(`#/reversi?puzzle=easy&number=${number}`);
    await expect(title(page)).toHaveText(`Easy puzzle ${number}`);
    await playAny(page);
  }
  await page.goto(HUMANS);
  await expect(stones(page)).toHaveCount(7);
  await expect(toast(page)).toContainText("resumed");

  // Opened by its id alone, a puzzle is still a puzzle.
  await button(page, "Games").click();
  await unfinished(page).filter({ hasText: "Easy puzzle 3" }).click();
  await expect(title(page)).toHaveText("Easy puzzle 3");
  await expect(page.locator(".reversi-scores")).toContainText("Perfect");
});

test("a second tab follows 20 moves, and its own move comes after them", async ({ page }) => {
  const other = await openTwice(page, HUMANS);
  for (let move = 0; move < 20; move++) await playAny(page);
  await expect(stones(other)).toHaveCount(24);
  await playAny(other);
  await expect(stones(page)).toHaveCount(25);
  await page.reload();
  await expect.poll(() => states(page)).toEqual(await states(other));
});

test("with two tabs open, the computer answers once", async ({ page }) => {
  const other = await openTwice(page, "#/reversi?players=human,cpu1");
  await play(page, "f5");
  for (const tab of [page, other]) await expect(legal(tab).first()).toBeVisible();
  await expect(stones(page)).toHaveCount(6);
  await expect.poll(() => states(other)).toEqual(await states(page));
});

test("a loss that is undone and played again is one loss", async ({ page }) => {
  // Black must move, and the computer's one reply ends the game.
  await page.goto("#/reversi?players=human,cpu3&board=01._10./_______/1111111");
  await play(page, "c1");
  await expectStatus(page, "over");
  for (let again = 0; again < 2; again++) {
    await button(page, "Undo").click();
    await play(page, "c1");
    await expectStatus(page, "over");
  }
  expect(await history(page)).toHaveLength(1);
});

test("replaying the end of a standard game makes no streak", async ({ page }) => {
  await page.goto(`#/reversi?moves=${SHORTEST.slice(0, -2)}`);
  await play(page, "c5");
  for (let again = 0; again < 2; again++) {
    await button(page, "Undo").click();
    await play(page, "c5");
  }
  await expect(page.locator(".result")).toContainText("Black wins");
  await expect(page.locator(".result")).not.toContainText("in a row");
  await button(page, "History").click();
  await expect(link(page, /13–0/)).toHaveCount(1);
});

test("a game remembers a hint over a reload, and its result is marked", async ({ page }) => {
  await page.goto(`${HUMANS}&moves=${SHORTEST.slice(0, -4)}`);
  await play(page, "f5");
  await button(page, "Hint").click();
  await expect(page.locator(".best")).toBeVisible();
  await page.reload();
  await play(page, "c5");
  expect((await history(page)).map((line) => JSON.parse(line).data.helped)).toEqual([true]);
});
