// Plays each game in Firefox or WebKit: `./dev smoke firefox`. It leaves screenshots in target/screenshots/.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "../support/server.js";
import { launch } from "./webdriver.js";

const name = process.argv[2];
const site = await serve();
const browser = await launch(name);
after(() => browser.quit().finally(site.close));

const ESCAPE = "\uE00C";
const cell = (row, column) => `[role=row]:nth-child(${row + 1}) > :nth-child(${column + 1})`;

/** Waits for the flips, and keeps a picture. */
async function photograph(game) {
  await sleep(1500);
  const picture = await browser.screenshot();
  mkdirSync("target/screenshots", { recursive: true });
  writeFileSync(`target/screenshots/${name}-${game}.png`, picture);
  return picture;
}

/** How light the picture is at the middle of an element, from 0 to 255. */
async function lightness(picture, selector) {
  const measure = async (data, selector) => {
    const image = new Image();
    image.src = `data:image/png;base64,${data}`;
    await image.decode();
    const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
    const pen = document.createElement("canvas").getContext("2d");
    pen.drawImage(image, -(x + width / 2) * devicePixelRatio, -(y + height / 2) * devicePixelRatio);
    const [red, green, blue] = pen.getImageData(0, 0, 1, 1).data;
    return (red + green + blue) / 3;
  };
  return browser.run(measure, picture.toString("base64"), selector);
}

test("Reversi: stones show their new face after one flip and after two, and the engine answers", async () => {
  await browser.open(`${site.url}#/reversi?players=human,human`);
  await browser.click(`${cell(4, 5)}[data-state=legal]`);
  await browser.click(`${cell(5, 5)}[data-state=legal]`);
  await browser.click(`${cell(5, 4)}[data-state=legal]`);
  await browser.click(`${cell(3, 5)}[data-state=legal]`);
  const picture = await photograph("reversi");
  for (const [row, column] of [
    [3, 3],
    [3, 4],
    [4, 3],
    [4, 4],
    [4, 5],
    [5, 4],
  ]) {
    const colour = await browser.run((at) => document.querySelector(at).dataset.colour, cell(row, column));
    assert.equal((await lightness(picture, cell(row, column))) > 128, colour === "1", `stone ${row},${column}`);
  }

  await browser.open(`${site.url}#/reversi?players=cpu7,human`);
  await browser.find("[role=gridcell].last[data-colour='0']");
  await browser.find("[data-state=legal]");
  assert.equal(await browser.run(() => document.querySelector("#app [role=alert]")), null);
});

test("Reversi: a friend's move is played, and the explorer opens", async () => {
  await browser.open(`${site.url}#/reversi?moves=f5&players=friend,human&with=0123456789ab`);
  await browser.click(`${cell(5, 3)}[data-state=legal]`);
  await browser.find(`${cell(5, 3)}[data-state=stone]`);
  await photograph("friend");
  await browser.open(`${site.url}#/reversi?view=analysis&moves=f5d6c3d3`);
  await browser.find(".reversi-branches tbody tr");
  await photograph("explorer");
  assert.match(await browser.run(() => document.querySelector(".reversi-branches").textContent), /c4 Tiger/);
});

test("Pairs: cards turn face up, and a game can be finished and reloaded", async () => {
  await browser.open(`${site.url}#/pairs?deck=0,1,0,1&rows=2`);
  await browser.find("[data-state=back]");
  const dealt = await photograph("pairs");
  const back = await lightness(dealt, cell(0, 0));
  for (const card of [cell(0, 1), cell(1, 0), cell(1, 1)]) {
    assert.ok(Math.abs((await lightness(dealt, card)) - back) < 10, `${card} is drawn like the first card`);
  }
  await browser.click(cell(0, 0));
  await browser.click(cell(1, 0));
  await browser.find("[data-state=matched]");
  assert.notEqual(await lightness(await photograph("pairs"), cell(0, 0)), back);
  await browser.click(cell(0, 1));
  await browser.click(cell(1, 1));
  await browser.find("main[data-status=over]");
  await browser.reload();
  await browser.find("main[data-status=over]");
});

// No right click: WebKitWebDriver never lets go of that button.
test("Minesweeper: a key flags, and a flood wins", async () => {
  await browser.open(`${site.url}#/mines?layout=*..../...../...../....*`);
  await browser.find("[data-state=covered]");
  await browser.run((at) => document.querySelector(at).focus(), cell(0, 0));
  await browser.press("f");
  await browser.find(`${cell(0, 0)}[data-state=flag]`);
  await browser.click(cell(2, 2));
  await browser.find("main[data-status=won]");
  await photograph("mines");
});

test("Ikura: a round starts, draws and pauses", async () => {
  await browser.open(`${site.url}#/ikura`);
  await browser.find("main[data-scene=title]");
  await browser.click("canvas");
  await browser.find("main[data-scene=game]");
  await photograph("ikura");
  const drawn = () => document.querySelector("canvas").toDataURL();
  const before = await browser.run(drawn);
  await sleep(500);
  assert.notEqual(await browser.run(drawn), before);
  await browser.press(ESCAPE);
  await browser.find("main[data-scene=pause]");
});
