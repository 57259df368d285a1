// Measures how often `parlour reversi analyse` finds a best move, and how far its score is from the exact one.
// It needs an OBF file with every move's score. docs/reversi-engine.md has the command.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";

const { values: options } = parseArgs({
  options: {
    positions: { type: "string", default: "tests/data/reversi/endgames.obf" },
    parlour: { type: "string", default: "target/release/parlour" },
    nodes: { type: "string", default: "600000" },
  },
});

/** @typedef {{ move: string, score: number, nodes: number, depth: number }} Estimate */

/** The exact score of each move, for each position. */
const problems = readFileSync(options.positions, "utf8")
  .split("\n")
  .filter((line) => line.trim())
  .map((line) => [...line.matchAll(/([A-H][1-8]):([+-]?\d+)/gi)])
  .map((listed) => new Map(listed.map(([, move, score]) => [move.toLowerCase(), Number(score)])));

const args = ["reversi", "analyse", "--nodes", options.nodes, options.positions];
/** @type {Estimate[]} */
const estimates = execFileSync(options.parlour, args, { encoding: "utf8", maxBuffer: Infinity })
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
if (estimates.length !== problems.length) {
  throw new Error(`Parlour answered for ${estimates.length} positions of ${problems.length}`);
}

const results = estimates.map(({ move, score, nodes, depth }, index) => {
  const [best, chosen] = [Math.max(...problems[index].values()), problems[index].get(move)];
  if (chosen === undefined) throw new Error(`Position ${index + 1} has no score for ${move}`);
  return { loss: best - chosen, error: Math.abs(score - best), nodes, depth };
});

/**
 * @param {(result: (typeof results)[number]) => number} measure
 * @param {number} digits
 */
function mean(measure, digits) {
  return Number((results.reduce((sum, result) => sum + measure(result), 0) / results.length).toFixed(digits));
}

console.table({
  Positions: results.length,
  "Best move found, %": mean(({ loss }) => (loss === 0 ? 100 : 0), 1),
  "Mean error of the score, discs": mean(({ error }) => error, 2),
  "Mean loss of the move, discs": mean(({ loss }) => loss, 2),
  "Mean depth": mean(({ depth }) => depth, 1),
  "Mean nodes": mean(({ nodes }) => nodes, 0),
});
