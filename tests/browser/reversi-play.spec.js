import { randomGame, write } from "./support/reversi.js";
import { legal, play, square, stones } from "./support/reversi-page.js";
import {
  announcement,
  button,
  cells,
  copiedBy,
  expect,
  expectAccessible,
  expectStatus,
  overflow,
  PHONE,
  states,
  test,
} from "./support/test.js";

/** Longer than the computer's pause and its thinking, for showing that no move comes. */
const A_TURN = 1500;

test("a game against the computer can be played to its end", async ({ page }) => {
  await page.goto("#/reversi?board=..../.10./.01./....&players=human,cpu2");
  await expect(async () => {
    if (await legal(page).count()) await legal(page).first().click();
    await expectStatus(page, "over", { timeout: 100 });
  }).toPass({ intervals: [200] });
  await expect(page.locator(".result")).toContainText(/wins|draw/);
  await expectAccessible(page);
  await button(page, "Play again").click();
  await expect(stones(page)).toHaveCount(4);
});

test("the shortest game is over after nine moves, 13 to 0", async ({ page }) => {
  await page.goto("#/reversi?moves=e6f4e3f6g5d6e7f5c5");
  await expectStatus(page, "over");
  await expect(page.locator(".result")).toContainText("Black wins, 13–0");
  await expect(page.locator(".reversi-moves")).toContainText("51 empty squares");
  await expect(square(page, "c5")).toHaveAccessibleName("c5, Black, last move");
});

test("a game can start from an opening, which is named as it goes on, and in its review", async ({ page }) => {
  const opening = page.locator(".reversi-opening");
  await page.goto("#/reversi?players=human,human");
  await button(page, "New game").click();
  await page.getByRole("combobox", { name: "Opening" }).selectOption("Tiger");
  await button(page, "Start").click();
  await expect(opening).toHaveText("Opening: Tiger");
  await play(page, "f4f6");
  await expect(opening).toHaveText("Opening: Stephenson");
  await page.reload();
  await button(page, "Restart").click();
  await expect(stones(page)).toHaveCount(9);
  await page.goto("#/reversi?view=analysis&moves=e6f4c3c4d3");
  await expect(opening).toHaveText("Opening: Tiger");
});

test("a hole breaks a line", async ({ page }) => {
  await page.goto("#/reversi?board=0_1./01..");
  await expect
    .poll(() => states(page))
    .toEqual(["stone", "hole", "stone", "empty", "stone", "stone", "legal", "empty"]);
});

/** Clicks, and gives the flips that start: each stone's square, and its two faces' turns and delays. */
const flipsAfter = (control) =>
  control.evaluate(async (control) => {
    const flipping = () => document.getAnimations().filter(({ effect }) => effect.target.matches(".reversi-face"));
    await Promise.all(flipping().map(({ finished }) => finished));
    control.click();
    while (!flipping().length) await new Promise(requestAnimationFrame);
    return flipping().map(({ effect }) => {
      const square = effect.target.closest("[role=gridcell]").ariaLabel.slice(0, 2);
      const turns = effect.getKeyframes().flatMap(({ transform }) => transform?.match(/-?\d+deg/) ?? []);
      const delay = Math.round(effect.getTiming().delay);
      return `${square} ${effect.target.className.match(/colour-\d/)} ${turns.join(" to ")} after ${delay}`;
    });
  });

test("one move flips two colours, each half a turn, rippling outward", async ({ page }) => {
  await page.goto("#/reversi?board=012.&players=human,human,human");
  expect(await flipsAfter(square(page, "d1"))).toEqual([
    "b1 colour-1 0deg to 90deg after 120",
    "b1 colour-0 -90deg to 0deg after 330",
    "c1 colour-2 0deg to 90deg after 60",
    "c1 colour-0 -90deg to 0deg after 270",
  ]);
  await expectStatus(page, "over");
  await expect(page.locator("[data-colour='0']")).toHaveCount(4);
  expect(await flipsAfter(button(page, "Undo"))).toContain("c1 colour-2 -90deg to 0deg after 210");
});

