//! Principal variation search to a fixed depth, short of the end of the game.

use super::board::{BY_CORNERS, Bitboard, CORNERS, Squares};
use super::ordering::{MoveList, Ranking};
use super::patterns::Features;
use super::probcut::Selectivity;
use super::search::Search;
use super::table::{Entry, INFINITY};
use super::vector::Kernel;
use crate::reversi::engine::DISC;
use crate::reversi::engine::effort::Aborted;

/// A bold search leaves out a move that the ranking puts this far below the score to beat.
fn futility_margin(depth: u8) -> i32 {
    2 * DISC + i32::from(depth) * DISC / 2
}

impl<K: Kernel> Search<'_, K> {
    /// The score in hundredths of a disc, or a bound on it if it is outside the window.
    /// A pass takes no depth.
    #[inline(always)]
    pub fn midgame(
        &mut self,
        board: Bitboard,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Aborted> {
        let kernel = self.kernel;
        match depth {
            0 | 1 => Ok(self.horizon(board, depth, beta)),
            _ => kernel.compiled(
                #[inline(always)]
                move || self.branch(board, depth, alpha, beta),
            ),
        }
    }

    /// The search at depth 0 or 1, where a table or a ranking would cost more than it saves.
    #[inline(always)]
    pub fn horizon(&mut self, board: Bitboard, depth: u8, beta: i32) -> i32 {
        let kernel = self.kernel;
        kernel.compiled(
            #[inline(always)]
            move || {
                let moves = kernel.moves(board);
                let features = Features::of(board);
                if depth == 0 || moves == 0 && kernel.moves(board.pass()) == 0 {
                    return self.evaluate(board, &features, moves);
                }
                self.nodes += 1;
                if moves == 0 {
                    return -self.horizon(board.pass(), depth, INFINITY);
                }
                let mut best = -INFINITY;
                for kind in [CORNERS, !(CORNERS | BY_CORNERS), BY_CORNERS] {
                    for square in Squares(moves & kind) {
                        let flips = kernel.flips(board, square);
                        let next = board.after(square, flips);
                        let features = features.after(square, flips);
                        best = best.max(-self.evaluate(next, &features, kernel.moves(next)));
                        if best >= beta {
                            return best;
                        }
                    }
                }
                best
            },
        )
    }

    #[inline(always)]
    fn branch(
        &mut self,
        board: Bitboard,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Aborted> {
        self.visit()?;
        let mut moves = self.kernel.moves(board);
        if moves == 0 {
            return Ok(match self.kernel.moves(board.pass()) {
                0 => board.final_score() * DISC,
                _ => -self.midgame(board.pass(), depth, -beta, -alpha)?,
            });
        }
        let mut list = MoveList::new();
        if let Some(known) = self.table.find(board) {
            if known.covers(depth, self.selectivity) {
                if known.lower >= beta || known.lower == known.upper {
                    return Ok(known.lower);
                } else if known.upper <= alpha {
                    return Ok(known.upper);
                }
            }
            // The others are ranked only if this move isn't enough.
            list.push(known.square, 0);
            moves &= !(1 << known.square);
        }
        let is_scout = beta == alpha + 1;
        if is_scout && let Some(is_above) = self.probcut(board, depth, alpha, beta)? {
            return Ok(if is_above { beta } else { alpha });
        }
        let is_bold = self.selectivity == Selectivity::BOLD;
        let (mut best, mut best_square) = (-INFINITY, 0);
        while best < beta {
            let (floor, is_first) = (alpha.max(best), best == -INFINITY);
            let is_futile = |score| score < floor - futility_margin(depth);
            if is_bold && !is_first && list.highest().is_some_and(is_futile) {
                break;
            }
            let Some(square) = list.pop() else {
                if moves == 0 {
                    break;
                }
                let ranking = Ranking {
                    depth: (depth + if is_scout { 0 } else { 2 }).saturating_sub(5) / 3,
                    per_reply: if depth > 2 && !is_bold { DISC / 2 } else { 0 },
                    alpha: floor,
                };
                self.rank(board, std::mem::take(&mut moves), ranking, &mut list)?;
                continue;
            };
            let next = self.kernel.play(board, square);
            let ceiling = if is_first { beta } else { floor + 1 };
            let mut score = -self.midgame(next, depth - 1, -ceiling, -floor)?;
            if ceiling <= score && score < beta {
                score = -self.midgame(next, depth - 1, -beta, -floor)?;
            }
            if score > best {
                (best, best_square) = (score, square);
            }
        }
        self.table
            .store(board, Entry::new(best, (alpha, beta), depth, self.selectivity, best_square));
        Ok(best)
    }
}
