// For the tests that break the network, or deploy the site anew.

import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "./server.js";
import { test as base } from "./test.js";

/** `host` is a server of the test's own. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await serve();
    await use(host);
    host.close();
  },
});

export const buildOf = (folder) => readFileSync(join(folder, "index.html"), "utf8").match(/data-build="?(\d+)/)[1];

/** Copies a site, and changes what a build of other code would: the build's name and the hash in the page's files. */
export function copyAsNextBuild(folder, copy) {
  cpSync(folder, copy, { recursive: true });
  const hashed = readdirSync(copy).filter((name) => name.startsWith("app-"));
  const [page] = hashed[0].match(/^app-[0-9a-f]+/);
  const build = buildOf(folder);
  for (const file of ["index.html", "service-worker.js", `${page}.js`]) {
    const text = readFileSync(join(copy, file), "utf8");
    writeFileSync(join(copy, file), text.replaceAll(page, "app-0").replaceAll(build, String(Number(build) + 1)));
  }
  for (const name of hashed) renameSync(join(copy, name), join(copy, name.replace(page, "app-0")));
  return copy;
}
