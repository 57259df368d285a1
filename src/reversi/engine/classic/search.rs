//! The state of one thread's search, whose methods are in the other modules of this folder.

use super::board::Bitboard;
use super::near_end::NearTable;
use super::parallel::SharedState;
use super::patterns::Features;
use super::probcut::Selectivity;
use super::table::Table;
use super::vector::Kernel;
use super::weights::Weights;
use crate::reversi::engine::DISC;
use crate::reversi::engine::effort::{Aborted, Effort};

/// How many nodes may pass between looks at the clock.
const CHECK_EVERY: u64 = 4096;

pub(super) struct Search<'a, K> {
    pub kernel: K,
    pub weights: &'a Weights,
    pub table: &'a Table,
    pub near: &'a mut NearTable,
    /// The other threads, if there are any.
    pub shared: Option<&'a SharedState>,
    pub effort: Effort,
    pub selectivity: Selectivity,
    pub nodes: u64,
    pub next_check: u64,
}

impl<K: Kernel> Search<'_, K> {
    /// Counts a node, and stops the search at a limit or if another thread has the answer.
    #[inline(always)]
    pub fn visit(&mut self) -> Result<(), Aborted> {
        self.nodes += 1;
        if self.nodes >= self.next_check {
            if self.effort.is_exhausted(self.nodes) || self.shared.is_some_and(SharedState::is_done)
            {
                return Err(Aborted);
            }
            self.next_check = self.effort.next_check(self.nodes + CHECK_EVERY);
        }
        Ok(())
    }

    /// The expected final score, without looking ahead. `moves` are those of the side to move.
    #[inline(always)]
    pub fn evaluate(&mut self, board: Bitboard, features: &Features, moves: u64) -> i32 {
        self.nodes += 1;
        let replies = self.kernel.moves(board.pass());
        if moves == 0 {
            return self.evaluate_pass(board, replies);
        }
        self.weights.evaluate(self.kernel, board, features, [moves, replies])
    }

    #[cold]
    fn evaluate_pass(&self, board: Bitboard, replies: u64) -> i32 {
        if replies == 0 {
            return board.final_score() * DISC;
        }
        let next = board.pass();
        self.kernel.compiled(
            #[inline(always)]
            || -self.weights.evaluate(self.kernel, next, &Features::of(next), [replies, 0]),
        )
    }
}
