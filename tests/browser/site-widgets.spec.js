// What the shared widgets do for every game. Where one game is enough, Pairs stands in for them all.

import { click, editor, expectStates, finish, newDeck } from "./support/pairs.js";
import { button, cells, copiedBy, expect, expectAccessible, overflow, test } from "./support/test.js";

const dialogs = (page) => page.getByRole("dialog");
const bins = (page) => page.getByRole("list", { name: "Unfinished" }).getByRole("button");
const toasts = (page) => page.locator(".toast");

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: "reduce" }));

/** Begins some games, and opens their list from one more that has no move yet. */
async function listGames(page, count) {
  for (let game = 1; game <= count; game++) {
    await page.goto(`#/pairs?cards=${10 * game}`);
    await expect(cells(page)).toHaveCount(10 * game);
    await cells(page).first().click();
    await expect(cells(page).first()).toHaveAttribute("data-state", "front");
  }
  await page.goto("#/pairs?cards=6");
  await page.reload();
  await button(page, "Games").click();
  await expect(bins(page)).toHaveCount(count);
}

async function overlap(one, other) {
  const [a, b] = [await one.boundingBox(), await other.boundingBox()];
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

test("Esc closes only the topmost dialog, and each gives the focus back", async ({ page }) => {
  await newDeck(page);
  await expect(editor(page)).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(dialogs(page)).toHaveAccessibleName("New game");
  await expect(button(page, "New deck")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(dialogs(page)).toHaveCount(0);
  await expect(button(page, "New game")).toBeFocused();
  await button(page, "History").click();
  await expect(dialogs(page)).toBeVisible();
});

test("a dialog that the browser closes can be opened again", async ({ page }) => {
  await page.goto("#/pairs");
  await button(page, "History").click();
  await dialogs(page).evaluate((dialog) => dialog.close());
  await expect(page.locator("dialog")).toHaveCount(0);
  await button(page, "History").click();
  await page.mouse.click(5, 400);
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect(button(page, "History")).toBeFocused();
});

test("text that the clipboard refuses is shown to be copied", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
  });
  await page.goto("#/pairs");
  await button(page, "Share").click();
  await expect(dialogs(page)).toContainText("#/pairs?");
  await page.keyboard.press("Escape");
  await expect(button(page, "Share")).toBeFocused();
});

test("Enter in a dialog's field is its main action, unless that is disabled", async ({ page }) => {
  await page.goto("#/pairs");
  await button(page, "New game").click();
  const rows = page.getByRole("spinbutton", { name: "Rows" });
  await rows.fill("0");
  await rows.press("Enter");
  await expect(dialogs(page)).toBeVisible();
  await rows.fill("2");
  await rows.press("Enter");
  await expect(dialogs(page)).toHaveCount(0);
  await expect(page.getByRole("row")).toHaveCount(2);
});

test("a double-click's second click misses what appears under it", async ({ page }) => {
  await listGames(page, 3);
  await bins(page).first().dblclick({ delay: 60 });
  await expect(toasts(page)).toHaveCount(1);
  await expect(bins(page)).toHaveCount(2);
  await page.keyboard.press("Escape");

  // A backdrop appears under this one, and a card under the next.
  await button(page, "New game").dblclick({ delay: 60 });
  await expect(dialogs(page)).toBeVisible();
  const card = await page.locator("[role=gridcell]").first().boundingBox();
  const { x: left } = await dialogs(page).locator("form").boundingBox();
  expect(card.x + 10).toBeLessThan(left);
  await page.mouse.dblclick(card.x + 10, card.y + card.height / 2, { delay: 60 });
  await expect(dialogs(page)).toHaveCount(0);
  await expectStates(page, "bbbbbb");
});

test.describe("with a finger", () => {
  test.use({ hasTouch: true });

  test("a double tap on a bin deletes one game", async ({ page }) => {
    await listGames(page, 3);
    const { x, y } = await bins(page).first().boundingBox();
    const session = await page.context().newCDPSession(page);
    // The touches carry their own times, so that a slow machine doesn't part them.
    const start = Date.now() / 1000;
    for (const [step, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
      const touchPoints = type === "touchStart" ? [{ x: x + 20, y: y + 20 }] : [];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + step * 0.06 });
    }
    await expect(toasts(page)).toHaveCount(1);
    await expect(bins(page)).toHaveCount(2);
  });
});

test("a deleted item hands the focus to a neighbour", async ({ page }) => {
  await listGames(page, 3);
  const links = page.getByRole("list", { name: "Unfinished" }).getByRole("link");
  await bins(page).nth(1).press("Enter");
  await expect(links).toHaveCount(2);
  await expect(links.nth(1)).toBeFocused();
  await bins(page).nth(1).press("Enter");
  await expect(links).toBeFocused();
  await bins(page).press("Enter");
  await expect(dialogs(page).locator(":focus")).toHaveCount(1);
});

test("Play again hands the focus to the board", async ({ page }) => {
  await page.goto("#/pairs?cards=4");
  await finish(page);
  await button(page, "Play again").press("Enter");
  await expect(cells(page).first()).toBeFocused();
});

test("a click on Mute leaves Space with the game", async ({ page }) => {
  await page.goto("#/pairs?cards=4");
  await cells(page).first().focus();
  await button(page, "Mute").click();
  await page.keyboard.press("Space");
  await expectStates(page, "fbbb");
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
});

test("two offers can be seen and taken over a dialog, and after a change of page", async ({ page }) => {
  await listGames(page, 2);
  await bins(page).first().press("Enter");
  await bins(page).first().press("Enter");
  await expect(toasts(page)).toHaveCount(2);
  await toasts(page).first().getByRole("button", { name: "Bring it back" }).click();
  await expect(bins(page)).toHaveCount(1);
  await page.evaluate(() => location.assign("#/"));
  await expect(page.locator("main.home")).toBeVisible();
  await button(page, "Bring it back").click();
  await expect(toasts(page)).toHaveCount(0);
  await page.goBack();
  await button(page, "Games").click();
  await expect(bins(page)).toHaveCount(2);
});

