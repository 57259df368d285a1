import { backup } from "./support/data.js";
import {
  click,
  database,
  editor,
  expectStates,
  figure,
  file,
  finish,
  newDeck,
  picture,
  saveAndDeal,
  saveDeck,
} from "./support/pairs.js";
import { button, cells, copiedBy, expect, expectAccessible, expectStatus, states, test } from "./support/test.js";

const FOUR = "#/pairs?deck=0,1,0,1&rows=2";
const RED = "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>";

test.use({ reducedMotion: "reduce" });

const tile = (page) => page.locator("a.daily", { hasText: "Pairs" });
const unfinished = (page) => page.getByRole("list", { name: "Unfinished" }).getByRole("link");
const storedCharacters = (page) => page.evaluate(() => JSON.stringify(localStorage).length);
const results = (page) => page.evaluate(() => (localStorage["parlour.pairs.history"] ?? "").split("\n").length - 1);
const longList = (name) =>
  Array.from({ length: 500 }, (_, row) => `${`${name}${row}`.padEnd(80, "q")}\t${`${row}`.padEnd(80, "a")}`).join("\n");

async function openDaily(page) {
  await page.goto("#/");
  await tile(page).click();
  await expect(cells(page)).toHaveCount(30);
}

/** Stores a game of two cards as the first release did, with its first card up, and opens it. */
async function openVersion1(page, deck, faces, texts, decks = {}) {
  const size = { width: 2, height: 1 };
  const timeline = { start: { faces, size, players: 1 }, moves: [], cursor: 0 };
  const setup = { size, seats: ["human"], deck };
  const data = { setup, origin: "shuffled", id: 7, timeline, texts, up: [[0, 0]], clock: 0 };
  await page.goto("#/");
  await database(page, decks);
  await page.evaluate(
    (text) => localStorage.setItem("parlour.pairs.game", text),
    JSON.stringify({ version: 1, playing: true, data }),
  );
  await page.reload();
  await page.goto("#/pairs");
  await expectStates(page, "fb");
}

