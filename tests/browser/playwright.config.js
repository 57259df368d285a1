import { defineConfig } from "@playwright/test";
import { quickLaunchOptions } from "./support/browser.js";

export default defineConfig({
  testMatch: "*.spec.js",
  outputDir: "../../target/test-results",
  forbidOnly: Boolean(process.env.CI),
  // One more than two cores, since some tests only wait for a timer.
  workers: 3,
  // A test that passes only at its second try is listed as flaky, and should be mended.
  retries: 1,
  reporter: "list",
  // These bound a hang. No test measures speed.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: quickLaunchOptions,
    actionTimeout: 20_000,
    locale: "en-US",
    viewport: { width: 1280, height: 720 },
    // The offline tests allow it. Elsewhere it would only fetch the whole site for every test.
    serviceWorkers: "block",
  },
});