test("a warning that is raised under a dialog can be seen and dismissed", async ({ page }) => {
  await listGames(page, 1);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await bins(page).click();
  const warning = dialogs(page).locator(".notice");
  await expect(warning).toContainText("storage");
  await expectAccessible(page);
  await warning.getByRole("button", { name: "Dismiss" }).click();
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("a toast covers neither the game nor the way home", async ({ page }) => {
  await page.goto("#/pairs");
  for (const [width, height] of [
    [1280, 720],
    [390, 720],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    await click(page, 0);
    await button(page, "Restart").click();
    await copiedBy(page, button(page, "Share"));
    for (const toast of await page.locator(".toast:visible").all()) {
      await expect(toast).toBeInViewport({ ratio: 0.99 });
      expect(await overlap(toast, page.locator("main"))).toBe(false);
      expect(await overlap(toast, page.getByRole("link", { name: "Home" }))).toBe(false);
    }
  }
});

test("a picture that doesn't arrive is reported in its dialog, and can be tried again", async ({ page }) => {
  await page.route("**/how-2.svg", (route) => route.abort());
  await page.goto("#/pairs");
  await button(page, "How to play").click();
  await expect(page.getByRole("alert")).toHaveCount(1);
  await expect(dialogs(page).getByRole("alert")).toContainText("picture couldn't be fetched");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(dialogs(page).locator("img").nth(1)).not.toHaveJSProperty("naturalWidth", 0);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the stepper takes keys without being clicked, and a double-click as two steps", async ({ page }) => {
  await page.goto("#/pairs?cards=8&rows=2");
  await finish(page);
  const matched = page.locator("[data-state=matched]");
  await page.getByRole("button", { name: /^(Review|Replay)/ }).click();
  const press = async (key, pairs) => {
    await page.keyboard.press(key);
    await expect(page.locator("[data-state=back]")).toHaveCount(8 - 2 * pairs);
  };
  await press("End", 4);
  await press("ArrowLeft", 3);
  await press("Control+ArrowLeft", 3);
  await press("Home", 0);
  await expect(matched).toHaveCount(0);
  await button(page, "Next").dblclick({ delay: 60 });
  await press("ArrowRight", 3);

  // On the board an arrow moves the focus, and in a dialog no key steps.
  await cells(page).nth(1).focus();
  await press("ArrowLeft", 3);
  await expect(cells(page).first()).toBeFocused();
  await press(",", 2);
  await press(".", 3);
  await button(page, "History").click();
  await press("Home", 3);

  // Esc closes the dialog first, and then the review.
  await press("Escape", 3);
  await expect(dialogs(page)).toHaveCount(0);
  await press("Escape", 4);
  await expect(button(page, "Play again")).toBeVisible();
});

for (const start of ["#/", "#/pairs?players=", "#/reversi?moves=", "#/mines?size=", "#/ikura?daily="]) {
  test(`a refused link of 1 MB is quoted for a line at most: ${start}`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto(start + "x".repeat(1e6));
    await expect(page.getByRole("alert")).toContainText(start.match(/(\w+)=/)?.[1] ?? "no page");
    expect(await page.getByRole("alert").textContent()).not.toMatch(/x{40}/);
    expect(await overflow(page)).toEqual({ across: 0, down: 0 });
  });
}

/** The texts on show that are cut off, or that have a line break inside a word. */
const damagedTexts = (page) =>
  page.evaluate(() => {
    const damaged = [];
    const walker = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { currentNode: text } = walker;
      const box = text.parentElement;
      if (!box.checkVisibility() || box.clientWidth === 1 || box.closest("[role=grid], option")) continue;
      if (box.matches("h1, h2, button, a") && box.scrollWidth > box.clientWidth + 1) damaged.push(text.data);
      // Japanese may break anywhere.
      for (const word of text.data.matchAll(/[A-Za-z]+|[가-힣]+/g)) {
        const range = new Range();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        if (new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1) damaged.push(word[0]);
      }
    }
    return damaged;
  });

for (const locale of ["en", "ja", "ko"]) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 320, height: 568 } });

    test("a small phone shows Reversi's whole board and tools, upright and sideways", async ({ page }) => {
      await page.goto("#/reversi?players=human,human");
      await expect(cells(page)).toHaveCount(64);
      const spills = (box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight;
      for (const [width, height] of [
        [320, 568],
        [667, 375],
      ]) {
        await page.setViewportSize({ width, height });
        for (const part of [".table", ".tools"]) {
          expect.soft(await page.locator(part).evaluate(spills), `${part} at ${width}`).toBe(false);
        }
      }
    });

    for (const route of ["#/", "#/settings", "#/pairs", "#/reversi", "#/mines", "#/ikura"]) {
      test(`at 320 px no title is cut and no word is broken: ${route}`, async ({ page }) => {
        const expectWhole = async (place) => {
          expect.soft(await damagedTexts(page), place).toEqual([]);
          expect.soft((await overflow(page)).across, place).toBe(0);
        };
        await page.goto(route);
        await expect(page.locator("main")).toBeVisible();
        await expectWhole("the page");
        for (const opener of await page.locator("header > button, .foot button").all()) {
          const name = await opener.textContent();
          await opener.press("Enter");
          await expectWhole(name);
          await page.keyboard.press("Escape");
          // That one opened a page, and not a dialog.
          if (!page.url().endsWith(route)) await page.goBack();
          await expect(page.locator("main")).toBeVisible();
        }
      });
    }
  });
}
