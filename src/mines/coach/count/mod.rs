//! Counts the layouts that fit the numbers, exactly, and each cell's share of them.

mod diagram;
mod frontier;
mod tally;
mod weight;

use diagram::Diagram;
use frontier::Frontier;
use tally::{Rest, Tally};
pub(super) use weight::WideFloat;
use weight::{FLOAT_CELLS, probability};

use super::knowledge::{Knowledge, Spot, State, Unmet};

/// The largest diagram that the coach builds, in weights and edges: at most 64 MB.
pub(super) const BUDGET: usize = 4_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    /// The number at this spot can't be met.
    Number(Spot),
    /// The unknown cells can hold from `least` to `most` mines, but not the number that is left.
    Total { least: i32, most: i32 },
    /// The diagram outgrew its budget.
    TooHard,
}

impl From<Unmet> for Fault {
    fn from(Unmet(spot): Unmet) -> Self {
        Self::Number(spot)
    }
}

/// Its buffers are kept from one count to the next, because a guess takes hundreds of counts.
///
/// Each count takes the numbers to satisfy. Each must be a clue that needs no more mines than it
/// has unknown neighbours.
pub(super) struct Counter {
    pub budget: usize,
    /// The effort so far. Limits are set on this, not on time, so that results are repeatable.
    pub work: u64,
    frontier: Frontier,
    diagram: Diagram,
    floats: Tally<f64>,
    wide_floats: Tally<WideFloat>,
    group_risks: Vec<f64>,
    rest_risk: f64,
}

impl Counter {
    pub fn new(budget: usize) -> Self {
        Self {
            budget,
            work: 0,
            frontier: Frontier::default(),
            diagram: Diagram::default(),
            floats: Tally::default(),
            wide_floats: Tally::default(),
            group_risks: Vec::new(),
            rest_risk: 0.0,
        }
    }

    /// The number of layouts.
    pub fn count(&mut self, known: &Knowledge, clues: &[Spot]) -> Result<WideFloat, Fault> {
        self.build(known, clues)?;
        let rest = self.rest(known);
        let layouts: WideFloat = if known.unknown() <= FLOAT_CELLS {
            self.floats.forward(&self.diagram);
            self.floats.layouts(&self.diagram, rest).into()
        } else {
            self.wide_floats.forward(&self.diagram);
            self.wide_floats.layouts(&self.diagram, rest)
        };
        if layouts.is_zero() {
            let most: i32 = self.diagram.parts.iter().map(|part| i32::from(part.end.most)).sum();
            let least = known.mines_left() - rest.spare;
            return Err(Fault::Total { least, most: most + rest.cells });
        }
        Ok(layouts)
    }

    /// Counts, and works out [`Counter::risk`].
    pub fn count_risks(&mut self, known: &Knowledge, clues: &[Spot]) -> Result<WideFloat, Fault> {
        let layouts = self.count(known, clues)?;
        let rest = self.rest(known);
        self.rest_risk = if known.unknown() <= FLOAT_CELLS {
            self.floats.risks(&self.diagram, rest, &mut self.group_risks)
        } else {
            self.wide_floats.risks(&self.diagram, rest, &mut self.group_risks)
        };
        Ok(layouts)
    }

    /// Works out [`Counter::risk`] without the total, for cells that are otherwise mines at `odds`.
    pub fn count_local_risks(
        &mut self,
        known: &Knowledge,
        clues: &[Spot],
        odds: f64,
    ) -> Result<(), Fault> {
        self.build(known, clues)?;
        // At such odds, a cell changes a weight by at most four bits.
        if (0.125..=8.0).contains(&odds) && 4 * self.frontier.cells.len() <= FLOAT_CELLS {
            self.floats.forward(&self.diagram);
            self.floats.local_risks(&self.diagram, odds, &mut self.group_risks);
        } else {
            self.wide_floats.forward(&self.diagram);
            self.wide_floats.local_risks(&self.diagram, odds, &mut self.group_risks);
        }
        self.rest_risk = probability(odds, 1.0);
        Ok(())
    }

    /// The probability of a mine on an unknown cell. 0 and 1 are proofs.
    pub fn risk(&self, spot: Spot) -> f64 {
        self.frontier.group_of(spot).map_or(self.rest_risk, |group| self.group_risks[group])
    }

    /// The unknown cells that touch a number of the last count.
    pub fn frontier(&self) -> &[Spot] {
        &self.frontier.cells
    }

    pub fn is_on_frontier(&self, spot: Spot) -> bool {
        self.frontier.group_of(spot).is_some()
    }

    /// The risk of the other unknown cells, if there are any.
    pub fn rest_risk(&self, known: &Knowledge) -> Option<f64> {
        (known.unknown() > self.frontier.cells.len()).then_some(self.rest_risk)
    }

    /// Settles the cells that the last count proved, and tells whether there were any.
    pub fn settle_proven(&self, known: &mut Knowledge) -> bool {
        let before = known.unknown();
        let rest_is_proven = matches!(self.rest_risk(known), Some(0.0 | 1.0));
        let rest = if rest_is_proven { 0..known.extent() } else { 0..0 };
        for spot in self.frontier.cells.iter().copied().chain(rest) {
            match (known.state(spot), self.risk(spot)) {
                (State::Unknown, 0.0) => known.settle(spot, State::Safe),
                (State::Unknown, 1.0) => known.settle(spot, State::Mine),
                _ => {}
            }
        }
        known.unknown() < before
    }

    fn build(&mut self, known: &Knowledge, clues: &[Spot]) -> Result<(), Fault> {
        self.frontier.arrange(known, clues);
        self.group_risks.resize(self.frontier.groups.len(), 0.0);
        let built = self.diagram.build(&self.frontier, self.budget);
        let parts = self.diagram.parts.len();
        self.work += (self.diagram.size() + 10 * clues.len() + parts * parts) as u64;
        built
    }

    fn rest(&self, known: &Knowledge) -> Rest {
        let least: i32 = self.diagram.parts.iter().map(|part| i32::from(part.end.least)).sum();
        let cells = (known.unknown() - self.frontier.cells.len()) as i32;
        Rest { cells, spare: known.mines_left() - least }
    }
}

/// The clues that shared cells connect to `seeds`, nearest first, and no more than `limit`.
pub(super) fn connected(known: &Knowledge, seeds: &[Spot], limit: usize) -> Vec<Spot> {
    let mut reached = vec![0u64; known.extent().div_ceil(64)];
    let mut reach = |spot: Spot| {
        let (word, bit) = (&mut reached[spot / 64], 1 << (spot % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    };
    let mut clues: Vec<Spot> =
        seeds.iter().copied().filter(|&spot| known.is_clue(spot) && reach(spot)).collect();
    let mut next = 0;
    while next < clues.len() && clues.len() < limit {
        for cell in known.unknown_around(clues[next]) {
            clues.extend(
                known
                    .neighbours(cell)
                    .into_iter()
                    .filter(|&spot| known.is_clue(spot) && reach(spot)),
            );
        }
        next += 1;
    }
    clues.truncate(limit);
    clues
}

/// The clues in sets that share no cell with each other.
pub(super) fn parts(known: &Knowledge) -> Vec<Vec<Spot>> {
    let mut taken = vec![false; known.extent()];
    let mut parts = Vec::new();
    for clue in known.clues() {
        if !taken[clue] {
            let part = connected(known, &[clue], usize::MAX);
            part.iter().for_each(|&spot| taken[spot] = true);
            parts.push(part);
        }
    }
    parts
}
