import { readFileSync } from "node:fs";
import { button, cellAt, copiedBy, expect, expectAccessible, expectStatus, test } from "./support/test.js";

const DAY = 86_400_000;
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const lines = (log) => log.trim().split("\n");
const entry = (at, data) => `${JSON.stringify({ version: 1, at, data })}\n`;
const backup = (storage, shelf = []) => JSON.stringify({ app: "parlour", version: 1, storage, shelf });

async function offer(page, text) {
  await page.goto("#/settings");
  const file = { name: "parlour.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await page.locator("input[type=file]").setInputFiles(file);
}

async function accept(page) {
  await button(page, "Import").click();
  await expect(page.locator(".toast")).toHaveText("Imported");
}

async function exported(page) {
  await page.goto("#/settings");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export everything").click()]);
  return readFileSync(await download.path(), "utf8");
}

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
  await offer(page, backup([], [["pairs.1", "data:,picture"]]));
  await accept(page);
  const file = await exported(page);

  const other = await browser.newPage({ baseURL, serviceWorkers: "block" });
  await winMinesweeper(other);
  const before = await stored(other);
  // As a Windows editor would have saved it.
  await offer(other, `\uFEFF${JSON.stringify(JSON.parse(file), null, 2).replaceAll("\n", "\r\n")}`);
  const dialog = other.getByRole("dialog");
  await expect(dialog.getByRole("listitem")).toHaveText([
    "Reversi: 1 saved game or setting",
    "Minesweeper: 1 record",
    "1 deck of cards",
  ]);
  await expectAccessible(other);
  expect(await stored(other)).toEqual(before);
  await accept(other);

  const { "parlour.mines.history": history, ...after } = await stored(other);
  const { "parlour.mines.history": own, ...untouched } = before;
  expect(lines(history)).toEqual([...lines((await stored(page))["parlour.mines.history"]), ...lines(own)]);
  expect(after).toMatchObject(untouched);
  expect(JSON.parse(await exported(other)).shelf).toEqual([["pairs.1", "data:,picture"]]);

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
    [backup([good, ["mines.game", '{"version":1,"data":5}']]), "mines.game: it is damaged"],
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
  await expect(page.getByRole("dialog")).toContainText("Minesweeper: 10000 records");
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
