//! Stones that can never be turned, which cap the other side's score.

use super::board::{Bitboard, FIRST_COLUMN, INNER_COLUMNS};

const INNER_ROWS: u64 = 0x00FF_FFFF_FFFF_FF00;

/// The most that the side to move can score, whatever happens.
#[inline(always)]
pub(super) fn ceiling(board: Bitboard) -> i32 {
    64 - 2 * stable(board.other, board.empty()).count_ones() as i32
}

/// Those of `stones` that on each axis are in a full line, end a line or touch a stable stone.
#[inline(always)]
pub(crate) fn stable(stones: u64, empty: u64) -> u64 {
    let mut rows = empty | empty >> 4;
    rows |= rows >> 2;
    rows |= rows >> 1;
    let mut columns = empty | empty.rotate_right(32);
    columns |= columns.rotate_right(16);
    columns |= columns.rotate_right(8);
    let open_rows = ((rows & FIRST_COLUMN) * 0xFF) & INNER_COLUMNS;
    let open_columns = columns & INNER_ROWS;
    let open_diagonals = spread(empty, 9, !FIRST_COLUMN) & INNER_COLUMNS & INNER_ROWS;
    let open_counters = spread(empty, 7, !(FIRST_COLUMN << 7)) & INNER_COLUMNS & INNER_ROWS;
    let mut stable = 0;
    loop {
        let loose = open_rows & !(stable << 1 | stable >> 1)
            | open_columns & !(stable << 8 | stable >> 8)
            | open_diagonals & !(stable << 9 | stable >> 9)
            | open_counters & !(stable << 7 | stable >> 7);
        if stones & !loose == stable {
            return stable;
        }
        stable = stones & !loose;
    }
}

/// The diagonals through these squares. `entered` is where a step up the board can land.
#[inline(always)]
fn spread(mut squares: u64, mut step: u32, mut entered: u64) -> u64 {
    for _ in 0..3 {
        squares |= squares << step & entered | (squares & entered) >> step;
        entered &= entered << step;
        step *= 2;
    }
    squares
}
