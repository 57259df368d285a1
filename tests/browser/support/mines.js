// What Minesweeper's tests share.

import { button, cellAt, expect, expectStatus } from "./test.js";

export const result = (page) => page.locator(".result");
export const flag = (page, row, column) => cellAt(page, row, column).click({ button: "right" });

export async function middleOf(page, row, column) {
  const { x, y, width, height } = await cellAt(page, row, column).boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Stores options, which hold from the next load of the page. */
export const storeOptions = (page, options) =>
  page.addInitScript((data) => {
    localStorage.setItem("parlour.mines.options", JSON.stringify({ version: 1, data: { questions: true, ...data } }));
  }, options);

/** Rows joined by `/`: `.` covered, `F` flag, `?` question mark, `*` mine, or an open cell's count. */
export async function expectBoard(page, expected) {
  const spell = (rows) => {
    const symbols = { covered: ".", flag: "F", question: "?", mine: "*" };
    const symbol = ({ dataset }) => symbols[dataset.state] ?? dataset.count;
    return rows.map((row) => [...row.children].map(symbol).join("")).join("/");
  };
  await expect.poll(() => page.locator("[role=row]").evaluateAll(spell)).toBe(expected);
}

export async function paste(page, text) {
  await page.getByRole("textbox").fill(text);
  await button(page, "Open").click();
}

/** Opens whatever the odds call safe until the game is won. It hangs on a board that needs a guess. */
export async function winByLogic(page) {
  await button(page, "Odds").click();
  await page.waitForFunction(() => {
    for (const cell of document.querySelectorAll("[data-risk=safe]")) cell.click();
    return document.querySelector("main").dataset.status !== "playing";
  });
  await expectStatus(page, "won");
}
