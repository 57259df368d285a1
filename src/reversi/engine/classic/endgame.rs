//! The solver, while enough squares are empty to repay the table and the evaluation.
//!
//! Final scores are even. So the solver only ever asks on which side of an odd `bar` a score lies,
//! and answers with a bound on that side, in whole discs.

use super::board::{Bitboard, Squares};
use super::near_end::{NEAR_END, odd_quadrants, stable_ceiling};
use super::ordering::{MoveList, Ranking};
use super::probcut::Care;
use super::search::Search;
use super::table::{Entry, INFINITY};
use super::vector::Kernel;
use crate::reversi::engine::DISC;
use crate::reversi::engine::effort::Spent;

/// With fewer empty squares than this, threads don't split the work.
const SPLIT_FROM: u8 = 14;
/// Smaller endgames are solved in full, which costs less than a guess would.
const SELECTIVE_FROM: u8 = 15;
/// Smaller endgames aren't in the shared table.
const LOOK_AHEAD_FROM: u8 = NEAR_END + 1;

impl<K: Kernel> Search<'_, K> {
    /// The final score, which is at most `ceiling`, by tests that start from an even `guess`.
    pub fn solve(&mut self, board: Bitboard, guess: i32, ceiling: i32) -> Result<i32, Spent> {
        let (mut lower, mut upper) = (-64, ceiling);
        let mut bar = guess - 1;
        while lower < upper {
            bar = bar.clamp(lower + 1, upper - 1);
            let bound = self.endgame(board, bar)?;
            if bound > bar { lower = bound.min(upper) } else { upper = bound.max(lower) }
        }
        Ok(lower)
    }

    #[inline(always)]
    pub fn endgame(&mut self, board: Bitboard, bar: i32) -> Result<i32, Spent> {
        if board.empties() <= NEAR_END {
            return Ok(self.near_end(board, self.kernel.moves(board), bar, odd_quadrants(board)));
        }
        self.kernel.compiled(
            #[inline(always)]
            move || self.prove(board, bar),
        )
    }

    #[inline(always)]
    fn prove(&mut self, board: Bitboard, bar: i32) -> Result<i32, Spent> {
        self.visit()?;
        let empties = board.empties();
        if let Some(ceiling) = stable_ceiling(board, bar) {
            return Ok(ceiling);
        }
        let mut moves = self.kernel.moves(board);
        if moves == 0 {
            return Ok(match self.kernel.moves(board.pass()) {
                0 => board.final_score(),
                _ => -self.endgame(board.pass(), -bar)?,
            });
        }
        let care = self.care_at(empties);
        let mut list = MoveList::new();
        // The move of a mere midgame search is a worse start than the ranking's.
        if let Some(known) = self.table.find(board).filter(|known| known.depth == empties) {
            if known.covers(empties, care) {
                if known.lower > bar * DISC {
                    return Ok(known.lower / DISC);
                } else if known.upper < bar * DISC {
                    return Ok(known.upper / DISC);
                }
            }
            list.push(known.square, 0);
            moves &= !(1 << known.square);
        }
        if care < Care::FULL
            && let Some(is_above) = self.probcut(board, empties, bar * DISC, bar * DISC)?
        {
            return Ok(if is_above { bar + 1 } else { bar - 1 });
        }
        let (best, square) = match self.known_refutation(board, moves, bar) {
            Some(found) => found,
            None => self.try_moves(board, list, moves, bar)?,
        };
        let window = (bar * DISC, bar * DISC);
        self.table.store(board, Entry::new(best * DISC, window, empties, care, square));
        Ok(best)
    }

    /// Tries the list, then ranks `moves` and tries those, until one clears the bar.
    #[inline(always)]
    fn try_moves(
        &mut self,
        board: Bitboard,
        mut list: MoveList<64>,
        mut moves: u64,
        bar: i32,
    ) -> Result<(i32, usize), Spent> {
        let empties = board.empties();
        let team = self.team.filter(|_| empties >= SPLIT_FROM);
        let mut put_off = Squares(0);
        let mut best = (-INFINITY, 0);
        while best.0 < bar {
            let (square, may_wait) = if let Some(square) = list.pop() {
                (square, best.0 > -INFINITY)
            } else if moves != 0 {
                self.rank(board, std::mem::take(&mut moves), ranking(empties, bar), &mut list)?;
                continue;
            } else if let Some(square) = put_off.next() {
                (square, false)
            } else {
                break;
            };
            let next = self.kernel.play(board, square);
            if team.is_some_and(|team| !team.claim(next)) && may_wait {
                put_off.0 |= 1 << square;
                continue;
            }
            let score = -self.endgame(next, -bar)?;
            if let Some(team) = team {
                team.release(next);
            }
            if score > best.0 {
                best = (score, square);
            }
        }
        Ok(best)
    }

    /// A move that the table already shows to clear the bar, with its bound.
    #[inline(always)]
    fn known_refutation(&self, board: Bitboard, moves: u64, bar: i32) -> Option<(i32, usize)> {
        let left = board.empties() - 1;
        if left < LOOK_AHEAD_FROM {
            return None;
        }
        for square in Squares(moves) {
            self.kernel.prefetch(self.table.bucket(self.kernel.play(board, square)));
        }
        for square in Squares(moves) {
            if let Some(known) = self.table.find(self.kernel.play(board, square))
                && known.covers(left, self.care_at(left))
                && -known.upper > bar * DISC
            {
                return Some((-known.upper / DISC, square));
            }
        }
        None
    }

    #[inline(always)]
    fn care_at(&self, empties: u8) -> Care {
        if empties < SELECTIVE_FROM { Care::FULL } else { self.care }
    }
}

#[inline(always)]
fn ranking(empties: u8, bar: i32) -> Ranking {
    let depth = empties.saturating_sub(14) / 3;
    Ranking {
        depth,
        per_reply: if depth == 0 { 3 * DISC } else { 5 * DISC / 2 },
        alpha: bar * DISC,
    }
}
