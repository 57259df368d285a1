//! Counts the games of a given length, to check and time the move generator.

use super::board::{Bitboard, Squares};
use super::vector::{Kernel, Scalar, Vector};

/// The leaves `depth` plies from the start. A pass is a ply, and a finished game is a leaf.
pub(crate) fn perft(depth: u8) -> u64 {
    let Some(rest) = depth.checked_sub(1) else { return 1 };
    // The four first moves are reflections of each other, so one stands for all.
    let first_moves = Scalar.moves(Bitboard::START);
    let board = Scalar.play(Bitboard::START, first_moves.trailing_zeros() as usize);
    let each = match Vector::detect() {
        Some(kernel) => leaves(kernel, board, rest),
        None => leaves(Scalar, board, rest),
    };
    each * u64::from(first_moves.count_ones())
}

pub(crate) fn leaves<K: Kernel>(kernel: K, board: Bitboard, depth: u8) -> u64 {
    kernel.compiled(
        #[inline(always)]
        move || {
            let moves = kernel.moves(board);
            if depth == 0 || moves == 0 && kernel.moves(board.pass()) == 0 {
                return 1;
            }
            if moves == 0 {
                return leaves(kernel, board.pass(), depth - 1);
            }
            let mut count = 0;
            for square in Squares(moves) {
                let next = kernel.play(board, square);
                count += match depth {
                    // A pass and a finished game are one leaf alike.
                    2 => kernel.moves(next).count_ones().max(1).into(),
                    _ => leaves(kernel, next, depth - 1),
                };
            }
            count
        },
    )
}
