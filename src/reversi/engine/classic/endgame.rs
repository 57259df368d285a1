//! The solver, while enough squares are empty for the table and the evaluation to save time.
//!
//! Every search here has a null window. Final scores are even, so it asks whether a score is above
//! or below an odd `threshold`, and answers with a bound on that side, in whole discs.

use super::board::{Bitboard, Squares};
use super::near_end::{NEAR_END, odd_quadrants, stable_ceiling};
use super::ordering::{MoveList, Ranking};
use super::probcut::Selectivity;
use super::search::Search;
use super::table::{Entry, INFINITY};
use super::vector::Kernel;
use crate::reversi::engine::DISC;
use crate::reversi::engine::effort::Aborted;

/// With fewer empty squares than this, threads don't split the work.
const SPLIT_FROM: u8 = 14;
/// Smaller endgames are solved in full, which costs less than ProbCut would.
const SELECTIVE_FROM: u8 = 15;
/// Smaller endgames aren't in the shared table.
const LOOK_AHEAD_FROM: u8 = NEAR_END + 1;

impl<K: Kernel> Search<'_, K> {
    /// The final score, which is at most `ceiling`, by MTD(f) from an even `guess`.
    pub fn solve(&mut self, board: Bitboard, guess: i32, ceiling: i32) -> Result<i32, Aborted> {
        let (mut lower, mut upper) = (-64, ceiling);
        let mut threshold = guess - 1;
        while lower < upper {
            threshold = threshold.clamp(lower + 1, upper - 1);
            let bound = self.endgame(board, threshold)?;
            if bound > threshold { lower = bound.min(upper) } else { upper = bound.max(lower) }
        }
        Ok(lower)
    }

    #[inline(always)]
    pub fn endgame(&mut self, board: Bitboard, threshold: i32) -> Result<i32, Aborted> {
        if board.empties() <= NEAR_END {
            return Ok(self.near_end(
                board,
                self.kernel.moves(board),
                threshold,
                odd_quadrants(board),
            ));
        }
        self.kernel.compiled(
            #[inline(always)]
            move || self.prove(board, threshold),
        )
    }

    #[inline(always)]
    fn prove(&mut self, board: Bitboard, threshold: i32) -> Result<i32, Aborted> {
        self.visit()?;
        let empties = board.empties();
        if let Some(ceiling) = stable_ceiling(board, threshold) {
            return Ok(ceiling);
        }
        let mut moves = self.kernel.moves(board);
        if moves == 0 {
            return Ok(match self.kernel.moves(board.pass()) {
                0 => board.final_score(),
                _ => -self.endgame(board.pass(), -threshold)?,
            });
        }
        let selectivity = self.selectivity_at(empties);
        let mut list = MoveList::new();
        // The move of a mere midgame search is a worse start than the ranking's.
        if let Some(known) = self.table.find(board).filter(|known| known.depth == empties) {
            if known.covers(empties, selectivity) {
                if known.lower > threshold * DISC {
                    return Ok(known.lower / DISC);
                } else if known.upper < threshold * DISC {
                    return Ok(known.upper / DISC);
                }
            }
            list.push(known.square, 0);
            moves &= !(1 << known.square);
        }
        if selectivity < Selectivity::EXACT
            && let Some(is_above) =
                self.probcut(board, empties, threshold * DISC, threshold * DISC)?
        {
            return Ok(if is_above { threshold + 1 } else { threshold - 1 });
        }
        let (best, square) = match self.known_refutation(board, moves, threshold) {
            Some(found) => found,
            None => self.try_moves(board, list, moves, threshold)?,
        };
        let window = (threshold * DISC, threshold * DISC);
        self.table.store(board, Entry::new(best * DISC, window, empties, selectivity, square));
        Ok(best)
    }

    /// Tries the list, then ranks `moves` and tries those, until one beats the threshold.
    #[inline(always)]
    fn try_moves(
        &mut self,
        board: Bitboard,
        mut list: MoveList<64>,
        mut moves: u64,
        threshold: i32,
    ) -> Result<(i32, usize), Aborted> {
        let empties = board.empties();
        let shared = self.shared.filter(|_| empties >= SPLIT_FROM);
        let mut deferred = Squares(0);
        let mut best = (-INFINITY, 0);
        while best.0 < threshold {
            let (square, may_defer) = if let Some(square) = list.pop() {
                (square, best.0 > -INFINITY)
            } else if moves != 0 {
                self.rank(
                    board,
                    std::mem::take(&mut moves),
                    ranking(empties, threshold),
                    &mut list,
                )?;
                continue;
            } else if let Some(square) = deferred.next() {
                (square, false)
            } else {
                break;
            };
            let next = self.kernel.play(board, square);
            if shared.is_some_and(|shared| !shared.claim(next)) && may_defer {
                deferred.0 |= 1 << square;
                continue;
            }
            let score = -self.endgame(next, -threshold)?;
            if let Some(shared) = shared {
                shared.release(next);
            }
            if score > best.0 {
                best = (score, square);
            }
        }
        Ok(best)
    }

    /// Enhanced transposition cutoff: a move that the table already shows to beat the threshold.
    #[inline(always)]
    fn known_refutation(
        &self,
        board: Bitboard,
        moves: u64,
        threshold: i32,
    ) -> Option<(i32, usize)> {
        let left = board.empties() - 1;
        if left < LOOK_AHEAD_FROM {
            return None;
        }
        for square in Squares(moves) {
            self.kernel.prefetch(self.table.bucket(self.kernel.play(board, square)));
        }
        for square in Squares(moves) {
            if let Some(known) = self.table.find(self.kernel.play(board, square))
                && known.covers(left, self.selectivity_at(left))
                && -known.upper > threshold * DISC
            {
                return Some((-known.upper / DISC, square));
            }
        }
        None
    }

    #[inline(always)]
    fn selectivity_at(&self, empties: u8) -> Selectivity {
        if empties < SELECTIVE_FROM { Selectivity::EXACT } else { self.selectivity }
    }
}

#[inline(always)]
fn ranking(empties: u8, threshold: i32) -> Ranking {
    let depth = empties.saturating_sub(14) / 3;
    Ranking {
        depth,
        per_reply: if depth == 0 { 3 * DISC } else { 5 * DISC / 2 },
        alpha: threshold * DISC,
    }
}
