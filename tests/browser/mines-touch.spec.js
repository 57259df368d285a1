import { expectBoard, middleOf, result, storeOptions } from "./support/mines.js";
import {
  button,
  cellAt,
  cells,
  expect,
  expectAccessible,
  expectStatus,
  overflow,
  PHONE,
  test,
} from "./support/test.js";

test.use({ hasTouch: true, isMobile: true, viewport: PHONE });

/** What a phone's browser leaves of its screen. */
const SHORT = { width: 390, height: 720 };
const EXPERT = "#/mines?size=30x16&mines=99";
/** With it, no slow machine can turn a touch into a long press. */
const NO_LONG_PRESS = { long_press: 60_000 };

/** Real touches, which the browser may turn into a scroll. Each argument is one finger's place. */
async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, places, timestamp) => {
    const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
    return session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  };
  return {
    down: (...places) => send("touchStart", places),
    move: (...places) => send("touchMove", places),
    up: () => send("touchEnd", []),
    tap: (place) => Promise.all([send("touchStart", [place]), send("touchEnd", [])]),
    /** Its events carry their own times, so it is as fast on any machine. */
    async flick([x, y]) {
      const start = Date.now() / 1000;
      await send("touchStart", [[x, y]], start);
      for (let step = 1; step <= 6; step++) await send("touchMove", [[x, y - 40 * step]], start + step / 100);
      await send("touchEnd", [], start + 0.065);
    },
  };
}

/** Sends events in one task, for the orders in which other systems send them. */
const events = (cell, ...types) =>
  cell.evaluate((cell, types) => {
    for (const type of types) {
      cell.dispatchEvent(
        new PointerEvent(type, { bubbles: true, cancelable: true, pointerType: "touch", isPrimary: true, detail: 1 }),
      );
    }
  }, types);

const boardWindow = (page) => page.locator(".table .window");
const scrolled = (page) => boardWindow(page).evaluate((window) => window.scrollTop);
const outOfView = (page) =>
  boardWindow(page).evaluate((it) => ({
    across: it.scrollWidth > it.clientWidth,
    down: it.scrollHeight > it.clientHeight,
  }));
const side = async (page) => (await cellAt(page, 0, 0).boundingBox()).width;
const expectUntouched = (page) => expect(page.locator("[role=gridcell]:not([data-state=covered])")).toHaveCount(0);

test("Expert stands upright and whole, and the arrows go the ways that they point", async ({ page }) => {
  await page.goto(EXPERT);
  await expect(page.locator("[role=row]")).toHaveCount(16);
  expect(await side(page)).toBeGreaterThanOrEqual(22);
  expect(await outOfView(page)).toEqual({ across: false, down: false });
  expect(await overflow(page)).toEqual({ across: 0, down: 0 });

  await cellAt(page, 8, 8).focus();
  for (const [key, direction] of [
    ["ArrowRight", [1, 0]],
    ["ArrowDown", [0, 1]],
  ]) {
    const before = await page.locator(":focus").boundingBox();
    await page.keyboard.press(key);
    const after = await page.locator(":focus").boundingBox();
    expect([Math.sign(after.x - before.x), Math.sign(after.y - before.y)]).toEqual(direction);
  }

  await button(page, "Menu").tap();
  await button(page, "New game").tap();
  await expect(page.getByLabel("Width")).toHaveValue("30");
});

test("on a shorter screen Expert scrolls one way, clear of every button, and zooms out to fit", async ({ page }) => {
  for (const viewport of [{ width: 844, height: 390 }, { width: 360, height: 640 }, SHORT]) {
    await page.setViewportSize(viewport);
    await page.goto(EXPERT);
    await expect.poll(() => outOfView(page)).toEqual({ across: false, down: true });
    expect(await overflow(page)).toEqual({ across: 0, down: 0 });
  }
  await expect(button(page, "New game")).toHaveCount(0);
  const [board, bar] = [await boardWindow(page).boundingBox(), await page.locator(".tools").boundingBox()];
  expect(board.y + board.height).toBeLessThan(bar.y);
  await (await fingers(page)).tap(await middleOf(page, 15, 15));
  await expect(cellAt(page, 15, 15)).toHaveAttribute("data-state", "open");

  await button(page, "Zoom out").tap();
  await expect.poll(() => outOfView(page)).toEqual({ across: false, down: false });
  expect(await side(page)).toBe(20);
  for (let press = 0; press < 2; press++) await button(page, "Zoom out").tap();
  expect(await side(page)).toBe(16);
});

