// Ways to play Pairs in a test.

import { button, cells, expect, expectStatus, states } from "./test.js";

/** Clicks cards, counted from 0, all in the same moment. */
export async function click(page, ...cards) {
  await cells(page).first().waitFor();
  await cells(page).evaluateAll((all, cards) => {
    for (const card of cards) all[card].click();
  }, cards);
}

/** Expects a letter for each card: `b`ack, `f`ront or `m`atched. */
export const expectStates = (page, letters) =>
  expect.poll(async () => (await states(page)).map((state) => state[0]).join("")).toBe(letters);

export const figure = (page, name) => page.locator(`dt:text-is("${name}") + dd`);

/** Makes each flip last until `landFlips`, however slow the machine is. */
export const holdFlips = (page) =>
  page.addStyleTag({ content: ".pairs-card { transition-duration: 1000s !important }" });

export const landFlips = (within) =>
  within.evaluate((element) => {
    for (const animation of element.getAnimations({ subtree: true })) animation.finish();
  });

/** The faces of the game that was saved last. */
export const savedFaces = (page) =>
  page.evaluate(() => {
    const texts = Object.entries(localStorage).filter(([key]) => key.startsWith("parlour.pairs.game."));
    const [latest] = texts.map(([, text]) => JSON.parse(text)).sort((a, b) => b.at - a.at);
    return latest?.data.timeline.start.faces.split(",") ?? [];
  });

/** Finishes a game that has at most its first card up, without a miss, by reading its save. */
export async function finish(page) {
  await click(page, 0);
  await expect(cells(page).first()).toHaveAttribute("data-state", "front");
  await expect.poll(() => savedFaces(page)).toHaveLength(await cells(page).count());
  const numbers = (await savedFaces(page)).map((face) => Number.parseInt(face, 10));
  const pairs = [...new Set(numbers)].flatMap((number) => [numbers.indexOf(number), numbers.lastIndexOf(number)]);
  await click(page, ...pairs.slice(1));
  await expectStatus(page, "over");
}

export const file = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });

/** A picture of one colour. */
export const picture = (name, colour) => ({
  name: `${name}.svg`,
  mimeType: "image/svg+xml",
  buffer: Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9H0z" fill="${colour}"/></svg>`,
  ),
});

export const editor = (page) => page.getByRole("dialog", { name: /deck/ });

export const side = (page, row, side) => page.getByRole("textbox", { name: `Row ${row}, side ${side}` });

export async function newDeck(page) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("#/pairs");
  await button(page, "New game").click();
  await button(page, "New deck").click();
}

export async function saveDeck(page) {
  await button(page, "Save deck").click();
  await expect(editor(page)).toHaveCount(0);
}

export async function saveAndDeal(page, cards) {
  await saveDeck(page);
  await button(page, "Start").click();
  await expect(cells(page)).toHaveCount(cards);
}

/** Puts texts in IndexedDB, and gives all that is there. */
export const database = (page, items = {}) =>
  page.evaluate(async (items) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const opening = indexedDB.open("parlour");
    opening.onupgradeneeded = () => opening.result.createObjectStore("shelf");
    const connection = await done(opening);
    const store = connection.transaction("shelf", "readwrite").objectStore("shelf");
    for (const [key, text] of Object.entries(items)) store.put(text, key);
    const [keys, texts] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    connection.close();
    return Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
  }, items);
