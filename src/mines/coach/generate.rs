//! Boards that need no guess.
//!
//! A random board is played by logic. Where the logic is stuck, one cell at the frontier swaps its
//! content with a cell elsewhere, and play goes on. Such small repairs keep the board's 3BV close
//! to a random one's. A repair can spoil an earlier deduction, so the board is played again
//! until a pass needs none: that pass is the proof.

use super::answers::Infeasible;
use super::count::Counter;
use super::knowledge::{Spot, State};
use super::simulation::Simulation;
use crate::common::{Cell, Random};
use crate::mines::rules::{Field, FirstClick, Layout};

/// The work after which a field counts as infeasible, roughly in cells looked at.
const EFFORT: u64 = 300_000_000;
/// The work allowed for counting. After that, the quick rules alone must finish the board.
const COUNTING_EFFORT: u64 = 300_000;

/// A board that logic and the mine count finish from `start`, the same for a seed everywhere.
/// `in_time` can only end the search early; it never changes the board.
pub(crate) fn no_guess(
    field: Field,
    start: Cell,
    seed: u64,
    in_time: &dyn Fn() -> bool,
) -> Result<Layout, Infeasible> {
    Generator::new(field, start, seed, EFFORT).finish(in_time).ok_or_else(|| {
        // Two counts are tried, because a board two cells wide needs an even one.
        let most = (field.size().area() / 5).clamp(1, field.mines());
        let works = |&mines: &usize| {
            let fewer = Field::new(field.size(), mines).ok().filter(|&fewer| fewer != field);
            fewer.is_some_and(|fewer| {
                Generator::new(fewer, start, seed, EFFORT / 50).finish(&|| true).is_some()
            })
        };
        Infeasible { try_mines: [most, most - 1].into_iter().find(works).unwrap_or(0) as u16 }
    })
}

struct Generator {
    start: Cell,
    simulation: Simulation,
    /// The cells that may hold a mine.
    movable: Vec<Spot>,
    random: Random,
    counter: Counter,
    effort_left: u64,
}

impl Generator {
    fn new(field: Field, start: Cell, seed: u64, effort: u64) -> Self {
        let mut random = Random::new(seed);
        let simulation =
            Simulation::new(&Layout::random(field, start, FirstClick::Opening, &mut random));
        let movable = FirstClick::Opening.candidates(field, start);
        let movable = movable.into_iter().map(|cell| simulation.known.spot(cell)).collect();
        Self {
            start,
            simulation,
            movable,
            random,
            counter: Counter::new(20_000),
            effort_left: effort,
        }
    }

    fn finish(mut self, in_time: &dyn Fn() -> bool) -> Option<Layout> {
        let scan = self.simulation.known.extent() as u64;
        loop {
            self.effort_left = self.effort_left.checked_sub(30 * scan)?;
            self.simulation.begin(self.start);
            let mut is_proven = true;
            while !self.simulation.advance() {
                self.effort_left =
                    self.effort_left.checked_sub(3 * scan + 1000).filter(|_| in_time())?;
                let clues = self.simulation.known.clues();
                if !self.count(&clues) {
                    self.repair(&clues);
                    is_proven = false;
                }
            }
            if is_proven {
                return Some(self.simulation.layout());
            }
        }
    }

    /// Tells whether counting proves something that the quick rules missed.
    fn count(&mut self, clues: &[Spot]) -> bool {
        self.counter.work < COUNTING_EFFORT
            && self.counter.count_risks(&self.simulation.known, clues).is_ok()
            && self.counter.settle_proven(&mut self.simulation.known)
    }

    fn repair(&mut self, clues: &[Spot]) {
        let known = &self.simulation.known;
        let unknown: Vec<Spot> = known.spots(State::Unknown).collect();
        if clues.is_empty() {
            // Mines wall off all the unknown cells, so one of the wall's has to go.
            let is_open = |spot: &Spot| known.state(*spot) == State::Open;
            let is_wall =
                |&spot: &Spot| known.room(spot) > 0 && known.neighbours(spot).iter().any(is_open);
            let mut wall: Vec<Spot> = known.spots(State::Mine).filter(is_wall).collect();
            wall.extend(wall.is_empty().then_some(unknown[0]));
            let spot = wall[self.random.below(wall.len())];
            return self.swap(spot, &unknown, &[]);
        }
        // A long frontier is stuck in many places at once.
        for _ in 0..=clues.len() / 50 {
            let clue = clues[self.random.below(clues.len())];
            let cells: Vec<Spot> = self.simulation.known.unknown_around(clue).collect();
            let spot = cells[self.random.below(cells.len())];
            self.swap(spot, &unknown, &cells);
        }
    }

    /// Swaps a cell's content with the opposite one from elsewhere. An unknown cell disturbs nothing
    /// proven, but now and then any cell is taken, since some pockets can't be mended from within.
    fn swap(&mut self, spot: Spot, unknown: &[Spot], spared: &[Spot]) {
        let Self { simulation, movable, random, .. } = self;
        let differs = |other: &Spot| {
            simulation.is_mine(*other) != simulation.is_mine(spot) && !spared.contains(other)
        };
        let anywhere = unknown.len() < 50 && random.below(16) == 0;
        let partner = [unknown, movable][usize::from(anywhere)..].iter().find_map(|cells| {
            let sampled = (0..16).map(|_| cells[random.below(cells.len())]).find(differs);
            sampled.or_else(|| {
                random.pick(&cells.iter().copied().filter(differs).collect::<Vec<_>>()).copied()
            })
        });
        if let Some(partner) = partner {
            simulation.flip(spot);
            simulation.flip(partner);
        }
    }
}
