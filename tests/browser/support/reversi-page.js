// Ways to play on Reversi's page.

import { button, expect } from "./test.js";

/** Black wins 13 to 0. */
export const SHORTEST = "e6f4e3f6g5d6e7f5c5";

export const square = (page, name) => page.locator(`[role=gridcell][aria-label^="${name},"]`);
export const stones = (page) => page.locator("[data-state=stone]");
export const legal = (page) => page.locator("[data-state=legal]");
export const link = (page, name) => page.getByRole("link", { name });

/** Plays moves such as `f5d6`, each as soon as it can be played. */
export async function play(page, moves) {
  for (const name of moves.match(/[a-z]\d+/g)) {
    await square(page, name).and(legal(page)).click();
    await expect(square(page, name)).toHaveAttribute("data-state", "stone");
  }
}

/** Makes one move: the hint's, or else the first that is legal. */
export async function playAny(page, { hinted = false } = {}) {
  if (hinted) await button(page, "Hint").click();
  const choice = (hinted ? page.locator("[role=gridcell]:has(.best)") : legal(page)).first();
  await play(page, (await choice.getAttribute("aria-label")).split(",")[0]);
}

/** Plays the player's moves to the end of the game. */
export async function playOut(page, options) {
  const turn = page.locator("[data-state=legal], main[data-status=over]").first();
  for (await turn.waitFor(); await legal(page).count(); await turn.waitFor()) await playAny(page, options);
}