test("what a tap brings up neither hides its cell nor takes its click", async ({ page }) => {
  await storeOptions(page, NO_LONG_PRESS);
  await page.setViewportSize(SHORT);
  await page.goto(
    `#/mines?layout=${Array(16)
      .fill(`.${"*".repeat(29)}`)
      .join("/")}`,
  );
  const touch = await fingers(page);
  await cellAt(page, 8, 29).press("f");
  await touch.tap(await middleOf(page, 8, 29));
  await expect(page.locator(".toast")).toContainText("keeps that cell from opening");

  // This mine lies where Play again will.
  await touch.tap(await middleOf(page, 7, 29));
  await expect(result(page)).toContainText("Bad luck");
  await button(page, "Undo").tap();
  await expectStatus(page, "playing");
});

test("New game lies well away from Flag mode", async ({ page }) => {
  await page.setViewportSize(SHORT);
  await page.goto("#/mines?size=16x16&mines=40");
  const [flagMode, newGame] = [
    await button(page, "Flag mode").boundingBox(),
    await button(page, "New game").boundingBox(),
  ];
  expect(newGame.y - flagMode.y - flagMode.height).toBeGreaterThan(48);
  expect(await overflow(page)).toEqual({ across: 0, down: 0 });
  await expectAccessible(page);
});

test("a touch that stops a glide opens nothing, and the next one does", async ({ page }) => {
  await storeOptions(page, NO_LONG_PRESS);
  await page.goto("#/mines?size=16x100&mines=300");
  await cells(page).first().waitFor();
  const touch = await fingers(page);
  await touch.flick([200, 600]);
  // The finger moved 240 px, so the rest is the glide.
  await boardWindow(page).evaluate(
    (window) =>
      new Promise((done) => {
        const check = () => window.scrollTop > 300 && done();
        window.addEventListener("scroll", check);
        check();
      }),
  );
  await touch.tap([200, 400]);
  await page.waitForTimeout(400);
  await expectUntouched(page);
  await touch.tap([200, 400]);
  await expect(page.locator("[data-state=open]").first()).toBeAttached();
});

test("a pinch opens nothing, with one finger on the board or with both", async ({ page }) => {
  await storeOptions(page, NO_LONG_PRESS);
  await page.goto(EXPERT);
  const [touch, fitted] = [await fingers(page), await side(page)];
  const [still, outside] = [await middleOf(page, 8, 25), [200, 760]];
  for (const order of [(places) => places, (places) => places.reverse()]) {
    const before = await side(page);
    await touch.down(order([still, outside])[0]);
    await touch.down(...order([still, outside]));
    for (const y of [745, 735]) await touch.move(...order([still, [200, y]]));
    await touch.up();
    await expect.poll(() => side(page)).toBeLessThan(before);
  }
  await touch.down([170, 200], [200, 200]);
  for (const spread of [10, 30]) await touch.move([170 - spread, 200], [200 + spread, 200]);
  await touch.up();
  await expect.poll(() => side(page)).toBeGreaterThan(fitted);
  await expectUntouched(page);
});

test("a finger that rests does nothing if it then drags, in either mode, or if the phone turns", async ({ page }) => {
  await page.setViewportSize(SHORT);
  await page.goto(EXPERT);
  const touch = await fingers(page);
  for (const path of [
    [400, 370, 330],
    [330, 360, 400],
  ]) {
    const [before, [first, ...rest]] = [await scrolled(page), path];
    await touch.down([200, first]);
    await expect(page.locator(".long-press")).toBeAttached();
    for (const y of rest) await touch.move([200, y]);
    await expect.poll(() => scrolled(page)).not.toBe(before);
    await page.waitForTimeout(200);
    await touch.up();
    await expectUntouched(page);
    await button(page, "Flag mode").click();
    await page.waitForTimeout(300);
  }

  await touch.down([200, 200]);
  await expect(page.locator(".long-press")).toBeAttached();
  await page.setViewportSize({ width: 720, height: 390 });
  await expect(page.locator(".turned")).toHaveCount(0);
  await touch.up();
  await expectUntouched(page);
});

