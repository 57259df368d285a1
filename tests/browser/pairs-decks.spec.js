import {
  click,
  database,
  editor,
  expectStates,
  file,
  finish,
  newDeck,
  picture,
  saveAndDeal,
  saveDeck,
  side,
} from "./support/pairs.js";
import { button, cells, copiedBy, expect, expectAccessible, test } from "./support/test.js";

const texts = async (page) => (await page.locator(".pairs-front").allTextContents()).sort();

/** A JPEG of 1200×800 whose Exif says that the camera was held upright. */
async function uprightPhoto(page) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1200, height: 800 });
    return canvas.toDataURL("image/jpeg");
  });
  const jpeg = Buffer.from(url.split(",")[1], "base64");
  const exif = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}

test("New game deals any size, theme and company", async ({ page }) => {
  await page.goto("#/pairs");
  await button(page, "New game").click();
  await button(page, "Animals").click();
  await page.getByRole("spinbutton", { name: "Rows" }).fill("30");
  await expect(page.getByRole("alert")).toContainText("rows that an even number");
  await page.getByRole("spinbutton", { name: "Rows" }).fill("3");
  await page.getByRole("group", { name: "Players" }).getByRole("button", { name: "3" }).click();
  await page.getByLabel("Player 2").selectOption("Human");
  await expectAccessible(page);
  await page.getByRole("spinbutton", { name: "Rows" }).press("Enter");
  await expect(cells(page)).toHaveCount(18);
  await expect(page.locator(".pairs-seats strong")).toHaveText(["Player 1", "Player 2", "CPU level 2"]);
  await click(page, 0);
  await expect(page.locator(".pairs-front use")).toHaveAttribute("href", /animals/);
});

test("every drawing exists, and has a name of its own in each language", async ({ browser, baseURL }) => {
  for (const locale of ["en", "ja", "ko"]) {
    const page = await browser.newPage({ locale, baseURL, reducedMotion: "reduce", serviceWorkers: "block" });
    const names = new Set();
    let games = 0;
    for (const [theme, count] of Object.entries({ things: 50, animals: 25, food: 25 })) {
      const cards = Array.from({ length: 2 * count }, (_, card) => card);
      const game = {
        setup: { size: { width: count, height: 2 }, seats: ["human"], deck: { theme } },
        origin: "given",
        id: 1,
        timeline: {
          start: { faces: cards.map((card) => card % count).join(), size: { width: count, height: 2 }, players: 1 },
          moves: cards.slice(0, count).map((column) => [0, 1].map((row) => [row, column])),
          cursor: count,
        },
        texts: [],
        up: [],
        clock: 0,
      };
      const id = String(++games).padStart(12, "0");
      const save = JSON.stringify({ version: 2, game: { id, progress: "over", counted: true }, data: game });
      await page.goto("#/");
      await page.evaluate(([id, save]) => localStorage.setItem(`parlour.pairs.game.${id}`, save), [id, save]);
      await page.goto(`#/pairs?game=${id}`);
      await expectStates(page, "m".repeat(2 * count));
      const drawn = (all) => all.filter((use) => use.getBBox().width > 10).length;
      await expect.poll(() => page.locator(".pairs-front use").evaluateAll(drawn)).toBe(2 * count);
      const labels = await cells(page).evaluateAll((all) => all.map((cell) => cell.ariaLabel.split(",")[0]));
      for (const label of labels.filter(Boolean)) names.add(label);
    }
    expect(names.size, locale).toBe(100);
    await page.close();
  }
});

test("a pasted list names its bad row, plays, and arrives by link as text", async ({ page }) => {
  await newDeck(page);
  await editor(page).locator("textarea").fill("cat;Katze\nbird\n<b>1,5</b>;=3/2");
  await expect(editor(page).getByRole("alert")).toHaveText("Line 2, “bird”: it has no partner, so it is left out.");
  // Otherwise a field may lie half under the form's foot, and seem too small.
  await editor(page)
    .locator("form")
    .evaluate((form) => form.scrollTo(0, form.scrollHeight));
  await expectAccessible(page);
  await saveAndDeal(page, 4);
  const link = await copiedBy(page, button(page, "Share"));

  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await finish(page);
  expect(await texts(page)).toEqual(["<b>1,5</b>", "=3/2", "Katze", "cat"]);
});

