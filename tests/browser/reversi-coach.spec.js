import { randomGame, write } from "./support/reversi.js";
import { announcement, button, expect, expectAccessible, expectStatus, test } from "./support/test.js";

const square = (page, name) => page.getByRole("gridcell", { name: new RegExp(`^${name},`) });
const link = (page, name) => page.getByRole("link", { name });
const scores = (page) => page.locator(".reversi-note.score");

/** White wins with e6. After b6, Black takes the corner a6. */
const ENDING = "board=111111/111111/111111/11111./1.000./..10..&turn=1";

/** White wins by 12 with d7, and only draws with c7. */
const MISSED = "board=10000000/11010001/10100001/11011001/10011011/10000101/11..0011/1..10111&turn=1";

const SHORTEST = "e6f4e3f6g5d6e7f5c5";

test("the coach is quiet until asked, and a hint lasts for one move", async ({ page }) => {
  await page.goto("#/reversi?board=.10./.01./..../....&players=human,human");
  await expect(page.locator("[data-state=legal]").first()).toBeVisible();
  expect([await page.locator(".reversi-note").count(), page.workers().length]).toEqual([0, 0]);
  await button(page, "Hint").click();
  await expect(announcement(page)).toContainText(/^Play a1\. It /);
  await expect(square(page, "a1")).toHaveAccessibleName(/^a1, legal move, .*best move$/);
  await square(page, "a1").click();
  await expect(page.locator(".reversi-note")).toHaveCount(0);
});

test("the overlay scores every legal move, and marks the scores that are exact", async ({ page }) => {
  await page.goto("#/reversi?players=human,human");
  await button(page, "Scores").click();
  await expect(scores(page)).toHaveCount(4);
  await expect(square(page, "f5")).toHaveAccessibleName(/about [−+]?\d+$/);
  await expect(page.locator(".exact")).toHaveCount(0);

  await page.goto(`#/reversi?${MISSED}&players=human,human`);
  await button(page, "Scores").click();
  await expect(page.locator(".score.exact")).toHaveText(["0", "+12"]);
  await expect(announcement(page)).toHaveText("d7: exactly +12. c7: exactly 0.");
  await button(page, "Hint").click();
  await expect(page.locator(".reversi-remarks")).toContainText("With perfect play it wins by 12.");
  await expectAccessible(page);
});

test("with three colours the overlay ranks the moves", async ({ page }) => {
  await page.goto("#/reversi?board=...../.012./.201./.....");
  await button(page, "Scores").click();
  await expect(scores(page)).toHaveCount(await page.locator("[data-state=legal]").count());
  await expect(scores(page).filter({ hasText: "#1" }).first()).toBeVisible();
});

test("a review draws the reason for a key move, and trying again keeps the original", async ({ page }) => {
  await page.goto(`#/reversi?${ENDING}&players=human,human&moves=b6a6f5f4`);
  await square(page, "f6").click();
  const original = page.url();
  await link(page, "Review").click();
  await page.locator(".reversi-key-moves").getByRole("button", { name: /b6/ }).click();
  await expect(page.locator(".reversi-verdict")).toContainText(/loses \d+ discs compared with e6\. It /);
  await expect(square(page, "b6")).toHaveAccessibleName(/step 1, White/);
  await expect(page.getByRole("gridcell", { name: /marked/ })).not.toHaveCount(0);
  await expect(square(page, "e6")).toHaveAccessibleName(/best move/);
  await expect(page.locator(".reversi-scores")).toContainText(/Accuracy \d+%/);
  await expectAccessible(page);

  await button(page, "Try again from here").click();
  await square(page, "e6").click();
  await button(page, "Records").click();
  await button(page, "Export").click();
  await expect(page.locator("code").first()).toContainText("&moves=e6&");
  await page.keyboard.press("Escape");
  await link(page, "Back to the review").click();
  await expect(page.locator(".reversi-verdict")).toContainText("Move 1: White plays b6");
  await expect(page.locator(".reversi-verdict")).toContainText(/loses \d+ discs/);
  await button(page, "Game").click();
  await expect(page.locator(".result")).toBeVisible();
  await expect(square(page, "b6")).toHaveAttribute("data-state", "stone");
  await page.goto(original);
  await expectStatus(page, "over");
});

