//! Whether a search bears out what a pattern claims.

use super::pattern::Claim;
use crate::reversi::course::choice::TOLERANCE;
use crate::reversi::engine::classic::vector::{Kernel, Scalar};
use crate::reversi::engine::classic::{Bitboard, Classic};
use crate::reversi::engine::{DISC, Effort, Wanted};

/// A right move loses at most this many discs, and a tempting one at least that many.
pub(crate) const RIGHT_LOSS: i32 = TOLERANCE;
pub(crate) const TEMPTING_LOSS: i32 = 6;

/// A drill from a game that is already decided would look like nobody's own.
const LARGEST_LEAD: i32 = 30;

/// With this few squares empty, every move is solved.
const SOLVED_EMPTIES: u8 = 13;

/// Short searches that turn most positions away, so that few need the long one.
/// Each has its depth, and the discs by which it may fall short of the margin.
const SIEVES: [(u8, i32); 3] = [(1, 2), (3, 1), (5, 0)];
const DEPTH: u8 = 7;

/// The search that decides.
pub(super) fn effort(board: Bitboard) -> Effort {
    if board.empties() <= SOLVED_EMPTIES { Effort::EXACT } else { Effort::depth(DEPTH) }
}

/// The discs by which an estimate must clear each limit. Its error grows as the board fills.
fn margin(board: Bitboard) -> i32 {
    match board.empties() {
        ..=SOLVED_EMPTIES => 0,
        38.. => 5,
        32.. => 6,
        27.. => 7,
        _ => 8,
    }
}

impl Claim {
    /// Whether it is worth the search that decides.
    pub fn is_promising(&self, engine: &mut Classic, board: Bitboard) -> bool {
        let is_solved = board.empties() <= SOLVED_EMPTIES;
        // Of two moves that seem as good, a deeper search may well put one over the limit.
        if !is_solved && self.advised.len() > 1 {
            return false;
        }
        let sieves = if is_solved { &SIEVES[..1] } else { &SIEVES };
        let moves = Scalar.moves(board);
        sieves.iter().all(|&(depth, slack)| {
            let scored = engine.search(board, moves, Wanted::Each, Effort::depth(depth));
            let scores: Vec<_> = scored.iter().map(|it| (it.square, it.score)).collect();
            self.holds_by(margin(board) - slack, &scores)
        })
    }

    /// Whether the advised moves are the right ones and the tempting move is bad, by the score of
    /// each square. The best comes first.
    pub fn holds(&self, board: Bitboard, scores: &[(usize, i32)]) -> bool {
        self.holds_by(margin(board), scores)
    }

    fn holds_by(&self, margin: i32, scores: &[(usize, i32)]) -> bool {
        let best = scores[0].1;
        let is_borne_out = |&(square, score): &(usize, i32)| {
            let loss = best - score;
            if self.advised.iter().any(|it| it.square == square) {
                loss <= RIGHT_LOSS * DISC
            } else if square == self.tempting.square {
                loss >= (TEMPTING_LOSS + margin) * DISC
            } else {
                loss > (RIGHT_LOSS + margin) * DISC
            }
        };
        best.abs() <= LARGEST_LEAD * DISC && scores.iter().all(is_borne_out)
    }
}