test("a stone at rest is flat, and shows only its own colour", async ({ page }) => {
  await page.goto("#/reversi?board=012.&players=human,human,human");
  await play(page, "d1");
  const drawn = () =>
    page
      .locator("[role=grid] .reversi-face")
      .evaluateAll((faces) =>
        faces
          .filter((face) => getComputedStyle(face).opacity !== "0")
          .map((face) => `${face.className.match(/colour-\d/)} ${getComputedStyle(face).transform}`),
      );
  await expect.poll(drawn).toEqual(Array(4).fill("colour-0 none"));
});

test("the move list appears with the first move, and keeps each colour in its column", async ({ page }) => {
  await page.goto("#/reversi?board=01./.../01.");
  await expect(legal(page)).toHaveCount(2);
  await expect(page.locator(".reversi-moves")).toHaveCount(0);
  await play(page, "c1c3");
  await expect(page.getByRole("columnheader")).toHaveText(["Black", "White"]);
  await expect(page.locator(".reversi-moves td")).toHaveText(["1c1", "Pass", "2c3", ""]);
});

test("a whole game and its result need no scrolling, on a desktop or a phone", async ({ page }) => {
  for (const size of [page.viewportSize(), PHONE]) {
    await page.setViewportSize(size);
    for (const moves of [randomGame(1).slice(0, -2), randomGame(1)]) {
      await page.goto(`#/reversi?players=human,human&moves=${write.txt([moves])}`);
      await expect(stones(page)).toHaveCount(4 + moves.length);
      expect(await overflow(page)).toEqual({ across: 0, down: 0 });
      await expect(button(page, "Share")).toBeInViewport();
    }
  }
});

test("a colour with no move passes, visibly", async ({ page }) => {
  await page.goto("#/reversi?board=01./.../01.");
  await square(page, "c1").click();
  await expect(page.locator(".reversi-scores li", { hasText: "White" }).getByText("Pass")).toBeVisible();
  await expect(announcement(page)).toContainText("White must pass. Black to move. Legal moves: c3.");
  await square(page, "c3").click();
  await expectStatus(page, "over");
});

test("a board where no one can move is a draw at once", async ({ page }) => {
  await page.goto("#/reversi?board=..0/1../...");
  await expect(page.locator(".result")).toContainText("A draw, 1–1");
});

test("a draw among more colours says who drew", async ({ page }) => {
  await page.goto("#/reversi?board=00_1_22");
  await expect(page.locator(".result h2")).toHaveText("Black and Red draw, with 2 each");
  await page.goto("#/reversi?board=0_1_2");
  await expect(page.locator(".result h2")).toHaveText("Black, White and Red draw, with 1 each");
});

test("the computer moves again, unprompted, when the human must pass", async ({ page }) => {
  await page.goto("#/reversi?board=01./.../01.&players=cpu1,human");
  await expectStatus(page, "over");
  await expect(page.locator("[data-colour='0']")).toHaveCount(6);
});

test("two quick clicks make one move, and the reply waits for the flips", async ({ page }) => {
  await page.goto("#/reversi");
  await expect(legal(page)).toHaveCount(4);
  const seen = await page.evaluate(async () => {
    const count = (state) => document.querySelectorAll(`[data-state=${state}]`).length;
    const [first, second] = document.querySelectorAll("[data-state=legal]");
    const clicked = performance.now();
    first.click();
    second.click();
    while (count("stone") < 5) await new Promise(requestAnimationFrame);
    const atOnce = { stones: count("stone"), legal: count("legal") };
    while (count("stone") < 6) await new Promise(requestAnimationFrame);
    return { atOnce, waited: performance.now() - clicked };
  });
  expect(seen.atOnce).toEqual({ stones: 5, legal: 0 });
  expect(seen.waited).toBeGreaterThanOrEqual(600);
});

for (const name of ["Undo", "Restart", "Home"]) {
  test(`the computer's move never lands after ${name}`, async ({ page }) => {
    await page.goto("#/reversi");
    const control = await page.getByRole(name === "Home" ? "link" : "button", { name }).elementHandle();
    await square(page, "f5").evaluate(async (cell, control) => {
      cell.click();
      await new Promise((later) => setTimeout(later, 100));
      control.click();
    }, control);
    await page.waitForTimeout(A_TURN);
    const cursors = await page.evaluate(() =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith("parlour.reversi.game."))
        .map((key) => JSON.parse(localStorage[key]).data.timeline.cursor),
    );
    // Restart leaves the first game as it was, beside the new one.
    expect(cursors.sort()).toEqual({ Undo: [0], Restart: [0, 1], Home: [1] }[name]);
  });
}

