// tests/data/release-1 holds what the first release exported, and each link's board as it drew it.

import { readFileSync } from "node:fs";
import { accept, exported, fillStorage, offer, stored } from "./support/data.js";
import { button, cells, expect, states, test } from "./support/test.js";

const sample = (name) => readFileSync(new URL(`../data/release-1/${name}`, import.meta.url), "utf8");
const FILE = sample("export.json");
const BOARDS = JSON.parse(sample("boards.json"));

const oldKeys = async (page) => Object.keys(await stored(page)).filter((key) => /\.game(@.*)?$/.test(key));

/** Stores the file's values as that release had them, from a page of the site that is not the app. */
async function storeAsReleased(page) {
  await page.goto("assets/icon.svg");
  await page.evaluate(async ({ storage, shelf }) => {
    for (const [key, text] of storage) localStorage.setItem(`parlour.${key}`, text);
    const request = indexedDB.open("parlour");
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore("shelf");
      for (const [key, text] of shelf) store.put(text, key);
    };
    await new Promise((opened) => request.addEventListener("success", opened));
    request.result.close();
  }, JSON.parse(FILE));
}

async function expectBoards(page) {
  for (const [link, board] of Object.entries(BOARDS)) {
    await page.goto(link);
    await expect.poll(async () => (await states(page)).map((state) => state[0]).join(""), link).toBe(board);
  }
}

async function expectEverything(page) {
  await expectBoards(page);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");

  await page.goto("#/pairs");
  await expect(cells(page).first()).toHaveAccessibleName(/^(Red|Blue)/);
  await button(page, "New game").click();
  await expect(page.getByRole("dialog")).toContainText(/Pets.*Colours/);

  await page.goto("#/reversi");
  await button(page, "New game").click();
  await expect(page.getByRole("dialog")).toContainText("Five wide");
  await page.keyboard.press("Escape");
  await button(page, "Games").click();
  await expect(page.getByRole("list", { name: "Unfinished" }).getByRole("link")).toHaveCount(3);
  await expect(page.getByRole("dialog")).toContainText("Tiny & co");
  await expect(page.getByRole("alert")).toHaveCount(0);

  const now = Object.fromEntries(JSON.parse(await exported(page)).storage);
  const others = JSON.parse(FILE).storage.filter(([key]) => !key.includes(".game"));
  expect(now).toMatchObject(Object.fromEntries(others));
}

test("what the first release stored opens whole, and its own export then adds nothing", async ({ page }) => {
  await storeAsReleased(page);
  await expectEverything(page);
  expect(await oldKeys(page)).toEqual([]);
  await offer(page, FILE);
  await expect(page.getByRole("dialog")).toContainText("nothing new");
});

test("what the first release exported opens whole", async ({ page }) => {
  await offer(page, FILE);
  await accept(page);
  await expectEverything(page);
});

test("a migration that is cut off halfway is finished on the next visit", async ({ page, context }) => {
  await storeAsReleased(page);
  await page.addInitScript(() => {
    let writes = 7;
    for (const name of ["setItem", "removeItem"]) {
      const write = Storage.prototype[name];
      Storage.prototype[name] = function (...values) {
        if (writes-- <= 0) throw new DOMException("cut off", "UnknownError");
        write.apply(this, values);
      };
    }
  });
  const before = (await oldKeys(page)).length;
  await page.goto("#/");
  await expect.poll(async () => (await oldKeys(page)).length).toBe(before - 3);
  await page.close();

  const next = await context.newPage();
  await expectEverything(next);
  expect(await oldKeys(next)).toEqual([]);
});

test("with the storage nearly full, every old game still opens", async ({ page }) => {
  await storeAsReleased(page);
  await page.evaluate(fillStorage, 100);
  await expectBoards(page);
  expect(await oldKeys(page)).not.toEqual([]);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await page.reload();
  await expectEverything(page);
  expect(await oldKeys(page)).toEqual([]);
});
