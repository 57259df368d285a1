//! What a player can prove who has learnt only so much. The positions must be true ones.

use super::answers::Step;
use super::count::{BUDGET, Counter};
use super::guess::unavoidable;
use super::knowledge::{Knowledge, State};
use super::odds::Odds;
use super::sight::Sight;
use crate::common::Cell;

/// What is reasoned from. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Means {
    OneNumber,
    TwoNumbers,
    AllNumbers,
    MineCount,
}

impl Means {
    pub const ALL: [Self; 4] =
        [Self::OneNumber, Self::TwoNumbers, Self::AllNumbers, Self::MineCount];

    /// The covered cells that it proves safe, in reading order.
    pub fn safe_cells(self, sight: &Sight) -> Vec<Cell> {
        let mut known = Knowledge::of(sight);
        self.apply(&mut known);
        safe_cells(&known)
    }

    /// The simplest means, up to this one, that proves a cell safe, and the cells that it proves.
    pub fn simplest(self, sight: &Sight) -> Option<(Self, Vec<Cell>)> {
        let mut known = Knowledge::of(sight);
        let means = Self::ALL.into_iter().filter(|&means| means <= self).find(|means| {
            means.apply(&mut known);
            !known.newly_safe().is_empty()
        })?;
        Some((means, safe_cells(&known)))
    }

    fn apply(self, known: &mut Knowledge) {
        let deduced = if self == Self::OneNumber { known.deduce_singly() } else { known.deduce() };
        deduced.expect("true numbers can be met");
        if self >= Self::AllNumbers {
            let (mut counter, clues) = (Counter::new(BUDGET), known.clues());
            let is_counted = match self {
                Self::MineCount => counter.count_risks(known, &clues).is_ok(),
                _ => counter.count_local_risks(known, &clues, 1.0).is_ok(),
            };
            if is_counted {
                counter.settle_proven(known);
            }
        }
    }
}

impl Step {
    /// Its safe cells, and those that then follow from one number at a time, in reading order.
    pub fn consequences(&self, sight: &Sight) -> Vec<Cell> {
        let mut known = Knowledge::of(sight);
        for (cells, state) in [(&self.mines, State::Mine), (&self.safe, State::Safe)] {
            cells.iter().for_each(|&cell| known.settle(known.spot(cell), state));
        }
        known.deduce_singly().expect("true numbers can be met");
        safe_cells(&known)
    }
}

impl Odds {
    /// The cells of every 50/50 that nothing can ever settle.
    pub fn fifty_fifties(&self) -> Vec<Cell> {
        unavoidable(&self.known).into_iter().map(|spot| self.known.cell(spot)).collect()
    }
}

fn safe_cells(known: &Knowledge) -> Vec<Cell> {
    known.spots(State::Safe).map(|spot| known.cell(spot)).collect()
}
