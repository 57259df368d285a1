import { readdirSync } from "node:fs";
import { launchOptions } from "./support/browser.js";
import { buildOf, copyAsNextBuild, test } from "./support/deployment.js";
import { button, cellAt, cells, expect } from "./support/test.js";

const RELEASE = { tag: "@release" };
const DIST = process.env.PARLOUR_DIST ?? "dist";

// Only the whole browser can say whether a site can be installed.
test.use({ serviceWorkers: "allow", launchOptions });

const expectBuild = (page, folder) => expect(page.locator("html")).toHaveAttribute("data-build", buildOf(folder));
const stones = (page) => page.locator("[data-state=stone]");
const nextBuild = () => copyAsNextBuild(DIST, test.info().outputPath("next"));
const untilServed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const expectOffline = (page, text) => expect(page.getByRole("status").filter({ hasText: text })).toBeVisible();

/** Breaks the connection for a file that only the service worker asks for. */
const dropIcon = (path, response) => path.endsWith("icon-512.png") && response.destroy();

async function visit(page, url) {
  await page.goto(url);
  await untilServed(page);
}

/** Deploys a build, and waits until the browser has fetched it. */
async function deploy(page, host, folder) {
  host.folder = folder;
  await page.evaluate(async () => (await navigator.serviceWorker.getRegistration()).update());
  await expect.poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting))).toBe(true);
}

test("it can be installed", RELEASE, async ({ page, site }) => {
  await visit(page, site.url);
  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: "Parlour", startUrl: site.url });
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter((error) => error.errorId !== "in-incognito")).toEqual([]);
});

for (const [command, folder] of [
  ["./dev build", DIST],
  ["trunk build --release", "target/plain-dist"],
]) {
  test(
    `after one visit to the site of ${command}, every game and coach works with no server`,
    RELEASE,
    async ({ page, context, host }) => {
      host.folder = folder;
      await visit(page, host.url);
      host.close();
      await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
      const kept = await page.evaluate(async () => {
        const requests = await (await caches.open((await caches.keys())[0])).keys();
        return requests.map(({ url }) => new URL(url).pathname.slice(location.pathname.length));
      });
      const built = readdirSync(folder, { recursive: true }).filter((path) => /\.\w+$/.test(path));
      expect([...kept, "service-worker.js", "assets/preview.jpg"].sort()).toEqual(built.sort());

      await page.goto(`${host.url}#/reversi?players=human,cpu7`);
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

      await page.goto(`${host.url}#/mines?layout=*../.../..*`);
      await cellAt(page, 0, 2).click();
      await button(page, "Hint").click();
      await expect(page.locator("main")).toContainText(/safe cell/);

      await page.goto(`${host.url}#/learn?game=reversi&lesson=corners`);
      await expect(button(page, "Show me")).toBeVisible();

      await page.goto(`${host.url}#/pairs`);
      await cells(page).first().click();
      await expect(cells(page).first()).toHaveAttribute("data-state", "front");

      await page.goto(`${host.url}#/ikura`);
      await expect(page.locator("main")).toHaveAttribute("data-scene", "title");
      expect(failed).toEqual([]);
    },
  );
}

test(
  "a failed download is tried again without being asked, and Settings says how it stands",
  RELEASE,
  async ({ page, host }) => {
    host.intercept = dropIcon;
    await page.goto(`${host.url}#/settings`);
    await expectOffline(page, "Not ready for offline use");
    host.intercept = undefined;
    await expectOffline(page, "Ready to play offline");

    await untilServed(page);
    host.close();
    await page.reload();
    await expectOffline(page, "Ready to play offline");
  },
);

test("Settings can try a failed download again at once", RELEASE, async ({ page, host }) => {
  host.intercept = dropIcon;
  await page.clock.install();
  await page.goto(`${host.url}#/settings`);
  await expectOffline(page, "Not ready for offline use");
  // With the page's timers stopped, only the button can do it.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  await expectOffline(page, "Not ready for offline use");
  host.intercept = undefined;
  await button(page, "Try again").click();
  await expectOffline(page, "Ready to play offline");
});

