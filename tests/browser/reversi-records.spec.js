import { readFile } from "node:fs/promises";
import { randomGame, write } from "./support/reversi.js";
import { button, copiedBy, expect, expectAccessible, test } from "./support/test.js";

const stones = (page) => page.locator("[data-state=stone]");
const rows = (page) => page.locator(".reversi-rows a");
const pick = (page, name, buffer) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "application/octet-stream", buffer });

test.beforeEach(async ({ page }) => {
  await page.goto("#/reversi");
  await button(page, "Records").click();
});

async function paste(page, text) {
  await page.locator("textarea").fill(text);
  await button(page, "Open").click();
}

test("a bad paste names its move and stays to be mended", async ({ page }) => {
  await paste(page, "f5d6f5");
  await expect(page.getByRole("alert")).toHaveText("Game 1: move 3 (f5) is not legal: the square is taken.");
  await expect(page.locator("textarea")).toHaveValue("f5d6f5");
  await paste(page, "ｆ５ｄ６ｃ３");
  await expect(stones(page)).toHaveCount(7);
  await button(page, "Previous").click();
  await expect(stones(page)).toHaveCount(6);
});

test("a dropped file opens", async ({ page }) => {
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['[Black "Ada"]\r\n\r\n1. f5 d6 *'], "game.pgn"));
    return transfer;
  });
  await page.locator(".import-box").dispatchEvent("drop", { dataTransfer });
  await expect(page.locator(".reversi-scores")).toContainText("Ada");
});

test("a player's name is shown and exported as text", async ({ page }) => {
  const name = "<b>=1+1</b>";
  await paste(page, `(;GM[Othello]PB[${name}]PW[Ben]B[f5]W[d6];)`);
  await expect(page.locator(".reversi-scores small").first()).toHaveText(name);
  await button(page, "Records").click();
  await button(page, "Export").click();
  await expect(page.locator("code")).toContainText(["f5d6", `PB[${name}]`]);
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save").last().click()]);
  expect(await readFile(await download.path(), "utf8")).toContain(`PB[${name}]PW[Ben]`);
});

test("a file of many games is a list to search and to come back to", async ({ page }) => {
  const games = Array.from({ length: 100 }, (_, seed) => randomGame(seed));
  await pick(page, "club.ggf", write.ggf(games));
  await expect(page.getByText("100 of 100 games")).toBeVisible();
  await button(page, "Show more").click();
  await expect(rows(page)).toHaveCount(80);
  await page.getByRole("textbox", { name: "Search" }).pressSequentially("ben player97x");
  await expect(rows(page)).toHaveText([/^97\. Player97x – Ben/]);
  await expectAccessible(page);
  await rows(page).click();
  await expect(stones(page)).toHaveCount(4 + games[96].length);
  await button(page, "Records").click();
  await expect(rows(page)).toHaveCount(1);
  await page.getByRole("textbox", { name: "Search" }).fill("player42x");
  await page.keyboard.press("Enter");
  await expect(page.locator(".reversi-scores")).toContainText("Player42x");
});

test("a cut database opens its whole games and names the cut", async ({ page }) => {
  await pick(page, "WTH_2026.wtb", write.wtb([0, 1, 2].map(randomGame)).subarray(0, -20));
  await expect(page.getByRole("alert")).toHaveText("Game 3: the record is cut off here.");
  await expect(rows(page)).toHaveCount(2);

  const players = Buffer.alloc(36);
  players.set([20, 26, 12, 25, 0, 0, 0, 0, 1]);
  players.write("Ada", 16);
  await pick(page, "WTHOR.JOU", players);
  await expect(rows(page).first()).toContainText("Ada – Ada");

  await pick(page, "WTH_2027.wtb", write.wtb([3, 4, 5].map(randomGame)));
  await expect(rows(page)).toHaveText(Array(3).fill(/Ada – Ada/));
});

test("History opens after an export has been copied, whether or not the browser allows that", async ({ page }) => {
  await button(page, "Export").click();
  expect(await copiedBy(page, button(page, "Copy").last())).toContain("GM[Othello]");
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
  });
  await button(page, "Copy").last().click();
  await expect(page.getByRole("dialog", { name: "Copy this" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveAccessibleName("Records");
  await page.keyboard.press("Escape");
  await expect(button(page, "Records")).toBeFocused();
  await button(page, "History").click();
  await expect(page.getByRole("dialog")).toHaveAccessibleName("History");
});

test("an SGF keeps its result, ratings and variations, from the paste to the export", async ({ page }) => {
  await paste(page, "(;GM[2]PB[Ada]BR[1800]PW[Ben]RO[3]PC[Lyon]RE[W+T];B[f5](;W[d6];B[c3])(;W[f6];B[e6]))");
  await expect(page.locator(".reversi-players")).toContainText(/Round 3 · Lyon.*White wins on time.*Ada \(1800\)/);
  await expect(page.locator(".reversi-moves")).toContainText("f6");
  await button(page, "Records").click();
  await button(page, "Export").click();
  await expect(page.locator("code")).toContainText([
    "f5d6c3",
    '[Termination "time forfeit"]',
    /RE\[W\+T\].*\(;W\[f6\];B\[e6\]\)/s,
    /RB\[1800\].*:t\]/,
  ]);
});