test("undo goes back to the human's turn, and redo returns", async ({ page }) => {
  await page.goto("#/reversi?moves=f5d6c3d3");
  await button(page, "Undo").click();
  await expect(stones(page)).toHaveCount(6);
  await button(page, "Redo").click();
  await expect(stones(page)).toHaveCount(8);
  await expect(button(page, "Redo")).toBeDisabled();
});

test("the keyboard plays, with one tab stop", async ({ page }) => {
  await page.goto("#/reversi?players=human,human");
  await expect(page.locator("[role=gridcell][tabindex='0']")).toHaveCount(1);
  await page.getByRole("link", { name: "Settings" }).focus();
  for (const key of ["Tab", "End", "ArrowLeft", "ArrowLeft", "PageDown", "ArrowUp", "ArrowUp", "ArrowUp", "Enter"]) {
    await page.keyboard.press(key);
  }
  await expect(announcement(page)).toContainText("Black played f5 and turned 1 stone. Black 4. White 1.");
  await expect(page.locator("[role=gridcell][tabindex='0']")).toHaveAccessibleName(/^f5/);
  await page.keyboard.press("Tab");
  await expect(page.locator("[role=gridcell]:focus")).toHaveCount(0);
});

test("New game starts another board with other seats, and hides the markers", async ({ page }) => {
  await page.goto("#/reversi");
  await expect(page.locator(".reversi-marker").first()).toBeVisible();
  await button(page, "New game").click();
  await page.getByRole("button", { name: /^Trio/ }).click();
  await page.getByRole("combobox", { name: "Black" }).selectOption("Computer, level 1");
  await page.getByRole("combobox", { name: "White" }).selectOption("Human");
  await page.getByRole("switch", { name: "Mark the legal moves" }).uncheck();
  await expectAccessible(page);
  await button(page, "Start").click();
  await expect(cells(page)).toHaveCount(81);
  await expect(announcement(page)).toContainText(/Black played.*White to move/);
  await page.reload();
  await expect(legal(page).first()).toBeVisible();
  await expect(page.locator(".reversi-marker").first()).toBeHidden();
  await expect(page.locator("[role=gridcell][tabindex='0']")).toHaveCount(1);
});

test("New game chooses the opponent and the player's colour", async ({ page }) => {
  await page.goto("#/reversi");
  await button(page, "New game").click();
  await button(page, "Play White").click();
  await page.getByRole("combobox", { name: "Opponent" }).selectOption("Computer, level 1");
  await page.getByRole("combobox", { name: "Opponent" }).press("Enter");
  await expect(page.locator(".reversi-scores small")).toHaveText(["Level 1", "You"]);
  await expect(announcement(page)).toContainText(/Black played.*White to move/);
});

test("a shared link opens the same position", async ({ page }) => {
  await page.goto("#/reversi?players=human,human&moves=f5");
  await square(page, "d6").click();
  const before = await states(page);
  const link = await copiedBy(page, button(page, "Share"));
  expect(link).toContain("#/reversi?moves=f5d6&players=human,human");
  await page.goto(link);
  await expect.poll(() => states(page)).toEqual(before);
});

test("squares stay 30 px on a board too large for the window, which opens at its stones", async ({ page }) => {
  const rows = Array(26)
    .fill(".".repeat(26))
    .with(25, `${".".repeat(23)}01.`);
  await page.goto(`#/reversi?board=${rows.join("/")}`);
  expect((await square(page, "a1").boundingBox()).width).toBe(30);
  await expect(square(page, "z26")).toBeInViewport();
  await expect(page.locator("[role=gridcell][tabindex='0']")).toHaveAccessibleName(/^x26/);
  await square(page, "z26").click();
  await expectStatus(page, "over");
  await square(page, "a1").scrollIntoViewIfNeeded();
  await button(page, "Play again").click();
  await expect(square(page, "z26")).toBeInViewport();
});
