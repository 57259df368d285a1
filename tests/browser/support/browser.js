// Finds the machine's Chromium. Run as a script, it prints the path.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const names = ["chromium", "chromium-browser", "google-chrome"];
const candidates = [
  ...(process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name))),
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

/**
 * Without a path, Playwright uses its own download.
 * @type {import("@playwright/test").LaunchOptions}
 */
export const launchOptions = { executablePath: process.env.CHROMIUM ?? candidates.find(existsSync) };

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(launchOptions.executablePath ?? "");
