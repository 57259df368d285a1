//! The reference kernel, which runs anywhere.

use super::{Kernel, RAYS};
use crate::reversi::engine::classic::board::{Bitboard, INNER_COLUMNS};

#[derive(Clone, Copy)]
pub(crate) struct Scalar;

impl Kernel for Scalar {
    fn detect() -> Option<Self> {
        Some(Self)
    }

    #[inline(always)]
    fn moves(self, board: Bitboard) -> u64 {
        let Bitboard { own, other } = board;
        // Without the outer columns, no run wraps from one row to the next.
        let inner = other & INNER_COLUMNS;
        let ends = beyond_runs(own, inner, 1)
            | beyond_runs(own, other, 8)
            | beyond_runs(own, inner, 9)
            | beyond_runs(own, inner, 7);
        ends & board.empty()
    }

    #[inline(always)]
    fn flips(self, board: Bitboard, square: usize) -> u64 {
        let rays = &RAYS[square % 64];
        let mut flips = 0;
        for axis in 0..4 {
            flips |=
                rising_flips(board, rays.rising[axis]) | falling_flips(board, rays.falling[axis]);
        }
        flips
    }
}

/// The squares just past each run of `other` that starts beside `own`, both ways along an axis.
#[inline(always)]
pub(super) fn beyond_runs(own: u64, other: u64, step: u32) -> u64 {
    let (mut rising, mut falling) = (other & own << step, other & own >> step);
    rising |= other & rising << step;
    falling |= other & falling >> step;
    // A run has at most six stones, and the last four are added two at a time.
    let pairs = other & other << step;
    for _ in 0..2 {
        rising |= pairs & rising << (2 * step);
        falling |= pairs >> step & falling >> (2 * step);
    }
    rising << step | falling >> step
}

#[inline(always)]
pub(super) fn rising_flips(board: Bitboard, ray: u64) -> u64 {
    let stops = ray & !board.other;
    let bracket = stops & stops.wrapping_neg() & board.own;
    bracket.saturating_sub(1) & ray
}

#[inline(always)]
pub(super) fn falling_flips(board: Bitboard, ray: u64) -> u64 {
    // The extra bit keeps the shift in range, and the ray masks it out unless it is a real stop.
    let nearest = 1 << (ray & !board.other | 1).ilog2();
    let bracket = nearest & ray & board.own;
    (bracket << 1).wrapping_neg() & ray
}
