import { legal, link, play, square, stones } from "./support/reversi-page.js";
import { button, copiedBy, expect, expectAccessible, overflow, test } from "./support/test.js";

const card = (page) => page.locator(".reversi-verdict");
const notes = (page) => page.locator(".reversi-note");
const variations = (page) => page.locator(".reversi-moves .variation");

/** White wins with e6, and loses with b6. */
const ENDING = "board=111111/111111/111111/11111./1.000./..10..&turn=1&players=cpu1,human";
const REVIEW = `#/reversi?view=review&${ENDING}&moves=b6a6f5f4f6`;

/** Its scores need no weights, so they come quickly. */
const ANALYSIS = "#/reversi?view=analysis&board=....../....../..10../..01../....../......&moves=c2b2";

async function openReview(page) {
  await page.goto(REVIEW);
  await expect(button(page, "Find a better move")).toBeVisible();
  await expect(card(page)).toContainText("Move 1: White plays b6");
}

test("a review opens on its story, in view on a phone, and a reload keeps its figures and its move", async ({
  page,
}) => {
  await openReview(page);
  await expect(page.locator(".reversi-story")).toContainText(/move 1\b/i);
  await expect(page.locator(".chart .marks .dot")).not.toHaveCount(0);
  await expect(page.locator(".reversi-legend")).toContainText("Best move");
  for (const size of [
    { width: 390, height: 720 },
    { width: 720, height: 360 },
  ]) {
    await page.setViewportSize(size);
    for (const part of [page.getByRole("grid"), page.locator(".reversi-story"), card(page).locator("p").first()]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    expect((await overflow(page)).across).toBe(0);
  }

  await page.locator(".reversi-key-moves button").first().click();
  await expect(card(page).locator("p").first()).toBeInViewport({ ratio: 0.99 });

  await page.setViewportSize({ width: 390, height: 720 });
  await page.getByRole("slider").scrollIntoViewIfNeeded();
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.99 });

  await button(page, "Next").click();
  await expect(card(page)).toContainText("Move 2");
  const before = await page.locator(".panel").innerText();
  await page.route("**/worker_bg.wasm*", (route) => route.abort());
  await page.reload();
  await expect.poll(() => page.locator(".panel").innerText()).toBe(before);
});

test("Find a better move keeps the answer back until it is found", async ({ page }) => {
  await openReview(page);
  await button(page, "Find a better move").click();
  await expect(card(page)).toContainText("At move 1, White played b6.");
  await expect(notes(page)).toHaveCount(0);
  await expect(page.locator(".panel")).not.toContainText("e6");
  await square(page, "b6").click();
  await expect(card(page)).toContainText("b6 is the move that was played");
  await square(page, "e6").click();
  await expect(card(page)).toContainText("Yes!");
  await page.reload();
  await expect(square(page, "e6")).toHaveAttribute("data-state", "stone");
  await expectAccessible(page);
  await button(page, "Finish").click();
  await expect(card(page)).toContainText("for 1 of 1 mistake.");
  await page.keyboard.press("Escape");
  await expect(card(page)).toContainText("Move 1: White plays b6");
});

test("a mistake's two lines can be stepped through, and one is kept only when asked", async ({ page }) => {
  await openReview(page);
  const start = await stones(page).count();
  await button(page, "Played line").click();
  await expect(square(page, "b6")).toHaveAttribute("data-state", "stone");
  await button(page, "Best line").click();
  await expect(square(page, "e6")).toHaveAttribute("data-state", "stone");
  await page.keyboard.press("ArrowRight");
  await expect(stones(page)).toHaveCount(start + 2);
  await page.keyboard.press("Escape");
  await expect(stones(page)).toHaveCount(start);
  await expect(variations(page)).toHaveCount(0);
  await button(page, "Best line").click();
  await button(page, "Keep as a variation").click();
  await expect(variations(page)).toContainText("e6");
});

test("variations are played for either colour, promoted, deleted and brought back", async ({ page }) => {
  await page.goto(`${ANALYSIS}&at=1`);
  await play(page, "d2e2");
  await expect(variations(page)).toHaveText(["2d23e2"]);
  await expect(page.locator(".reversi-note.score")).toHaveCount(await legal(page).count());
  await expectAccessible(page);
  await button(page, "Promote").press("Enter");
  await expect(button(page, "Promote")).toBeFocused();
  await expect(variations(page)).toHaveText(["Game2b2"]);
  await button(page, "Delete").click();
  await expect(variations(page)).toHaveCount(0);
  await expect(button(page, "Delete")).toHaveCount(0);
  await button(page, "Bring it back").click();
  await expect(variations(page)).toHaveText(["Game2b2"]);
  await expect(stones(page)).toHaveCount(7);
});

test("an analysis outlasts Back, a reload and a second tab, and can be saved and shared", async ({
  page,
  context,
  browser,
}) => {
  await page.goto(`${ANALYSIS}&at=1`);
  await play(page, "d2");
  const other = await context.newPage();
  await other.goto(`${ANALYSIS}&at=1`);
  await play(other, "b4");
  await expect(variations(page)).toHaveText(["2d2", "2b4"]);
  await other.close();
  await link(page, "Home").click();
  await page.goBack();
  await page.reload();
  await expect(square(page, "d2")).toHaveAttribute("data-state", "stone");

  await button(page, "Save").click();
  await page.keyboard.type("<b>Mine</b>");
  await page.keyboard.press("Enter");
  await expect(page.locator(".reversi-players")).toContainText("<b>Mine</b>");
  await button(page, "Records").click();
  await button(page, "Analyses").click();
  await expect(link(page, /<b>Mine<\/b>.*2 variations/)).toBeVisible();
  await page.keyboard.press("Escape");

  await expect(page.locator(".toast", { hasText: "Saved" })).toHaveCount(0);
  const friend = await browser.newPage();
  await friend.goto(await copiedBy(page, button(page, "Share")));
  await expect(variations(friend)).toHaveText(["2d2", "2b4"]);
  await expect(square(friend, "d2")).toHaveAttribute("data-state", "stone");
  await friend.close();
});

test("a game and the editor lead to the analysis board and back, and a bad line is named", async ({ page }) => {
  await page.goto("#/reversi?board=...../.012./.201./.....&players=human,human,human");
  await legal(page).first().click();
  await button(page, "Analyse").click();
  await expect(page.locator(".reversi-note.score").first()).toContainText("#");
  await legal(page).first().click();
  await expect(stones(page)).toHaveCount(8);
  await button(page, "Close").click();
  await expect(stones(page)).toHaveCount(7);

  await button(page, "Editor").click();
  await button(page, "Analyse").click();
  await expect(card(page)).toContainText("Black to move");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("heading", { name: "Board editor" })).toBeVisible();

  await page.goto(`${ANALYSIS}&lines=1:a1`);
  await expect(page.getByRole("alert")).toContainText("“lines” is wrong: move 2 (a1) is not legal");
});