test("a workbook is refused by name, and a kept deck can be changed, deleted and brought back", async ({ page }) => {
  await newDeck(page);
  await page.getByLabel("Name").fill("Doors");
  await page.getByLabel("Pick a file").setInputFiles(file("doors.csv", Buffer.from("door,T\xFCr\r\n", "latin1")));
  await expect(page.locator(".pairs-preview")).toContainText("Tür");
  await page.getByLabel("Pick a file").setInputFiles(file("doors.xlsx", "PK\x03\x04\0\0"));
  await expect(editor(page).getByRole("alert")).toContainText("“doors.xlsx” is not plain text");
  await saveAndDeal(page, 2);

  await page.reload();
  await button(page, "New game").click();
  await button(page, "Edit deck").click();
  await expect(side(page, 1, 2)).toHaveValue("Tür");
  await editor(page).locator("textarea").fill("gate, Tor");
  await expect(editor(page)).toContainText("2 pairs");
  await saveAndDeal(page, 4);
  await button(page, "New game").click();
  await expect(button(page, "Doors")).toHaveCount(1);
  await button(page, "Edit deck").click();
  await button(page, "Delete").click();
  await expect(button(page, "Doors")).toHaveCount(0);
  await button(page, "Bring it back").click();
  await expect(button(page, "Doors")).toHaveCount(1);
});

test("rows are typed with Enter between the cells, and a half-filled one holds Save back", async ({ page }) => {
  await newDeck(page);
  await side(page, 1, 1).focus();
  for (const word of ["cat", "Katze", "cow, bull"]) {
    await page.keyboard.type(word);
    await page.keyboard.press("Enter");
  }
  await expect(editor(page)).toContainText("Row 2 needs its other side.");
  await expect(button(page, "Save deck")).toBeDisabled();
  await page.keyboard.insertText("Kuh");
  await button(page, "Remove row 1").click();
  await saveAndDeal(page, 2);
  await finish(page);
  expect(await texts(page)).toEqual(["Kuh", "cow, bull"]);
});

test("a list with two readings says so, and its separator and columns can be changed", async ({ page }) => {
  await newDeck(page);
  const preview = page.locator(".pairs-preview span");
  await editor(page).locator("textarea").fill("big,groß; riesig");
  await expect(preview).toHaveText(["big", "groß; riesig"]);
  await expect(editor(page)).toContainText("can be read in two ways");
  await page.getByRole("combobox", { name: "Separator" }).selectOption("Semicolon ;");
  await expect(preview).toHaveText(["big,groß", "riesig"]);
  await page.getByLabel("Column for side 1").selectOption("2: riesig");
  await expect(preview).toHaveText(["riesig", "big,groß"]);
  await button(page, "Add 1 pair to the table").click();
  await expect(side(page, 1, 1)).toHaveValue("riesig");
  await expect(editor(page).locator("textarea")).toHaveValue("");
});

test("a list of 1 MiB stays out of the text box, and gives its first 500 pairs with a word", async ({ page }) => {
  await newDeck(page);
  const list = Array.from({ length: 65_000 }, (_, row) => `q${row},a${row}`.padEnd(15)).join("\n");
  await page.getByLabel("Pick a file").setInputFiles(file("long.csv", list));
  await expect(editor(page).getByRole("alert")).toContainText(/Line 501.*holds 500 pairs/);
  await expect(editor(page).locator("textarea")).toHaveCount(0);
  await saveAndDeal(page, 20);
});

/** A list of five pairs, and the three that the editor shows. */
const SHIFT_JIS = {
  shown: ["ねこ", "cat", "いぬ", "dog", "東京", "Tokyo"],
  bytes: Buffer.from(
    "82cb82b12c6361740d0a82a282ca2c646f670d0a938c8b9e2c546f6b796f0d0a8a778d5a2c7363686f6f6c0d0a8365838c83722c5456",
    "hex",
  ),
};

test.describe("in Japanese", () => {
  test.use({ locale: "ja" });

  test("a list that Excel saved in Shift JIS is read", async ({ page }) => {
    await page.goto("#/pairs");
    await button(page, "新しいゲーム").click();
    await button(page, "デッキを作る").click();
    await page.getByLabel("ファイルを選ぶ").setInputFiles(file("list.csv", SHIFT_JIS.bytes));
    await expect(page.locator(".pairs-preview span")).toHaveText(SHIFT_JIS.shown);
  });
});

