import { sentBy } from "./support/challenge.js";
import { click, expectStates } from "./support/pairs.js";
import { button, cells, expect, expectAccessible, expectStatus, test } from "./support/test.js";

const FOUR = "#/pairs?deck=0,1,0,1&rows=2";

test("several humans have names, which stay text and outlast a reload and Play again", async ({ page }) => {
  const seats = page.locator(".pairs-seats strong");
  await page.goto("#/pairs?cards=2&players=human,human");
  await button(page, "New game").click();
  await page.getByLabel("Name of player 1").fill("<b>Ada</b>");
  await button(page, "Start").click();
  await expect(seats).toHaveText(["<b>Ada</b>", "Player 2"]);
  await expect(page).toHaveURL(/names=/);

  await page.reload();
  await expect(seats).toHaveText(["<b>Ada</b>", "Player 2"]);
  await click(page, 0, 1);
  await expect(page.locator(".result")).toContainText("<b>Ada</b> wins with 1 pair");
  await expect(cells(page).first()).toHaveAccessibleName(/matched, <b>Ada<\/b>/);
  await button(page, "Play again").click();
  await expectStates(page, "bb");
  await expect(seats).toHaveText(["<b>Ada</b>", "Player 2"]);
});

test("a deal is sent, played on another device, answered, and shown to its sender", async ({ page, browser }) => {
  await page.goto(FOUR);
  await click(page, 0, 1, 2, 0, 1, 3);
  await expectStatus(page, "over");
  const challenge = await sentBy(page, "Challenge", "Ada");
  expect(challenge).not.toContain("0,1,0,1");

  const friend = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  await friend.goto(`${challenge}.`);
  await expect(friend.locator(".target")).toHaveText(/^Challenge from AdaTo beat3 turns/);
  await click(friend, 0, 2, 1, 3);
  await expect(friend.locator(".both-results")).toHaveText(/^You win!Ada3 turns.*You2 turns/);
  const answer = await sentBy(friend, "Answer", "Ben");
  expect(await friend.evaluate(() => localStorage["parlour.pairs.history"])).toBeUndefined();
  await button(friend, "Retry").click();
  await expect(friend.locator(".target")).toContainText("Your second try");
  await friend.context().close();

  await page.goto(answer);
  await expect(page.locator(".both-results")).toHaveText(/^Ben wins\./);
  await expect(page.getByRole("grid")).toHaveCount(0);
  await expectAccessible(page);
  // The sender has seen this deal, though by another link.
  await page.getByRole("link", { name: /Try to beat/ }).click();
  await expect(page.locator(".target")).toContainText("Your second try");
});
