//! What the numbers of a small board prove, found by trying its layouts.
//!
//! The coach counts layouts and never holds one. An exercise must show one, and must judge on the
//! page, which links none of the coach's solvers.

use std::ops::ControlFlow;

use super::diagram::LONGEST_SIDE;
use crate::common::{Cell, Grid, Size};
use crate::mines::coach::Risk;
use crate::mines::rules::{Position, Tile};

/// A bit for each cell, in reading order.
type Cells = u128;
const _: () = assert!((LONGEST_SIDE as u32).pow(2) <= Cells::BITS);

/// "This cell is a mine", or "this cell is safe".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::mines) struct Claim {
    pub cell: Cell,
    pub is_mine: bool,
}

/// What a proof rests on. No part of it can be spared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::mines) struct Grounds {
    pub numbers: Vec<Cell>,
    pub uses_counter: bool,
}

/// So many mines lie among these cells.
#[derive(Clone, Copy)]
struct Clue {
    /// `None` for the mine counter.
    number: Option<Cell>,
    among: Cells,
    mines: u32,
}

/// What a player knows of a position. It trusts the flags.
#[derive(Clone)]
pub(super) struct Clues {
    size: Size,
    /// Covered, with no flag.
    unknown: Cells,
    clues: Vec<Clue>,
}

impl Claim {
    pub fn opposite(self) -> Self {
        Self { is_mine: !self.is_mine, ..self }
    }
}

impl Clues {
    pub fn of(position: &Position, has_counter: bool) -> Self {
        let (tiles, size) = (position.tiles(), position.field().size());
        let with = |tile| set(size, size.cells().filter(|&cell| tiles[cell] == tile));
        let (unknown, flags) = (with(Tile::BLANK), with(Tile::FLAG));
        let clue = |number, around: Cells, mines: usize| Clue {
            number,
            among: around & unknown,
            mines: mines as u32 - (around & flags).count_ones(),
        };
        let numbers = tiles.iter().filter_map(|(cell, &tile)| {
            let Tile::Open(mines) = tile else { return None };
            Some(clue(Some(cell), set(size, size.neighbours(cell)), mines.into()))
        });
        let counter = has_counter.then(|| clue(None, Cells::MAX, position.field().mines()));
        let clues = numbers.chain(counter).filter(|clue| clue.among != 0).collect();
        Self { size, unknown, clues }
    }

    pub fn proves(&self, claim: Claim) -> bool {
        self.layout_with(claim.opposite()).is_none()
    }

    /// The unflagged cells that are proven to be mines, or else those proven safe.
    pub fn proven(&self, is_mine: bool) -> Vec<Cell> {
        self.cells(self.unknown).filter(|&cell| self.proves(Claim { cell, is_mine })).collect()
    }

    /// The unflagged mines of a layout that fits every clue, and in which `claim` is true.
    pub fn layout_with(&self, claim: Claim) -> Option<Vec<Cell>> {
        let cell = set(self.size, [claim.cell]);
        let (mines, safe) = if claim.is_mine { (cell, 0) } else { (0, cell) };
        let found = self.near(claim.cell).search(mines, safe, &mut |mines, rest, left| {
            ControlFlow::Break(self.cells(mines).chain(self.cells(rest).take(left)).collect())
        });
        found.break_value()
    }

    /// For a claim that is proven. It does without the counter if it can, and then without the
    /// farthest numbers.
    pub fn grounds(&self, claim: Claim) -> Grounds {
        let mut needed = self.near(claim.cell);
        for index in (0..needed.clues.len()).rev() {
            let clue = needed.clues.remove(index);
            if !needed.proves(claim) {
                needed.clues.insert(index, clue);
            }
        }
        let numbers: Vec<Cell> = needed.clues.iter().filter_map(|clue| clue.number).collect();
        Grounds { uses_counter: numbers.len() < needed.clues.len(), numbers }
    }

    /// The risk of each unflagged covered cell. It needs the counter.
    pub fn risks(&self) -> Grid<Option<Risk>> {
        let (mut layouts, mut with_mine) = (0.0, Grid::filled(self.size, 0.0));
        let _ = self.search::<()>(0, 0, &mut |mines, rest, left| {
            let room = rest.count_ones() as usize;
            let ways: f64 = (0..left).map(|n| (room - n) as f64 / (n + 1) as f64).product();
            layouts += ways;
            self.cells(mines).for_each(|cell| with_mine[cell] += ways);
            self.cells(rest).for_each(|cell| with_mine[cell] += left as f64 / room as f64 * ways);
            ControlFlow::Continue(())
        });
        let mut risks = Grid::filled(self.size, None);
        for cell in self.cells(self.unknown) {
            risks[cell] = Some(Risk::of(with_mine[cell] / layouts));
        }
        risks
    }

    /// With the nearest numbers first, so that a search soon meets whatever is wrong near `cell`.
    fn near(&self, cell: Cell) -> Self {
        let mut near = self.clone();
        near.clues.sort_by_key(|clue| clue.number.map_or(u8::MAX, |number| number.distance(cell)));
        near
    }

    /// Visits each way to meet the numbers that agrees with `mines` and `safe`. A way is its mines,
    /// the cells that it leaves undecided, and how many mines the counter puts among those.
    fn search<T>(
        &self,
        mines: Cells,
        safe: Cells,
        visit: &mut dyn FnMut(Cells, Cells, usize) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        let undecided = self.unknown & !mines & !safe;
        let (mut forced, mut nearest, mut left) = (None, None, 0);
        for clue in &self.clues {
            let room = clue.among & undecided;
            let need = clue.mines.checked_sub((clue.among & mines).count_ones());
            let Some(need) = need.filter(|&need| need <= room.count_ones()) else {
                return ControlFlow::Continue(());
            };
            if clue.number.is_none() {
                left = need as usize;
            } else if room != 0 && (need == 0 || need == room.count_ones()) {
                forced = forced.or(Some(room));
            } else if room != 0 {
                nearest = nearest.or(Some(room));
            }
        }
        let Some(room) = forced.or(nearest) else { return visit(mines, undecided, left) };
        let cell = 1 << room.trailing_zeros();
        self.search(mines, safe | cell, visit)?;
        self.search(mines | cell, safe, visit)
    }

    fn cells(&self, set: Cells) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        (0..size.area()).filter(move |index| set >> index & 1 == 1).map(move |it| size.cell(it))
    }
}

fn set(size: Size, cells: impl IntoIterator<Item = Cell>) -> Cells {
    cells.into_iter().fold(0, |set, cell| set | 1 << size.index(cell))
}