test("a copy that another site of the origin has deleted is fetched again", RELEASE, async ({ page, host }) => {
  await visit(page, `${host.url}#/settings`);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  // A touched page is not reloaded for the new service worker.
  await page.getByRole("heading", { name: "Offline use" }).click();
  await expectOffline(page, "Ready to play offline");
  host.close();
  const later = await page.context().newPage();
  await later.goto(`${host.url}#/pairs`);
  await expect(cells(later)).toHaveCount(20);
});

test("Settings says so in a browser with no service workers", async ({ page, host }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.goto(`${host.url}#/settings`);
  await expectOffline(page, "Offline use isn't available");
});

test(
  "a new deployment waits for the game and for other tabs, and then replaces every file",
  RELEASE,
  async ({ page, context, host }) => {
    const next = nextBuild();
    await visit(page, `${host.url}#/pairs`);
    const other = await context.newPage();
    await visit(other, `${host.url}#/pairs`);
    await cells(other).first().click();
    await page.getByRole("heading", { name: "Pairs" }).click();

    await deploy(page, host, next);

    // The old page now loads Reversi and the worker for the first time, and must get its own.
    host.sent.length = 0;
    await page.goto(`${host.url}#/reversi`);
    await cellAt(page, 4, 5).click();
    await expect(stones(page)).toHaveCount(6);
    expect(host.sent.filter(({ path }) => path !== "service-worker.js")).toEqual([]);

    await page.getByRole("link", { name: "Home" }).click();
    await page.waitForTimeout(3000);
    await expectBuild(page, DIST);
    await expectBuild(other, DIST);

    await other.close();
    await expectBuild(page, next);
    await page.getByRole("link", { name: /Reversi.*Continue/ }).click();
    await expect(stones(page)).toHaveCount(6);
    expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringContaining(buildOf(next))]);
  },
);

test("a new deployment leaves a game alone until its page is opened again", RELEASE, async ({ page, host }) => {
  const next = nextBuild();
  await visit(page, `${host.url}#/reversi?players=human,human`);
  await cellAt(page, 4, 5).click();
  await deploy(page, host, next);
  await page.waitForTimeout(3000);
  await expectBuild(page, DIST);

  await page.reload();
  await expectBuild(page, next);
  await expect(stones(page)).toHaveCount(5);
});

/** Plays a move on a first visit, during which the site is deployed anew. Gives the new build. */
async function playAcrossDeployment(page, host) {
  const next = nextBuild();
  await page.addInitScript(() => {
    const register = ServiceWorkerContainer.prototype.register;
    const deployed = new Promise((resolve) => (window.deployed = resolve));
    ServiceWorkerContainer.prototype.register = (url) =>
      deployed.then(() => register.call(navigator.serviceWorker, url));
  });
  await page.goto(`${host.url}#/reversi?players=human,human`);
  await cellAt(page, 4, 5).click();
  host.folder = next;
  await page.evaluate(() => window.deployed());
  await untilServed(page);
  return next;
}

test("a deployment just after a first visit waits for the game too", RELEASE, async ({ page, host }) => {
  const next = await playAcrossDeployment(page, host);
  await page.waitForTimeout(1000);
  await cellAt(page, 5, 5).click();
  await expect(stones(page)).toHaveCount(6);
  await expectBuild(page, DIST);

  await page.getByRole("link", { name: "Home" }).click();
  await expectBuild(page, next);
});

test("a page whose code went with the old deployment opens in the new one", RELEASE, async ({ page, host, faults }) => {
  const next = await playAcrossDeployment(page, host);
  await page.goto(`${host.url}#/pairs`);
  await expectBuild(page, next);
  await expect(cells(page)).toHaveCount(20);
  faults.length = 0;
});
