import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { name as moveName, randomGame } from "./support/reversi.js";
import { button, expect, test } from "./support/test.js";

// `cargo test` holds the scalar kernel to the same file, so this compares the SIMD128 one with it.
test("the worker's engine gives every move of the known endings its exact score", async ({ page }) => {
  const lines = readFileSync("tests/data/reversi/endgames.obf", "utf8").trim().split("\n");
  const endings = lines.filter((line) => /; [A-H]\d:/.test(line) && line.slice(0, 64).match(/-/g).length <= 14);
  expect(endings.length).toBeGreaterThan(15);
  for (const ending of endings) {
    const squares = ending.slice(0, 64).replace(/./g, (square) => ({ X: "0", O: "1", "-": "." })[square]);
    const board = squares.match(/.{8}/g).join("/");
    await page.goto(`#/reversi?players=human,human&board=${board}&turn=${"XO".indexOf(ending[65])}`);
    await expect(button(page, "Scores")).toHaveAttribute("aria-pressed", "false");
    await button(page, "Scores").click();
    for (const [, square, score] of ending.matchAll(/([A-H]\d):([-+]\d+)/g)) {
      const shown = score.replace("-", "−").replace("+0", "0");
      const name = `${square.toLowerCase()}, legal move, exactly ${shown}`;
      await expect(page.getByRole("gridcell", { name, exact: true })).toBeVisible();
    }
  }
});

// Below level 10 a search is the same on every machine, so this holds the wasm's evaluation to the native one.
test("the worker chooses the same moves as the command line", async ({ page }) => {
  // `cargo test` has built it. `cargo run` would build it again, without the tests' dependencies.
  const parlour = `${process.env.CARGO_TARGET_DIR ?? "target"}/debug/parlour`;
  const gtp = ["reversi", "gtp", "--level", "7"];
  for (let seed = 0; seed < 8; seed++) {
    const game = randomGame(seed);
    const played = game.slice(0, 12 + 3 * seed);
    const moves = played.map(moveName);
    const sides = game.map(({ side }) => (side > 0 ? "black" : "white"));
    const input = `${moves.map((move, ply) => `play ${sides[ply]} ${move}\n`).join("")}genmove ${sides[moves.length]}\n`;
    const [, column, row] = execFileSync(parlour, gtp, { input, encoding: "utf8" }).match(/= ([A-H])(\d)/);

    const players = sides[moves.length] === "black" ? "cpu7,human" : "human,cpu7";
    await page.goto(`#/reversi?players=${players}&moves=${moves.join("")}`);
    await expect(page.locator("[data-state=stone]")).toHaveCount(4 + moves.length + 1);
    const chosen = page.getByRole("gridcell").nth(8 * (row - 1) + "ABCDEFGH".indexOf(column));
    await expect(chosen).toHaveAttribute("data-state", "stone");
  }
});

test("the weights are fetched only for a game against the computer on the standard board", async ({
  page,
  context,
}) => {
  const fetched = [];
  context.on("request", (request) => request.url().includes("weights") && fetched.push(request.url()));
  await page.goto("#/reversi?players=cpu1,human&board=..../.10./.01./....");
  await expect(page.locator("[data-state=stone]")).toHaveCount(5);
  await page.goto("#/reversi?players=human,human");
  await expect(page.locator("[data-state=legal]")).toHaveCount(4);
  expect(fetched).toEqual([]);
  await page.goto("#/reversi");
  await expect.poll(() => fetched).toHaveLength(1);
});

for (const [fault, answer] of Object.entries({
  missing: (route) => route.abort(),
  damaged: (route) => route.fulfill({ body: "<html>" }),
})) {
  test(`with the weights ${fault}, the game says so and plays on`, async ({ page, context }) => {
    await context.route("**/weights.bin*", answer);
    await page.goto("#/reversi?players=cpu5,human");
    await expect(page.getByRole("alert")).toContainText("plays on with a simpler search");
    await expect(page.locator("[data-state=stone]")).toHaveCount(5);
  });
}
