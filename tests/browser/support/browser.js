// Finds the machine's Chromium. Run as a script, it prints the path.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @param {string} name */
const onPath = (name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));

const candidates = [
  ...["chromium", "chromium-browser", "google-chrome"].flatMap(onPath),
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

/**
 * Without a path, Playwright uses its own download.
 * @type {import("@playwright/test").LaunchOptions}
 */
export const launchOptions = { executablePath: process.env.CHROMIUM ?? candidates.find(existsSync) };

/**
 * The headless shell, where there is one. It opens no window for each test, which makes the suite much quicker.
 * @type {import("@playwright/test").LaunchOptions}
 */
export const quickLaunchOptions = {
  executablePath:
    process.env.CHROMIUM ?? onPath("chromium-headless-shell").find(existsSync) ?? launchOptions.executablePath,
};

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(launchOptions.executablePath ?? "");