test("pictures are scaled down, stay upright, outlast a reload and are sent nowhere", async ({ page }) => {
  const sent = [];
  page.on("request", (request) => request.method() !== "GET" && sent.push(request.url()));
  await newDeck(page);
  const photo = await uprightPhoto(page);
  const files = [file("notes.jpg", "not a picture"), file("Gran.jpg", photo), file("copy.jpg", photo)];
  await page.getByLabel("Add pictures").setInputFiles(files);
  await expect(editor(page).getByRole("alert")).toContainText(
    /“notes.jpg” is not a picture.*“copy.jpg” is in the deck/s,
  );
  await expectAccessible(page);
  await saveAndDeal(page, 2);

  await page.reload();
  await click(page, 0);
  await expect(cells(page).first()).toHaveAccessibleName(/^Gran/);
  const size = (image) => [image.naturalWidth, image.naturalHeight];
  await expect.poll(() => page.locator(".pairs-front img").evaluate(size)).toEqual([240, 360]);
  expect(sent).toEqual([]);
});

test("a list in Shift JIS reads the same on an English page", async ({ page }) => {
  await newDeck(page);
  await page.getByLabel("Pick a file").setInputFiles(file("list.csv", SHIFT_JIS.bytes));
  await expect(page.locator(".pairs-preview span")).toHaveText(SHIFT_JIS.shown);
});

test("a draft of words and pictures outlasts Esc, a click outside and a reload, until it is saved", async ({
  page,
}) => {
  await newDeck(page);
  await page.getByLabel("Name").fill("Pets");
  await editor(page).locator("textarea").fill("cat,Katze\nbird");
  await page.getByLabel("Add pictures").setInputFiles([picture("red", "red")]);
  await expect(button(page, "Remove red")).toBeVisible();
  for (const leave of [
    () => page.keyboard.press("Escape"),
    () => page.mouse.click(3, 300),
    () => page.reload().then(() => button(page, "New game").click()),
  ]) {
    await leave();
    await expect(editor(page)).toHaveCount(0);
    await button(page, "New deck").click();
    await expect(page.getByLabel("Name")).toHaveValue("Pets");
    await expect(button(page, "Remove red")).toBeVisible();
  }
  await button(page, "Discard changes").click();
  await expect(page.getByLabel("Name")).toHaveValue("");
  await button(page, "Undo").click();
  await expect(editor(page).locator("textarea")).toHaveValue("cat,Katze\nbird");
  await saveDeck(page);
  await button(page, "New deck").click();
  await expect(page.getByLabel("Name")).toHaveValue("");
});

test("a double-click on Save deck or Delete acts once, and on nothing beneath", async ({ page }) => {
  await newDeck(page);
  await editor(page).locator("textarea").fill("cat,Katze");
  await button(page, "Save deck").dblclick({ delay: 60 });
  await expect(editor(page)).toHaveCount(0);
  await expect(button(page, "My deck")).toHaveCount(1);
  expect(Object.keys(await database(page))).toHaveLength(1);

  await button(page, "Edit deck").click();
  await button(page, "Delete").dblclick({ delay: 60 });
  await expect(button(page, "My deck")).toHaveCount(0);
  await expect(page.getByRole("dialog")).toHaveAccessibleName("New game");
  await expect(page.getByRole("spinbutton", { name: "Cards" })).toHaveValue("20");

  await page.reload();
  await button(page, "New game").click();
  await page.getByText("Recently deleted").click();
  await button(page, "Bring back My deck").click();
  await expect(button(page, "My deck")).toHaveCount(1);
});

test.describe("with a broken connection", () => {
  test.use({ serviceWorkers: "block" });

  test("cards without their drawings show names, and say so beside the board with a retry", async ({ page }) => {
    await page.route("**/things.svg", (route) => route.abort());
    await page.goto("#/pairs?deck=0,1,0,1&rows=2");
    await expect(page.locator(".panel").getByRole("alert")).toContainText("The drawings couldn't be fetched");
    await click(page, 0);
    await expect(cells(page).first()).toHaveText("sun");
    await page.unroute("**/things.svg");
    await button(page, "Try again").click();
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expect
      .poll(() => page.locator(".pairs-front use").evaluate((use) => use.getBBox().width))
      .toBeGreaterThan(10);
  });

  test("a list that the worker can't read says so in the editor, with a retry", async ({ page, context }) => {
    await context.route("**/worker_bg.wasm*", (route) => route.abort());
    await newDeck(page);
    await editor(page).locator("textarea").fill("cat,Katze");
    await expect(editor(page).getByRole("alert")).toBeVisible();
    await expect(button(page, "Save deck")).toBeDisabled();
    await context.unroute("**/worker_bg.wasm*");
    await editor(page).getByRole("button", { name: "Try again" }).click();
    await expect(page.locator(".pairs-preview span")).toHaveText(["cat", "Katze"]);
  });
});
