// What a visitor sees when the page's own code can't arrive or can't run.

import { test } from "./support/deployment.js";
import { button, cells, expect, expectAccessible } from "./support/test.js";

const FIRST_WASM = /^app.*_bg\.wasm$/;
const SECOND = 1000;

/** Sends the first half of the files that match, and gives a function for each that sends some more. */
function holdBack(host, pattern) {
  const held = [];
  host.intercept = (path, response, body) => {
    if (!pattern.test(path)) return false;
    let sent = 0;
    const sendUpTo = (fraction) => {
      response.write(body.subarray(sent, Math.ceil(fraction * body.length)));
      sent = Math.ceil(fraction * body.length);
      if (fraction === 1) response.end();
    };
    sendUpTo(0.5);
    return held.push(sendUpTo);
  };
  return held;
}

/** Lets time pass on the page until there is a message. Bytes that are still on their way restart the wait. */
const expectAlertInTime = (page, text) =>
  expect(async () => {
    await page.clock.fastForward(10 * SECOND);
    await expect(page.getByRole("alert")).toContainText(text, { useInnerText: true, timeout: 500 });
  }).toPass({ timeout: 8 * SECOND });

for (const [name, pattern] of [
  ["wasm", FIRST_WASM],
  ["script", /^app.*\.js$/],
]) {
  test(`a first ${name} that hangs is reported, and can be tried again`, async ({ page, host, faults }) => {
    holdBack(host, pattern);
    await page.clock.install();
    await page.goto(`${host.url}#/pairs`, { waitUntil: "commit" });
    await expect(page.getByRole("heading", { name: "Parlour", exact: true })).toBeVisible();
    await expectAlertInTime(page, "Parlour couldn't be downloaded");

    host.intercept = undefined;
    await button(page, "Reload").click();
    await expect(cells(page)).toHaveCount(20);
    faults.length = 0;
  });

  test(`a first ${name} that fails is reported at once`, async ({ page, host, faults }) => {
    host.intercept = (path, response) => pattern.test(path) && response.destroy();
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60 * SECOND);
    await page.goto(host.url);
    await expect(page.getByRole("alert")).toContainText("Parlour couldn't be downloaded", { useInnerText: true });
    await expect(button(page, "Reload")).toBeFocused();
    faults.length = 0;
  });
}

test("a slow download that keeps moving is left alone", async ({ page, host }) => {
  const held = holdBack(host, FIRST_WASM);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60 * SECOND);
  await page.goto(`${host.url}#/pairs`, { waitUntil: "domcontentloaded" });
  await expect.poll(() => held.length).toBe(1);
  for (const fraction of [0.6, 0.7, 0.8]) {
    await page.clock.fastForward(6 * SECOND);
    held[0](fraction);
    await page.waitForTimeout(SECOND);
  }
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.clock.resume();
  held[0](1);
  await expect(cells(page)).toHaveCount(20);
});

test("a game's part that hangs is reported, and can be tried again", { tag: "@release" }, async ({ page, host }) => {
  const held = holdBack(host, /split_pairs\.wasm$/);
  await page.clock.install();
  await page.goto(`${host.url}#/pairs`);
  await expect.poll(() => held.length).toBe(1);
  await expectAlertInTime(page, "couldn't be");

  host.intercept = undefined;
  await button(page, "Try again").click();
  await expect(cells(page)).toHaveCount(20);
});

const OLD_BROWSERS = {
  "no :has()": () => {
    const supports = CSS.supports;
    CSS.supports = (condition) => !condition.includes(":has") && supports(condition);
  },
  "no SIMD": () => (WebAssembly.validate = () => false),
  "no WebAssembly": () => delete window.WebAssembly,
};

for (const [lack, disguise] of Object.entries(OLD_BROWSERS)) {
  test(`a browser with ${lack} is told what Parlour needs`, async ({ page, faults }) => {
    await page.addInitScript(disguise);
    await page.goto("#/reversi");
    await page.waitForLoadState("networkidle");
    await expect(page.getByRole("alert")).toContainText("Chrome 109, Firefox 121, Safari 16.4", { useInnerText: true });
    await expect(page.getByRole("grid")).toHaveCount(0);
    await expect(page.getByRole("button")).toHaveCount(0);
    faults.length = 0;
  });
}

test.describe("in Japanese", () => {
  test.use({ locale: "ja-JP" });

  test("only the message that applies is shown, in that language", async ({ page }) => {
    await page.addInitScript(OLD_BROWSERS["no SIMD"]);
    await page.goto("");
    await expect(page.getByRole("alert")).toHaveText(/^このブラウザでは.*\s+.*必要です。$/, { useInnerText: true });
    await expectAccessible(page);
  });
});
