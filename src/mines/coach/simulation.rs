//! Plays a board whose mines are known, using them only to read the numbers that it opens.

use super::count::{BUDGET, Counter};
use super::guess;
use super::knowledge::{Knowledge, Spot, State};
use super::odds::Odds;
use crate::common::{Cell, Grid};
use crate::mines::rules::Layout;

pub(super) struct Simulation {
    pub known: Knowledge,
    /// By spot, where the mines really are and what each cell shows.
    mines: Vec<bool>,
    numbers: Vec<u8>,
    mine_count: usize,
}

impl Simulation {
    pub fn new(layout: &Layout) -> Self {
        let mine_count = layout.mine_count();
        let known = Knowledge::covered(layout.size(), mine_count);
        let (mut mines, mut numbers) = (vec![false; known.extent()], vec![0; known.extent()]);
        for (cell, &mine) in layout.mines().iter() {
            (mines[known.spot(cell)], numbers[known.spot(cell)]) = (mine, layout.count(cell));
        }
        Self { known, mines, numbers, mine_count }
    }

    pub fn layout(&self) -> Layout {
        Layout::new(Grid::from_fn(self.known.size(), |cell| self.mines[self.known.spot(cell)]))
    }

    pub fn is_mine(&self, spot: Spot) -> bool {
        self.mines[spot]
    }

    /// Covers the board again and opens `start`. Tells whether that was safe.
    pub fn begin(&mut self, start: Cell) -> bool {
        self.known = Knowledge::covered(self.known.size(), self.mine_count);
        self.open(self.known.spot(start))
    }

    /// Tells whether the cell was safe.
    pub fn open(&mut self, spot: Spot) -> bool {
        if !self.mines[spot] {
            self.known.open(spot, self.numbers[spot]);
        }
        !self.mines[spot]
    }

    /// Adds a mine or removes one. The caller keeps the total by a flip the other way.
    pub fn flip(&mut self, spot: Spot) {
        let mine = !self.mines[spot];
        self.mines[spot] = mine;
        for next in self.known.neighbours(spot) {
            self.numbers[next] = self.numbers[next].wrapping_add_signed(if mine { 1 } else { -1 });
        }
        self.known.amend(spot, mine);
    }

    /// Opens all that the quick rules prove safe. Tells whether the mine count settles the rest.
    pub fn advance(&mut self) -> bool {
        loop {
            while let Some(spot) = self.known.take_safe() {
                self.open(spot);
            }
            self.known.deduce_singly().expect("true numbers can be met");
            if self.known.newly_safe().is_empty() && !self.known.deduce_from_a_pair() {
                return [0, self.known.unknown() as i32].contains(&self.known.mines_left());
            }
        }
    }

    /// Opens all that can be proven safe. Gives the odds if a guess is needed then.
    fn exhaust(&mut self, counter: &mut Counter) -> Option<Odds> {
        while !self.advance() {
            let odds = Odds::learn(&mut self.known, counter).expect("true numbers can be met");
            if self.known.newly_safe().is_empty() && self.known.unknown() > 0 {
                return Some(odds);
            }
        }
        None
    }
}

/// Whether logic and the mine count finish the board from `start`.
pub(crate) fn is_no_guess(layout: &Layout, start: Cell) -> bool {
    let mut simulation = Simulation::new(layout);
    layout.size().contains(start)
        && simulation.begin(start)
        && simulation.exhaust(&mut Counter::new(BUDGET)).is_none()
}

/// A cell from which logic and the mine count finish the board. Openings are tried first.
pub(crate) fn find_start(layout: &Layout) -> Option<Cell> {
    /// The work after which a large board is given up.
    const EFFORT: u64 = 30_000_000;
    let mut simulation = Simulation::new(layout);
    let mut counter = Counter::new(BUDGET);
    // A cell that a failed start opened can't do better than that start did.
    let mut failed = vec![false; simulation.known.extent()];
    let cells = |zero| layout.size().cells().filter(move |&cell| (layout.count(cell) == 0) == zero);
    for start in cells(true).chain(cells(false)) {
        if counter.work > EFFORT {
            break;
        } else if failed[simulation.known.spot(start)] || !simulation.begin(start) {
            continue;
        } else if simulation.exhaust(&mut counter).is_none() {
            return Some(start);
        }
        simulation.known.spots(State::Open).for_each(|spot| failed[spot] = true);
        counter.work += 2 * failed.len() as u64;
    }
    None
}

/// Plays a game as well as the coach can, and tells whether it was won.
pub(crate) fn autoplay(layout: &Layout, start: Cell) -> bool {
    let mut simulation = Simulation::new(layout);
    let mut counter = Counter::new(BUDGET);
    let mut alive = simulation.begin(start);
    while alive && let Some(odds) = simulation.exhaust(&mut counter) {
        alive = guess::best(&odds, &mut counter).is_some_and(|(spot, _)| simulation.open(spot));
    }
    alive
}
