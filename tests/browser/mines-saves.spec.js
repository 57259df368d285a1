import { expectBoard, flag, paste, result } from "./support/mines.js";
import { button, cellAt, copiedBy, expect, expectAccessible, expectStatus, states, test } from "./support/test.js";

/** So dense that the first click leaves a few safe cells, and no more. */
const DENSE = "#/mines?size=8x8&mines=52";
const DAILY = "#/mines?daily=2026-12-25";

const opens = (page) => page.locator("[data-state=open]");
const caption = (page) => page.locator(".mines-caption");
const unfinished = (page) => page.getByRole("list", { name: "Unfinished" }).getByRole("link");
const dailyTile = (page) => page.locator(".daily", { hasText: "Minesweeper" });

/** Opens a first cell, and gives the board that this leaves. */
async function begin(page, link) {
  await page.goto(link);
  await (link === DAILY ? page.locator(".start") : cellAt(page, 0, 0)).click();
  await expect(opens(page).first()).toBeVisible();
  return states(page);
}

/** Clicks one mine, or every safe cell. It reads the mines from the saves, which must all have the same. */
async function finish(page, status) {
  await page.evaluate(async (status) => {
    const [, layout] = Object.values(localStorage)
      .join()
      .match(/"l([.*/]+)"/);
    const symbols = layout.replaceAll("/", "");
    for (const [index, cell] of document.querySelectorAll("[role=gridcell]").entries()) {
      if (cell.dataset.state !== "covered" || symbols[index] !== (status === "won" ? "." : "*")) continue;
      cell.click();
      await new Promise((done) => setTimeout(done));
    }
  }, status);
  await expectStatus(page, status);
}

async function expectRecords(page, records) {
  await button(page, "History").click();
  await expect(page.locator(".mines-records")).toContainText(records);
}

for (const [name, startAnother] of Object.entries({
  Restart: (page) => button(page, "Restart").click(),
  N: (page) => page.keyboard.press("n"),
  F2: (page) => page.keyboard.press("F2"),
  "New game, then Start,": async (page) => {
    await button(page, "New game").click();
    await button(page, "Expert").click();
    await button(page, "Start").click();
  },
})) {
  test(`${name} keeps the old game, and offers the way back`, async ({ page }) => {
    const before = await begin(page, DENSE);
    await startAnother(page);
    await expect(opens(page)).toHaveCount(0);
    await button(page, "Go back to it").click();
    await expect.poll(() => states(page)).toEqual(before);
  });
}

test("Play again after a shared board leaves the game of that size in the list", async ({ page }) => {
  const before = await begin(page, "#/mines?size=9x9&mines=60");
  await page.goto(`#/mines?size=9x9&hex=${"f".repeat(15).padEnd(21, "0")}`);
  await expect(opens(page)).toHaveCount(0);
  await cellAt(page, 0, 0).click();
  await button(page, "Play again").click();
  await expect(page).toHaveURL(/mines=60&size=9x9$/);
  await flag(page, 8, 8);

  await button(page, "Games").click();
  await expect(unfinished(page)).toHaveCount(2);
  await expectAccessible(page);
  await unfinished(page).last().click();
  await expect.poll(() => states(page)).toEqual(before);
});

test("a game's picture shows what is open and flagged, and is the same wherever the mines hide", async ({ page }) => {
  for (const layout of [".*.*..", ".*...*"]) {
    await page.goto(`#/mines?layout=${layout}`);
    await expectBoard(page, "......");
    await cellAt(page, 0, 0).click();
    await flag(page, 0, 1);
    await expectBoard(page, "1F....");
  }
  await cellAt(page, 0, 0).press("n");
  await flag(page, 0, 5);
  await button(page, "Games").click();
  await expect(unfinished(page)).toHaveCount(3);
  const pictures = unfinished(page).locator("svg");
  const [other, second, first] = await pictures.evaluateAll((all) => all.map((svg) => svg.innerHTML));
  expect(second).toBe(first);
  expect(other).not.toBe(first);
});

test("a loss in one tab is the result, whatever the other tab goes on to do", async ({ page, context }) => {
  const before = await begin(page, DENSE);
  const other = await context.newPage();
  await other.goto(DENSE);
  await expect.poll(() => states(other)).toEqual(before);

  await finish(page, "lost");
  await expectStatus(other, "lost");
  await button(other, "Undo").click();
  await finish(other, "won");
  for (const tab of [page, other]) {
    await expect(result(tab).getByRole("heading")).toHaveText("Cleared!");
    await expect(caption(tab)).toContainText("sets no record");
  }
  await expectRecords(other, "Games1Win rate0%");
});

