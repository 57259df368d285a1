//! Seeded randomness that is the same on every platform and in every release.
//!
//! `rand` promises a stable stream for a named generator, but not for its ranges or its shuffle.
//! Daily games and replays must repeat exactly, so those two are written here.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A generator of random numbers, which its seed alone decides.
///
/// ```
/// use parlour::common::Random;
///
/// let mut cards = [0, 1, 2, 3, 4, 5, 6, 7];
/// Random::new(1).shuffle(&mut cards);
/// assert_eq!(cards, [4, 2, 1, 7, 3, 0, 5, 6]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// A generator at the start of this seed's sequence.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// 64 uniformly random bits, such as the seed of another generator.
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A uniform number in `0..bound`. The bound must not be 0.
    pub fn below(&mut self, bound: usize) -> usize {
        // Lemire's method: the high half of a product, without the few draws that would bias it.
        let bound = bound as u64;
        loop {
            let product = u128::from(self.next_u64()) * u128::from(bound);
            let low = product as u64;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 64) as usize;
            }
        }
    }

    /// A uniform number in `0.0..1.0`.
    pub(crate) fn unit(&mut self) -> f64 {
        (self.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// One of the items, or `None` if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len())])
    }

    /// Puts the items in a uniformly random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn a_seed_always_gives_the_same_order() {
        let mut items = [0, 1, 2, 3, 4, 5, 6, 7];
        Random::new(1).shuffle(&mut items);
        assert_eq!(items, [4, 2, 1, 7, 3, 0, 5, 6]);
    }

    #[test]
    fn every_order_is_equally_likely() {
        let mut random = Random::new(2);
        let mut counts = BTreeMap::new();
        for _ in 0..24_000 {
            let mut items = [0, 1, 2, 3];
            random.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 24);
        assert!(counts.values().all(|count| (880..1120).contains(count)), "{counts:?}");
    }
}
