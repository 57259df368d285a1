//! Moves, flips and the evaluation's sums, in scalar code and in each processor's SIMD.
//!
//! This is the only module with `unsafe`, which it needs to call instructions that are chosen at
//! run time, and to load vectors.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod scalar;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

#[cfg(target_arch = "x86_64")]
pub(crate) use avx2::Avx2 as Vector;
pub(crate) use scalar::Scalar;
#[cfg(not(any(
    target_arch = "x86_64",
    all(target_arch = "wasm32", target_feature = "simd128")
)))]
pub(crate) use scalar::Scalar as Vector;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(crate) use simd128::Simd128 as Vector;

use super::board::{Bitboard, ray};
use super::weights::{Row, Units};

/// The operations that a search spends its time in. A value proves that the processor has them.
pub(crate) trait Kernel: Copy + Send + Sync {
    fn detect() -> Option<Self>;

    /// Where the side to move can play.
    fn moves(self, board: Bitboard) -> u64;

    /// The stones that a move on an empty square turns: none if it isn't legal.
    fn flips(self, board: Bitboard, square: usize) -> u64;

    #[inline(always)]
    fn play(self, board: Bitboard, square: usize) -> Bitboard {
        board.after(square, self.flips(board, square))
    }

    #[inline(always)]
    fn add_row(self, sums: &mut Units, row: &Row) {
        for (sum, &number) in sums.iter_mut().zip(row) {
            *sum += i16::from(number);
        }
    }

    /// The total of the sums that are above zero, each times its weight.
    #[inline(always)]
    fn weigh(self, sums: Units, weights: Units) -> i32 {
        let mut total = 0;
        for (sum, weight) in sums.into_iter().zip(weights) {
            total += i32::from(sum.max(0)) * i32::from(weight);
        }
        total
    }

    /// Runs `work` in a function of its own that is compiled for this kernel's instructions.
    ///
    /// Only code that is inlined into that function gains from them. So each recursive function
    /// of a search wraps its body in this, and what it calls is `#[inline(always)]`.
    #[inline(always)]
    fn compiled<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    /// Starts to bring a value into the cache.
    #[inline(always)]
    fn prefetch<T>(self, _value: &T) {}
}

/// The rays from a square along a row, a column and the two diagonals: steps of 1, 8, 9 and 7.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Rays {
    /// Toward h8.
    rising: [u64; 4],
    falling: [u64; 4],
}

static RAYS: [Rays; 64] = {
    let mut rays = [Rays { rising: [0; 4], falling: [0; 4] }; 64];
    let mut at = 0;
    while at < 64 {
        rays[at] = Rays {
            rising: [ray(at, 0, 1), ray(at, 1, 0), ray(at, 1, 1), ray(at, 1, -1)],
            falling: [ray(at, 0, -1), ray(at, -1, 0), ray(at, -1, -1), ray(at, -1, 1)],
        };
        at += 1;
    }
    rays
};
