//! A set of squares on a board of any size.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

/// One bit a square, in reading order, in `N` words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bits<const N: usize>([u64; N]);

impl<const N: usize> Bits<N> {
    pub const NONE: Self = Self([0; N]);

    pub fn of(square: usize) -> Self {
        let mut bits = Self::NONE;
        bits.insert(square);
        bits
    }

    pub fn insert(&mut self, square: usize) {
        self.0[square / 64] |= 1 << (square % 64);
    }

    /// A square beyond the words is in no set.
    pub fn contains(&self, square: usize) -> bool {
        self.0.get(square / 64).is_some_and(|word| word >> (square % 64) & 1 != 0)
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub fn count(self) -> i32 {
        self.0.iter().map(|word| word.count_ones() as i32).sum()
    }

    /// Every square moved `step` places on. A step is between 1 and 63.
    pub fn forward(self, step: usize) -> Self {
        Self(std::array::from_fn(|word| {
            let carry = if word == 0 { 0 } else { self.0[word - 1] >> (64 - step) };
            self.0[word] << step | carry
        }))
    }

    /// Every square moved `step` places back.
    pub fn back(self, step: usize) -> Self {
        Self(std::array::from_fn(|word| {
            let carry = if word + 1 == N { 0 } else { self.0[word + 1] << (64 - step) };
            self.0[word] >> step | carry
        }))
    }

    /// The squares that are `step` places from one of these, either way.
    pub fn beside(self, step: usize) -> Self {
        self.forward(step) | self.back(step)
    }

    pub fn squares(self) -> impl Iterator<Item = usize> {
        self.0.into_iter().enumerate().flat_map(|(index, mut word)| {
            std::iter::from_fn(move || {
                let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
                word &= word - 1;
                Some(index * 64 + bit)
            })
        })
    }
}

impl<const N: usize> BitAnd for Bits<N> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const N: usize> BitOr for Bits<N> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const N: usize> BitOrAssign for Bits<N> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const N: usize> Not for Bits<N> {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}
