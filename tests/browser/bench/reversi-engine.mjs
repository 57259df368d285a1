// Times Reversi's solver beside its peers, in CPU seconds on one thread, natively and as wasm.
// docs/reversi-engine.md has the command.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";

const { values: options } = parseArgs({
  options: {
    positions: { type: "string", default: "tests/data/reversi/endgames.obf" },
    parlour: { type: "string", default: "target/release/parlour" },
    site: { type: "string", default: "dist" },
    scrzebra: { type: "string" },
    edax: { type: "string" },
    egaroucid: { type: "string" },
    runs: { type: "string", default: "3" },
  },
});

/** @typedef {{ squares: string, side: string, score: number, scores: Map<string, number> }} Problem */

/** @type {Problem[]} */
const problems = readFileSync(options.positions, "utf8")
  .split("\n")
  .filter((line) => line.trim())
  .map((line) => {
    const listed = [...line.matchAll(/([A-H][1-8]):([+-]?\d+)/g)];
    const scores = new Map(listed.map(([, move, score]) => [move.toLowerCase(), Number(score)]));
    return { squares: line.slice(0, 64), side: line[65], score: Math.max(...scores.values()), scores };
  });

/**
 * Runs a program in its own folder, where the peers keep their data.
 * @param {string} program
 * @param {string[]} args
 * @param {string} [input]
 */
function run(program, args, input = "") {
  const timed = ["-c", 'TIMEFORMAT="%U %S"; time "$@"', "bash", resolve(program), ...args];
  const { stdout, stderr, status } = spawnSync("bash", timed, { cwd: dirname(program), input, encoding: "utf8" });
  if (status !== 0) throw new Error(`${program} failed: ${stderr}`);
  const [user, system] = stderr.trim().split(/\s/).slice(-2).map(Number);
  return { output: stdout, seconds: user + system };
}

/** @param {() => unknown} work */
async function cpuSeconds(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/**
 * @param {string} solver
 * @param {(number | undefined)[]} scores
 */
function checkScores(solver, scores) {
  const wrong = problems.findIndex((problem, index) => scores[index] !== problem.score);
  if (wrong >= 0) throw new Error(`${solver} gives ${scores[wrong]} for position ${wrong + 1}`);
}

/** Loads the site's worker into this process. Its clock stands still, so level 10 always solves. */
async function loadWorker() {
  /** @type {(message: unknown) => void} */
  let receive = () => {};
  const scope = Object.assign(globalThis, {
    onmessage: /** @type {(event: { data: unknown[] }) => void} */ () => {},
    postMessage: (/** @type {unknown} */ message) => receive(message),
    fetch: async (/** @type {string} */ path) => new Response(readFileSync(join(options.site, path))),
  });
  performance.now = () => 0;
  // By its own path, Node would not know that it is a module.
  const bindings = await import(
    `data:text/javascript;base64,${readFileSync(join(options.site, "worker.js"), "base64")}`
  );
  const { memory } = bindings.initSync({ module: readFileSync(join(options.site, "worker_bg.wasm")) });

  /**
   * @param {Problem} problem
   * @param {number} level
   * @returns {Promise<string>}
   */
  function choose({ squares, side }, level) {
    const board = squares.replace(/./g, (stone) => ".01"["-XO".indexOf(stone)]).replace(/.{8}(?!$)/g, "$&/");
    // `MoveJob` in postcard: the board, its colours, the turn, the level and the seed.
    const job = Uint8Array.of(board.length, ...Buffer.from(board), 2, "XO".indexOf(side), level, 0);
    return new Promise((answered, failed) => {
      receive = (message) => {
        if (message instanceof Uint8Array) answered(`${"abcdefgh"[message[1]]}${message[0] + 1}`);
        else if (message !== null) failed(new Error(String(message)));
      };
      scope.onmessage({ data: ["reversi.move", job, "assets/reversi/weights.bin"] });
    });
  }
  return { choose, megabytes: () => Math.round(memory.buffer.byteLength / 1e6) };
}

/**
 * Loads Egaroucid for Web from its `ai.js`, and gives a function that solves up to 24 empty squares.
 * @param {string} script
 */
async function loadEgaroucid(script) {
  const quiet = () => {};
  /** @type {any} */
  const peer = { wasmBinary: readFileSync(script.replace(/js$/, "wasm")), print: quiet, printErr: quiet };
  await new Promise((ready) => {
    peer.onRuntimeInitialized = ready;
    const start = new Function("Module", "require", "__dirname", readFileSync(script, "utf8"));
    start(peer, createRequire(import.meta.url), dirname(script));
  });
  peer._init_ai(peer._malloc(4));
  const board = peer._malloc(64 * 4);
  return (/** @type {Problem} */ { squares, side }) => {
    peer.HEAP32.set(
      Array.from(squares, (stone) => "XO".indexOf(stone)),
      board / 4,
    );
    return (peer._ai_js(board, 21, "XO".indexOf(side)) % 1000) - 100;
  };
}

const scratch = mkdtempSync(join(tmpdir(), "reversi-engine-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
const [script, results] = [join(scratch, "positions"), join(scratch, "results")];
writeFileSync(script, problems.map(({ squares, side }) => `${squares} ${side}\n`).join(""));

const worker = await loadWorker();
const { parlour, scrzebra, edax, egaroucid } = options;
const solveWithEgaroucid = egaroucid && (await loadEgaroucid(egaroucid));

/** @type {Record<string, "" | undefined | (() => number | Promise<number>)>} */
const measures = {
  "solve: Parlour": () => {
    const { output, seconds } = run(parlour, ["reversi", "solve", "--threads", "1", script]);
    checkScores(
      "Parlour",
      output
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).score),
    );
    return seconds;
  },
  "solve: Zebra":
    scrzebra && (() => run(scrzebra, ["-n", "1", "-b", "0", "-e", "0", "-script", script, results]).seconds),
  "solve: Parlour in wasm": () =>
    cpuSeconds(async () => {
      const scores = [];
      // A search for a level below 10 empties the table, so that no run gains from the last.
      await worker.choose(problems[0], 1);
      for (const problem of problems) scores.push(problem.scores.get(await worker.choose(problem, 10)));
      checkScores("The worker's move", scores);
    }),
  "solve: Egaroucid for Web":
    solveWithEgaroucid && (() => cpuSeconds(() => checkScores("Egaroucid", problems.map(solveWithEgaroucid)))),
  "perft 11: Parlour": () => run(parlour, ["reversi", "perft", "11"]).seconds,
  "perft 11: Edax": edax && (() => run(edax, ["-n", "1", "-count", "games", "11"]).seconds),
};

/** @type {Record<string, number[]>} */
const seconds = {};
for (let turn = 0; turn < Number(options.runs); turn++) {
  for (const [name, measure] of Object.entries(measures)) {
    if (measure) seconds[name] = [...(seconds[name] ?? []), Number((await measure()).toFixed(2))];
  }
}
console.table(seconds);
console.log(`The worker's memory: ${worker.megabytes()} MB`);
