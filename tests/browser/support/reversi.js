// Random games of Reversi in each format, for the tests and the benchmark.

const STEPS = [-11, -10, -9, -1, 1, 9, 10, 11];

/** Squares are numbered as WTHOR numbers them: ten times the row plus the column, both from 1. */
const SQUARES = Array.from({ length: 64 }, (_, index) => 10 * (index >> 3) + (index & 7) + 11);

/**
 * @param {number[]} board 1 for Black, -1 for White.
 * @param {number} square
 * @param {number} side
 */
function flips(board, square, side) {
  if (board[square]) return [];
  return STEPS.flatMap((step) => {
    const run = [];
    let next = square + step;
    for (; board[next] === -side; next += step) run.push(next);
    return board[next] === side ? run : [];
  });
}

/** @typedef {{ square: number, side: number }[]} Game */

/**
 * @param {number} seed
 * @returns {Game}
 */
export function randomGame(seed) {
  const board = Object.assign(Array(100).fill(0), { 44: -1, 45: 1, 54: 1, 55: -1 });
  const game = [];
  for (let [side, passes, state] = [1, 0, seed + 1]; passes < 2; side = -side) {
    const legal = SQUARES.filter((square) => flips(board, square, side).length);
    passes = legal.length ? 0 : passes + 1;
    if (passes) continue;
    state = (state * 48271) % 2147483647;
    const square = legal[state % legal.length];
    for (const turned of [...flips(board, square, side), square]) board[turned] = side;
    game.push({ square, side });
  }
  return game;
}

/** @param {{ square: number }} move */
export const name = ({ square }) => `${" abcdefgh"[square % 10]}${Math.floor(square / 10)}`;

/** @type {Record<string, (games: Game[]) => Buffer>} */
export const write = {
  txt: (games) => Buffer.from(games.map((game) => game.map(name).join("")).join("\n")),
  ggf(games) {
    const start = `BO[8 ${"-".repeat(27)}O*------*O${"-".repeat(27)} *]`;
    const texts = games.map((game, index) => {
      const moves = game.map((move) => `${move.side > 0 ? "B" : "W"}[${name(move)}/1.50/0.25]`);
      return `(;GM[Othello]PB[Player${index + 1}x]PW[Ben]TY[8]${start}${moves.join("")};)`;
    });
    return Buffer.from(texts.join("\n"));
  },
  pgn(games) {
    const texts = games.map((game, index) => {
      const moves = game.map((move, ply) => (ply % 2 ? name(move) : `${ply / 2 + 1}. ${name(move)}`));
      return `[Event "Club"]\n[Black "Player${index + 1}x"]\n[White "Ben"]\n\n${moves.join(" ")} *\n`;
    });
    return Buffer.from(texts.join("\n"));
  },
  wtb(games) {
    const file = Buffer.alloc(16 + 68 * games.length);
    file.set([20, 26, 12, 25]);
    file.writeUInt32LE(games.length, 4);
    file.writeUInt16LE(2026, 10);
    for (const [index, game] of games.entries()) {
      file.set(
        game.map((move) => move.square),
        16 + 68 * index + 8,
      );
    }
    return file;
  },
};
