// Serves a built site as GitHub Pages does: under a sub-path, gzipped, with real 404s.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

const BASE = "/some/repo/";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** A development build's wasm is too large to be worth compressing. */
const LARGEST_GZIPPED = 3 << 20;

/** @typedef {import("node:http").ServerResponse} Response */

/**
 * @typedef {object} Site
 * @property {string} url
 * @property {string} folder What is served. Set it to deploy another build.
 * @property {{ path: string, bytes: number }[]} sent
 * @property {(path: string, response: Response, body: Buffer) => unknown} [intercept] Stands in for a bad network:
 *   when it gives a truthy value, sending the body is left to it.
 * @property {() => void} close
 */

/**
 * @param {string} folder
 * @returns {Promise<Site>}
 */
export async function serve(folder = process.env.PARLOUR_DIST ?? "dist") {
  /** @type {Map<string, { body: Buffer, encoding: string }>} */
  const files = new Map();

  /** @param {string} file */
  async function load(file) {
    const bytes = await readFile(file);
    const gzipped = bytes.length <= LARGEST_GZIPPED;
    const loaded = { body: gzipped ? gzipSync(bytes) : bytes, encoding: gzipped ? "gzip" : "identity" };
    files.set(file, loaded);
    return loaded;
  }

  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", site.url);
    const path = normalize(pathname.slice(BASE.length) || "index.html");
    const file = join(site.folder, path);
    const found = pathname.startsWith(BASE) && (files.get(file) ?? (await load(file).catch(() => null)));
    if (!found) {
      response.writeHead(404).end("Not found");
      return;
    }
    site.sent.push({ path, bytes: found.body.length });
    response.setHeader("cache-control", "max-age=600");
    response.setHeader("content-encoding", found.encoding);
    response.setHeader("content-type", TYPES[extname(path)] ?? "application/octet-stream");
    if (!site.intercept?.(path, response, found.body)) response.end(found.body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));

  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  /** @type {Site} */
  const site = {
    url: `http://127.0.0.1:${port}${BASE}`,
    folder,
    sent: [],
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}

/** A port for another program to listen on. */
export async function freePort() {
  const probe = createServer();
  await new Promise((listening) => probe.listen(0, "127.0.0.1", () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await new Promise((closed) => probe.close(closed));
  return port;
}
