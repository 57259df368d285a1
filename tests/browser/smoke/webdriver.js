// Just enough of the W3C WebDriver protocol for the smoke test. Playwright drives only its own
// builds of Firefox and WebKit, and these are the ones that people have.

import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "../support/server.js";

const BROWSERS = {
  firefox: { driver: "geckodriver", capabilities: { "moz:firefoxOptions": { args: ["-headless"] } } },
  webkit: { driver: "WebKitWebDriver", capabilities: {} },
};

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

/** Tries until `attempt` succeeds, for a minute at most. */
async function until(what, attempt) {
  let failure = "";
  for (const end = Date.now() + 60_000; Date.now() < end; await sleep(100)) {
    try {
      return await attempt();
    } catch (error) {
      failure = error;
    }
  }
  throw new Error(`Gave up waiting for ${what}. ${failure}`);
}

export async function launch(name) {
  const { driver, capabilities } = BROWSERS[name];
  const port = await freePort();
  const child = spawn(driver, [`--port=${port}`], { stdio: "ignore" });

  async function send(method, path, body) {
    const request = { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  }

  await until(driver, () => send("GET", "/status"));
  const session = await send("POST", "/session", { capabilities: { alwaysMatch: capabilities } }).catch((error) => {
    child.kill();
    throw error;
  });
  const post = (path, body = {}) => send("POST", `/session/${session.sessionId}${path}`, body);
  const find = (selector) => until(selector, () => post("/element", { using: "css selector", value: selector }));
  await post("/window/rect", { width: 1280, height: 800 });

  return {
    find,
    open: (url) => post("/url", { url }),
    reload: () => post("/refresh"),
    run: (script, ...args) => post("/execute/sync", { script: `return (${script})(...arguments)`, args }),
    screenshot: async () => Buffer.from(await send("GET", `/session/${session.sessionId}/screenshot`), "base64"),
    async click(selector) {
      const origin = { [ELEMENT]: (await find(selector))[ELEMENT] };
      const actions = [
        { type: "pointerMove", origin, x: 0, y: 0 },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      await post("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    async press(value) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
      await post("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    async quit() {
      await send("DELETE", `/session/${session.sessionId}`).finally(() => child.kill());
    },
  };
}
