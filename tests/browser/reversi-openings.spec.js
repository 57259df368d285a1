// The book, the explorer with its databases, and lines to practise.

import { play, SHORTEST, square, stones } from "./support/reversi-page.js";
import { button, expect, expectAccessible, expectStatus, test } from "./support/test.js";

const CLUB = [
  ["Éloïse Søndergård", "f5 d6 c3 d3 c4 f4", "40-24"],
  ["ΟΔΥΣΣΕΎΣ", "e6 f4 c3 c4 d3 d6", "20-44"],
  ["Фёдор", "f5 d6 c4 d3 c3 b3", "32-32"],
  ["Ada", "f5 f6 e6", "64-0"],
].map(([black, moves, result]) => `[Black "${black}"]\n[White "Ben"]\n\n${moves} ${result}\n`);

const rows = (page) => page.locator(".reversi-rows a");
const branches = (page) => page.locator(".reversi-branches tbody tr");

async function importClub(page) {
  await page.goto("#/reversi?players=human,human");
  await button(page, "Records").click();
  const buffer = Buffer.from(CLUB.join("\n"));
  await page.locator("input[type=file]").setInputFiles({ name: "club.pgn", mimeType: "text/plain", buffer });
  await expect(rows(page)).toHaveCount(4);
}

test("the explorer counts a kept database in any mirror image, and its games open and lead back", async ({ page }) => {
  await importClub(page);
  await page.goto("#/reversi?view=analysis&moves=e6f4c3c4d3");
  await page.reload();
  await expect(branches(page).first()).toContainText(/d6.*2.*50%.*50%/);
  await expect(page.getByText("3 games reached this position.")).toBeVisible();
  await expectAccessible(page);

  await button(page, "d6: 2 games").click();
  await rows(page).filter({ hasText: "Éloïse" }).click();
  await expect(square(page, "f4")).toHaveAttribute("data-state", "stone");
  await expect(page.locator(".reversi-scores")).toContainText("Éloïse");
  await button(page, "Game").click();
  await branches(page).first().getByRole("button").first().click();
  await expect(stones(page)).toHaveCount(10);
  await expect(page.getByText("2 games reached this position.")).toBeVisible();
});

test("a search ignores case and accents, and a database stays until it is removed", async ({ page }) => {
  await importClub(page);
  for (const [query, count] of Object.entries({ "eloise SONDERGARD": 1, οδυσσευς: 1, ФЕДОР: 1, tiger: 3, ｂｅｎ: 4 })) {
    await page.getByRole("textbox", { name: "Search" }).fill(query);
    await expect(page.getByText(`${count} of 4 games`)).toBeVisible();
  }
  await button(page, "Delete club.pgn (4)").click();
  await expect(rows(page)).toHaveCount(0);
  await button(page, "Bring it back").click();
  await expect(rows(page)).toHaveCount(4);

  await page.reload();
  await button(page, "Records").click();
  await button(page, "Delete club.pgn (4)").click();
  await expect(rows(page)).toHaveCount(0);
  await page.goto("#/reversi?view=analysis");
  await page.reload();
  await expect(page.getByText("Games that you finish, or import")).toBeVisible();
});

test("the player's own games are a database, and their review says where they left the book", async ({ page }) => {
  await page.goto("#/reversi?players=human,human");
  await play(page, SHORTEST);
  await page.goto("#/reversi?view=analysis&moves=f5");
  await button(page, "d6: 1 game").click();
  await rows(page).click();
  await expect(page.locator(".reversi-moves .move").first()).toContainText("book");
  await page.getByRole("button", { name: /left the book at move 4/ }).click();
  await expect(page.locator(".reversi-verdict")).toContainText(/Move 4.*The book has/);
});

test("a random opening gives eight moves, which can't be undone", async ({ page }) => {
  await page.goto("#/reversi");
  await button(page, "New game").click();
  await page.getByRole("combobox", { name: "Opening" }).selectOption("Random and even, 8 moves");
  await button(page, "Start").click();
  await expect(stones(page)).toHaveCount(12);
  await expect(button(page, "Undo")).toBeDisabled();
});

test("a line from the analysis board is asked in Practice", async ({ page }) => {
  await page.goto("#/reversi?view=analysis&moves=f5d6c3d3c4");
  for (const message of ["Added to Practice.", "This line is already in Practice."]) {
    await button(page, "Practise").click();
    await button(page, "Add as White").click();
    await expect(page.getByText(message)).toBeVisible();
  }
  await page.goto("#/practice");
  await button(page, "Start").click();
  await expect(page.locator(".talk")).toContainText("Play the Tiger from memory.");
  await square(page, "f6").click();
  await expect(page.locator(".talk")).toContainText("The line goes on with another move.");
  await button(page, "Try again").click();
  await play(page, "d6d3");
  await expectStatus(page, "over");
});
