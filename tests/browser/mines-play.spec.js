import { expectBoard, flag, middleOf } from "./support/mines.js";
import {
  announcement,
  button,
  cellAt,
  cells,
  expect,
  expectAccessible,
  expectStatus,
  overflow,
  PHONE,
  setHidden,
  test,
} from "./support/test.js";

/** The 1 at (0, 1) has its flag, and one covered neighbour that a chord opens. */
async function satisfiedNumber(page) {
  await page.goto("#/mines?layout=*..*.");
  await cellAt(page, 0, 1).click();
  await flag(page, 0, 0);
  await expectBoard(page, "F1...");
}

test("the default game is 15×15 with 22 mines, fits the window and opens on a zero", async ({ page }) => {
  await page.goto("#/mines");
  await expect(cells(page)).toHaveCount(225);
  await expect(page.locator(".figures")).toContainText("Mines22");
  const covered = await cells(page).evaluateAll((all) => all.slice(1).map((cell) => cell.outerHTML));
  expect(new Set(covered).size).toBe(1);
  for (const viewport of [page.viewportSize(), PHONE]) {
    await page.setViewportSize(viewport);
    expect(await overflow(page)).toEqual({ across: 0, down: 0 });
    await expect(cellAt(page, 14, 14)).toBeInViewport({ ratio: 1 });
  }
  await cellAt(page, 7, 7).click();
  await expect(cellAt(page, 7, 7)).toHaveAttribute("data-count", "0");
});

test("a right click cycles flag, question mark and clear, and neither mark opens", async ({ page }) => {
  await page.goto("#/mines?layout=..*.");
  for (const mark of ["F", "?"]) {
    await flag(page, 0, 0);
    await cellAt(page, 0, 0).click();
    await expectBoard(page, `${mark}...`);
  }
  await flag(page, 0, 0);
  await expectBoard(page, "....");

  await button(page, "New game").click();
  await page.getByRole("switch", { name: "Question marks" }).uncheck();
  await page.reload();
  await flag(page, 0, 0);
  await expectBoard(page, "F...");
  await flag(page, 0, 0);
  await expectBoard(page, "....");
});

for (const [first, second] of [
  ["left", "right"],
  ["right", "left"],
]) {
  test(`both buttons chord in one click when the ${first} goes first`, async ({ page }) => {
    await satisfiedNumber(page);
    await page.mouse.move(...(await middleOf(page, 0, 1)));
    await page.mouse.down({ button: first });
    await page.mouse.down({ button: second });
    await expect(cellAt(page, 0, 2)).toHaveClass("pressed");
    await page.mouse.up({ button: first });
    await page.mouse.up({ button: second });
    await expectBoard(page, "F11..");
    // Three of 3BV in four clicks: an open, a flag, one chord and this.
    await cellAt(page, 0, 4).click();
    await expect(page.locator(".result")).toContainText("Efficiency75%");
  });
}

for (const [name, options] of [
  ["a plain click", {}],
  ["a double click", { clickCount: 2 }],
  ["the middle button", { button: "middle" }],
]) {
  test(`${name} chords`, async ({ page }) => {
    await satisfiedNumber(page);
    await cellAt(page, 0, 1).click(options);
    await expectBoard(page, "F11..");
  });
}

test("a plain click can be kept from chording", async ({ page }) => {
  await satisfiedNumber(page);
  await button(page, "Options").click();
  await page.getByRole("switch", { name: "A plain click chords" }).uncheck();
  await page.reload();
  await cellAt(page, 0, 1).click();
  await expect(announcement(page)).toContainText("Nothing changed");
  await cellAt(page, 0, 1).click({ button: "middle" });
  await expectBoard(page, "F11..");
});

test("a chord with too few or too many flags opens nothing, and one with a wrong flag loses", async ({ page }) => {
  await page.goto("#/mines?layout=*../.../...");
  await cellAt(page, 1, 1).dblclick();
  await expectBoard(page, ".../.1./...");
  await flag(page, 0, 1);
  await flag(page, 0, 2);
  await cellAt(page, 1, 1).click();
  await expectBoard(page, ".FF/.1./...");
  await flag(page, 0, 2);
  await cellAt(page, 1, 1).click();

  await expectStatus(page, "lost");
  await expectBoard(page, "*10/110/000");
  const wrong = await page.locator("[data-wrong]").evaluateAll((all) => all.map((cell) => cell.ariaLabel));
  expect(wrong).toEqual(["exploded mine", "wrong flag"]);
  await expect(button(page, "Share")).toBeVisible();
  await cellAt(page, 2, 2).click();
  await flag(page, 0, 0);
  await expectBoard(page, "*10/110/000");
  await expectAccessible(page);
});

test("what a loss reveals stays on covered tiles", async ({ page }) => {
  await page.goto("#/mines?layout=.*.*.");
  const colours = () => cells(page).evaluateAll((all) => all.map((cell) => getComputedStyle(cell).backgroundColor));
  await cellAt(page, 0, 0).click();
  await expectBoard(page, "1....");
  const [open, , ...covered] = await colours();
  await cellAt(page, 0, 1).click();
  await expectBoard(page, "1*2*1");
  expect(await colours()).toEqual([open, expect.any(String), ...covered]);
  await expect(cellAt(page, 0, 2)).toHaveAccessibleName("2, not opened");
});

test("a flood spares a flag, and a chord on the zero wins once it is cleared", async ({ page }) => {
  await page.goto("#/mines?layout=....*");
  await flag(page, 0, 2);
  await cellAt(page, 0, 0).click();
  await expectBoard(page, "00F..");
  await flag(page, 0, 2);
  await flag(page, 0, 2);
  await cellAt(page, 0, 1).click();
  await expectStatus(page, "won");
  await cellAt(page, 0, 4).click();
  await flag(page, 0, 4);
  await expectBoard(page, "0001F");
  await expectStatus(page, "won");
});

