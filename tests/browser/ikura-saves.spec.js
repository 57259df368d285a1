import { readFileSync } from "node:fs";
import { after, expectScene, frames, open, press, rows, runTo, start, storeRanking } from "./support/ikura.js";
import { button, expect, expectAccessible, test } from "./support/test.js";

const DAY = "2026-12-25";

const saves = (page) => page.getByRole("list", { name: "Unfinished" }).getByRole("link");
const logged = (page, key) =>
  page.evaluate((key) => (localStorage[`parlour.${key}`] ?? "").split("\n").filter(Boolean).map(JSON.parse), key);

/** Plays for a second and a half, which is between two of the regular saves. */
async function playALittle(page) {
  await page.keyboard.down("ArrowLeft");
  await frames(page, 10);
  await page.keyboard.up("ArrowLeft");
  return after(page, 20, 15);
}

async function expectToGoOnFrom(page, { step, x }) {
  await runTo(page, "pause");
  await press(page, "Enter", "game");
  expect(await after(page, 1)).toMatchObject({ step: step + 1, x });
}

test("a round is still there, paused, after Settings and Back, and after a reload", async ({ page }) => {
  await start(page);
  let left = await playALittle(page);
  await page.getByRole("link", { name: "Settings" }).click();
  await expect(page.locator("canvas")).toHaveCount(0);
  await page.goBack();
  await expectToGoOnFrom(page, left);

  left = await playALittle(page);
  await page.reload();
  await expectToGoOnFrom(page, left);
});

test("a closed tab's round goes on in another, and Home's Continue opens it", async ({ page, context }) => {
  await start(page);
  const left = await playALittle(page);
  const closed = page.waitForEvent("close");
  await page.close({ runBeforeUnload: true });
  await closed;

  const next = await context.newPage();
  await open(next, "debug", "pause");
  await expectToGoOnFrom(next, left);
  await next.goto("#/");
  await next.getByRole("link", { name: /Ikura.*Continue/ }).click();
  await runTo(next, "pause");
  await button(next, "New game").click();
  await runTo(next, "game");
});

test("a new round keeps the old one, which is listed with a picture", async ({ page }) => {
  await start(page);
  await playALittle(page);
  await press(page, "Escape", "pause");
  await button(page, "New game").click();
  await frames(page, 50, 15);
  await press(page, "Escape", "pause");
  await button(page, "Games").click();
  await expect(saves(page)).toHaveText([/57 seconds left/, /59 seconds left/]);
  await expect(saves(page).locator("svg")).toHaveCount(2);
  await expectAccessible(page);

  await saves(page).last().click();
  await expect(page).toHaveURL(/game=/);
  await runTo(page, "pause");
  await button(page, "Games").click();
  await expect(saves(page).and(page.locator("[aria-current]"))).toContainText("59 seconds left");
});

test("a round that is continued in two tabs enters the ranking once", async ({ page, context }) => {
  await start(page);
  await playALittle(page);
  await press(page, "Escape", "pause");
  const other = await context.newPage();
  await open(other, "debug", "pause");
  await press(other, "Enter", "game");
  await press(page, "Enter", "game");
  await runTo(other, "ranking");
  await other.getByLabel("Your name").fill("Hana");
  await other.getByLabel("Your name").press("Enter");
  await expect(other.locator(".result")).toBeVisible();
  await runTo(page, "ranking");
  await expect(rows(page).locator("bdi")).toHaveText(["Hana"]);
  expect(await logged(page, "ikura.ranking")).toHaveLength(1);
});

test("a half-played daily says so, and one that is started again is a retry", async ({ page }) => {
  await page.clock.setFixedTime(`${DAY}T12:00`);
  await start(page, `daily=${DAY}&debug`);
  await playALittle(page);
  await page.goto("#/");
  const tile = page.locator(`a[href*="ikura?daily=${DAY}"]`);
  await expect(tile).toContainText("In progress");
  await tile.click();
  await runTo(page, "pause");
  await button(page, "New game").click();
  await expect(page.locator("main")).toContainText("(retry)");
  await runTo(page, "ranking");
  expect(await logged(page, "daily")).toMatchObject([{ data: { game: "ikura", date: DAY, retry: true } }]);
});

test("an import keeps both devices' ten rounds, and a renamed round stays one", async ({ page }) => {
  await storeRanking(page, Array(10).fill({ name: "Here", score: 10 }));
  await page.goto("#/settings");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: /^Export/ }).click();
  const file = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  const [ours] = await logged(page, "ikura.ranking");
  const line = (at, change) => `${JSON.stringify({ ...ours, at, data: { ...ours.data, ...change } })}\n`;
  const theirs = Array.from({ length: 10 }, (_, at) => line(at, { ended: at, name: "There", score: 20 }));
  file.storage = [["ikura.ranking", [...theirs, line(ours.at + 1, { name: "Renamed", renames: 5 })].join("")]];
  const buffer = Buffer.from(JSON.stringify(file));
  await page.locator("input[type=file]").setInputFiles({ name: "other.json", mimeType: "application/json", buffer });
  await page.getByRole("dialog").getByRole("button", { name: "Import" }).click();
  await expect.poll(() => logged(page, "ikura.ranking")).toHaveLength(20);

  await page.goto("#/ikura");
  await expectScene(page, "title");
  await button(page, "Ranking").click();
  await button(page, "Show 10 more").click();
  await expect(rows(page).locator("bdi")).toHaveText([...Array(10).fill("There"), ...Array(10).fill("Here")]);
});
