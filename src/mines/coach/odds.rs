//! Each covered cell's probability of a mine.

use super::answers::{Guess, Risk, RiskMap};
use super::count::{BUDGET, Counter, Fault, WideFloat};
use super::knowledge::{Knowledge, Spot, State};
use super::sight::{Impossible, Sight};
use super::{estimate, guess};
use crate::common::{Cell, Grid};

/// The odds of one position.
pub(crate) struct Odds {
    /// With every cell that the odds prove already settled.
    pub(super) known: Knowledge,
    /// By spot, for the unknown cells.
    risks: Vec<f64>,
    /// `None` if the position was too hard to count.
    pub(super) layouts: Option<WideFloat>,
}

impl Odds {
    pub fn of(sight: &Sight) -> Result<Self, Impossible> {
        Self::within(sight, BUDGET)
    }

    pub(super) fn within(sight: &Sight, budget: usize) -> Result<Self, Impossible> {
        let mut known = Knowledge::of(sight);
        // A number that is wrong by itself is named before any that fail because of it.
        let plainly_wrong =
            known.spots(State::Open).find(|&spot| known.need(spot) > known.room(spot));
        let counted = match plainly_wrong {
            Some(spot) => Err(Fault::Number(spot)),
            None => Self::learn(&mut known, &mut Counter::new(budget)),
        };
        counted.map_err(|fault| refusal(fault, sight, &known))
    }

    /// Works out the odds, and settles in `known` whatever they prove. A position that is too hard
    /// to count gets estimates.
    pub(super) fn learn(known: &mut Knowledge, counter: &mut Counter) -> Result<Self, Fault> {
        known.deduce()?;
        let mut counted = counter.count_risks(known, &known.clues());
        if counted == Err(Fault::TooHard) && estimate::simplify(known)? {
            counted = counter.count_risks(known, &known.clues());
        }
        let (layouts, risks) = match counted {
            Ok(layouts) => {
                counter.settle_proven(known);
                (Some(layouts), (0..known.extent()).map(|spot| counter.risk(spot)).collect())
            }
            Err(Fault::TooHard) => (None, estimate::risks(known)?),
            Err(fault) => return Err(fault),
        };
        Ok(Self { known: known.clone(), risks, layouts })
    }

    /// If not, the probabilities are estimates, but for 0 and 1, which are always proven.
    pub fn is_exact(&self) -> bool {
        self.layouts.is_some()
    }

    /// `None` for an open cell.
    pub fn probability(&self, cell: Cell) -> Option<f64> {
        let spot = self.known.spot(cell);
        (self.known.state(spot) != State::Open).then(|| self.at(spot))
    }

    pub fn probabilities(&self) -> Grid<Option<f64>> {
        Grid::from_fn(self.known.size(), |cell| self.probability(cell))
    }

    /// A safe cell, or else the best guess. There is none if every covered cell is a mine.
    pub fn best(&self) -> Option<Cell> {
        self.safe_cells().next().or_else(|| Some(self.guess()?.cell))
    }

    pub fn risk_map(&self) -> RiskMap {
        let risks = self.probabilities().map(|probability| probability.map(Risk::of));
        RiskMap { risks, exact: self.is_exact(), best: self.best() }
    }

    pub(super) fn at(&self, spot: Spot) -> f64 {
        match self.known.state(spot) {
            State::Unknown => self.risks[spot],
            State::Mine => 1.0,
            State::Safe | State::Open | State::Margin => 0.0,
        }
    }

    pub fn risk(&self, cell: Cell) -> Risk {
        Risk::of(self.at(self.known.spot(cell)))
    }

    pub fn safe_cells(&self) -> impl Iterator<Item = Cell> {
        self.known.spots(State::Safe).map(|spot| self.known.cell(spot))
    }

    /// The unknown cell that is least likely to be a mine.
    pub(super) fn safest(&self) -> Option<Spot> {
        self.known.spots(State::Unknown).min_by(|&a, &b| self.risks[a].total_cmp(&self.risks[b]))
    }

    /// The best guess, for a position with no safe cell.
    pub(super) fn guess(&self) -> Option<Guess> {
        let (spot, merit) = guess::best(self, &mut Counter::new(BUDGET))?;
        Some(Guess { cell: self.known.cell(spot), risk: Risk::of(self.at(spot)), merit })
    }
}

fn refusal(fault: Fault, sight: &Sight, known: &Knowledge) -> Impossible {
    let (mines, left) = (sight.mines, known.mines_left());
    let with_proven = |count: i32| (i32::from(mines) - left + count) as u16;
    match fault {
        Fault::Number(spot) => {
            let cell = known.cell(spot);
            Impossible::Number { cell, number: sight.number(cell).unwrap_or_default() }
        }
        Fault::Total { least, .. } if left < least => {
            Impossible::TooFewMines { mines, least: with_proven(least) }
        }
        Fault::Total { most, .. } if left > most => {
            Impossible::TooManyMines { mines, most: with_proven(most) }
        }
        Fault::Total { .. } | Fault::TooHard => Impossible::Total { mines },
    }
}
