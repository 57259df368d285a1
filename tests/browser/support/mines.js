// What Minesweeper's tests share.

import { cellAt, expect } from "./test.js";

export const flag = (page, row, column) => cellAt(page, row, column).click({ button: "right" });

export async function middleOf(page, row, column) {
  const { x, y, width, height } = await cellAt(page, row, column).boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Rows joined by `/`: `.` covered, `F` flag, `?` question mark, `*` mine, or an open cell's count. */
export async function expectBoard(page, expected) {
  const spell = (rows) => {
    const symbols = { covered: ".", flag: "F", question: "?", mine: "*" };
    const symbol = ({ dataset }) => symbols[dataset.state] ?? dataset.count;
    return rows.map((row) => [...row.children].map(symbol).join("")).join("/");
  };
  await expect.poll(() => page.locator("[role=row]").evaluateAll(spell)).toBe(expected);
}
