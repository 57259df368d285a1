import { accept, exported, offer, stored } from "./support/data.js";
import { expectBoard, flag, middleOf, result } from "./support/mines.js";
import { button, cellAt, expect, expectAccessible, expectStatus, states, test } from "./support/test.js";

/** So dense that the first click leaves a few safe cells, and no more. */
const DENSE = "#/mines?size=8x8&mines=52";

const replay = (page) => page.locator(".mines-replay");
const scrubber = (page) => page.getByRole("slider", { name: "Place in the replay" });
const rows = (page) => page.getByRole("button", { name: /^Watch the replay:/ });
const wait = (page, milliseconds) => page.evaluate((by) => (window.now += by), milliseconds);

/** The clock moves only when the test moves it. */
test.beforeEach(({ context }) =>
  context.addInitScript(() => {
    window.now = 0;
    performance.now = () => window.now;
  }),
);

/** Opens the corner of a dense board, and a second later a mine. */
async function lose(page) {
  await cellAt(page, 0, 0).click();
  await expect(page.locator("[data-state=open]").first()).toBeVisible();
  await wait(page, 1000);
  const saves = Object.values(await stored(page)).filter((text) => text.includes('"progress":"playing"'));
  const mine = saves[0].match(/"l([.*/]+)"/)[1].indexOf("*");
  await cellAt(page, Math.floor(mine / 9), mine % 9).click();
  await expectStatus(page, "lost");
}

test("a game is recorded through a reload, and its replay and review survive one", async ({ page }) => {
  await page.goto("#/mines?layout=*.*/.../...");
  await cellAt(page, 2, 1).click();
  await expectBoard(page, ".../121/000");
  await wait(page, 500);
  const before = await stored(page);
  await page.mouse.move(...(await middleOf(page, 2, 2)));
  expect(await stored(page)).toEqual(before);
  await wait(page, 500);
  await cellAt(page, 1, 1).click();
  await page.reload();
  await expectBoard(page, ".../121/000");
  await wait(page, 2000);
  await flag(page, 0, 0);
  await wait(page, 400);
  await cellAt(page, 0, 1).press("Enter");

  await button(page, "Replay").click();
  await expect(button(page, "Pause")).toBeVisible();
  await page.getByLabel("Speed").selectOption("2×");
  await wait(page, 350);
  await expect(page.getByRole("timer")).toHaveText("0.70 s");
  const across = Number(await page.locator(".mines-pointer circle").getAttribute("cx"));
  expect(Math.floor(across / 16)).toBe(2);
  await button(page, "Next").click();
  await expect(page.locator(".mines-pointer .wasted")).toHaveCount(1);
  await expect(replay(page)).toContainText("Clicks2Wasted1");
  await scrubber(page).press("Space");
  await expect(button(page, "Pause")).toBeVisible();
  await scrubber(page).fill("31");
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText("3.10 s");
  await expectBoard(page, "F../121/000");
  await expectAccessible(page);

  await button(page, "Review").click();
  await page.getByRole("button", { name: /^3.00 s\s*the 1-2-1 pattern/ }).click();
  await page.reload();
  await expect(page.locator(".mines-review")).toContainText("The simplest move: the 1-2-1 pattern.");
  await expectBoard(page, ".../121/000");
  await page.goBack();
  await expect(result(page)).toContainText("3.40 s");
});

test("a row of the history opens its replay, here and after an import, and the game waits", async ({
  page,
  browser,
}) => {
  await page.goto(DENSE);
  await lose(page);
  await page.keyboard.press("n");
  await expectStatus(page, "playing");
  await cellAt(page, 0, 0).click();
  await button(page, "History").click();
  await expect(page.locator(".mines-records")).toContainText(/error1Lost by bad luck0$|error0Lost by bad luck1$/);
  const game = await states(page);
  await rows(page).click();
  await expect(button(page, "Pause")).toBeVisible();
  await wait(page, 60_000);
  await expectStatus(page, "lost");
  // A second Esc comes when the address has gone back, but the page has yet to follow.
  await page.evaluate(() => {
    addEventListener("popstate", () => dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" })), { once: true });
  });
  await scrubber(page).press("Escape");
  await expect.poll(() => states(page)).toEqual(game);
  await expect(page.getByRole("timer")).toHaveText("0:00");

  // The replay must outlive its save.
  const file = JSON.parse(await exported(page));
  file.storage = file.storage.filter(([key]) => !key.startsWith("mines.game."));
  const other = await browser.newPage({ baseURL: page.url() });
  await offer(other, JSON.stringify(file));
  await expect(other.getByRole("dialog")).toContainText(/\d replays?/);
  await accept(other);
  await other.goto(DENSE);
  await button(other, "History").click();
  await rows(other).click();
  await button(other, "Last").click();
  await expectStatus(other, "lost");
  await other.close();
});

test("a database that never answers holds up no move, no row and no replay", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => new EventTarget();
  });
  await page.goto(DENSE);
  await lose(page);
  await button(page, "History").click();
  await rows(page).click();
  await button(page, "Last").click();
  await expectStatus(page, "lost");
});

test("a game that is still being played shows no replay, which would give its mines away", async ({ page }) => {
  await page.goto(DENSE);
  await lose(page);
  await button(page, "Review").click();
  await button(page, "Close").click();
  await button(page, "Undo").click();
  await page.goForward();
  await expect(page.getByRole("alert")).toContainText("not a finished game");
  await button(page, "Back to game").click();
  await expectStatus(page, "playing");
});
