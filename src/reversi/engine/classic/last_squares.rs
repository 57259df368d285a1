//! The last few squares, where most of a solve's nodes are and only parity orders the moves.

use super::board::{Bitboard, FIRST_COLUMN, ray};
use super::near_end::{quadrant, stable_ceiling};
use super::search::Search;
use super::table::INFINITY;
use super::vector::Kernel;

/// The most empty squares that this module is for.
pub(super) const LAST_SQUARES: u8 = 6;

impl<K: Kernel> Search<'_, K> {
    /// A bound on the final score on one side of the threshold.
    #[inline(always)]
    pub fn last_squares(&mut self, board: Bitboard, moves: u64, threshold: i32, odd: u64) -> i32 {
        match board.empties() {
            0 => board.final_score(),
            1 => last_one(board.own, board.empty().trailing_zeros() as usize),
            2 => self.last_two(board, threshold),
            3 => self.last::<3>(board, moves, threshold, odd),
            4 => self.last::<4>(board, moves, threshold, odd),
            5 => self.last::<5>(board, moves, threshold, odd),
            _ => self.last::<6>(board, moves, threshold, odd),
        }
    }

    /// Each count of empty squares gets its own code, and so its own branch predictions.
    #[inline(always)]
    fn last<const EMPTIES: u8>(
        &mut self,
        board: Bitboard,
        moves: u64,
        threshold: i32,
        odd: u64,
    ) -> i32 {
        let kernel = self.kernel;
        kernel.compiled(
            #[inline(always)]
            move || {
                self.nodes += 1;
                if moves == 0 {
                    return match kernel.moves(board.pass()) {
                        0 => board.final_score(),
                        replies => -self.last::<EMPTIES>(board.pass(), replies, -threshold, odd),
                    };
                }
                if EMPTIES >= 4
                    && let Some(ceiling) = stable_ceiling(board, threshold)
                {
                    return ceiling;
                }
                let (mut best, mut left) = (-INFINITY, moves);
                loop {
                    let first = if left & odd == 0 { left } else { left & odd };
                    let square = first.trailing_zeros() as usize % 64;
                    let next = kernel.play(board, square);
                    let odd = odd ^ quadrant(square);
                    best = best.max(-match EMPTIES {
                        3 => self.last_two(next, -threshold),
                        4 => self.last::<3>(next, kernel.moves(next), -threshold, odd),
                        5 => self.last::<4>(next, kernel.moves(next), -threshold, odd),
                        _ => self.last::<5>(next, kernel.moves(next), -threshold, odd),
                    });
                    left ^= 1 << square;
                    if best > threshold || left == 0 {
                        return best;
                    }
                }
            },
        )
    }

    #[inline(always)]
    fn last_two(&mut self, board: Bitboard, threshold: i32) -> i32 {
        self.nodes += 1;
        match self.move_in_last_two(board, threshold) {
            Some(score) => score,
            None => match self.move_in_last_two(board.pass(), -threshold) {
                Some(score) => -score,
                None => board.final_score(),
            },
        }
    }

    /// The bound, unless the side to move must pass.
    #[inline(always)]
    fn move_in_last_two(&mut self, board: Bitboard, threshold: i32) -> Option<i32> {
        let first = board.empty().trailing_zeros() as usize % 64;
        let second = (board.empty() | 1).ilog2() as usize;
        let mut best = None;
        for (square, last) in [(first, second), (second, first)] {
            let flips = self.kernel.flips(board, square);
            if flips != 0 {
                self.nodes += 1;
                let score = -last_one(board.other ^ flips, last);
                if score > threshold {
                    return Some(score);
                }
                best = best.max(Some(score));
            }
        }
        best
    }
}

/// The final score for the side to move, which has `own`, when only `square` is empty.
#[inline(always)]
fn last_one(own: u64, square: usize) -> i32 {
    let lead = 2 * own.count_ones() as i32 - 63;
    match count_flips(own, square) {
        0 => match count_flips(!own, square) {
            0 => lead + lead.signum(),
            lost => lead - 1 - 2 * lost,
        },
        won => lead + 1 + 2 * won,
    }
}

/// How many stones a move turns on a board that is otherwise full.
#[inline(always)]
fn count_flips(own: u64, square: usize) -> i32 {
    let (row, column) = (square / 8 % 8, square % 8);
    // Each multiplication gathers a line's stones into the top byte.
    let along =
        |line: u64| LINE_FLIPS[column][((own & line).wrapping_mul(FIRST_COLUMN) >> 56) as usize];
    let down = (own >> column & FIRST_COLUMN).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let [diagonal, counter] = DIAGONALS[square % 64];
    let across = LINE_FLIPS[column][usize::from((own >> (8 * row)) as u8)];
    i32::from(across + LINE_FLIPS[row][down as usize] + along(diagonal) + along(counter))
}

static DIAGONALS: [[u64; 2]; 64] = {
    let mut lines = [[0; 2]; 64];
    let mut at = 0;
    while at < 64 {
        lines[at] = [ray(at, 1, 1) | ray(at, -1, -1), ray(at, 1, -1) | ray(at, -1, 1)];
        at += 1;
    }
    lines
};

/// For a place in a full line and the mover's stones in it, how many stones are turned.
static LINE_FLIPS: [[u8; 256]; 8] = {
    let mut counts = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 {
        let (place, own) = (index / 256, index % 256);
        let (above, below) = (own >> (place + 1), own % (1usize << place));
        let rising = if above == 0 { 0 } else { above.trailing_zeros() };
        let falling = if below == 0 { 0 } else { place as u32 - 1 - below.ilog2() };
        counts[place][own] = (rising + falling) as u8;
        index += 1;
    }
    counts
};
