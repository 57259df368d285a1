// Games between people: by link, and at one table.

import { legal, play, SHORTEST, stones } from "./support/reversi-page.js";
import { button, copiedBy, expect, expectAccessible, expectStatus, overflow, test } from "./support/test.js";

const send = (page) => copiedBy(page, page.getByRole("button", { name: /^(Send|Invite) / }));

/** Opens a link as a chat program would: on a page of its own. */
async function follow(page, link) {
  await page.goto("about:blank");
  await page.goto(link);
}

test("two devices keep one game each, through new, old and contradicting links", async ({ page, browser }) => {
  const friend = await browser.newPage({ serviceWorkers: "block", reducedMotion: "reduce" });
  await page.goto("#/reversi");
  await button(page, "New game").click();
  await button(page, "Play a friend").click();
  await page.getByRole("textbox", { name: "Your name" }).fill("<b>Ada</b>");
  await button(page, "Start").click();
  await expect(button(page, "Hint")).toHaveCount(0);
  await play(page, "f5");
  await expect(legal(page)).toHaveCount(0);
  const first = await send(page);
  await expect(button(page, "Undo")).toBeDisabled();

  await follow(friend, `${first}.`);
  await expect(friend.locator(".reversi-scores")).toContainText("<b>Ada</b>");
  await friend.getByRole("textbox", { name: "Your name" }).fill("Ben");
  await play(friend, "d6");
  await expectAccessible(friend);
  const second = await send(friend);
  await friend.close();

  await button(page, "Records").click();
  await page.locator("textarea").fill(`Your turn! ${second}`);
  await button(page, "Open").click();
  await expect(legal(page)).toHaveCount(5);
  await follow(page, first);
  await expect(page.getByText("That link is an older one.")).toBeVisible();
  await follow(page, second.replace("f5d6", "f5f6"));
  await expect(page.getByRole("alert")).toContainText("move 2 differs");
  await expect(stones(page)).toHaveCount(6);
  await button(page, "Games").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([/<b>Ada<\/b> – Ben.*Your turn/]);
});

test("the last move goes by the share sheet, and then the coach reviews", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.share = async ({ url }) => {
      window.sheets = [...(window.sheets ?? []), url];
      if (window.sheets.length === 1) throw new DOMException("", "AbortError");
    };
  });
  await page.goto(`#/reversi?players=human,friend&moves=${SHORTEST.slice(0, -2)}&with=0123456789ab`);
  await expect(button(page, "Analyse")).toHaveCount(0);
  await play(page, SHORTEST.slice(-2));
  await expect(page.getByRole("link", { name: "Review" })).toBeVisible();
  const sendMove = button(page, "Send your move to your friend");
  await sendMove.press("Enter");
  await expect.poll(() => page.evaluate(() => window.sheets)).toEqual([expect.stringContaining(SHORTEST)]);
  await sendMove.press("Enter");
  await expect(button(page, "Send the link again")).toBeVisible();
});

test("a tablet's table has names, a panel for White, and a clock that ends the game", async ({ page }) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  await page.clock.install();
  await page.goto("#/reversi");
  await button(page, "New game").click();
  await button(page, "At one table").click();
  await page.getByRole("textbox", { name: "White's name" }).fill("Ben");
  await page.getByRole("combobox", { name: "Clock" }).selectOption("1 min + 2 s a move");
  await expectAccessible(page);
  await button(page, "Start").click();
  await play(page, "f5");
  await expect(page.locator(".reversi-facing")).toContainText("Ben");
  await expect(page.locator(".reversi-facing")).toBeInViewport();
  await expect(page.getByRole("timer").first()).toHaveText("1:02");
  expect(await overflow(page)).toEqual({ across: 0, down: 0 });

  await page.clock.fastForward(61_000);
  await expectStatus(page, "over");
  await page.reload();
  await expect(page.getByRole("heading", { name: "Black wins on time" })).toBeVisible();
  await expect(legal(page)).toHaveCount(0);
});
