import {
  after,
  expectScene,
  figures,
  frames,
  holdFrames,
  open,
  press,
  rows,
  runTo,
  SAMPLE,
  start,
  storeRanking,
} from "./support/ikura.js";
import { announcement, button, expect, expectAccessible, overflow, PHONE, setHidden, test } from "./support/test.js";

const canvas = (page) => page.locator("canvas");
const stored = (page, key) => page.evaluate((key) => localStorage[`parlour.${key}`], key);

/** A point of the picture, on the page. */
async function point(page, x, y) {
  const box = await canvas(page).boundingBox();
  return [box.x + (box.width * x) / 400, box.y + (box.height * y) / 400];
}

test.describe("the scenes", () => {
  test("a visit goes through all five, and ranks its round under a name", async ({ page }) => {
    await holdFrames(page);
    await page.goto("#/ikura");
    await expectScene(page, "loading");
    await runTo(page, "title");
    await expectAccessible(page);
    await canvas(page).click();
    await expectScene(page, "game");
    await page.keyboard.down("ArrowLeft");
    await frames(page, 10);
    await page.keyboard.up("ArrowLeft");
    await press(page, "Escape", "pause");
    await expectAccessible(page);
    await press(page, "Space", "game");
    await runTo(page, "ranking");
    await expect(announcement(page)).toHaveText(/^\d+ points$/);

    const name = "<b>=1+1</b> いくら محمد";
    await page.getByLabel("Your name").pressSequentially(name);
    await expect(page.locator("[aria-current] bdi")).toHaveText(name);
    await expectAccessible(page);
    await press(page, "Escape", "title");
    await button(page, "Ranking").click();
    await expect(rows(page).locator("bdi")).toHaveText([name]);
    await press(page, "Escape", "title");
    await page.keyboard.press("Escape");
    await expect(page).toHaveURL(/#\/$/);
  });

  test("art that doesn't arrive is named, and a retry recovers", async ({ page }) => {
    await page.route("**/sprites.svg", (route) => route.abort());
    await page.goto("#/ikura");
    await expect(page.getByRole("alert")).toHaveText(/“Loading” couldn't start: assets\/ikura\/sprites.svg/);
    await expectAccessible(page);
    await page.unrouteAll();
    await button(page, "Try again").click();
    await expectScene(page, "title");
  });

  test("a daily round is the same each time, and its first score is logged", async ({ page }) => {
    await start(page, "daily=2026-12-25");
    await runTo(page, "ranking");
    await button(page, "Play again").click();
    await expectScene(page, "game");
    await runTo(page, "ranking");
    const { data } = JSON.parse(await stored(page, "daily"));
    expect(data).toMatchObject({ game: "ikura", date: "2026-12-25" });
    await expect(rows(page).locator("strong")).toHaveText([`${data.score}`, `${data.score}`]);

    await page.goto("#/ikura?daily=2026-02-30");
    await expect(page.getByRole("alert")).toContainText("daily");
  });

  test("a round is heard until the mute, which is remembered", async ({ page }) => {
    await page.addInitScript(() => {
      window.heard = 0;
      AudioBufferSourceNode.prototype.start = () => window.heard++;
    });
    const sniff = async () => {
      const before = await page.evaluate(() => window.heard);
      await page.keyboard.press("ArrowUp");
      await frames(page, 2);
      return (await page.evaluate(() => window.heard)) - before;
    };
    await start(page);
    await expect.poll(sniff).toBeGreaterThan(0);
    await page.locator("header [aria-pressed]").click();
    await frames(page, 60);
    await press(page, "Escape", "pause");
    await page.reload();
    await runTo(page, "pause");
    await press(page, "Enter", "game");
    expect([await sniff(), await sniff()]).toEqual([0, 0]);
  });

  test("with reduced motion the title stands still", async ({ page }) => {
    const moves = async () => {
      const pictures = [];
      for (const _ of [1, 2]) {
        await frames(page, 20);
        pictures.push(await canvas(page).evaluate((canvas) => canvas.toDataURL()));
      }
      return pictures[0] !== pictures[1];
    };
    await open(page);
    expect(await moves()).toBe(true);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await expect.poll(moves).toBe(false);
  });
});

test.describe("the stage", () => {
  test("two seconds are 120 steps at any rate, and a stall is not made up for", async ({ page }) => {
    await start(page);
    await expect(page.locator(".ikura-debug")).toHaveText(/\d+ fps · \d+ µs a step .* wasm \d+ KiB/);
    let last = 0;
    for (const hertz of [30, 60, 144, 240]) {
      const { step } = await after(page, 2 * hertz, hertz);
      expect(Math.abs(step - last - 120), `${hertz} Hz`).toBeLessThanOrEqual(1);
      last = step;
    }
    await frames(page, 1, 0.2);
    expect((await after(page, 3)).step).toBe(last + 4 + 3);
  });

  test("losing focus pauses, and the face stands still on return", async ({ page }) => {
    await start(page);
    await page.keyboard.down("ArrowRight");
    const { x } = await after(page, 5);
    expect(x).toBeGreaterThan(200);
    await page.evaluate(() => window.dispatchEvent(new Event("blur")));
    await expectScene(page, "pause");
    await press(page, "Enter", "game");
    expect((await after(page, 20)).x).toBe(x);
  });

  test("a hidden tab or an open dialog stops the round's clock", async ({ page }) => {
    await start(page);
    const { step } = await after(page, 10);
    await setHidden(page, true);
    await frames(page, 60, 1);
    await setHidden(page, false);
    await expectScene(page, "pause");
    await canvas(page).click();
    expect((await after(page, 1)).step).toBe(step + 1);

    await button(page, "How to play").click();
    await expectScene(page, "pause");
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
    await expectScene(page, "pause");
  });

  test("a key between two steps counts once, and the title's click not at all", async ({ page }) => {
    await open(page);
    await page.mouse.click(...(await point(page, 40, 100)));
    expect(await after(page, 1)).toMatchObject({ step: 1, x: 200, breath: 1000 });
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Space");
    expect(await after(page, 1)).toMatchObject({ x: 197, breath: 990 });
    expect(await after(page, 5)).toMatchObject({ x: 197, breath: 1000 });
  });

  test("after a click on Mute, or closing How to play, Space is a sniff", async ({ page }) => {
    const mute = page.locator("header [aria-pressed]");
    const expectSniff = async () => {
      await page.keyboard.down("Space");
      await expectScene(page, "game");
      expect((await after(page, 5)).breath).toBe(950);
      await page.keyboard.up("Space");
      await frames(page, 10);
    };
    await start(page);
    await mute.click();
    const muted = await mute.getAttribute("aria-pressed");
    await expectSniff();
    await expect(mute).toHaveAttribute("aria-pressed", muted);

    await button(page, "How to play").click();
    await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expectSniff();
  });

  test("Space presses a button that was reached with Tab", async ({ page }) => {
    await open(page);
    await canvas(page).click();
    await page.keyboard.press("Tab");
    await expect(button(page, "Pause")).toBeFocused();
    await press(page, "Space", "pause");
  });

  test("Space, arrows and the wheel don't scroll the page in play", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 400 });
    await start(page);
    expect((await overflow(page)).down).toBeGreaterThan(0);
    await page.evaluate(() => {
      window.prevented = [];
      for (const name of ["keydown", "wheel"]) {
        window.addEventListener(name, (event) => window.prevented.push(event.defaultPrevented));
      }
    });
    await page.keyboard.press("Space");
    await page.keyboard.press("ArrowDown");
    await page.mouse.move(160, 20);
    await page.mouse.wheel(0, 300);
    await expect.poll(() => page.evaluate(() => window.prevented)).toEqual([true, true, true]);
    expect(await page.evaluate(() => window.scrollY)).toBe(0);
  });

  test("after 20 visits one loop runs, and leaving removes it and its listeners", async ({ page }) => {
    const devtools = await page.context().newCDPSession(page);
    const listeners = async () => {
      const { result } = await devtools.send("Runtime.evaluate", { expression: "window" });
      const all = await devtools.send("DOMDebugger.getEventListeners", { objectId: result.objectId });
      return all.listeners.filter(({ type }) => type === "pointercancel" || type === "keyup").length;
    };
    const go = async (hash, count) => {
      await page.evaluate((hash) => location.assign(hash), hash);
      await expect(canvas(page)).toHaveCount(count);
    };
    await open(page);
    const whileOpen = await listeners();
    for (let visit = 0; visit < 20; visit++) {
      await go("#/settings", 0);
      await go("#/ikura?debug", 1);
    }
    await runTo(page, "title");
    await press(page, "Enter", "game");
    expect(await frames(page, 60)).toBe(1);
    expect((await figures(page)).step).toBe(60);
    await go("#/settings", 0);
    await expect.poll(listeners).toBe(whileOpen - 2);
    expect(await frames(page, 1)).toBe(0);
  });

  test.describe("on a dense display", () => {
    test.use({ deviceScaleFactor: 2 });

    test("the picture is sharp and square, and follows the mouse after a resize", async ({ page }) => {
      await start(page);
      for (const [size, x] of [
        [{ width: 900, height: 500 }, 100],
        [PHONE, 300],
      ]) {
        await page.setViewportSize(size);
        await page.mouse.move(...(await point(page, x, 200)));
        await page.mouse.down();
        const now = await after(page, 40);
        await page.mouse.up();
        expect(Math.abs(now.x - x)).toBeLessThanOrEqual(2);
        expect(now.breath).toBeLessThan(1000);
        const { width, height } = await canvas(page).boundingBox();
        expect(height).toBe(width);
        await expect(canvas(page)).toHaveAttribute("width", `${Math.round(width * 2)}`);
      }
    });
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test("one thumb plays on the pad below the picture", async ({ page }) => {
    await open(page);
    await canvas(page).tap();
    await expectScene(page, "game");
    await expectAccessible(page);
    const [pad, picture] = [await page.locator(".ikura-pad").boundingBox(), await canvas(page).boundingBox()];
    expect(pad.y).toBeGreaterThan(picture.y + picture.height);
    expect(await overflow(page)).toEqual({ across: 0, down: 0 });

    const devtools = await page.context().newCDPSession(page);
    const thumb = (type, across, down) => {
      const touchPoints = [{ x: pad.x + pad.width * across, y: pad.y + pad.height * down }];
      return devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await thumb("touchStart", 0.25, 0.75);
    const moved = await after(page, 20);
    expect([Math.round(moved.x / 10), moved.breath]).toEqual([10, 1000]);
    await thumb("touchMove", 0.75, 0.25);
    await expect.poll(async () => Math.round((await after(page, 40)).x / 10)).toBe(30);
    expect((await figures(page)).breath).toBeLessThan(1000);
  });
});

test.describe("the ranking", () => {
  test("a round recorded natively gives the same score in wasm", async ({ page }) => {
    // The stored score is wrong on purpose: the one announced must come from playing the tape.
    await storeRanking(page, [{ score: 1 }]);
    await open(page);
    await button(page, "Ranking").click();
    await button(page, "Watch number 1").click();
    await expectScene(page, "game");
    await page.keyboard.down("Space");
    await runTo(page, "ranking");
    await expect(announcement(page)).toHaveText(`${SAMPLE.data.score} points`);
    await expect(rows(page)).toHaveCount(1);
  });

  test("it shows the ten best, and the rest when asked", async ({ page }) => {
    await storeRanking(page, Array(12).fill({}));
    await open(page);
    await button(page, "Ranking").click();
    await expect(rows(page)).toHaveCount(10);
    await button(page, "Show 2 more").click();
    await expect(rows(page)).toHaveCount(12);
  });

  test("a round from other rules keeps its score, and can't be watched", async ({ page }) => {
    await storeRanking(page, [{ replay: { ...SAMPLE.data.replay, rules: 0 } }]);
    await open(page);
    await button(page, "Ranking").click();
    await expect(rows(page).locator("strong")).toHaveText(`${SAMPLE.data.score}`);
    await expect(rows(page).getByRole("button").last()).toBeDisabled();
  });

  test("the wheel, the keys and a drag scroll it, and it opens on the new round", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await storeRanking(page, Array(9).fill({}));
    await start(page);
    await runTo(page, "ranking");
    const expectTop = () => expect.poll(() => page.locator(".ikura-list").evaluate((list) => list.scrollTop));
    await expect(rows(page).nth(9)).toHaveAttribute("aria-current", "true");
    await expect(rows(page).nth(9)).toBeInViewport({ ratio: 0.9 });
    expect((await overflow(page)).across).toBe(0);

    await page.keyboard.press("Home");
    await expectTop().toBe(0);
    const [x, y] = (await point(page, 150, 200)).map(Math.round);
    await page.mouse.move(x, y);
    await page.mouse.wheel(0, 50);
    await expectTop().toBe(50);
    await page.mouse.down();
    await page.mouse.move(x, y - 30, { steps: 3 });
    await page.mouse.up();
    await expectTop().toBe(80);
    await page.keyboard.press("ArrowDown");
    await expectTop().toBeGreaterThan(80);
  });
});
