import { readFileSync } from "node:fs";
import { sentBy } from "./support/challenge.js";
import { expectScene, frames, open, press, rows, runTo, SAMPLE, start, storeRanking } from "./support/ikura.js";
import { button, expect, expectAccessible, test } from "./support/test.js";

/** The sample round as a challenge. `cargo test` opens the same link natively. */
const CHALLENGE = readFileSync(new URL("../data/ikura/challenge.txt", import.meta.url), "utf8").trim();

const debug = (page) => page.locator(".ikura-debug");

test("a challenge plays beside its ghost, outlasts a reload, and is answered", async ({ page }) => {
  await start(page, `debug&${CHALLENGE}.`);
  await expect(page.locator(".target")).toHaveText(/Challenge from はな.*16930 points/);
  await frames(page, 100, 15);
  await press(page, "Escape", "pause");
  await page.reload();
  await runTo(page, "pause");
  await press(page, "Enter", "game");
  await frames(page, 1);
  await expect(debug(page)).toContainText(/step 401 .* ghost [1-9]/);
  await runTo(page, "ranking");
  await expect(page.locator(".both-results")).toHaveText(/^はな wins\.はな16930 pointsYou\d+ points$/);
  await expect(rows(page)).toHaveCount(1);
  await expectAccessible(page);
  const answer = await sentBy(page, "Answer", "<b>Ben</b>");

  await button(page, "Try again").click();
  await expect(page.locator(".target")).toContainText("Your second try");
  await page.goto(`${answer}).`);
  await expect(page.locator(".both-results bdi")).toHaveText(["はな", "<b>Ben</b>"]);
  await expect(page.locator("canvas")).toHaveCount(0);
});

test("a tape that is changed or cut short is named as such", async ({ page }) => {
  await page.goto(`#/ikura?${CHALLENGE.replace(/(beat=.{50})./, "$1")}`);
  await expect(page.getByRole("alert")).toContainText("damaged or changed");
  await page.goto(`#/ikura?${CHALLENGE.slice(0, 200)}`);
  await expect(page.getByRole("alert")).toContainText("cut short");
});

test("a result names the next medal and a fault, and a ranked round can be named later", async ({ page }) => {
  await start(page);
  await runTo(page, "ranking");
  await expect(page.locator(".ikura-medal")).toContainText(/Next: (Bronze at 1000|Silver at 3000)/);
  await expect(page.locator(".coach")).toContainText("You never moved");
  await page.keyboard.press("Space");
  await button(page, "Name number 1").click();
  await page.keyboard.type("Hana K");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(rows(page).locator("bdi")).toHaveText(["Hana K"]);
  await expectScene(page, "ranking");
});

test("the best round earns looks, and can be raced", async ({ page }) => {
  await storeRanking(page, [{}]);
  await open(page);
  await expect(page.locator(".ikura-medal")).toHaveText(`Best: ${SAMPLE.data.score}. Next: Ruby at 25000.`);
  await button(page, "Medals").click();
  await expect(page.getByRole("button", { name: /Crown/ })).toBeDisabled();
  await page.getByRole("button", { name: /Octopus/ }).click();
  await expect(page.getByRole("button", { name: /Octopus/, pressed: true })).toBeVisible();
  await button(page, "Close").click();

  await button(page, "Race your best").click();
  await frames(page, 100, 15);
  await expect(debug(page)).toContainText(/ghost [1-9]/);
  const saves = await page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes("ikura.game.")));
  expect(saves.map(([, save]) => JSON.parse(save).data)).toMatchObject([{ replay: { seed: 67 }, retry: true }]);
});
