//! What the evaluation sees beside the patterns: each side's moves and its frontier.

use super::board::{BY_CORNERS, Bitboard, CORNERS, FIRST_COLUMN, QUADRANTS};

/// The entries that one side selects: for its moves, its frontier, and its moves in each quadrant.
pub(crate) const COUNTED: usize = 6;
/// How many entries there are for one side. The other side's follow them.
pub(crate) const SIDE_SIZE: usize = 2 * TALLIES + QUADRANT_STATES * QUADRANT_MOVES;

/// A number of squares has this many values.
const TALLIES: usize = 65;
/// From 0 to 16 empty squares, with the corner among them or not.
const QUADRANT_STATES: usize = 17 * 2;
/// Moves at the corner, diagonally inside it, beside it and elsewhere.
const QUADRANT_MOVES: usize = 2 * 2 * 3 * 4;

const INSIDE_CORNERS: u64 = 0x0042_0000_0000_4200;

/// The entries of the side to move and of the other, whose moves are given in that order.
#[inline(always)]
pub(crate) fn entries(board: Bitboard, moves: [u64; 2]) -> [[usize; COUNTED]; 2] {
    let empty = board.empty();
    let exposed = touching(empty);
    [
        side(0, moves[0], board.own & exposed, empty),
        side(SIDE_SIZE, moves[1], board.other & exposed, empty),
    ]
}

#[inline(always)]
fn side(start: usize, moves: u64, frontier: u64, empty: u64) -> [usize; COUNTED] {
    let mut entries = [start + count(moves); COUNTED];
    entries[1] = start + TALLIES + count(frontier);
    for (entry, quadrant) in entries[2..].iter_mut().zip(QUADRANTS) {
        let (moves, empty) = (moves & quadrant, empty & quadrant);
        let state = count(empty) * 2 + count(empty & CORNERS);
        let near = count(moves & CORNERS) * 2 + count(moves & INSIDE_CORNERS);
        let near = near * 3 + count(moves & BY_CORNERS & !INSIDE_CORNERS);
        let elsewhere = count(moves & !(CORNERS | BY_CORNERS)).min(3);
        *entry = start + 2 * TALLIES + state * QUADRANT_MOVES + near * 4 + elsewhere;
    }
    entries
}

#[inline(always)]
fn count(squares: u64) -> usize {
    squares.count_ones() as usize
}

/// The squares with all that touch them.
#[inline(always)]
pub(crate) fn touching(squares: u64) -> u64 {
    let row = squares | (squares << 1 & !FIRST_COLUMN) | (squares & !FIRST_COLUMN) >> 1;
    row | row << 8 | row >> 8
}
