// Times the Minesweeper coach beside ms_toollib and sgt-mines, and checks its answers with the first.
// It builds ms_toollib itself, and needs Debian's `sgt-puzzles`.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const BOARDS = 200;
const CHECKED_BOARDS = 30;

const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/games"];
const sgtMines = folders.map((folder) => join(folder, "sgt-mines")).find(existsSync) ?? "";
if (!sgtMines) {
  console.error("sgt-mines is missing: install the package sgt-puzzles.");
  process.exit(1);
}

/**
 * Builds and runs a program that reads and prints lines of JSON.
 * @param {string[]} args
 * @param {object[]} lines
 * @returns {any[]}
 */
function cargoRun(args, lines = []) {
  const output = execFileSync("cargo", ["run", "--quiet", "--release", "--locked", ...args], {
    input: lines.map((line) => `${JSON.stringify(line)}\n`).join(""),
    stdio: ["pipe", "pipe", "inherit"],
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** @param {string[]} args */
const lab = (...args) => cargoRun(["--features", "lab", "--bin", "lab", "--", "mines", ...args]);

/** @param {object[]} lines */
const msToollib = (lines) =>
  cargoRun(
    ["--manifest-path", "tests/browser/bench/ms-toollib/Cargo.toml", "--target-dir", "target/ms-toollib"],
    lines,
  );

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/**
 * @param {string} name
 * @param {{ millis: number }[]} runs
 */
function printTimes(name, runs) {
  const millis = runs.map((run) => run.millis);
  const [middle, worst] = [median(millis), Math.max(...millis)].map((time) => time.toFixed(3).padStart(8));
  console.log(`  ${name.padEnd(10)} median ${middle} ms, worst ${worst} ms`);
}

function compareOdds() {
  const ours = lab("odds");
  const theirs = msToollib(ours);
  const differences = ours.map(({ probability }, index) => {
    /** @type {[(number | null)[], number[]]} */
    const [our, their] = [probability.flat(), theirs[index].probability.flat()];
    return Math.max(...our.map((odds, cell) => (odds === null ? 0 : Math.abs(odds - their[cell]))));
  });
  const difference = Math.max(...differences).toExponential(0);
  console.log(`Odds of ${ours.length} Expert positions; they differ by at most ${difference}`);
  printTimes("parlour", ours);
  printTimes("ms_toollib", theirs);
}

/**
 * The CPU time of one run of sgt-mines that makes one board, to the millisecond.
 * @param {string} description
 */
function sgtMillis(description) {
  const timed = ["-c", 'TIMEFORMAT="%3U %3S"; time "$@"', "bash", sgtMines, "--generate", "1", description];
  const { stderr, status } = spawnSync("bash", timed, { encoding: "utf8", env: { ...process.env, LC_ALL: "C" } });
  if (status !== 0) throw new Error(`sgt-mines failed: ${stderr}`);
  const [user, system] = stderr.trim().split(/\s/).slice(-2).map(Number);
  return (user + system) * 1000;
}

function compareGenerators() {
  // Starting the program is not part of its work, so the time for a trivial board comes off.
  const launch = mean(Array.from({ length: 50 }, (_, seed) => sgtMillis(`4x4n1a#${seed}`)));
  for (const mines of [99, 130, 170]) {
    const ours = lab("no-guess", "--mines", String(mines), "--count", String(BOARDS));
    const theirs = ours.map((_, seed) => ({ millis: sgtMillis(`30x16n${mines}#${seed}`) - launch }));
    const [bbbv, random] = ["bbbv", "random_bbbv"].map((key) => Math.round(mean(ours.map((board) => board[key]))));
    console.log(`No-guess 30x16 with ${mines} mines; mean 3BV ${bbbv} (random: ${random})`);
    printTimes("parlour", ours);
    printTimes("sgt-mines", theirs);
    const finished = msToollib(ours.slice(0, CHECKED_BOARDS)).filter(({ finishes }) => finishes);
    console.log(`  ms_toollib's odds finish ${finished.length} of ${CHECKED_BOARDS} without a guess`);
  }
}

compareOdds();
compareGenerators();