test("Restart and New game keep the game, which a notice and a list with pictures lead back to", async ({ page }) => {
  await page.goto(FOUR);
  await click(page, 0, 2, 1);
  await expectStates(page, "mfmb");
  await button(page, "Restart").click();
  await expectStates(page, "bbbb");
  await button(page, "Go back to it").click();
  await expectStates(page, "mfmb");

  await button(page, "New game").click();
  await button(page, "12").click();
  await button(page, "Start").click();
  await expect(cells(page)).toHaveCount(12);
  await button(page, "Games").click();
  await expect(unfinished(page)).toHaveText([/Things · 4 cards.*1 of 2 pairs, 1 turn/]);
  await expect(unfinished(page).locator("rect")).toHaveCount(4);
  expect(await page.getByRole("dialog").innerHTML()).not.toMatch(/#f\d|sun|moon/);
  await expectAccessible(page);
  await unfinished(page).click();
  await expectStates(page, "mfmb");
});

test("two tabs on one game follow each other, and count it once", async ({ page, context }) => {
  await page.goto("#/pairs?cards=2");
  await click(page, 0);
  await expectStates(page, "fb");
  const other = await context.newPage();
  await other.goto("#/pairs?cards=2");
  await expectStates(other, "fb");
  await click(other, 1);
  for (const tab of [other, page]) {
    await expectStatus(tab, "over");
    await expect(figure(tab, "Turns")).toHaveText("1");
  }
  expect(await results(page)).toBe(1);

  for (const tab of [page, other]) await tab.goto("#/pairs?deck=0,0,1,1,2,2,3,3&rows=1");
  await click(page, 0, 1, 2, 3);
  await expectStates(other, "mmmmbbbb");
  await click(other, 4);
  await expectStates(page, "mmmmfbbb");
});

test("a better game is a new best, also after a reload", async ({ page }) => {
  await page.goto("#/");
  const slow = JSON.stringify({ version: 1, at: 1, data: [2, 1, 900_000, 0] });
  await page.evaluate((line) => localStorage.setItem("parlour.pairs.history", `${line}\n`), slow);
  await page.goto("#/pairs?cards=2");
  await click(page, 0, 1);
  await expect(page.locator(".result")).toContainText("A new best");
  await page.reload();
  await expect(page.locator(".result")).toContainText("A new best");
  expect(await results(page)).toBe(2);
});

test("a game keeps its pictures when its deck is renamed, changed and deleted", async ({ page }) => {
  await newDeck(page);
  await page.getByLabel("Add pictures").setInputFiles([picture("red", "red")]);
  await saveAndDeal(page, 2);
  await click(page, 0);
  const deckKeys = async () => Object.keys(await database(page)).filter((key) => key.startsWith("pairs.deck."));
  const keys = await deckKeys();
  for (const change of [
    async () => {
      await page.getByLabel("Name").fill("Colours");
      await saveDeck(page);
    },
    async () => {
      await button(page, "Remove red").click();
      await page.getByLabel("Add pictures").setInputFiles([picture("blue", "blue")]);
      await saveDeck(page);
    },
    () => button(page, "Delete").click(),
  ]) {
    await button(page, "New game").click();
    await expect(button(page, "This game's deck")).toHaveCount(0);
    await button(page, "Edit deck").click();
    await change();
    await expect(editor(page)).toHaveCount(0);
    await page.reload();
    await expect(cells(page).first()).toHaveAccessibleName(/^red/);
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect(await deckKeys()).toEqual(keys);
  }
});

test("two decks with the same words are two decks", async ({ page }) => {
  await newDeck(page);
  for (const name of ["One", "Two"]) {
    if (name === "Two") await button(page, "New deck").click();
    await page.getByLabel("Name").fill(name);
    await editor(page).locator("textarea").fill("cat,Katze");
    await saveDeck(page);
  }
  const pressed = page.getByRole("group", { name: "Deck" }).getByRole("button", { pressed: true });
  await button(page, "One").click();
  await button(page, "Two").click();
  await expect(pressed).toHaveAccessibleName("Two");
  await button(page, "Start").click();
  await expect(cells(page)).toHaveCount(2);
  await page.reload();
  await button(page, "New game").click();
  await expect(pressed).toHaveAccessibleName("Two");
  await button(page, "Edit deck").click();
  await expect(page.getByLabel("Name")).toHaveValue("Two");
});

test("a cut-off or newer deck is refused by an import, and one that is here already can be removed", async ({
  page,
}) => {
  const decks = { "pairs.deck.1": '{"version":1,"data":{"name":"Pe', "pairs.deck.2": '{"version":9,"data":{}}' };
  await page.goto("#/settings");
  const exported = backup([], Object.entries(decks));
  await page.locator("[type=file]").setInputFiles(file("parlour.json", exported));
  await expect(page.getByRole("alert")).toContainText("cut short");
  expect(await database(page)).toEqual({});

  await database(page, decks);
  await page.goto("#/pairs");
  await button(page, "New game").click();
  await expect(page.getByRole("alert")).toContainText("2 of your decks are damaged");
  await button(page, "Remove 2 decks").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await database(page)).toEqual({});
  await button(page, "Bring it back").click();
  await expect.poll(() => database(page)).toEqual(decks);
});

test("seven links of 500 long pairs take little storage, and each keeps its whole list", async ({ page }) => {
  const link = (name) => `#/pairs?cards=4&words=${encodeURIComponent(longList(name))}`;
  for (const [index, name] of [..."bcdefgh"].entries()) {
    await page.goto(link(name));
    await expectStates(page, "bbbb");
    await click(page, 0);
    await expectStates(page, "fbbb");
    await expect.poll(() => storedCharacters(page)).toBeLessThan(2_000 * (index + 1));
  }
  await page.goto("#/pairs");
  await button(page, "Games").click();
  await expect(unfinished(page)).toHaveCount(7);
  await unfinished(page).last().click();
  await expectStates(page, "fbbb");
  await button(page, "New game").click();
  await button(page, "Edit deck").click();
  const typed = (fields) => fields.map((field) => field.value).filter(Boolean);
  await expect.poll(() => page.locator("td [type=text]").evaluateAll(typed)).toEqual(longList("b").split(/\s/));
});

