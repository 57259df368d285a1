//! The board and its mirror image in the two lanes of a WebAssembly vector.
//!
//! Both lanes must shift by the same amount. With the rows of one reversed, a shift up a column or
//! a diagonal is a shift down it as well. Rows themselves are left to the scalar code.

use std::arch::wasm32::*;

use super::scalar::{beyond_runs, falling_flips, rising_flips};
use super::{Kernel, RAYS};
use crate::reversi::engine::classic::board::{Bitboard, INNER_COLUMNS};

#[derive(Clone, Copy)]
pub(crate) struct Simd128;

/// For each square, the rising rays from it and from its mirror image, on all axes but the row.
static MIRRORED_RAYS: [[v128; 3]; 64] = {
    let mut pairs = [[u64x2(0, 0); 3]; 64];
    let mut index = 0;
    while index < 64 * 3 {
        let (at, axis) = (index / 3, index % 3);
        pairs[at][axis] = u64x2(RAYS[at].rising[axis + 1], RAYS[at ^ 56].rising[axis + 1]);
        index += 1;
    }
    pairs
};

impl Kernel for Simd128 {
    fn detect() -> Option<Self> {
        Some(Self)
    }

    #[inline(always)]
    fn moves(self, board: Bitboard) -> u64 {
        let (own, other) = (mirrored(board.own), mirrored(board.other));
        let inner = v128_and(other, u64x2_splat(INNER_COLUMNS));
        let diagonals = v128_or(run_ends(own, inner, 7), run_ends(own, inner, 9));
        let rows = beyond_runs(board.own, board.other & INNER_COLUMNS, 1);
        (union(v128_or(diagonals, run_ends(own, other, 8))) | rows) & board.empty()
    }

    #[inline(always)]
    fn flips(self, board: Bitboard, square: usize) -> u64 {
        let (own, other) = (mirrored(board.own), mirrored(board.other));
        let mut flips = u64x2_splat(0);
        for &ray in &MIRRORED_RAYS[square % 64] {
            // Subtracting one from the stops changes the bits up to the nearest of them.
            let stops = v128_andnot(ray, other);
            let reach = v128_and(v128_xor(stops, i64x2_add(stops, i64x2_splat(-1))), ray);
            let run = v128_andnot(reach, own);
            flips = v128_or(flips, v128_andnot(run, i64x2_eq(run, reach)));
        }
        let rays = &RAYS[square % 64];
        union(flips) | rising_flips(board, rays.rising[0]) | falling_flips(board, rays.falling[0])
    }
}

#[inline(always)]
fn run_ends(own: v128, other: v128, step: u32) -> v128 {
    let mut run = v128_and(other, i64x2_shl(own, step));
    run = v128_or(run, v128_and(other, i64x2_shl(run, step)));
    let pairs = v128_and(other, i64x2_shl(other, step));
    for _ in 0..2 {
        run = v128_or(run, v128_and(pairs, i64x2_shl(run, 2 * step)));
    }
    i64x2_shl(run, step)
}

#[inline(always)]
fn mirrored(bits: u64) -> v128 {
    i8x16_swizzle(u64x2_splat(bits), u8x16(0, 1, 2, 3, 4, 5, 6, 7, 7, 6, 5, 4, 3, 2, 1, 0))
}

/// The squares of both lanes, the right way up.
#[inline(always)]
fn union(pair: v128) -> u64 {
    let reversed = u8x16(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
    u64x2_extract_lane::<0>(v128_or(pair, i8x16_swizzle(pair, reversed)))
}
