//! The board and its mirror image in the two lanes of a WebAssembly vector.
//!
//! Both lanes must shift by the same amount. With the rows of one reversed, a shift up a column or
//! a diagonal is a shift down it as well. Rows themselves are left to the scalar code.

#![allow(unsafe_code, reason = "arrays of numbers are read as vectors")]

use std::arch::wasm32::*;
use std::mem::transmute;

use super::scalar::{beyond_runs, falling_flips, rising_flips};
use super::{Kernel, RAYS};
use crate::reversi::engine::classic::board::{Bitboard, INNER_COLUMNS};
use crate::reversi::engine::classic::weights::{Row, UNITS, Units};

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

    // The compiler finds the vectors in these two loops for AVX2, but not for this target.
    #[inline(always)]
    fn add_row(self, sums: &mut Units, row: &Row) {
        let mut parts = vectors(*sums);
        for (part, numbers) in parts.iter_mut().zip(row.as_chunks::<8>().0) {
            // SAFETY: it reads the eight bytes of `numbers`, and needs no alignment.
            *part = i16x8_add(*part, unsafe { i16x8_load_extend_i8x8(numbers.as_ptr()) });
        }
        // SAFETY: the two types have one size, and any bits are a value of either.
        *sums = unsafe { transmute::<Vectors, Units>(parts) };
    }

    #[inline(always)]
    fn weigh(self, sums: Units, weights: Units) -> i32 {
        let mut total = i32x4_splat(0);
        for (sums, weights) in vectors(sums).into_iter().zip(vectors(weights)) {
            total = i32x4_add(total, i32x4_dot_i16x8(i16x8_max(sums, i16x8_splat(0)), weights));
        }
        let pairs = i32x4_add(total, i32x4_shuffle::<2, 3, 0, 1>(total, total));
        i32x4_extract_lane::<0>(pairs) + i32x4_extract_lane::<1>(pairs)
    }
}

type Vectors = [v128; UNITS / 8];

#[inline(always)]
fn vectors(units: Units) -> Vectors {
    // SAFETY: the two types have one size, and any bits are a value of either.
    unsafe { transmute(units) }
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
