import { sentBy } from "./support/challenge.js";
import { button, cellAt, expect, expectAccessible, expectStatus, test } from "./support/test.js";

async function clear(page) {
  await cellAt(page, 0, 0).click();
  await cellAt(page, 0, 2).click();
  await expectStatus(page, "won");
}

test("a win is sent, played on another device, answered, and shown to its sender", async ({ page, browser }) => {
  await page.goto("#/mines?layout=.*.");
  await clear(page);
  const challenge = await sentBy(page, "Challenge", "Ada");

  const friend = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  await friend.goto(`${challenge}.`);
  await expect(friend.locator(".target")).toHaveText(/^Challenge from AdaTo beat[\d.]+ s$/);
  await cellAt(friend, 0, 0).click();
  await friend.reload();
  await expect(friend.locator(".target")).toBeVisible();
  await friend.goto(challenge.replace(/\?.*/, ""));
  await expect(friend.locator(".target")).toHaveCount(0);
  await button(friend, "Games").click();
  await friend.getByRole("link", { name: /Challenge from Ada/ }).click();
  await expect(friend).toHaveURL(/game=/);
  await expect(friend.locator(".target")).toHaveText(/^Challenge from AdaTo beat/);
  await cellAt(friend, 0, 1).click();
  await expect(friend.locator(".both-results")).toHaveText(/^Ada wins\..*YouHit a mine50% cleared$/);
  const answer = await sentBy(friend, "Answer", "Ben");
  await button(friend, "Retry").click();
  await expect(friend.locator(".target")).toContainText("Your second try");
  await friend.context().close();

  await page.goto(answer);
  await expect(page.locator(".both-results")).toHaveText(/^Ada wins\.Ada.*BenHit a mine/);
  await expect(page.getByRole("grid")).toHaveCount(0);
  await expectAccessible(page);
  // The sender has seen this board, though by another link.
  await page.getByRole("link", { name: /Try to beat/ }).click();
  await expect(page.locator(".target")).toContainText("Your second try");
  expect(await page.evaluate(() => localStorage["parlour.mines.history"])).toBeUndefined();
});
