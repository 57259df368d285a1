import { readFile } from "node:fs/promises";
import { expectBoard, paste } from "./support/mines.js";
import { button, cellAt, cells, expect, expectAccessible, expectStatus, test } from "./support/test.js";

const RAWVF = `Player: <b>Ann</b>
Board:
0*0*0
Events:
0.00 lc (8 8)
0.00 lr (8 8)
0.20 lc (40 8)
0.25 lr (40 8)
0.40 lc (72 8)
0.45 lr (72 8)`;

const found = (page) => page.getByRole("dialog").getByRole("status");

async function pick(page, buffer) {
  await page.locator("input[type=file]").setInputFiles({ name: "game", mimeType: "application/octet-stream", buffer });
}

test("a replay is watched, exported as EVF, and read back to review or to play", async ({ page }) => {
  await page.goto("#/mines");
  await button(page, "Boards").click();
  await paste(page, RAWVF);
  await expect(found(page)).toContainText(/<b>Ann<\/b>Won0\.45.s3BV3/);
  await expectAccessible(page);
  await button(page, "Watch").click();
  await expectBoard(page, "1F2F1");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export EVF").click()]);
  const evf = await readFile(await download.path());

  await page.goBack();
  await button(page, "Boards").click();
  await pick(page, evf.subarray(0, -10));
  await expect(page.getByRole("alert")).toContainText("the EVF replay is cut short");
  await pick(page, evf);
  await expect(found(page)).toContainText(/Won0\.45.s3BV3/);
  await button(page, "Review").click();
  await expect(page).toHaveURL(/view=review/);

  await page.goBack();
  await button(page, "Boards").click();
  await pick(page, evf);
  await button(page, "Play this board").click();
  await expectBoard(page, ".....");
  await expect(cellAt(page, 0, 0)).toHaveClass("start");
});

test("an imported position survives a reload, and the game's clock goes on from where it was", async ({ page }) => {
  await page.clock.install();
  await page.goto("#/mines?layout=.*.*.");
  await cellAt(page, 0, 0).click();
  await page.clock.fastForward(42_000);
  await expect(page.getByRole("timer")).toContainText(/4[2-9]/);
  await button(page, "Boards").click();
  await paste(page, "3x3x2\nHHH\n121\n000");
  await expect(cells(page)).toHaveCount(9);
  await page.reload();
  await expectBoard(page, ".../121/000");

  await button(page, "Back to game").click();
  await expectBoard(page, "1....");
  await expectStatus(page, "playing");
  await expect(page.getByRole("timer")).toContainText(/4[2-9]|5\d/);
});
