import { button, cellAt, expect, expectAccessible, test } from "./support/test.js";

const link = (page, name) => page.getByRole("link", { name });
const talk = (page) => page.locator(".talk");

/** Has the coach play the answer, move by move. */
async function solve(page) {
  await expect(talk(page)).toHaveAttribute("data-mood", "asking");
  while (await button(page, "Show me").isVisible()) await button(page, "Show me").press("Enter");
}

test("a first visit offers the first lesson once, and a move ends the offer", async ({ page }) => {
  await page.goto("#/mines");
  await expect(link(page, "Learn to play")).toHaveAttribute("href", "#/learn?game=mines&lesson=rules");
  await page.reload();
  await expect(page.getByRole("grid")).toBeVisible();
  await expect(link(page, "Learn to play")).toHaveCount(0);

  await page.goto("#/reversi?players=human,human");
  await expect(link(page, "Learn to play")).toBeVisible();
  await cellAt(page, 4, 5).click();
  await expect(link(page, "Learn to play")).toHaveCount(0);
});

test("a lesson outlasts a failed download and a reload, ends with drills, and is ticked", async ({ page }) => {
  await page.goto("#/learn");
  await expect(page.locator(".syllabus")).toHaveCount(2);
  await expectAccessible(page);
  await page.route("**/lessons/*", (route) => route.abort(), { times: 1 });
  await link(page, "The 1-2-1 pattern").first().click();
  await expect(page.getByRole("alert")).toContainText("couldn’t be downloaded");
  await button(page, "Try again").click();

  await solve(page);
  await page.keyboard.press("Enter");
  await expect(page.locator("[role=gridcell]:focus")).toHaveCount(1);
  await page.reload();
  const caption = page.locator("main header .muted");
  await expect(caption).toHaveText(/^2 of/);

  while ((await caption.innerText()) !== "Drill 3 of 3") {
    await solve(page);
    await button(page, "Next").press("Enter");
  }
  await solve(page);
  await button(page, "Finish").press("Enter");
  await expect(link(page, "Next: The 1-2-2-1 pattern")).toBeFocused();
  await page.goto("#/learn?game=mines");
  await expect(page.locator(".syllabus .done")).toContainText("The 1-2-1 pattern");
});

test("a timed run charges for a shown answer, and is kept", async ({ page }) => {
  await page.goto("#/learn?game=mines&view=timed");
  await button(page, "Start").click();
  const drills = Number(await page.locator("main header progress").getAttribute("max"));
  for (let drill = 0; drill < drills; drill++) {
    await solve(page);
    await button(page, drill + 1 < drills ? "Next" : "Finish").press("Enter");
  }
  const rows = page.locator(".paces li");
  await expect(rows).toHaveText(Array(drills / 3).fill(/3 missed\s*\d\d\.\d s/));
  await page.goto("#/learn");
  await link(page, "Timed run").click();
  await expect(page.getByRole("heading", { name: "Your last run" })).toBeVisible();
});

test("a link to a lesson that isn't there names it", async ({ page }) => {
  await page.goto("#/learn?game=mines&lesson=3-3");
  await expect(page.getByRole("alert")).toContainText("“lesson” is wrong: there is none called “3-3”");
});
