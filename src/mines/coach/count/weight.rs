//! Numbers of layouts. On 100×100 they reach 2¹⁰⁰⁰⁰, far beyond a float.

use std::ops::{Add, Mul};

/// A non-negative number that is zero only if it is truly zero.
pub(super) trait Weight:
    Copy + Add<Output = Self> + Mul<Output = Self> + Into<WideFloat>
{
    const ZERO: Self;

    fn of(value: f64) -> Self;
}

/// Enough for up to [`FLOAT_CELLS`] unknown cells: counts are whole, and below 2¹⁰⁰⁰.
impl Weight for f64 {
    const ZERO: Self = 0.0;

    fn of(value: f64) -> Self {
        value
    }
}

pub(super) const FLOAT_CELLS: usize = 1000;

/// A float with a wider exponent: `digits × BASE^exponent`, with `digits` 0 or in `1..BASE`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::mines::coach) struct WideFloat {
    digits: f64,
    exponent: i32,
}

/// 2²⁵⁶. Scaling by a power of two loses nothing.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

impl WideFloat {
    fn carry(digits: f64, exponent: i32) -> Self {
        if digits >= BASE {
            Self { digits: digits / BASE, exponent: exponent + 1 }
        } else {
            Self { digits, exponent }
        }
    }

    pub fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    /// `self / whole`, as near as a float can come.
    pub fn over(self, whole: Self) -> f64 {
        let shift = (self.exponent - whole.exponent).clamp(-6, 6);
        let step = if shift < 0 { 1.0 / BASE } else { BASE };
        (0..shift.abs()).fold(self.digits / whole.digits, |ratio, _| ratio * step)
    }

    pub fn at_most(self, limit: usize) -> bool {
        self.over(Self::of(1.0)) <= limit as f64 + 0.5
    }
}

impl Weight for WideFloat {
    const ZERO: Self = Self { digits: 0.0, exponent: i32::MIN / 4 };

    fn of(value: f64) -> Self {
        if value == 0.0 {
            return Self::ZERO;
        }
        let mut wide = Self { digits: value, exponent: 0 };
        while wide.digits >= BASE {
            wide = Self::carry(wide.digits, wide.exponent);
        }
        while wide.digits < 1.0 {
            wide = Self { digits: wide.digits * BASE, exponent: wide.exponent - 1 };
        }
        wide
    }
}

impl From<f64> for WideFloat {
    fn from(value: f64) -> Self {
        Self::of(value)
    }
}

impl Add for WideFloat {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (high, low) =
            if self.exponent < other.exponent { (other, self) } else { (self, other) };
        match high.exponent - low.exponent {
            0 => Self::carry(high.digits + low.digits, high.exponent),
            1 => Self::carry(high.digits + low.digits / BASE, high.exponent),
            _ => high,
        }
    }
}

impl Mul for WideFloat {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let digits = self.digits * other.digits;
        if digits == 0.0 { Self::ZERO } else { Self::carry(digits, self.exponent + other.exponent) }
    }
}

/// The share of `mine` in `mine + safe`. It is exactly 0 or 1 only if the other is impossible.
pub(super) fn probability(mine: impl Into<WideFloat>, safe: impl Into<WideFloat>) -> f64 {
    let (mine, safe) = (mine.into(), safe.into());
    if mine.is_zero() {
        0.0
    } else if safe.is_zero() {
        1.0
    } else {
        mine.over(mine + safe).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON / 2.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn power(base: f64, exponent: usize) -> WideFloat {
        (0..exponent).fold(WideFloat::of(1.0), |product, _| product * WideFloat::of(base))
    }

    #[test]
    fn ratios_survive_far_beyond_a_float() {
        let huge = power(3.0, 6000);
        assert!(((huge + huge).over(power(3.0, 6001)) - 2.0 / 3.0).abs() < 1e-12);
        assert!(((huge * power(1.0 / 3.0, 5999)).over(WideFloat::of(1.0)) - 3.0).abs() < 1e-9);
    }

    #[test]
    fn the_smallest_doubt_is_never_rounded_away() {
        assert!(probability(1.0, power(2.0, 9000)) > 0.0);
        assert!(probability(power(2.0, 9000), 1.0) < 1.0);
        assert_eq!((probability(0.0, 5.0), probability(5.0, 0.0)), (0.0, 1.0));
    }
}
