import { click, expectStates, figure, finish, holdFlips, landFlips, savedFaces } from "./support/pairs.js";
import {
  announcement,
  button,
  cells,
  expect,
  expectAccessible,
  expectStatus,
  overflow,
  PHONE,
  setHidden,
  test,
} from "./support/test.js";

const FOUR = "#/pairs?deck=0,1,0,1&rows=2";

/** Longer than a flip and the timer that stands in for its event, for showing that nothing comes. */
const A_WHILE = 1200;

test("the same card twice is one card up, and no turn", async ({ page }) => {
  await page.goto(FOUR);
  await cells(page).first().dblclick();
  await page.waitForTimeout(A_WHILE);
  await expectStates(page, "fbbb");
  await expect(figure(page, "Turns")).toHaveText("0");
});

test("a slow flip is decided once, by the second card's event, and not by a hover or the first card", async ({
  page,
}) => {
  await page.goto(FOUR);
  await holdFlips(page);
  await click(page, 0, 2);
  await expectStates(page, "fbfb");
  await landFlips(cells(page).nth(0));
  for (const card of [2, 1, 2, 3]) {
    await cells(page).nth(card).hover();
    await page.waitForTimeout(A_WHILE / 4);
  }
  await expectStates(page, "fbfb");

  // With no timer left to stand in, only the event can settle the turn.
  await page.evaluate(() => {
    for (let id = setTimeout(() => {}); id > 0; id--) clearInterval(id);
  });
  await landFlips(cells(page).nth(2));
  await expectStates(page, "mbmb");
  await expect(figure(page, "Turns")).toHaveText("1");
});

test("a third quick click waits, and then starts the next turn", async ({ page }) => {
  await page.goto(FOUR);
  await click(page, 0, 1, 2);
  await expectStates(page, "bbfb");
  await expect(figure(page, "Turns")).toHaveText("1");
});

test("four quick clicks match both pairs in two turns", async ({ page }) => {
  await page.goto(FOUR);
  await click(page, 0, 2, 1, 3);
  await expectStatus(page, "over");
  await expect(page.locator(".result")).toContainText("Done in 2 turns");
});

test("a second card that is still up from the last turn strands nothing", async ({ page }) => {
  await page.goto(FOUR);
  await click(page, 0, 1, 3, 1);
  await expectStates(page, "bmbm");
});

