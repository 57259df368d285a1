import { button, cells, expect, expectAccessible, overflow, PHONE, test } from "./support/test.js";

const GAMES = { reversi: "Reversi", pairs: "Pairs", mines: "Minesweeper", ikura: "Ikura" };
const heading = (page) => page.getByRole("heading", { level: 1 });

test("the page paints before the wasm arrives", async ({ page }) => {
  await page.route("**/*.wasm", () => {});
  await page.goto("", { waitUntil: "commit" });
  await expect(heading(page)).toHaveText("Parlour");
  await expect(page.locator("main")).toHaveCount(0);
});

test("home shows each game's picture, and Back returns to it", async ({ page }) => {
  await page.goto("");
  for (const [route, name] of Object.entries(GAMES)) {
    const cover = page.locator(`a.cover[href="#/${route}"]`);
    await expect(cover.locator("img")).not.toHaveJSProperty("naturalWidth", 0);
    await cover.click();
    await expect(page).toHaveTitle(`${name} · Parlour`);
    await expect(page.locator("main:not(.home)")).toBeVisible();
    await page.goBack();
  }
  await expect(page).toHaveTitle("Parlour");
  await expectAccessible(page);
});

test("home's examples lead to the coach, which says the same, and a link has a preview", async ({ page }) => {
  await page.goto("");
  const preview = await page.locator("meta[property='og:image']").getAttribute("content");
  expect((await page.request.get(preview.slice(preview.indexOf("assets/")))).ok()).toBe(true);
  await page.getByRole("link", { name: /Learn this pattern/ }).click();
  await expect(page.getByRole("heading", { name: /1-2-1/ })).toBeVisible();
  await page.goBack();
  await page.getByRole("link", { name: /See the coach review/ }).click();
  await expect(page.locator(".reversi-verdict")).toContainText(/X-square, beside the empty corner h8/);
});

test("a deep link plays after a reload, and no request leaves the site", async ({ page, site }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto("#/reversi?players=human,cpu1");
  await page.locator("[data-state=legal]").first().click();
  await page.reload();
  await expect(page.locator("[data-state=stone]")).toHaveCount(6);
  expect(requests.filter((url) => !url.startsWith(site.url) && !url.startsWith("blob:"))).toEqual([]);
});

test("a hash that leads nowhere gives home or a way there", async ({ page }) => {
  await page.goto("#/reversi");
  for (const hash of ["#main", "#/nope", "#/%", "#/<b>x</b>"]) {
    await page.evaluate((hash) => location.assign(hash), hash);
    await expect(page.getByRole("alert")).toContainText(`no page at “${hash.slice(0, 2)}`);
  }
  await expectAccessible(page);
  await page.locator("main").getByRole("link", { name: "Home" }).click();
  await expect(page.locator("a.cover")).toHaveCount(4);
  await page.evaluate(() => location.assign("#"));
  await expect(page.locator("a.cover")).toHaveCount(4);
});

test("a bad link names its parameter, and offers a game", async ({ page }) => {
  for (const link of [
    "mines?size=0x0",
    "mines?size=99999x99999",
    "mines?mines=-1",
    "pairs?cards=1",
    "pairs?rows=0",
    "reversi?moves=f5d6f5",
    "reversi?board=01/0",
  ]) {
    await page.goto(`#/${link}`);
    await expect(page.getByRole("alert")).toContainText(`“${link.match(/\?(\w+)/)[1]}”`);
  }
  await page.getByRole("link", { name: "Play your own game" }).click();
  await expect(cells(page)).toHaveCount(64);
});

for (const [route, name] of Object.entries(GAMES)) {
  test(`${name} fits the window, is accessible, and says how to play in pictures`, async ({ page }) => {
    await page.goto(`#/${route}`);
    await expect(page.locator("main:not([data-scene=loading])")).toBeVisible();
    for (const viewport of [{ width: 1280, height: 720 }, PHONE]) {
      await page.setViewportSize(viewport);
      await expect.poll(() => overflow(page)).toEqual({ across: 0, down: 0 });
    }
    // The narrowest phone, one on its side, and a desktop at 200 %.
    for (const [width, height] of [
      [320, 568],
      [844, 390],
      [640, 360],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(async () => (await overflow(page)).across).toBe(0);
    }
    await page.setViewportSize(PHONE);
    await expectAccessible(page);

    await button(page, "How to play").click();
    await expect(page.getByRole("dialog")).toBeVisible();
    const pictures = await page.getByRole("dialog").locator("img").all();
    expect(pictures.length).toBeGreaterThanOrEqual(3);
    for (const picture of pictures) await expect(picture).not.toHaveJSProperty("naturalWidth", 0);
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await expect(button(page, "How to play")).toBeFocused();
    await expect(heading(page)).toHaveText(name);
  });
}

test("a panic shows its cause and a button that reloads", async ({ page, faults }) => {
  await page.goto("");
  await expect(page.locator("a.cover")).toHaveCount(4);
  await page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("out of order");
    };
  });
  await page.locator("a.cover", { hasText: "Pairs" }).click();
  await expect(page.getByRole("alert")).toContainText("Parlour has stopped");
  await expect(page.locator("#crash-cause")).toContainText("no random numbers");
  await button(page, "Reload").click();
  await expect(cells(page)).toHaveCount(20);
  faults.length = 0;
});

test("a wasm file that doesn't arrive gives the same message", async ({ page, faults }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("");
  await expect(button(page, "Reload")).toBeVisible();
  faults.length = 0;
});

test("a game's code that doesn't arrive is reported, and can be tried again", { tag: "@release" }, async ({ page }) => {
  await page.route("**/split_pairs.wasm", (route) => route.abort());
  await page.goto("#/pairs");
  await expect(page.getByRole("alert")).toContainText("couldn't be fetched");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(cells(page)).toHaveCount(20);
});

test("a worker that doesn't arrive is reported, and can be tried again", async ({ page, context }) => {
  await context.route("**/worker_bg.wasm*", (route) => route.abort());
  await page.goto("#/reversi?players=cpu1,human");
  await expect(page.getByRole("alert")).toContainText("couldn't start thinking");
  await context.unrouteAll();
  await button(page, "Try again").click();
  await expect(page.locator("[data-state=stone]")).toHaveCount(5);
});
