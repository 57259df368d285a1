//! The multiplier, which catches in a row build up.

/// After a miss, further misses are free for this many steps: a spilt handful is one mistake.
const GRACE: u8 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Combo {
    pub multiplier: u32,
    /// Catches in a row since the multiplier last changed.
    pub run: u32,
    grace: u8,
}

impl Default for Combo {
    fn default() -> Self {
        Self { multiplier: 1, run: 0, grace: 0 }
    }
}

impl Combo {
    /// The catches in a row that raise the multiplier by one.
    pub const RUN: u32 = 8;
    pub const HIGHEST: u32 = 8;

    pub(super) fn step(&mut self) {
        self.grace = self.grace.saturating_sub(1);
    }

    /// Returns whether the multiplier rose.
    pub(super) fn catch(&mut self) -> bool {
        self.run += 1;
        let rises = self.run == Self::RUN && self.multiplier < Self::HIGHEST;
        if rises {
            self.multiplier += 1;
            self.run = 0;
        }
        rises
    }

    pub(super) fn miss(&mut self) {
        self.run = 0;
        if self.grace == 0 {
            self.multiplier = (self.multiplier - 1).max(1);
            self.grace = GRACE;
        }
    }
}
