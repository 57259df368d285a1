import {
  announcement,
  button,
  cellAt,
  cells,
  copiedBy,
  expect,
  expectAccessible,
  overflow,
  PHONE,
  test,
} from "./support/test.js";

const BLANK = "#/reversi?view=editor&board=..../..../..../....";

/** The board's rows in the spelling of links, with legal squares as empty ones. */
const drawing = (page) =>
  page
    .locator("[role=row]")
    .evaluateAll((rows) =>
      rows
        .map((row) => [...row.children].map(({ dataset }) => dataset.colour ?? (dataset.state === "hole" ? "_" : ".")))
        .map((row) => row.join("")),
    );
const expectBoard = (page, board) => expect.poll(() => drawing(page)).toEqual(board.split("/"));

async function centre(page, row, column) {
  const { x, y, width } = await cellAt(page, row, column).boundingBox();
  return { x: x + width / 2, y: y + width / 2 };
}

test("a drag paints with its mirror image, and is undone whole", async ({ page }) => {
  await page.goto(BLANK);
  await page.getByRole("combobox", { name: "Symmetry" }).selectOption("Top and bottom");
  await cellAt(page, 1, 0).click();
  const [from, to] = [await centre(page, 0, 0), await centre(page, 0, 3)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up();
  await expectBoard(page, "____/_.../_.../____");
  await button(page, "Undo").click();
  await expectBoard(page, "..../_.../_.../....");
  await page.reload();
  await expectBoard(page, "..../_.../_.../....");
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test("a finger taps and drags", async ({ page }) => {
    await page.goto(BLANK);
    await button(page, "Red").tap();
    await cellAt(page, 3, 3).tap();
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", await centre(page, 0, 0));
    for (const row of [1, 2]) await touch("touchMove", await centre(page, row, 0));
    await touch("touchEnd");
    await expectBoard(page, "2.../2.../2.../...2");
    expect((await overflow(page)).across).toBe(0);
  });
});

test("the keyboard paints, and the editor warns until the board can be played", async ({ page }) => {
  await page.goto(BLANK);
  await expect(page.getByRole("alert")).toHaveText("Black has no stones. White has no stones. No one can move.");
  await expectAccessible(page);
  for (const [colour, key] of [
    ["Black", "Home"],
    ["White", "ArrowRight"],
  ]) {
    await button(page, colour).press("Enter");
    await page.locator("[role=gridcell][tabindex='0']").press(key);
    await page.keyboard.press("Space");
  }
  await expect(announcement(page)).toHaveText("b1, White");
  await expectBoard(page, "01../..../..../....");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a pasted array can be seated, named, kept, shared and played", async ({ page }) => {
  await page.goto("#/reversi");
  await button(page, "Editor").click();
  await button(page, "Open").click();
  const paste = async (text) => {
    await page.locator("textarea").fill(text);
    await page.getByRole("dialog").getByRole("button", { name: "Open", exact: true }).click();
  };
  await paste("[[0, 9]]");
  await expect(page.getByRole("alert")).toContainText("the unknown value “9”");
  await paste("const board = [\n  [-2, -1, -1, -1], // top\n  [-1, 0, 1, 2,],\n];");
  await expectBoard(page, "_.../.012");

  const name = "<i>Three</i> & co";
  await page.getByRole("combobox", { name: /^Red/ }).selectOption("Human");
  await page.getByRole("combobox", { name: "First turn" }).selectOption("Red");
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await button(page, "Keep").click();
  const link = await copiedBy(page, button(page, "Share"));
  await button(page, "Play").click();
  await expect(page).toHaveURL(link);
  await expect(page.locator(".reversi-title")).toHaveText(name);
  await expect(announcement(page)).toContainText("Red to move. Legal moves: a2.");

  await page.goto("#/reversi");
  await button(page, "New game").click();
  await page.getByRole("button", { name }).click();
  await button(page, "Start").click();
  await expect(cells(page)).toHaveCount(8);
  await expect(page.locator(".reversi-title")).toHaveText(name);

  await button(page, "Editor").click();
  await button(page, "Open").click();
  await expectAccessible(page);
  await button(page, `Delete ${name}`).click();
  await expect(page.getByRole("button", { name })).toHaveCount(0);
});

test("a draft survives Esc, a click outside and a reload, and another tab follows it", async ({ page, context }) => {
  const name = (page) => page.getByRole("textbox", { name: "Name" });
  const other = await context.newPage();
  for (const tab of [other, page]) {
    await tab.goto(BLANK);
    await expectBoard(tab, "..../..../..../....");
  }
  await cellAt(page, 0, 0).click();
  await name(page).pressSequentially("My notch");
  for (const dismiss of [() => page.keyboard.press("Escape"), () => page.mouse.click(5, 300)]) {
    await button(page, "Open").click();
    await dismiss();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await dismiss();
  }
  await expect(name(other)).toHaveValue("My notch");
  await cellAt(other, 3, 3).click();
  await expectBoard(page, "_.../..../..../..._");
  await page.reload();
  await expectBoard(page, "_.../..../..../..._");
  await expect(name(page)).toHaveValue("My notch");
  await button(page, "Undo").click();
  await expectBoard(page, "..../..../..../....");
});

test("Play resumes the board's game until it is over, and then starts another", async ({ page }) => {
  await page.goto("#/reversi?view=editor&board=01./01.&players=human,human");
  await button(page, "Play").click();
  await cellAt(page, 0, 2).click();
  await button(page, "Editor").click();
  await expectBoard(page, "01./01.");
  await button(page, "Play").click();
  await expectBoard(page, "000/01.");
  await cellAt(page, 1, 2).click();
  await expect(page.locator(".result")).toBeVisible();
  await button(page, "Editor").click();
  await button(page, "Play").click();
  await expect(page.locator("[data-state=legal]")).toHaveCount(2);
});

test("a double-click on a bin deletes one board, which can be brought back", async ({ page }) => {
  await page.goto(BLANK);
  for (const name of ["Ash", "Birch", "Cedar"]) {
    await page.getByRole("textbox", { name: "Name" }).fill(name);
    await button(page, "Keep").click();
  }
  await button(page, "Open").click();
  const bins = page.getByRole("button", { name: /^Delete / });
  await button(page, "Delete Birch").dblclick();
  await expect(bins).toHaveText(["Delete Cedar", "Delete Ash"]);
  await expect(page.locator(".reversi-presets :focus")).toHaveText(/Ash|Cedar/);
  await button(page, "Bring it back").click();
  await expect(bins).toHaveText(["Delete Cedar", "Delete Birch", "Delete Ash"]);
  await page.getByRole("button", { name: /^Ash/ }).click();
  await expect(page.getByRole("textbox", { name: "Name" })).toHaveValue("Ash");
});
