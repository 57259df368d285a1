import { accept, backup, entry, exported, fillStorage, offer, stored } from "./support/data.js";
import { SAMPLE } from "./support/ikura.js";
import { button, cellAt, copiedBy, expect, expectAccessible, expectStatus, test } from "./support/test.js";

const DAY = 86_400_000;
const DECK = '{"version":1,"data":{"name":"Pets","words":"cat\\tKatze","pictures":[]}}';
const lines = (log) => log.trim().split("\n");
const listed = (page, title) => page.getByRole("list", { name: title }).getByRole("listitem");
const breakDatabase = () => {
  IDBFactory.prototype.open = () => {
    throw new DOMException("denied", "SecurityError");
  };
};

async function winMinesweeper(page) {
  await page.goto("#/mines?size=3x3&mines=8");
  await cellAt(page, 1, 1).click();
  await expectStatus(page, "won");
}

test("an export moves to another device, which sees what it gains and keeps what it had", async ({
  page,
  browser,
  baseURL,
}) => {
  await winMinesweeper(page);
  await page.goto("#/reversi");
  await cellAt(page, 4, 5).click();
  await expect(page.locator("[data-state=stone]")).toHaveCount(6);
  await offer(page, backup([], [["pairs.deck.1", DECK]]));
  await accept(page);
  const file = await exported(page);

  const other = await browser.newPage({ baseURL, serviceWorkers: "block" });
  await winMinesweeper(other);
  const before = await stored(other);
  // As a Windows editor would have saved it.
  await offer(other, `\uFEFF${JSON.stringify(JSON.parse(file), null, 2).replaceAll("\n", "\r\n")}`);
  const dialog = other.getByRole("dialog");
  await expect(dialog.getByRole("listitem")).toHaveText([
    "Minesweeper: 1 finished game",
    "Minesweeper: 1 result",
    "Minesweeper: 1 replay",
    "Pairs: 1 deck of cards",
    "Reversi: 1 unfinished game",
  ]);
  await expectAccessible(other);
  expect(await stored(other)).toEqual(before);
  await accept(other);

  const { "parlour.mines.history": history, ...after } = await stored(other);
  const { "parlour.mines.history": own, "parlour.learn.offered": _, ...untouched } = before;
  expect(lines(history)).toEqual([...lines((await stored(page))["parlour.mines.history"]), ...lines(own)]);
  expect(after).toMatchObject(untouched);
  const [[key, deck]] = JSON.parse(await exported(other)).shelf.filter(([key]) => key.startsWith("pairs."));
  expect([key, JSON.parse(deck)]).toMatchObject(["pairs.deck.1", JSON.parse(DECK)]);

  await offer(other, file);
  await expect(dialog).toContainText("nothing new");
  await other.goto("#/reversi");
  await expect(other.locator("[data-state=stone]")).toHaveCount(6);
  await other.close();
});