test("a version 1 game opens with its whole list, which then leaves its save", async ({ page }) => {
  const words = longList("b");
  await openVersion1(page, { words }, "0q,0a", words.split("\n")[0].split("\t"));
  await expect.poll(() => storedCharacters(page)).toBeLessThan(2_000);
  await page.reload();
  await expect(async () => {
    expect(await copiedBy(page, button(page, "Share"))).toContain(encodeURIComponent(words));
  }).toPass();
});

test("a version 1 game keeps its pictures when its deck is changed", async ({ page }) => {
  const deck = JSON.stringify({ version: 1, data: { name: "Home", words: "", pictures: [["Gran", RED]] } });
  await openVersion1(page, { pictures: ["pairs.deck.5", 1] }, "0,0", [], { "pairs.deck.5": deck });
  await expect(cells(page).first()).toHaveAccessibleName(/^Gran/);
  await button(page, "New game").click();
  await expect(button(page, "Home")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Edit deck").click();
  await button(page, "Remove Gran").click();
  await page.getByLabel("Add pictures").setInputFiles([picture("blue", "blue")]);
  await saveDeck(page);
  await page.reload();
  await expect(cells(page).first()).toHaveAccessibleName(/^Gran/);
});

test("a game whose pictures are gone shows numbers, and a retry finds them once they are back", async ({ page }) => {
  await openVersion1(page, { pictures: ["pairs.deck.5", 1] }, "0,0", []);
  await expect(page.locator(".panel").getByRole("alert")).toContainText("the cards show numbers");
  await expect(cells(page).first()).toHaveText("1");
  const deck = JSON.stringify({ version: 1, data: { name: "Home", words: "", pictures: [["Gran", RED]] } });
  await database(page, { "pairs.deck.5": deck });
  await button(page, "Try again").click();
  await expect(cells(page).first()).toHaveAccessibleName(/^Gran/);
});

test("a half-played daily says so, and its tile opens the finished daily even after Play again", async ({ page }) => {
  await openDaily(page);
  await click(page, 0);
  await page.goto("#/");
  await expect(tile(page)).toContainText("In progress");
  await tile(page).click();
  await finish(page);
  await button(page, "Play again").click();
  await expectStatus(page, "playing");
  await click(page, 0);
  await page.goto("#/");
  await expect(tile(page)).not.toContainText("retry");
  await tile(page).click();
  await expectStatus(page, "over");
  await expect(page.locator(".result")).toContainText("Done in 15 turns");
  expect(await results(page)).toBe(1);
});

test("a restarted daily is marked as a retry, and so is the first attempt after it", async ({ page }) => {
  await openDaily(page);
  await click(page, 1);
  await button(page, "Restart").click();
  await expect.poll(() => states(page)).not.toContain("front");
  await finish(page);
  await expect(page.locator(".result")).toContainText("This was a retry");
  await button(page, "Games").click();
  await unfinished(page).click();
  await expect(page.locator(".pairs-turn")).toContainText("(a retry)");
  await page.goto("#/");
  await expect(tile(page)).toContainText("15 turns, on a retry");
  expect(await results(page)).toBe(0);
});

test("a daily whose finished game has been freed opens as a retry", async ({ page }) => {
  await openDaily(page);
  await finish(page);
  await page.goto("#/settings");
  await button(page, "Free").click();
  await expect(button(page, "Free")).toHaveCount(0);
  await page.goto("#/");
  await tile(page).click();
  await finish(page);
  await expect(page.locator(".result")).toContainText("sets no record");
  expect(await results(page)).toBe(1);
});
