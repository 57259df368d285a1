//! Each lesson's advice, as points for a move.
//!
//! A rule looks at the board that the move would leave, and at where the opponent could then play.
//! Two check whether a reply would turn certain stones straight back. None looks further, or asks
//! the engine.

use crate::reversi::course::Lesson;
use crate::reversi::course::drill::{Candidate, EDGES, beside_corners, count, region};
use crate::reversi::engine::classic::counts::touching;
use crate::reversi::engine::classic::vector::{Kernel, Scalar};
use crate::reversi::engine::classic::{Bitboard, CORNERS, Squares};

/// A game is young while more squares than this are empty.
const EARLY: u8 = 30;
/// From this many empty squares, a player with fewer than a dozen stones may be wiped out.
const AT_RISK: u8 = 43;
const ENDING: u8 = 14;

pub(super) fn points(lesson: Lesson, it: &Candidate) -> i32 {
    let when = |holds: bool, points: i32| if holds { points } else { 0 };
    let (after, empties) = (it.after, it.before.empties());
    let (own, theirs) = (after.other, after.own);
    match lesson {
        Lesson::Rules => it.turned(),
        Lesson::Corners => {
            when(it.takes_corner(), 50) - 100 * it.corners_given() + 10 * it.stable_gain()
        }
        Lesson::XSquares => when(it.is_beside_corner(), if it.is_on_edge() { -20 } else { -75 }),
        Lesson::FewerDiscs => {
            when(empties > EARLY, -3 * it.turned())
                - when(empties <= AT_RISK, 15 * (12 - count(own)).max(0))
                - when(can_be_wiped_out(it), 1000)
        }
        Lesson::Mobility => 3 * count(Scalar.moves(after.pass())) - 7 * it.replies(),
        Lesson::Frontier => {
            let frontier = touching(after.empty());
            5 * (count(theirs & frontier) - count(own & frontier))
        }
        Lesson::Edges => {
            let is_lone_c_square = it.is_beside_corner() && along_edge(it.square) & own == 0;
            when(it.wedges(), 15)
                - when(it.allows_wedge(), 30)
                - when(it.is_on_edge() && is_lone_c_square, 25)
                - when(it.is_on_edge() && can_be_turned(it), 80)
                - 8 * count(it.replies & EDGES & !beside_corners(after))
        }
        Lesson::Tempo => when(it.safe_replies() == 0, 20) - 4 * it.safe_replies(),
        Lesson::Parity if empties <= ENDING => {
            when(it.is_beside_corner(), 15) - 20 * odd_regions(after, it.replies)
        }
        Lesson::Parity | Lesson::Counting => 0,
    }
}

/// The edge squares on either side of one.
fn along_edge(square: usize) -> u64 {
    let (row, column) = (0xFF << (square / 8 * 8), 0x0101_0101_0101_0101 << (square % 8));
    touching(1 << square) & (row | column) & EDGES & !(1 << square)
}

/// Whether a reply on the same edge would turn the new stone.
fn can_be_turned(it: &Candidate) -> bool {
    let turns_it = |reply| Scalar.flips(it.after, reply) >> it.square & 1 == 1;
    Squares(it.replies & (EDGES | CORNERS)).any(turns_it)
}

/// Whether a reply would turn the player's last stone.
fn can_be_wiped_out(it: &Candidate) -> bool {
    Squares(it.replies).any(|reply| Scalar.flips(it.after, reply) == it.after.other)
}

/// How many regions of an odd size hold one of the moves.
fn odd_regions(board: Bitboard, mut moves: u64) -> i32 {
    let mut odd = 0;
    while let Some(square) = Squares(moves).next() {
        let region = region(board, square);
        odd += count(region) % 2;
        moves &= !region;
    }
    odd
}
