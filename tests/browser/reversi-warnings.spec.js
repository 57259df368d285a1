import { legal, play, square, stones } from "./support/reversi-page.js";
import { announcement, button, expect, expectAccessible, test } from "./support/test.js";

/** White wins by 12 with d7, and only draws with c7. */
const ENDING =
  "#/reversi?board=10000000/11010001/10100001/11011001/10011011/10000101/11..0011/1..10111&turn=1&players=cpu1,human";

/** Black wins with d8, which keeps the last move in the region at h1. */
const BEFORE_A_REGION =
  "c4e3f3c3e6f4b2g3e2c6g4b3d6d3b7h5b5e7d2b1f6g7c5f5g2c7b6a6a3f2h8b8g6b4d7c2a2a1a8h6a5f1g5d1e1f8g8h3c8a4";

/** Longer than the computer's pause and its thinking, for showing that no move comes. */
const A_TURN = 1200;

const warning = (page) => page.locator(".reversi-warning");

async function switchOn(page, link) {
  await page.goto(link);
  await button(page, "New game").click();
  const option = page.getByRole("switch", { name: "Stop me after a big mistake" });
  await expect(option).not.toBeChecked();
  await option.check();
  await page.keyboard.press("Escape");
}

test("a costly move stops the game, through a reload, until it is taken back", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await switchOn(page, ENDING);
  await play(page, "c7");
  await expect(warning(page)).toContainText(/Sure about c7\?.*12 discs.*d7/);
  await expect(announcement(page)).toContainText("Sure about c7?");
  for (const size of [
    { width: 390, height: 720 },
    { width: 720, height: 360 },
  ]) {
    await page.setViewportSize(size);
    await expect(warning(page)).toBeInViewport({ ratio: 0.99 });
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
  }
  await expectAccessible(page);

  await page.reload();
  await expect(warning(page)).toContainText("12 discs");
  await page.waitForTimeout(A_TURN);
  await expect(stones(page)).toHaveCount(61);
  await page.keyboard.press("Enter");
  await expect(square(page, "c7")).toHaveAttribute("data-state", "legal");

  await play(page, "d7");
  await expect.poll(() => stones(page).count()).toBeGreaterThan(61);
  await expect(warning(page)).toHaveCount(0);
});

test("a second tab shows the warning, and either can play on", async ({ page, context }) => {
  await switchOn(page, ENDING);
  await play(page, "c7");
  await expect(warning(page)).toBeVisible();
  const other = await context.newPage();
  await other.goto(ENDING);
  await button(other, "Play on").click();
  await expect(warning(page)).toHaveCount(0);
  await expect.poll(() => stones(page).count()).toBeGreaterThan(61);
});

test("a game goes on when its moves can't be checked, and says so", async ({ page }) => {
  await page.route("**/worker_bg.wasm*", (route) => route.abort());
  await switchOn(page, "#/reversi?players=human,human");
  await play(page, "f5");
  await expect(page.locator(".panel")).toContainText("couldn't check the last move");
  await expect(legal(page)).toHaveCount(3);

  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await play(page, "d6");
  await expect(page.locator(".panel")).not.toContainText("couldn't check");
});

test("a term in a hint shows its meaning beside the board, until Esc or another tap", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto(`#/reversi?players=human,human&moves=${BEFORE_A_REGION}`);
  await button(page, "Hint").click();
  const [term, meaning] = [page.locator(".reversi-remarks .term").first(), page.getByRole("note")];
  await term.press("Enter");
  await expect(meaning).toBeInViewport({ ratio: 1 });
  const board = await page.getByRole("grid").boundingBox();
  expect((await meaning.boundingBox()).y).toBeGreaterThan(board.y + board.height);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(meaning).toHaveCount(0);
  await expect(term).toBeFocused();

  for (const closer of [term, meaning, square(page, "d4")]) {
    await term.click();
    await expect(term).toHaveAttribute("aria-expanded", "true");
    await closer.click();
    await expect(meaning).toHaveCount(0);
  }
});