test("a review shows the whole game early, can be cancelled, and has a chart to click", async ({ page }) => {
  const game = randomGame(1);
  await page.goto(`#/reversi?view=replay&moves=${write.txt([game])}`);
  await button(page, "Review").click();
  // Cancelling from within the page can't be late, however slow the test's own steps are.
  await page.evaluate(async () => {
    while (!document.querySelector(".chart")) await new Promise(requestAnimationFrame);
    document.querySelector(".reversi-progress button").click();
  });
  await expect(button(page, "Review")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(page.locator(".reversi-key-moves button")).toHaveCount(3);
  await expect(page.locator(".reversi-moves button")).toHaveCount(game.length);
  await page.getByRole("slider").click();
  await expect(page.locator("[data-state=stone]")).toHaveCount(4 + game.length / 2);
});

test("a review steps by keys without a click, and the board keeps its arrows", async ({ page }) => {
  const stones = page.locator("[data-state=stone]");
  await page.goto(`#/reversi?view=replay&moves=${SHORTEST}`);
  await expect(stones).toHaveCount(13);
  // The keys are listened for a moment after the first render.
  await expect(async () => {
    await page.keyboard.press("Home");
    expect(await stones.count()).toBe(4);
  }).toPass();
  const steps = { ArrowRight: 5, End: 13, ArrowLeft: 12, Home: 4, ">": 13 };
  for (const [key, count] of Object.entries(steps)) {
    await page.keyboard.press(key);
    await expect(stones).toHaveCount(count);
  }
  await square(page, "b1").click();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press(",");
  await expect(square(page, "a1")).toBeFocused();
  await expect(announcement(page)).toHaveText("Move 9: Black plays c5");
});

test("a review whose worker can't be fetched says so in the panel, and tries again", async ({ page }) => {
  await page.route("**/worker_bg.wasm*", (route) => route.abort());
  await page.goto(`#/reversi?view=review&${ENDING}&moves=b6a6f5f4f6`);
  await expect(page.locator(".panel").getByRole("alert")).toContainText("couldn't start thinking");
  await button(page, "Previous").click();
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(page.locator(".reversi-scores")).toContainText("Accuracy");
  await expect(page.locator(".reversi-verdict")).toContainText("Move 5");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a review and the scores say when the weights can't be fetched, and don't go without", async ({ page }) => {
  await page.route("**/weights.bin*", (route) => route.abort());
  await page.goto(`#/reversi?view=review&moves=${SHORTEST.slice(0, 6)}`);
  await expect(page.getByRole("alert")).toContainText("couldn't start thinking");
  await button(page, "Scores").click();
  await expect(page.getByRole("alert")).toHaveCount(2);
  await expect(page.locator("main")).not.toContainText("Accuracy");
  await button(page, "Scores").click();
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(page.locator(".reversi-scores")).toContainText("Accuracy");
});

test("on a phone, a move picked from a review's list brings the board back, and Close leaves", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 568 });
  await page.goto(`#/reversi?view=replay&moves=${SHORTEST}`);
  await page.getByRole("button", { name: /c5/ }).click();
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
  await button(page, "Close").click();
  await expect(button(page, "New game")).toBeVisible();
});

test("an open History shows a game that another tab finishes", async ({ page, context }) => {
  await page.goto("#/reversi");
  await button(page, "History").click();
  await expect(page.getByRole("dialog")).toContainText("Games that you finish are kept here.");
  const other = await context.newPage();
  await other.goto(`#/reversi?name=Blitz&moves=${SHORTEST.slice(0, -2)}`);
  await square(other, "c5").click();
  await expect(link(page, /You – Level 3.*Blitz.*13–0/)).toBeVisible();
});

test("a game can be reviewed halfway, but a daily or a puzzle can't", async ({ page }) => {
  const offers = { "players=human,human": 1, "daily=2026-12-25": 0, "puzzle=easy&number=1": 0 };
  for (const [query, count] of Object.entries(offers)) {
    await page.goto(`#/reversi?${query}`);
    await page.locator("[data-state=legal]").first().click();
    await expect(page.locator(".reversi-moves")).toBeVisible();
    await button(page, "History").click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await expect(link(page, "Review this game so far")).toHaveCount(count);
    await page.keyboard.press("Escape");
  }
});

test("finished games are listed by level, and a streak suggests the next", async ({ page }) => {
  // Each spelling is another link, and so another game.
  for (const spelling of ["", "&turn=0", "&players=human,cpu3"]) {
    await page.goto(`#/reversi?moves=${SHORTEST.slice(0, -2)}${spelling}`);
    await expectStatus(page, "playing");
    await square(page, "c5").click();
    await button(page, "Undo").click();
    await button(page, "Redo").click();
    await expectStatus(page, "over");
  }
  await expect(page.locator(".result")).toContainText("3 wins in a row at level 3.");
  await button(page, "History").click();
  await expect(page.getByRole("dialog").getByRole("row").last()).toHaveText("Level 3300");
  await expect(link(page, /You – Level 3.*13–0/)).toHaveCount(3);
  await expectAccessible(page);
  await page.getByRole("dialog").getByRole("button", { name: "Try level 4" }).click();
  await expect(page.locator(".reversi-scores")).toContainText("Level 4");
});
