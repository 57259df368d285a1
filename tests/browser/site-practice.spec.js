// Practice, from a finished game to a card that comes back.

import { accept, exported, offer } from "./support/data.js";
import { button, cellAt, expect, expectAccessible, expectStatus, test } from "./support/test.js";

const tile = (page) => page.locator("a.practice");
const heading = (page, name) => page.getByRole("heading", { name });

/** Opens a mine beside a 1-2-1, which proves it. */
async function loseGame(page) {
  await page.goto("#/mines?layout=.*.*./...../.....&start=2,0");
  await cellAt(page, 2, 0).click();
  await cellAt(page, 0, 1).click();
  await expectStatus(page, "lost");
}

/** Asks for the answer until the position is solved. */
async function giveUp(page) {
  await expectStatus(page, "playing");
  while ((await page.locator("main").getAttribute("data-status")) === "playing")
    await button(page, "Show me").press("Enter");
}

test("a mistake becomes a card, a practice makes a streak, and a miss comes back turned", async ({ page }) => {
  await page.clock.setFixedTime("2027-01-01T12:00");
  await loseGame(page);
  await page.goto("#/");
  await expect(tile(page)).toContainText("1 card due");
  await tile(page).click();
  await expect(page.locator(".habits")).toContainText("once in your last game");
  await expectAccessible(page);

  await button(page, "Start").click();
  await expect(page.getByText("From your game of Jan 1, 2027.")).toBeVisible();
  await expect(page.locator("[role=gridcell]:focus")).toHaveCount(1);
  for (let number = 1; number <= 6; number++) {
    await expect(page.getByText(`${number} of 6`)).toBeVisible();
    await giveUp(page);
    if (number === 2) await page.reload();
    else await page.keyboard.press("Enter");
  }
  await expect(page.getByText("0 of 6 right at the first try.")).toBeVisible();
  await expectAccessible(page);

  await page.clock.setFixedTime("2027-01-02T12:00");
  await page.goto("#/");
  await expect(page.locator(".streak")).toHaveText("1 day in a row");
  await tile(page).click();
  await button(page, "Start").click();
  await expect(page.getByText("It is mirrored or turned.")).toBeVisible();
});

test("a practice runs on past midnight, but not after a night's rest", async ({ page }) => {
  await page.clock.setFixedTime("2027-01-01T23:58");
  await loseGame(page);
  await page.goto("#/practice");
  await button(page, "Start").click();
  await giveUp(page);
  await page.clock.setFixedTime("2027-01-02T00:02");
  await page.reload();
  await expect(page.getByText("2 of 6")).toBeVisible();
  await page.getByRole("link", { name: "Leave" }).click();
  await expect(heading(page, "1 of 6 done")).toBeVisible();

  await button(page, "Continue").click();
  await page.clock.setFixedTime("2027-01-02T08:00");
  await page.reload();
  await expect(page.getByText("1 of 6")).toBeVisible();
});

test("the worker is fetched only for a game to review, and a failed download can be retried", async ({ page }) => {
  const asked = [];
  page.on("request", (request) => /worker|weights/.test(request.url()) && asked.push(request.url()));
  await page.goto("#/");
  await tile(page).click();
  await expect(page.getByRole("link", { name: /^Drills: / })).toHaveCount(2);
  expect(asked).toEqual([]);

  await page.route("**/worker_bg.wasm*", (route) => route.abort());
  await loseGame(page);
  await page.goto("#/practice");
  await expect(page.getByText("1 finished game will be looked at later.")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("Check the connection");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(heading(page, "1 card due")).toBeVisible();
  expect(asked.filter((url) => url.includes("weights"))).toEqual([]);
});

test("a half-done practice goes on after an import, and a second import adds nothing", async ({ page }) => {
  await loseGame(page);
  await page.goto("#/practice");
  await button(page, "Start").click();
  await giveUp(page);
  const file = await exported(page);
  await page.evaluate(() => localStorage.clear());
  await page.reload();

  await offer(page, file);
  await expect(page.getByRole("dialog")).toContainText(/1 practice card.*1 practice answer/);
  await accept(page);
  await offer(page, file);
  await expect(button(page, "Import")).toBeDisabled();
  await page.goto("#/practice");
  await expect(heading(page, "1 of 6 done")).toBeVisible();
});