test("a wrong pair turns back by itself, and its faces then leave the page", async ({ page }) => {
  await page.goto(FOUR);
  await holdFlips(page);
  await click(page, 0, 1);
  await expectStates(page, "ffbb");
  await expect(cells(page).nth(1)).toHaveAttribute("data-face", "1");
  await landFlips(page.getByRole("grid"));
  await expectStates(page, "bbbb");
  await expect(page.locator("[data-face]")).toHaveCount(0);
  await expect(page.locator(".pairs-front use")).toHaveCount(2);
  await landFlips(page.getByRole("grid"));
  await expect.poll(() => page.locator("main").innerHTML()).not.toMatch(/#f\d|sun|moon/);
});

test("the game can be finished with reduced motion, with no transition and in a hidden tab", async ({ page }) => {
  for (const prepare of [
    () => page.emulateMedia({ reducedMotion: "reduce" }),
    () => page.addStyleTag({ content: "* { transition: none !important }" }),
    () => holdFlips(page).then(() => setHidden(page, true)),
  ]) {
    await page.goto(FOUR);
    await prepare();
    await click(page, 0, 1, 0, 2, 1, 3);
    await expectStatus(page, "over");
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await page.evaluate(() => localStorage.clear());
    await page.goto("about:blank");
  }
});

test("a reload with two cards up settles the turn", async ({ page }) => {
  await page.goto(FOUR);
  await holdFlips(page);
  await click(page, 0, 2);
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain("[[0,0],[1,0]]");
  await page.reload();
  await expectStates(page, "mbmb");
  await expect(figure(page, "Turns")).toHaveText("1");
});

test("a restart during a flip deals four cards face down", async ({ page }) => {
  await page.goto(FOUR);
  await holdFlips(page);
  await click(page, 0, 2, 1);
  await button(page, "Restart").click();
  await page.waitForTimeout(A_WHILE);
  await expectStates(page, "bbbb");
  await expect(page.locator(".pairs-front use")).toHaveCount(0);
  await expect(figure(page, "Turns")).toHaveText("0");
});

test("cards are dealt 50 ms apart, flip in half a second and grow under the pointer", async ({ page }) => {
  await page.goto(FOUR);
  const style = (selector, name) =>
    page.locator(selector).evaluateAll((all, name) => all.map((it) => getComputedStyle(it)[name]), name);
  await cells(page).first().hover();
  expect(await style(".pairs-place", "animationDelay")).toEqual(["0s", "0.05s", "0.1s", "0.15s"]);
  expect(await style(".pairs-card", "transitionDuration")).toContain("0.5s");
  await expect.poll(() => style(".pairs-place", "scale")).toEqual(["1.07", "none", "none", "none"]);
});

test("a link deals whole columns, and a bad one is named", async ({ page }) => {
  for (const [query, count] of [
    ["cards=21&rows=5", 20],
    ["cards=15&rows=5", 10],
    ["cards=20&rows=3", 18],
    ["cards=100", 100],
  ]) {
    await page.goto(`#/pairs?${query}`);
    await expect(cells(page)).toHaveCount(count);
  }
  for (const query of ["cards=1", "rows=0", "deck=0,1,0", "players=cpu5"]) {
    await page.goto(`#/pairs?${query}`);
    await expect(page.getByRole("alert")).toContainText(`“${query.split("=")[0]}”`);
  }
});

test("a link's game spares the player's own, and the home page continues the one played last", async ({ page }) => {
  await page.goto("#/pairs");
  await click(page, 7);
  await expect.poll(() => savedFaces(page)).toHaveLength(20);
  await page.goto(FOUR);
  await expect(cells(page)).toHaveCount(4);
  await click(page, 0);
  await page.goto("#/");
  await page.getByRole("link", { name: /Pairs.*Continue/ }).click();
  await expectStates(page, "fbbb");
  await page.goto("#/pairs");
  await expect(cells(page).nth(7)).toHaveAttribute("data-state", "front");
});

test("a game can be played by keyboard, with each card announced", async ({ page }) => {
  await page.goto(FOUR);
  await cells(page).first().focus();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("Enter");
  await expect(announcement(page)).toHaveText("sun, row 1, column 1.");
  await press("ArrowDown", "Space");
  await expect(announcement(page)).toHaveText("A pair: sun and sun. 1 pair left.");
  await expect(cells(page).nth(2)).toHaveAccessibleName("sun, matched, row 2, column 1");
  await press("ArrowRight", "Enter", "ArrowUp", "Enter");
  await expectStatus(page, "over");
  await expect(button(page, "Play again")).toBeVisible();
  await press("Tab");
  await expect(button(page, "Review")).toBeFocused();
  await press("Tab", "Tab", "Enter");
  await expectStates(page, "bbbb");
  await expect(cells(page).first()).toBeFocused();
});

test("a computer's cards wait for their flips too", async ({ page }) => {
  await page.goto("#/");
  await holdFlips(page);
  await page.goto("#/pairs?deck=0,0&players=cpu1,human");
  await expectStates(page, "ff");
  await expect(page.locator("[aria-current=true]")).toContainText("CPU level 1");
  await page.waitForTimeout(A_WHILE);
  await expectStates(page, "ff");
  await landFlips(page.getByRole("grid"));
  await expectStates(page, "mm");
});

test("a miss hands the turn to the computer, which takes no clicks and keeps its turn on a match", async ({ page }) => {
  await page.goto(`${FOUR}&players=human,cpu4`);
  await click(page, 0, 1, 2, 1);
  await expect(page.locator(".result")).toContainText("CPU level 4 wins with 2 pairs");
  await expect(figure(page, "Turns")).toHaveText("3");
  await expect(page.locator(".pairs-pile").nth(1).locator("i")).toHaveCount(2);
  await expectAccessible(page);
});

test("two people can tie", async ({ page }) => {
  await page.goto("#/pairs?deck=0,0,1,1,2,2,3,3&players=human,human");
  await click(page, 0, 1, 2, 3, 4, 6);
  await expect(page.locator("[aria-current=true]")).toContainText("Player 2");
  await click(page, 4, 5, 6, 7);
  await expect(page.locator(".result")).toContainText("A tie: Player 1, Player 2");
});

test("the review splits the turns, and replays a lapse with a pointer", async ({ page }) => {
  await page.goto(FOUR);
  await click(page, 0, 1, 2, 1, 0, 2, 1, 3);
  await expect(figure(page, "Perfect memory")).toHaveText("2.7");
  await expect(figure(page, "Lapses")).toHaveText("+1.0");
  await expect(figure(page, "Bad luck")).toHaveText("+0.3");
  await button(page, "Replay 1 lapse").click();
  await expect(page.locator(".result")).toContainText("You had seen its partner at row 1, column 1, on turn 1.");
  await expect(cells(page).first()).toContainText("Seen on turn 1");
  await expectStates(page, "fffb");
  await expectAccessible(page);
  await button(page, "Done").click();
  await expectStates(page, "mmmm");
  expect(await page.evaluate(() => localStorage["parlour.pairs.history"])).toBeUndefined();
});

test("the review steps through every turn, by buttons and by keys", async ({ page }) => {
  await page.goto(`${FOUR}&players=human,human`);
  await click(page, 0, 1);
  await expect(page.locator("[aria-current=true]")).toContainText("Player 2");
  await click(page, 0, 2, 1, 3);
  await button(page, "Review").click();
  await expect(page.locator(".result")).toContainText("No match: sun and moon.");
  await expectStates(page, "ffbb");
  for (const [key, letters] of [
    ["ArrowRight", "mbmb"],
    ["Home", "bbbb"],
    ["End", "mmmm"],
  ]) {
    await page.keyboard.press(key);
    await expectStates(page, letters);
  }
  await button(page, "Previous").click();
  await expect(page.locator(".result")).toContainText("Turn 2 of 3");
  await button(page, "Done").click();
  await expect(button(page, "Play again")).toBeVisible();
});

test("two tabs each add their game to the history, once", async ({ page, context }) => {
  const other = await context.newPage();
  for (const [tab, rows] of [
    [page, 1],
    [other, 2],
  ]) {
    await tab.goto(`#/pairs?cards=2&rows=${rows}`);
    await expect(cells(tab)).toHaveCount(2);
  }
  for (const tab of [page, other]) {
    await click(tab, 0, 1);
    await expect(figure(tab, "Best")).toContainText("1 turn");
  }
  await page.reload();
  await button(page, "History").click();
  await expect(figure(page, "Games")).toHaveText("2");
  await expect(page.getByRole("img", { name: "Turns lost in each game" })).toBeVisible();
  await expectAccessible(page);
});

test("a chart of one game shows its point", async ({ page }) => {
  await page.goto("#/pairs?cards=2");
  await click(page, 0, 1);
  await expectStatus(page, "over");
  await button(page, "History").click();
  await expect(page.locator(".chart .point:not(.other)")).toBeVisible();
});

test("the daily deal is reported on the home page", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("#/");
  await page.locator("a.daily", { hasText: "Pairs" }).click();
  await finish(page);
  await page.goto("#/");
  await expect(page.locator("a.daily.done")).toContainText("15 turns");
});

test("the default game needs no scrolling, and fits a narrow phone", async ({ page }) => {
  await page.goto("#/pairs");
  await expect(cells(page)).toHaveCount(20);
  expect(await overflow(page)).toEqual({ across: 0, down: 0 });
  await page.setViewportSize(PHONE);
  expect(await overflow(page)).toEqual({ across: 0, down: 0 });
  await page.setViewportSize({ width: 320, height: 568 });
  expect((await overflow(page)).across).toBe(0);
});