test("a damaged or newer file is refused with its cause, and changes nothing", async ({ page }) => {
  const good = ["pairs.history", entry(1, [20, 19, 48200, 34])];
  for (const [text, cause] of [
    [backup([good]).slice(0, -9), "cut short"],
    ["f5d6c3", "not JSON"],
    ['{"name":"other"}', "not a file that Parlour exported"],
    [backup([good]).replace('"version":1', '"version":7'), "version 7"],
    [backup([good, ["mines.game", '{"version":1,"data":5}']]), /Minesweeper.*it is damaged/],
    [backup([good], [["pairs.deck.1", DECK.slice(0, -9)]]), /Pairs.*cut short/],
    [backup([good], [["pairs.deck.1", DECK.replace(":1", ":8")]]), /Pairs.*version 8/],
  ]) {
    await offer(page, text);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  expect(await stored(page)).toEqual({});
});

test("10,000 games of each board game and five years of dailies fit, and play goes on", async ({ page }) => {
  const start = Date.UTC(2021, 0, 1);
  const log = (count, data) => Array.from({ length: count }, (_, n) => entry(start + (n * DAY) / 6, data(n))).join("");
  const daily = (n) => ({
    game: ["reversi", "pairs", "mines", "ikura"][n % 4],
    date: new Date(start + (n >> 2) * DAY).toISOString().slice(0, 10),
    won: true,
    score: 123456,
  });
  // Only its length matters here: sixty moves, at a character each.
  const moves = "A".repeat(60);
  const logs = [
    ["reversi.history", log(10_000, () => ({ start: "players=human,cpu3", moves, end: [40, 24] }))],
    ["mines.history", log(10_000, (n) => [[30, 16, 99], 5, 161_250 + n, 150, 200])],
    ["pairs.history", log(10_000, (n) => [20, 19, 48_200 + n, 34])],
    ["daily", log(7_300, daily)],
  ];
  await offer(page, backup(logs));
  await expect(page.getByRole("dialog")).toContainText("Minesweeper: 10000 results");
  await accept(page);

  await winMinesweeper(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
  const all = await stored(page);
  for (const [key, text] of logs)
    expect(lines(all[`parlour.${key}`]).length).toBeGreaterThanOrEqual(lines(text).length);
  expect(lines(all["parlour.mines.history"]).at(-1)).toContain("[3,3,8]");
  console.log(`They take ${Object.entries(all).flat().join("").length} characters.`);
});

test("home shows today's results and the streak, and copies them", async ({ page }) => {
  await page.clock.setFixedTime("2027-01-01T23:30:00");
  const result = (game, date, score) => entry(Date.parse(date), { game, date, won: true, score });
  const days = [
    ["ikura", "2026-12-29", 1],
    ["mines", "2026-12-31", 61_000],
    ["pairs", "2027-01-01", 17],
  ];
  await offer(page, backup([["daily", days.map((day) => result(...day)).join("")]]));
  await accept(page);
  await page.goto("#/");
  await expect(page.locator("a.daily.done")).toHaveText(/Pairs\s*17 turns/);
  await expect(page.locator("a.daily").first()).toHaveAttribute("href", "#/reversi?daily=2027-01-01");
  await expectAccessible(page);
  const report = await copiedBy(page, button(page, "Copy results"));
  expect(report).toMatch(/^Parlour 2027-01-01\nPairs: 17 turns\n2 days in a row\nhttp\S+$/);
});

test("home shows the new day when it is left open over midnight", async ({ page }) => {
  await page.clock.install({ time: "2027-01-01T23:59:00" });
  await page.goto("#/");
  await expect(page.locator("a.daily").first()).toHaveAttribute("href", /2027-01-01/);
  await page.clock.fastForward("02:00");
  await expect(page.locator("a.daily").first()).toHaveAttribute("href", /2027-01-02/);
  await expect(page.locator(".dailies")).toContainText("Jan 2, 2027");
});

test("an import keeps this device's daily, and names the rounds that it would push out", async ({ page }) => {
  await page.clock.setFixedTime("2027-01-01T12:00:00");
  const device = (at, turns, score) => {
    const round = (n) => entry(at + n, { ...SAMPLE.data, ended: at + n, score: score + n });
    return backup([
      ["daily", entry(at, { game: "pairs", date: "2027-01-01", won: true, score: turns })],
      ["ikura.ranking", Array.from({ length: 50 }, (_, n) => round(n)).join("")],
    ]);
  };
  await offer(page, device(9000, 17, 100));
  await accept(page);
  await offer(page, device(1000, 25, 500));
  await expect(listed(page, "push out")).toHaveText(["Ikura: 50 results"]);
  await expect(listed(page, "will stay")).toHaveText(["Parlour: 1 daily result"]);
  await expectAccessible(page);
  await accept(page);
  await page.goto("#/");
  await expect(page.locator("a.daily.done")).toContainText("17 turns");
});

test("an import over long histories holds each to its bound, and is all or nothing", async ({ page }) => {
  const histories = (start, count) => {
    const log = (data) => Array.from({ length: count }, (_, n) => entry(start + n, data)).join("");
    return [
      ["reversi.history", log({ start: "players=human,cpu3", moves: "A".repeat(60), end: [40, 24] })],
      ["mines.history", log([[30, 16, 99], 0, 161_250, 150, 200])],
      ["pairs.history", log([20, 19, 48_200, 34])],
    ];
  };
  await offer(page, backup(histories(DAY, 3000)));
  await accept(page);
  const file = backup(histories(2 * DAY, 10_000), [["pairs.deck.1", DECK]]);

  await page.evaluate(fillStorage, 1_500_000);
  const before = await exported(page);
  await offer(page, file);
  await button(page, "Import").click();
  await expect(page.getByRole("alert")).toContainText("Nothing was imported");
  expect((await exported(page)) === before).toBe(true);

  await page.evaluate(() => localStorage.removeItem("filler"));
  await offer(page, file);
  await expect(listed(page, "push out")).toHaveText([/Minesweeper: 3000/, /Pairs: 2999/, /Reversi: 3000/]);
  await accept(page);
  const all = await stored(page);
  // The oldest game of Pairs holds its record.
  expect(["reversi", "mines", "pairs"].map((game) => lines(all[`parlour.${game}.history`]).length)).toEqual([
    10_000, 10_000, 10_001,
  ]);
});

test("an export says what it couldn't read", async ({ page }) => {
  await winMinesweeper(page);
  await page.evaluate(breakDatabase);
  expect(await exported(page)).toContain("mines.history");
  await expect(page.getByRole("alert")).toContainText("your decks, word lists and replays couldn't be read");
});

test("settings shows what uses the storage, frees some, and asks the browser to keep it", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => true;
  });
  await winMinesweeper(page);
  await page.goto("#/settings");
  const rows = listed(page, "Storage");
  const others = [/^History and records/, /^Replays.*Free/, /^Options and drafts/];
  await expect(rows).toHaveText([/^Finished games.*Minesweeper.1.KB.*Free/, ...others]);
  await expectAccessible(page);
  const before = await stored(page);
  await button(page, "Free").first().click();
  await expect(rows).toHaveText(others);
  await button(page, "Bring it back").click();
  await expect.poll(() => stored(page)).toEqual(before);

  await button(page, "Ask the browser to keep it").click();
  await expect(page.locator("main")).toContainText("The browser has agreed");
});
