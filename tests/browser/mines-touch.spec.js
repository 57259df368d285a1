import { expectBoard, middleOf } from "./support/mines.js";
import { button, cellAt, expect, PHONE, test } from "./support/test.js";

test.use({ hasTouch: true, isMobile: true, viewport: PHONE });

/** Real touches, which the browser may turn into a scroll. Each argument is one finger's place. */
async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const send =
    (type) =>
    (...places) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints: places.map(([x, y], id) => ({ x, y, id })) });
  return { down: send("touchStart"), move: send("touchMove"), up: send("touchEnd") };
}

/** Sends events in one task, so that no slow machine can turn a short touch into a long press. */
const events = (cell, ...types) =>
  cell.evaluate((cell, types) => {
    for (const type of types) {
      cell.dispatchEvent(
        new PointerEvent(type, { bubbles: true, cancelable: true, pointerType: "touch", isPrimary: true, detail: 1 }),
      );
    }
  }, types);

const tap = (cell) => events(cell, "pointerdown", "pointerup", "click");

test("a long press plants exactly one flag, with or without a contextmenu event", async ({ page }) => {
  await page.goto("#/mines?layout=...*.");
  const touch = await fingers(page);
  await touch.down(await middleOf(page, 0, 0));
  await expectBoard(page, "F....");
  await touch.up();

  await events(cellAt(page, 0, 1), "pointerdown");
  await expectBoard(page, "FF...");
  await events(cellAt(page, 0, 1), "contextmenu", "pointerup", "click");
  await events(cellAt(page, 0, 2), "pointerdown", "contextmenu", "pointerup");
  await page.waitForTimeout(500);
  await expectBoard(page, "FFF..");
});

test("flag mode swaps a tap and a long press, and a tap on a number still chords", async ({ page }) => {
  await page.goto("#/mines?layout=*..*..*.");
  await tap(cellAt(page, 0, 7));
  await button(page, "Flag mode").tap();
  await expect(button(page, "Flag mode")).toHaveAttribute("aria-pressed", "true");
  await tap(cellAt(page, 0, 0));
  const touch = await fingers(page);
  await touch.down(await middleOf(page, 0, 1));
  await expectBoard(page, "F1.....1");
  await touch.up();
  await tap(cellAt(page, 0, 1));
  await expectBoard(page, "F11....1");
});

test("a large board pans and zooms without opening anything", async ({ page }) => {
  await page.goto("#/mines?size=30x16&mines=99");
  const corner = () => cellAt(page, 0, 0).boundingBox();
  const before = await corner();
  // However slowly the touches are delivered, none of them may become a long press.
  await page.evaluate(() => {
    const later = setTimeout;
    window.setTimeout = (run, wait) => later(run, wait > 300 ? 60_000 : wait);
  });
  const touch = await fingers(page);

  await touch.down([150, 200], [200, 200]);
  for (const spread of [10, 25]) await touch.move([150 - spread, 200], [200 + spread, 200]);
  await touch.up();
  await expect.poll(async () => (await corner()).width).toBe(2 * before.width);

  const zoomed = await corner();
  await touch.down([300, 200]);
  for (const x of [270, 220, 150]) await touch.move([x, 200]);
  await touch.up();
  await expect.poll(async () => (await corner()).x).toBeLessThan(zoomed.x - 50);

  await button(page, "Zoom out").click();
  await expect.poll(async () => (await corner()).width).toBeLessThan(zoomed.width);
  await expect(page.locator("[data-state=covered]")).toHaveCount(480);
});
