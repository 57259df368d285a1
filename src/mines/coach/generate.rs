//! Boards that need no guess.
//!
//! A random board is played by logic. Where the logic is stuck, a few mines are moved so that one
//! number is settled, and play goes on. A move can spoil an earlier deduction, so the board is
//! played again until a pass needs no repair: that pass is the proof.

use super::answers::Infeasible;
use super::count::Counter;
use super::guess::tune;
use super::knowledge::{Spot, State};
use super::sweep::Sweep;
use crate::common::{Cell, Random};
use crate::mines::rules::{Field, FirstClick, Layout};

/// The work after which a field counts as infeasible, in cells looked at.
const EFFORT: u64 = 400_000_000;
/// The work allowed for counting. After that only the quick rules are trusted to finish a board.
const COUNTING_EFFORT: u64 = 300_000;

/// A board that logic and the mine count finish from `start`, the same for a seed everywhere.
/// `in_time` can only end the search early; it never changes the board.
pub(crate) fn no_guess(
    field: Field,
    start: Cell,
    seed: u64,
    in_time: &dyn Fn() -> bool,
) -> Result<Layout, Infeasible> {
    let mut random = Random::new(seed);
    let sweep = Sweep::new(&Layout::random(field, start, FirstClick::Opening, &mut random));
    let movable = FirstClick::Opening.candidates(field, start);
    let movable = movable.into_iter().map(|cell| sweep.known.spot(cell)).collect();
    let mut workshop = Workshop {
        field,
        start,
        sweep,
        movable,
        random,
        counter: Counter::new(20_000),
        work: 0,
        in_time,
    };
    loop {
        match workshop.pass() {
            Some(0) => return Ok(workshop.sweep.layout()),
            Some(_) => {}
            None => {
                let try_mines = (field.size().area() / 4).min(field.mines() * 3 / 4).max(1) as u16;
                return Err(Infeasible { try_mines });
            }
        }
    }
}

struct Workshop<'a> {
    field: Field,
    start: Cell,
    sweep: Sweep,
    /// The cells that may hold a mine.
    movable: Vec<Spot>,
    random: Random,
    counter: Counter,
    work: u64,
    in_time: &'a dyn Fn() -> bool,
}

impl Workshop<'_> {
    /// Plays the board through and tells how many repairs it took, unless the effort is spent.
    fn pass(&mut self) -> Option<usize> {
        self.sweep.begin(self.start);
        let mut repairs = 0;
        self.work += 30 * self.sweep.known.extent() as u64;
        while !self.sweep.advance() {
            self.work += 3 * self.sweep.known.extent() as u64 + 100;
            if self.work > EFFORT || !(self.in_time)() {
                return None;
            }
            let clues = self.sweep.known.clues();
            let counted = self.counter.work < tune(20, COUNTING_EFFORT as f64) as u64
                && self.counter.weigh(&self.sweep.known, &clues).is_ok();
            if !(counted && self.counter.teach(&mut self.sweep.known)) {
                self.repair(&clues);
                repairs += 1;
            }
        }
        Some(repairs)
    }

    fn repair(&mut self, clues: &[Spot]) {
        let known = &self.sweep.known;
        let Some(&clue) = self.random.pick(clues) else { return self.breach() };
        let (need, room) = (known.need(clue), known.room(clue));
        // Clearing a number's cells pushes mines into the unknown, and filling them draws mines
        // from it. Keeping its density near the board's keeps the mines evenly spread.
        let crowded = known.mines_left() as usize * self.field.size().area()
            > self.field.mines() * known.unknown();
        let lean = tune(21, 1.0) as i32;
        let fill = room - need < need + if crowded { lean } else { 0 };
        let cells: Vec<Spot> = known.unknown_around(clue).collect();
        for &spot in &cells {
            if self.sweep.is_mine(spot) != fill {
                self.exchange(spot, &cells);
            }
        }
    }

    /// No number touches the unknown cells, since mines wall them off. One of those mines moves in.
    fn breach(&mut self) {
        let known = &self.sweep.known;
        let touches = |spot: Spot, state| {
            known.neighbours(spot).iter().any(|&next| known.state(next) == state)
        };
        let wall = known
            .spots(State::Mine)
            .filter(|&spot| touches(spot, State::Open) && known.room(spot) > 0);
        if let Some(&spot) = self.random.pick(&wall.collect::<Vec<_>>()) {
            self.exchange(spot, &[]);
        }
    }

    /// Swaps a cell's content with the opposite one from elsewhere: from the unknown if it can,
    /// since that disturbs nothing proven.
    fn exchange(&mut self, spot: Spot, spared: &[Spot]) {
        let Self { sweep, movable, random, .. } = self;
        let differs =
            |other: &Spot| sweep.is_mine(*other) != sweep.is_mine(spot) && !spared.contains(other);
        let mut partners: Vec<Spot> = sweep.known.spots(State::Unknown).filter(differs).collect();
        if partners.is_empty() {
            partners.extend(movable.iter().copied().filter(differs));
        }
        if let Some(&partner) = random.pick(&partners) {
            sweep.flip(spot);
            sweep.flip(partner);
        }
    }
}
