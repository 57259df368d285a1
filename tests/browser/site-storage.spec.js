import { cellAt, cells, expect, expectStatus, test } from "./support/test.js";

const stones = (page) => page.locator("[data-state=stone]");
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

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
  full: () => {
    for (let size = 1 << 22, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(`f${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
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
    const { "parlour.reversi.game": save, ...others } = await stored(page);
    await page.evaluate((bad) => localStorage.setItem("parlour.reversi.game", bad), damage(save));
    await page.reload();
    await expect(page.getByRole("alert")).toContainText(new RegExp(`Reversi.*${cause}`));
    await playReversi(page);
    const after = await stored(page);
    expect(Object.values(after)).toContain(damage(save));
    expect(Object.keys(others)).toContain("parlour.pairs.game");
    expect(after).toMatchObject(others);
  });
}

test("a shared link has its own slot, and spares the game in progress", async ({ page }) => {
  const link = "#/reversi?players=human,human&moves=f5d6c3";
  await playReversi(page);
  await page.goto(link);
  await cellAt(page, 2, 3).click();
  await expect(stones(page)).toHaveCount(8);
  await page.getByRole("link", { name: "Home" }).click();
  await page.getByRole("link", { name: /Reversi.*Continue/ }).click();
  await expect(stones(page)).toHaveCount(6);
  await page.goto(`${link}&utm_source=chat`);
  await expect(stones(page)).toHaveCount(8);
});

test("only the latest eight links keep their games", async ({ page }) => {
  for (let width = 4; width < 14; width++) {
    await page.goto(`#/reversi?players=human,human&board=${"01".padEnd(width, ".")}/10${".".repeat(width - 2)}`);
    await expect(cells(page)).toHaveCount(2 * width);
    await cellAt(page, 0, 2).click();
    await expect(stones(page)).toHaveCount(5);
  }
  expect(Object.keys(await stored(page)).filter((key) => /game@\d/.test(key))).toHaveLength(8);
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
