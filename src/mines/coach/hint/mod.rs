//! Hints: the simplest proof of a safe cell, or else the best guess.

mod flags;
mod glance;
mod local;
mod patterns;
mod together;

pub(crate) use glance::Glance;

use super::answers::{Advice, BadFlag, Guess, Hint, Merit, Reason, Risk, Step};
use super::knowledge::{Knowledge, Spot, State};
use super::odds::Odds;
use super::sight::{Impossible, Sight};
use crate::common::Cell;
use crate::mines::rules::Tile;

pub(crate) fn hint(sight: &Sight) -> Result<Hint, Impossible> {
    let odds = Odds::of(sight)?;
    let is_flagged = |cell: &Cell| sight.tiles[*cell] == Tile::FLAG;
    let safe: Vec<Cell> = odds.safe_cells().collect();
    // A flag on a safe cell spoils all reasoning near it, so it comes before any other hint.
    let wrong: Vec<Cell> = safe.iter().copied().filter(is_flagged).collect();
    let proof =
        [&wrong, &safe].into_iter().find_map(|goals| Prover::new(sight, &odds, goals)?.prove());
    let proven =
        proof.as_ref().and_then(|steps| steps.last()?.safe.iter().copied().find(is_flagged));
    let flag =
        proven.map(|flag| BadFlag::Wrong { flag }).or_else(|| flags::misleading(sight, &odds));
    let advice = match (proof, safe.first()) {
        (Some(steps), _) => Advice::Safe(steps),
        (None, Some(&cell)) => {
            Advice::Guess(Guess { cell, risk: Risk::Safe, merit: Merit::Estimated })
        }
        (None, None) => odds.guess().map_or(Advice::Finished, Advice::Guess),
    };
    Ok(Hint { advice, flag })
}

/// Reasons as a player does: finds mines, simplest first, until one step shows a safe cell.
struct Prover<'a> {
    sight: &'a Sight,
    /// The numbers, and the mines found so far. No cell is ever settled as safe.
    known: Knowledge,
    /// The safe cells that are worth proving.
    goals: &'a [Cell],
    /// The steps that found mines, in order.
    lemmas: Vec<Step>,
    /// By spot, the lemma that found the mine there.
    found_by: Vec<Option<usize>>,
}

impl<'a> Prover<'a> {
    fn new(sight: &'a Sight, odds: &Odds, goals: &'a [Cell]) -> Option<Self> {
        goals.first()?;
        let mut known = Knowledge::of(sight);
        // A mine that is provable and flagged needs no explaining.
        for (cell, &tile) in sight.tiles.iter() {
            if tile == Tile::FLAG && odds.risk(cell) == Risk::Mine {
                known.settle(known.spot(cell), State::Mine);
            }
        }
        Some(Self { sight, found_by: vec![None; known.extent()], known, goals, lemmas: Vec::new() })
    }

    fn prove(mut self) -> Option<Vec<Step>> {
        self.learn(self.full_numbers());
        loop {
            if let Some(proof) = self.simplest(self.satisfied_numbers()) {
                return Some(proof);
            } else if self.known.mines_left() == 0 {
                return self.by_many_numbers();
            }
            let pairs = self.pairs();
            let (decisive, lemmas): (Vec<_>, Vec<_>) =
                pairs.into_iter().partition(|step| self.reaches_goal(step));
            if let Some(proof) = self.simplest([self.patterns(), decisive].concat()) {
                return Some(proof);
            } else if !self.learn(lemmas) {
                return self.by_many_numbers();
            }
        }
    }

    /// Records the mines of these steps, and tells whether any was new.
    fn learn(&mut self, steps: Vec<Step>) -> bool {
        let before = self.lemmas.len();
        for step in steps {
            let mut is_new = false;
            for &mine in &step.mines {
                let spot = self.known.spot(mine);
                if self.known.state(spot) == State::Unknown {
                    self.known.settle(spot, State::Mine);
                    self.found_by[spot] = Some(self.lemmas.len());
                    is_new = true;
                }
            }
            self.lemmas.extend(is_new.then_some(step));
        }
        self.lemmas.len() > before
    }

