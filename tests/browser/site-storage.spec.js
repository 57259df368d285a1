import { fillStorage, stored } from "./support/data.js";
import { button, cellAt, cells, expect, expectAccessible, expectStatus, test } from "./support/test.js";

const stones = (page) => page.locator("[data-state=stone]");
const mark = (page) => page.getByRole("link", { name: "Not saving" });

async function playReversi(page, link = "#/reversi") {
  await page.goto(link);
  await cellAt(page, 4, 5).click();
  await expect(stones(page)).toHaveCount(6);
}

const BREAKAGES = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: fillStorage,
};

for (const [name, breakage] of Object.entries(BREAKAGES)) {
  test(`with storage ${name}, play goes on with one notice`, async ({ page }) => {
    await page.addInitScript(breakage);
    await playReversi(page);
    await expect(page.getByRole("alert")).toHaveText(/storage is blocked or full/);
    await page.getByRole("button", { name: "Dismiss" }).click();
    await page.getByRole("link", { name: "Home" }).click();
    await page.getByRole("link", { name: /Reversi.*Continue/ }).click();
    await page.locator("[data-state=legal]").first().click();
    await expect(stones(page)).toHaveCount(8);
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expect(mark(page)).toBeVisible();
  });
}

for (const [cause, damage] of [
  ["cut short", (save) => save.slice(0, 50)],
  ["not JSON", () => "<html>"],
  ["newer Parlour", (save) => save.replace('"version":1', '"version":99')],
  ["move 1 is not legal", (save) => save.replace("[4,5]", "[0,0]")],
]) {
  test(`a bad save (${cause}) is named and kept, and the other games are untouched`, async ({ page }) => {
    await page.goto("#/pairs");
    await cells(page).first().click();
    await expect(cells(page).first()).toHaveAttribute("data-state", "front");
    await playReversi(page);
    const key = Object.keys(await stored(page)).find((key) => key.startsWith("parlour.reversi.game."));
    const { [key]: save, ...others } = await stored(page);
    await page.evaluate(([key, bad]) => localStorage.setItem(key, bad), [key, damage(save)]);
    await page.reload();
    await expect(page.locator(".notice")).toContainText(new RegExp(`Reversi.*${cause}`));
    await playReversi(page);
    const after = await stored(page);
    expect(Object.values(after)).toContain(damage(save));
    expect(Object.keys(others)).toContainEqual(expect.stringContaining("parlour.pairs.game."));
    expect(after).toMatchObject(others);
  });
}

test("a shared link spares the game in progress, and says when it resumes its own", async ({ page }) => {
  const link = "#/reversi?players=human,human&moves=f5d6c3";
  await playReversi(page);
  await page.goto(link);
  await cellAt(page, 2, 3).click();
  await expect(stones(page)).toHaveCount(8);
  await page.getByRole("link", { name: "Home" }).click();
  await page.getByRole("link", { name: /Reversi.*Continue/ }).click();
  await expect(stones(page)).toHaveCount(8);
  await page.goto("#/reversi");
  await expect(stones(page)).toHaveCount(6);
  await page.goto(`${link}&utm_source=chat`);
  await expect(stones(page)).toHaveCount(8);
  await button(page, "Start afresh").click();
  await expect(stones(page)).toHaveCount(7);
  await button(page, "Go back to it").click();
  await expect(stones(page)).toHaveCount(8);
});

test("what couldn't be saved is saved once there is room, and the mark goes", async ({ page }) => {
  await page.goto("");
  await page.evaluate(fillStorage, 0);
  await playReversi(page);
  await expect(mark(page)).toBeVisible();
  await expectAccessible(page);
  await page.evaluate(() => localStorage.clear());
  await expect(mark(page)).toHaveCount(0);
  await page.reload();
  await expect(stones(page)).toHaveCount(6);
});

test.describe("in Japanese", () => {
  test.use({ locale: "ja" });

  test("a damaged save is explained in that language, with the detail folded away", async ({ page }) => {
    await page.addInitScript(() => localStorage.setItem("parlour.mines.game", '{"version":1,"data":5}'));
    await page.goto("#/mines");
    await expect(page.getByRole("alert")).toHaveText(/^[^a-z]*内容が壊れています[^a-z]*$/);
    await expect(page.getByText("invalid type")).toBeHidden();
    await page.locator(".notice summary").click();
    await expect(page.getByText("invalid type")).toBeVisible();
  });
});

test("settings follow another tab, and a change in one undoes none from the other", async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto("");
  await expect(button(other, "Mute")).toBeVisible();
  await page.goto("#/settings");
  await page.getByLabel("Theme").selectOption("Dark");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.getByLabel("Language").selectOption("日本語");
  await button(other, "消音").click();
  await expect(button(page, "消音")).toHaveAttribute("aria-pressed", "true");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("two tabs each finish a game, and both results are recorded", async ({ context }) => {
  const tabs = [await context.newPage(), await context.newPage()];
  for (const tab of tabs) {
    await tab.goto("#/mines?size=3x3&mines=8");
    await expectStatus(tab, "playing");
  }
  for (const tab of tabs) {
    await cellAt(tab, 1, 1).click();
    await expectStatus(tab, "won");
  }
  await expect.poll(async () => (await stored(tabs[0]))["parlour.mines.history"].trim().split("\n")).toHaveLength(2);
});

test("a result comes back if another tab, a moment behind, writes over it", async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto("");
  await other.evaluate(() => {
    const own = '{"version":1,"at":1,"data":[[9,9,10],1,9000,20,30]}\n';
    addEventListener("storage", function overwrite({ key }) {
      if (key !== "parlour.mines.history") return;
      removeEventListener("storage", overwrite);
      localStorage.setItem(key, own);
    });
  });
  await page.goto("#/mines?size=3x3&mines=8");
  await cellAt(page, 1, 1).click();
  await expect.poll(async () => (await stored(other))["parlour.mines.history"]).toMatch(/\[9,9,10\].*\n.*\[3,3,8\]/);
});