test("a long press plants exactly one flag, with or without a contextmenu event", async ({ page }) => {
  await page.goto("#/mines?layout=....*.");
  const touch = await fingers(page);
  await touch.down(await middleOf(page, 0, 0));
  await expectBoard(page, "F.....");
  await touch.up();

  await events(cellAt(page, 0, 1), "pointerdown");
  await expectBoard(page, "FF....");
  await events(cellAt(page, 0, 1), "contextmenu", "pointerup", "click");
  await events(cellAt(page, 0, 2), "pointerdown", "contextmenu", "pointerup");
  await events(cellAt(page, 0, 3), "pointerdown", "contextmenu", "pointercancel");
  await page.waitForTimeout(500);
  await expectBoard(page, "FFFF..");
});

test("flag mode swaps a tap and a long press, and a tap on a number still chords", async ({ page }) => {
  const tap = (cell) => events(cell, "pointerdown", "pointerup", "click");
  await page.goto("#/mines?layout=*..*..*.");
  await tap(cellAt(page, 0, 7));
  await button(page, "Flag mode").tap();
  await expect(button(page, "Flag mode")).toHaveAttribute("aria-pressed", "true");
  // The flag stays swollen over the next cell, whose touch it must not catch.
  await page.addStyleTag({ content: "*, *::after { animation-play-state: paused !important; }" });
  await tap(cellAt(page, 0, 0));
  const touch = await fingers(page);
  await touch.down(await middleOf(page, 0, 1));
  await expect(page.locator(".long-press")).toBeAttached();
  await touch.up();
  await expectBoard(page, "F1.....1");
  await tap(cellAt(page, 0, 1));
  await expectBoard(page, "F11....1");
});

test("the long press's length and the vibration are the player's to set", async ({ page }) => {
  await page.clock.install();
  await page.goto("#/mines?layout=...*.");
  await page.evaluate(() => {
    window.buzzes = 0;
    navigator.vibrate = () => ++window.buzzes;
  });
  const touch = await fingers(page);
  const hold = async (column, time) => {
    await touch.down(await middleOf(page, 0, column));
    await expect(cellAt(page, 0, column)).toHaveClass("pressed");
    await page.clock.runFor(time);
    await touch.up();
  };
  await button(page, "Options").click();
  await page.getByLabel("Long press").selectOption("750 ms");
  await button(page, "Close").click();
  await page.clock.pauseAt(Date.now() + 60_000);
  await hold(0, 800);
  await hold(4, 700);
  await expectBoard(page, "F...1");

  await button(page, "Options").click();
  await page.getByRole("switch", { name: "Vibrate on a flag" }).uncheck();
  await page.keyboard.press("Escape");
  await hold(1, 800);
  await expectBoard(page, "FF..1");
  expect(await page.evaluate(() => window.buzzes)).toBe(1);
});

test("a hint on a turned board names cells as they are seen, and shows the step that it draws", async ({ page }) => {
  await storeOptions(page, NO_LONG_PRESS);
  await page.setViewportSize(SHORT);
  await page.goto(`#/mines?layout=${".".repeat(24)}*..*..`);
  await cellAt(page, 0, 0).tap();
  await cellAt(page, 0, 25).tap();
  const hint = page.locator(".mines-hint");
  await button(page, "Hint").tap();
  await button(page, "Where?").tap();
  await expect(hint).toContainText("the outlined cell, at row 26, column 1");
  await button(page, "Why?").tap();
  for (const [sentence, clue, next] of [
    ["already touches all its mines", 25, "Previous"],
    ["touches only 1 covered cell", 23, "Next"],
  ]) {
    await expect(hint.locator("p")).toContainText([sentence]);
    await expect(hint).toBeInViewport({ ratio: 1 });
    await expect(cellAt(page, 0, clue)).toHaveClass("clue");
    await expect(cellAt(page, 0, clue)).toBeInViewport({ ratio: 1 });
    await button(page, next).tap();
  }

  // The board stays where it is when the hint goes, as the finger is on its way to the next cell.
  const safe = await middleOf(page, 0, 26);
  await (await fingers(page)).tap(safe);
  await expect(hint).toHaveCount(0);
  expect(await middleOf(page, 0, 26)).toEqual(safe);
});
