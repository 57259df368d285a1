import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { serve } from "./support/server.js";
import { button, cellAt, cells, expect, test } from "./support/test.js";

const NEXT = "target/next-dist";

test.use({ serviceWorkers: "allow" });

const buildOf = (folder) => readFileSync(`${folder}/index.html`, "utf8").match(/data-build="?(\d+)/)[1];
const expectBuild = (page, folder) => expect(page.locator("html")).toHaveAttribute("data-build", buildOf(folder));
const stones = (page) => page.locator("[data-state=stone]");

async function visit(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

test("it can be installed", async ({ page, site }) => {
  await visit(page, site.url);
  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: "Parlour", startUrl: site.url });
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter((error) => error.errorId !== "in-incognito")).toEqual([]);
});

test("after one visit, every game and coach works with no server", async ({ page, context }) => {
  const site = await serve();
  await visit(page, site.url);
  site.close();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  const kept = await page.evaluate(async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return requests.map(({ url }) => new URL(url).pathname.slice(location.pathname.length));
  });
  const built = readdirSync("dist", { recursive: true }).filter((path) => /\.\w+$/.test(path));
  expect([...kept, "service-worker.js"].sort()).toEqual(built.sort());

  await page.goto(`${site.url}#/reversi?players=human,cpu7`);
  await page.reload();
  const failed = [];
  // The browser fetches these two for itself.
  const isOurs = (url) => !/service-worker\.js|icon\.svg/.test(url);
  context.on("requestfailed", (request) => {
    // Leaving a page aborts what it was fetching.
    if (isOurs(request.url()) && !request.failure().errorText.includes("ABORTED")) failed.push(request.url());
  });
  await cellAt(page, 4, 5).click();
  await expect(stones(page)).toHaveCount(6);
  await expect(page.getByRole("alert")).toHaveCount(0);

  await page.goto(`${site.url}#/mines?layout=*../.../..*`);
  await cellAt(page, 0, 2).click();
  await button(page, "Hint").click();
  await expect(page.locator("main")).toContainText(/safe cell/);

  await page.goto(`${site.url}#/pairs`);
  await cells(page).first().click();
  await expect(cells(page).first()).toHaveAttribute("data-state", "front");

  await page.goto(`${site.url}#/ikura`);
  await expect(page.locator("main")).toHaveAttribute("data-scene", "title");
  expect(failed).toEqual([]);
});

test("a new deployment waits for the game and for other tabs, and then replaces every file", async ({
  page,
  context,
}) => {
  test.setTimeout(600_000);
  // A real second build, whose page and file names differ from the first's.
  execFileSync("./dev", ["build", "--filehash", "false", "--dist", NEXT], { stdio: "pipe" });
  expect(buildOf(NEXT)).not.toBe(buildOf("dist"));

  const site = await serve();
  await visit(page, `${site.url}#/reversi`);
  const other = await context.newPage();
  await visit(other, `${site.url}#/pairs`);
  await cells(other).first().click();
  await page.getByRole("heading", { name: "Reversi" }).click();

  site.folder = NEXT;
  await page.evaluate(async () => (await navigator.serviceWorker.getRegistration()).update());
  await expect.poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting))).toBe(true);

  // The old page now loads its worker for the first time, and must get its own.
  site.sent.length = 0;
  await cellAt(page, 4, 5).click();
  await expect(stones(page)).toHaveCount(6);
  expect(site.sent.filter(({ path }) => path !== "service-worker.js")).toEqual([]);

  await page.getByRole("link", { name: "Home" }).click();
  await page.waitForTimeout(1000);
  await expectBuild(page, "dist");
  await expectBuild(other, "dist");

  await other.close();
  await page.reload();
  await expectBuild(page, NEXT);
  await page.getByRole("link", { name: /Reversi.*Continue/ }).click();
  await expect(stones(page)).toHaveCount(6);
  expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringContaining(buildOf(NEXT))]);
  site.close();
});