test("a cell shows pressed, and a release anywhere else opens nothing", async ({ page }) => {
  await page.goto("#/mines?layout=.*../.*..");
  for (const elsewhere of [[3, 3], await middleOf(page, 0, 2)]) {
    await page.mouse.move(...(await middleOf(page, 0, 0)));
    await page.mouse.down();
    await expect(cellAt(page, 0, 0)).toHaveClass("pressed");
    await page.mouse.move(...elsewhere);
    await expect(page.locator(".pressed")).toHaveCount(0);
    await page.mouse.up();
  }
  await page.mouse.move(...(await middleOf(page, 0, 0)));
  await flag(page, 1, 3);
  await expectBoard(page, "..../...F");
});

test("a click from a screen reader, with no pointer behind it, opens a cell", async ({ page }) => {
  await page.goto("#/mines?layout=.*.");
  await cellAt(page, 0, 0).evaluate((cell) => cell.click());
  await expectBoard(page, "1..");
});

test("the largest board floods", { tag: "@release" }, async ({ page }) => {
  await page.goto("#/mines?size=100x100&mines=1");
  await page.waitForSelector("[role=gridcell]");
  await page.mouse.click(...(await middleOf(page, 0, 0)));
  await page.waitForFunction(() => document.querySelectorAll("[data-state=open]").length >= 9996);
});

test("a game can be won by keyboard, from its announcements", async ({ page }) => {
  await page.goto("#/mines?layout=.*./.../...");
  await cellAt(page, 0, 0).focus();
  for (const [keys, heard] of [
    [["Control+End", "Enter"], "row 3, column 3: empty. 6 cells opened."],
    [["ArrowUp", "ArrowLeft", "Enter"], "row 2, column 2: 1. Nothing changed."],
    [["ArrowUp", "f"], "row 1, column 2: flag. 0 mines left."],
    [["ArrowDown", "Space"], "Cleared!"],
  ]) {
    for (const key of keys) await page.keyboard.press(key);
    await expect(announcement(page)).toContainText(heard);
  }
  await expectAccessible(page);
  await page.keyboard.press("n");
  await expectBoard(page, ".../.../...");
  await expectStatus(page, "playing");
});

test("the clock doesn't count time with the page hidden or left, and loses none", async ({ page }) => {
  await page.addInitScript(() => {
    window.now = 0;
    performance.now = () => window.now;
  });
  const wait = (time) => page.evaluate((time) => (window.now += time), time);
  await page.goto("#/mines?layout=.*.");
  await wait(9_000);
  await cellAt(page, 0, 0).click();
  await wait(2_000);
  await setHidden(page, true);
  await wait(60_000);
  await setHidden(page, false);
  await expect(page.getByRole("timer")).toHaveText("0:02");
  await wait(300);
  await page.getByRole("link", { name: "Home" }).click();
  const resume = page.getByRole("link", { name: /Minesweeper.*Continue/ });
  await expect(resume).toBeVisible();
  await wait(60_000);
  await resume.click();
  await expect(page.getByRole("timer")).toHaveText("0:02");
  // The clock resumes in an effect. Without the timeout, a page with nothing to draw may never report being idle.
  await page.evaluate(() => new Promise((done) => requestIdleCallback(done, { timeout: 1000 })));
  await wait(200);
  await cellAt(page, 0, 2).click();
  await expect(page.locator(".result")).toContainText("Time2.50 s3BV23BV/s0.80Efficiency100%");
});

test("a game goes on after a reload, and after a link's game", async ({ page }) => {
  await page.goto("#/mines");
  await flag(page, 0, 0);
  await cellAt(page, 7, 7).click();
  await expect(cellAt(page, 7, 7)).toHaveAttribute("data-state", "open");
  await page.goto("#/mines?layout=.*.");
  await expectBoard(page, "...");
  await cellAt(page, 0, 0).click();
  await expectBoard(page, "1..");
  await page.reload();
  await expectBoard(page, "1..");
  await page.goto("#/mines");
  await expect(cellAt(page, 0, 0)).toHaveAttribute("data-state", "flag");
  await expect(cellAt(page, 7, 7)).toHaveAttribute("data-state", "open");
  await page.keyboard.press("F2");
  await expect(page.locator("[data-state=covered]")).toHaveCount(225);
});

test("New game starts a preset or a custom size, and refuses too many mines", async ({ page }) => {
  await page.goto("#/mines");
  await button(page, "New game").click();
  await button(page, "Beginner").click();
  await page.getByLabel("Mines", { exact: true }).fill("81");
  await expect(page.getByRole("alert")).toContainText("from 1 to 80 mines");
  await expectAccessible(page);
  await page.getByLabel("Width").fill("12");
  await expect(button(page, "Start")).toBeEnabled();
  await page.keyboard.press("Enter");
  await expect(cells(page)).toHaveCount(108);
  await button(page, "New game").click();
  await button(page, "Expert").click();
  await button(page, "Start").click();
  await expect(cells(page)).toHaveCount(480);
  await expect(cellAt(page, 15, 29)).toBeInViewport({ ratio: 1 });
});

test("a bad link names its parameter", async ({ page }) => {
  for (const query of ["size=0x0", "mines=-1", "size=99999x99999", "layout=.*/.", "start=0,0"]) {
    await page.goto(`#/mines?${query}`);
    await expect(page.getByRole("alert")).toContainText(`“${query.split("=")[0]}”`);
  }
  await page.getByRole("link", { name: "Play your own game" }).click();
  await expectStatus(page, "playing");
});