    fn reaches_goal(&self, step: &Step) -> bool {
        step.safe.iter().any(|cell| self.goals.binary_search(cell).is_ok())
    }

    /// The proof that asks the player to look at the least.
    fn simplest(&self, steps: Vec<Step>) -> Option<Vec<Step>> {
        let effort = |step: &Step| match step.reason {
            Reason::Full { .. } | Reason::Satisfied { .. } => 1,
            Reason::OneTwoOne { .. } | Reason::OneTwoTwoOne { .. } => 2,
            Reason::Subset { .. } => 4,
            Reason::Overlap { .. } => 5,
            _ => (if step.shared_mines.is_some() { 3 } else { 4 }) * step.numbers.len(),
        };
        let last = steps.into_iter().filter(|step| self.reaches_goal(step)).min_by_key(|step| {
            let lemmas: usize = self.support(step).into_iter().map(effort).sum();
            (effort(step) + lemmas, step.known.len(), usize::MAX - step.safe.len())
        })?;
        Some(self.with_lemmas(last))
    }

    /// The whole proof that ends in `last`.
    fn with_lemmas(&self, last: Step) -> Vec<Step> {
        let (full, later): (Vec<_>, Vec<_>) = self
            .support(&last)
            .into_iter()
            .cloned()
            .partition(|step| matches!(step.reason, Reason::Full { .. }));
        full.into_iter().reduce(merge_full).into_iter().chain(later).chain([last]).collect()
    }

    /// The lemmas that a step rests on, in the order that they were found.
    fn support(&self, step: &Step) -> Vec<&Step> {
        let mut used: Vec<usize> = Vec::new();
        let mut mines = step.known.clone();
        while let Some(mine) = mines.pop() {
            if let Some(lemma) = self.found_by[self.known.spot(mine)]
                && let Err(place) = used.binary_search(&lemma)
            {
                used.insert(place, lemma);
                mines.extend(&self.lemmas[lemma].known);
            }
        }
        used.into_iter().map(|lemma| &self.lemmas[lemma]).collect()
    }

    /// A step from these numbers. Their other unknown cells become [`Step::among`].
    fn step(&self, reason: Reason, numbers: &[Spot], mines: &[Spot], safe: &[Spot]) -> Step {
        let around = || numbers.iter().flat_map(|&number| self.known.neighbours(number));
        let undecided = |spot: &Spot| !mines.contains(spot) && !safe.contains(spot);
        let with = |state| around().filter(move |&spot| self.known.state(spot) == state);
        Step {
            reason,
            numbers: numbers.iter().map(|&spot| self.known.cell(spot)).collect(),
            known: self.cells(with(State::Mine)),
            among: self.cells(with(State::Unknown).filter(undecided)),
            mines: self.cells(mines.iter().copied()),
            safe: self.cells(safe.iter().copied()),
            shared_mines: None,
        }
    }

    /// In reading order, each once.
    fn cells(&self, spots: impl Iterator<Item = Spot>) -> Vec<Cell> {
        in_order(spots.map(|spot| self.known.cell(spot)).collect())
    }

    /// The digit that an open cell shows.
    fn digit(&self, spot: Spot) -> u8 {
        self.sight.number(self.known.cell(spot)).unwrap_or_default()
    }
}

fn merge_full(mut all: Step, step: Step) -> Step {
    all.numbers.extend(step.numbers);
    Step {
        reason: Reason::AllFull,
        mines: in_order([all.mines, step.mines].concat()),
        known: in_order([all.known, step.known].concat()),
        ..all
    }
}

fn in_order(mut cells: Vec<Cell>) -> Vec<Cell> {
    cells.sort_unstable();
    cells.dedup();
    cells
}
