//! The four axes of the board in the four lanes of an AVX2 register.

#![allow(unsafe_code, reason = "instructions that not every x86-64 processor has")]

use std::arch::x86_64::*;

use super::{Kernel, RAYS};
use crate::reversi::engine::classic::board::{Bitboard, INNER_COLUMNS};

/// Only [`Kernel::detect`] makes one, so whoever holds it may use AVX2 and the bit instructions.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Kernel for Avx2 {
    fn detect() -> Option<Self> {
        let found = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        found.then_some(Self(()))
    }

    #[inline(always)]
    fn moves(self, board: Bitboard) -> u64 {
        // SAFETY: `self` proves that the processor has AVX2, and no memory is touched.
        unsafe {
            let (step, double) = (lanes([1, 8, 9, 7]), lanes([2, 16, 18, 14]));
            let own = lanes([board.own; 4]);
            let inner = lanes([INNER_COLUMNS, u64::MAX, INNER_COLUMNS, INNER_COLUMNS]);
            let other = _mm256_and_si256(lanes([board.other; 4]), inner);
            let mut rising = _mm256_and_si256(other, _mm256_sllv_epi64(own, step));
            let mut falling = _mm256_and_si256(other, _mm256_srlv_epi64(own, step));
            let rising_pairs = _mm256_and_si256(other, _mm256_sllv_epi64(other, step));
            let falling_pairs = _mm256_srlv_epi64(rising_pairs, step);
            let pairs = (rising_pairs, falling_pairs, double);
            for (above, below, by) in [(other, other, step), pairs, pairs] {
                let higher = _mm256_and_si256(above, _mm256_sllv_epi64(rising, by));
                let lower = _mm256_and_si256(below, _mm256_srlv_epi64(falling, by));
                (rising, falling) =
                    (_mm256_or_si256(rising, higher), _mm256_or_si256(falling, lower));
            }
            let ends = (_mm256_sllv_epi64(rising, step), _mm256_srlv_epi64(falling, step));
            self.union(_mm256_or_si256(ends.0, ends.1)) & board.empty()
        }
    }

    #[inline(always)]
    fn flips(self, board: Bitboard, square: usize) -> u64 {
        let rays = &RAYS[square % 64];
        // SAFETY: `self` proves that the processor has AVX2, and no memory is touched.
        unsafe {
            let (own, other) = (lanes([board.own; 4]), lanes([board.other; 4]));
            let zero = _mm256_setzero_si256();

            // Subtracting one from the stops changes the bits up to the nearest of them.
            let ray = lanes(rays.rising);
            let stops = _mm256_andnot_si256(other, ray);
            let reach = _mm256_xor_si256(stops, _mm256_add_epi64(stops, lanes([u64::MAX; 4])));
            let reach = _mm256_and_si256(reach, ray);
            let run = _mm256_andnot_si256(own, reach);
            let rising = _mm256_andnot_si256(_mm256_cmpeq_epi64(run, reach), run);

            // No carry runs downward, so here each stop is smeared over all that lies beyond it.
            let ray = lanes(rays.falling);
            let mut beyond = _mm256_andnot_si256(other, ray);
            for by in [[1, 8, 9, 7], [2, 16, 18, 14], [4, 32, 36, 28]] {
                beyond = _mm256_or_si256(beyond, _mm256_srlv_epi64(beyond, lanes(by)));
            }
            let run = _mm256_andnot_si256(beyond, ray);
            let next = _mm256_srlv_epi64(run, lanes([1, 8, 9, 7]));
            let bracket = _mm256_and_si256(next, _mm256_and_si256(own, ray));
            let falling = _mm256_andnot_si256(_mm256_cmpeq_epi64(bracket, zero), run);

            self.union(_mm256_or_si256(rising, falling))
        }
    }

    #[inline(always)]
    fn compiled<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn run<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `detect` found each of these features before it made `self`.
        unsafe { run(work) }
    }

    #[inline(always)]
    fn prefetch<T>(self, value: &T) {
        // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast()) }
    }
}

impl Avx2 {
    /// The bits that are set in any lane.
    #[inline(always)]
    fn union(self, all: __m256i) -> u64 {
        // SAFETY: `self` proves that the processor has AVX2, and no memory is touched.
        unsafe {
            let two = _mm_or_si128(_mm256_castsi256_si128(all), _mm256_extracti128_si256::<1>(all));
            _mm_cvtsi128_si64(_mm_or_si128(two, _mm_unpackhi_epi64(two, two))) as u64
        }
    }
}

#[inline(always)]
fn lanes(words: [u64; 4]) -> __m256i {
    // SAFETY: the two types have one size, and any bits are a value of either.
    unsafe { std::mem::transmute(words) }
}
