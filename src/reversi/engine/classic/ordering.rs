//! Which move to try first.

use super::board::{Bitboard, CORNERS, Squares};
use super::patterns::Features;
use super::search::Search;
use super::table::INFINITY;
use super::vector::Kernel;
use crate::reversi::engine::DISC;
use crate::reversi::engine::effort::Aborted;

/// Up to `N` moves, each a number below 64, which come out by priority. Most searches take only the
/// first, so the list is never sorted.
pub(super) struct MoveList<const N: usize> {
    /// The priority, with the move in the low six bits.
    keys: [i32; N],
    length: usize,
}

impl<const N: usize> MoveList<N> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { keys: [i32::MIN; N], length: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, number: usize, priority: i32) {
        self.keys[self.length] = priority << 6 | number as i32;
        self.length += 1;
    }

    /// The priority of the move that comes out next.
    #[inline(always)]
    pub fn highest(&self) -> Option<i32> {
        self.keys[..self.length].iter().max().map(|key| key >> 6)
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        self.length = self.length.checked_sub(1)?;
        let mut best = self.keys[self.length];
        for key in &mut self.keys[..self.length] {
            (best, *key) = (best.max(*key), best.min(*key));
        }
        Some(best as usize % 64)
    }
}

/// Moves this far below the score to beat aren't told apart.
const HOPELESS: i32 = 12 * DISC;

/// How moves are ranked.
#[derive(Clone, Copy)]
pub(super) struct Ranking {
    /// The depth to which the position after each move is searched.
    pub depth: u8,
    /// The cost of each reply that a move allows: a move with few is quicker to search.
    pub per_reply: i32,
    /// The score to beat.
    pub alpha: i32,
}

/// The number of moves, with a corner counted twice.
#[inline(always)]
pub(super) fn weighted_mobility(moves: u64) -> i32 {
    (moves.count_ones() + (moves & CORNERS).count_ones()) as i32
}

impl<K: Kernel> Search<'_, K> {
    /// Adds `moves` to an empty list. A lone move isn't searched, and so is given the highest score.
    #[inline(always)]
    pub fn rank(
        &mut self,
        board: Bitboard,
        moves: u64,
        ranking: Ranking,
        list: &mut MoveList<64>,
    ) -> Result<(), Aborted> {
        if moves.count_ones() <= 1 {
            Squares(moves).for_each(|square| list.push(square, INFINITY));
            return Ok(());
        }
        let features = Features::of(board);
        let ceiling = (HOPELESS - ranking.alpha).clamp(-INFINITY + 1, INFINITY);
        for square in Squares(moves) {
            let flips = self.kernel.flips(board, square);
            let next = board.after(square, flips);
            self.kernel.prefetch(self.table.bucket(next));
            let replies = self.kernel.moves(next);
            let score = match ranking.depth {
                0 => self.evaluate(next, &features.after(square, flips), replies),
                depth => self.midgame(next, depth, -INFINITY, ceiling)?,
            };
            list.push(square, -score - ranking.per_reply * weighted_mobility(replies));
        }
        Ok(())
    }
}
