//! All that a practised player sees at once, where a hint gives only the simplest of it.

use super::Prover;
use crate::common::Cell;
use crate::mines::coach::answers::Step;
use crate::mines::coach::knowledge::{Knowledge, State};
use crate::mines::coach::sight::Sight;

/// It takes no notice of flags.
pub(crate) struct Glance<'a>(Prover<'a>);

impl<'a> Glance<'a> {
    pub fn at(sight: &'a Sight) -> Self {
        let mut known = Knowledge::of(sight);
        for clue in known.clues() {
            while known.need(clue) == known.room(clue) {
                let Some(mine) = known.unknown_around(clue).next() else { break };
                known.settle(mine, State::Mine);
            }
        }
        // It builds no proofs, so it needs neither goals nor lemmas.
        Self(Prover { sight, known, goals: &[], lemmas: Vec::new(), found_by: Vec::new() })
    }

    /// The mines that one number proves.
    pub fn mines(&self) -> Vec<Cell> {
        self.0.cells(self.0.known.spots(State::Mine))
    }

    /// Each number that has all its mines among those, and a neighbour to spare.
    pub fn satisfied_numbers(&self) -> Vec<Step> {
        self.0.satisfied_numbers()
    }

    /// Each 1-2-1 and 1-2-2-1.
    pub fn patterns(&self) -> Vec<Step> {
        self.0.patterns()
    }

    /// Each two numbers that prove a cell safe.
    pub fn pairs(&self) -> Vec<Step> {
        self.0.pairs().into_iter().filter(|step| !step.safe.is_empty()).collect()
    }
}
