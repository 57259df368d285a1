// Ways to play Pairs in a test.

import { cells, expect, expectStatus, states } from "./test.js";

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
export const holdFlips = (page) => page.addStyleTag({ content: ".pairs-card { transition-duration: 1000s }" });

export const landFlips = (within) =>
  within.evaluate((element) => {
    for (const animation of element.getAnimations({ subtree: true })) animation.finish();
  });

/** The faces of the one game that is saved. */
export const savedFaces = (page) =>
  page.evaluate(() => {
    const save = Object.values(localStorage).find((value) => value.includes('"faces"'));
    return save ? JSON.parse(save).data.timeline.start.faces.split(",") : [];
  });

/** Finishes a fresh game without a miss, by reading its save. */
export async function finish(page) {
  await click(page, 0);
  await expect.poll(() => savedFaces(page)).not.toEqual([]);
  const numbers = (await savedFaces(page)).map((face) => Number.parseInt(face, 10));
  const pairs = [...new Set(numbers)].flatMap((number) => [numbers.indexOf(number), numbers.lastIndexOf(number)]);
  await click(page, ...pairs.slice(1));
  await expectStatus(page, "over");
}