test("only a counted win is a new best time: not its retry, and not a slower one", async ({ page }) => {
  // Each reading of the clock is later than the last, by a step that the test chooses.
  await page.addInitScript(() => {
    let now = 0;
    window.step = 100;
    performance.now = () => (now += window.step);
  });
  const heading = result(page).getByRole("heading");
  await begin(page, DENSE);
  await finish(page, "won");
  await expect(heading).toHaveText("Cleared! A new best time!");

  await page.reload();
  await page.evaluate(() => (window.step = 1));
  await button(page, "Retry").click();
  await finish(page, "won");
  await expect(heading).toHaveText("Cleared!");
  await expect(caption(page)).toContainText("sets no record");

  // Only the next game's mines are then in a save.
  await button(page, "Play again").click();
  await page.evaluate(() => {
    window.step = 100_000;
    for (const [key, text] of Object.entries(localStorage)) if (/"l[.*]/.test(text)) localStorage.removeItem(key);
  });
  await cellAt(page, 0, 0).click();
  await expect(opens(page).first()).toBeVisible();
  await finish(page, "won");
  await expect(heading).toHaveText("Cleared!");
  await expectRecords(page, "Games2Win rate100%Streak2");
  await expect(page.getByRole("img", { name: "latest 2 wins" })).toBeVisible();
  await expectAccessible(page);
});

test("importing a finished board again starts it afresh, from its own page or another", async ({ page }) => {
  await page.goto("#/mines");
  for (const from of ["own game", "itself", "own game"]) {
    if (from === "own game") await page.goto("#/mines");
    await expectStatus(page, from === "itself" ? "won" : "playing");
    await button(page, "Boards").click();
    await paste(page, "*..\n...\n...");
    await button(page, "Play").click();
    await expectBoard(page, ".../.../...");
    await cellAt(page, 2, 2).click();
    await expectStatus(page, "won");
  }
});

test.describe("the daily", () => {
  test.beforeEach(({ page }) => page.clock.install({ time: new Date(2026, 11, 25, 12) }));
  const goHome = (page) => page.getByRole("link", { name: "Home" }).click();

  test("copying its link is no help, and its tile opens it finished after other games", async ({ page }) => {
    await begin(page, DAILY);
    await button(page, "Boards").click();
    await copiedBy(page, button(page, "Copy link"));
    await page.keyboard.press("Escape");
    await finish(page, "won");
    await expect(caption(page)).not.toContainText("sets no record");

    for (const another of ["Play again", "Retry"]) {
      await button(page, another).click();
      await expectStatus(page, "playing");
      await flag(page, 0, 0);
      await goHome(page);
      await expect(dailyTile(page)).toContainText(/Cleared in \d/);
      await dailyTile(page).click();
      await expectStatus(page, "won");
    }
  });

  test("copying its mines is help, even before the first click and across a reload", async ({ page }) => {
    await page.goto(DAILY);
    await expect(page.locator(".start")).toBeVisible();
    await button(page, "Boards").click();
    await copiedBy(page, button(page, "Copy text"));
    await page.reload();
    await expect(caption(page)).toContainText("sets no record");
  });

  test("half played, its tile says so, and a fresh start is a retry", async ({ page }) => {
    await begin(page, DAILY);
    await goHome(page);
    await expect(dailyTile(page)).toContainText("In progress");
    await dailyTile(page).click();
    await button(page, "Start afresh").click();
    await expect(page.locator(".start")).toBeVisible();
    await expect(caption(page)).toContainText("sets no record");
    await finish(page, "won");
    await goHome(page);
    await expect(dailyTile(page)).toContainText(/retry/i);
  });

  test("a loss stays its result after an undo and a win", async ({ page }) => {
    await begin(page, DAILY);
    await finish(page, "lost");
    await button(page, "Undo").click();
    await finish(page, "won");
    await goHome(page);
    await expect(dailyTile(page)).toContainText("Hit a mine");
  });
});

test("the first attempt at a daily sets no record once a second has been looked at", async ({ page }) => {
  await begin(page, DAILY);
  await button(page, "Restart").click();
  await page.locator(".start").click();
  await button(page, "Games").click();
  await expect(unfinished(page).first()).toContainText("sets no record");
  await unfinished(page).last().click();
  await expect(page).toHaveURL(/game=/);
  await expect(caption(page)).toContainText("sets no record");
  await expect(button(page, "Go back to it")).toHaveCount(0);
});

test("a restarted daily's tile still says so, and the offer of a fresh start stays on its page", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-25T12:00");
  await begin(page, DAILY);
  await page.goto("#/");
  await dailyTile(page).click();
  await expect(button(page, "Start afresh")).toBeVisible();
  await page.getByRole("link", { name: "Home" }).click();
  await expect(button(page, "Start afresh")).toHaveCount(0, { timeout: 5000 });
  await dailyTile(page).click();
  await button(page, "Start afresh").click();
  await page.goto("#/");
  await expect(dailyTile(page)).toContainText("In progress");
});
