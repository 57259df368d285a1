//! Where the mines lie.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Field, FieldError, MAX_SIDE};
use crate::common::{Cell, Grid, GridError, Random, Size};

/// The mines of a board. It is spelled, and stored, as rows of `*` and `.` joined by `/`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Layout {
    mines: Grid<bool>,
    counts: Grid<u8>,
}

/// What a random layout promises of the first click.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum FirstClick {
    Safe,
    /// It is a zero, unless the mines wouldn't fit in the rest of the board; then it is just safe.
    Opening,
}

impl FirstClick {
    /// The cells that may hold a mine after a first click on `start`, in reading order.
    pub fn candidates(self, field: Field, start: Cell) -> Vec<Cell> {
        let size = field.size();
        let opens = self == Self::Opening && size.neighbours(start).count() < field.safe_cells();
        size.cells().filter(|cell| cell.distance(start) > u8::from(opens)).collect()
    }
}

/// The fewest clicks that open some of a board without chords.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Clearing {
    /// Connected areas of zeros. One click opens each, with the numbers around it.
    pub openings: usize,
    /// 3BV: the openings, and each number that touches none.
    pub bbbv: usize,
}

impl Layout {
    /// A layout with a mine wherever the grid is `true`.
    pub fn new(mines: Grid<bool>) -> Self {
        let size = mines.size();
        let mut counts = Grid::filled(size, 0);
        for (cell, _) in mines.iter().filter(|(_, mine)| **mine) {
            size.neighbours(cell).for_each(|neighbour| counts[neighbour] += 1);
        }
        Self { mines, counts }
    }

    /// One of the layouts that keep the promise for `start`, all equally likely.
    pub(crate) fn random(
        field: Field,
        start: Cell,
        first: FirstClick,
        random: &mut Random,
    ) -> Self {
        let mut candidates = first.candidates(field, start);
        let mut mines = Grid::filled(field.size(), false);
        for _ in 0..field.mines() {
            mines[candidates.swap_remove(random.below(candidates.len()))] = true;
        }
        Self::new(mines)
    }

    /// Reads the spelling of links: rows of `*` and `.` joined by `/`.
    ///
    /// # Errors
    ///
    /// If the rows are ragged, hold another symbol, or are more than 100 either way.
    pub fn parse(text: &str) -> Result<Self, GridError> {
        let read = |symbol| matches!(symbol, '*' | '.').then_some(symbol == '*');
        Grid::parse(text.split('/'), MAX_SIDE, read).map(Self::new)
    }

    /// The rows of `*` and `.`, joined by `separator`.
    pub(crate) fn write(&self, separator: char) -> String {
        self.mines.write(separator, |&mine| if mine { '*' } else { '.' })
    }

    pub(crate) fn size(&self) -> Size {
        self.mines.size()
    }

    pub(crate) fn mines(&self) -> &Grid<bool> {
        &self.mines
    }

    pub(crate) fn mine_count(&self) -> usize {
        self.mines.values().iter().filter(|&&mine| mine).count()
    }

    /// Its size and count.
    ///
    /// # Errors
    ///
    /// If it can't be played, as with no mine or no safe cell.
    pub fn field(&self) -> Result<Field, FieldError> {
        Field::new(self.size(), self.mine_count())
    }

    /// Whether `cell`, which must be on the board, holds a mine.
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.mines[cell]
    }

    /// How many mines touch `cell`.
    pub(crate) fn count(&self, cell: Cell) -> u8 {
        self.counts[cell]
    }

    /// The 3BV and the openings of the whole board.
    pub(crate) fn clearing(&self) -> Clearing {
        self.cleared(&|_| true)
    }

    /// The part of [`Layout::clearing`] that is done. An opening counts once all its zeros are open.
    pub(crate) fn cleared(&self, is_open: &dyn Fn(Cell) -> bool) -> Clearing {
        let size = self.size();
        let (mines, counts) = (self.mines.values(), self.counts.values());
        let is_zero = |index: usize| !mines[index] && counts[index] == 0;
        let mut reached = mines.to_vec();
        let mut openings = 0;
        for first in 0..size.area() {
            if reached[first] || !is_zero(first) {
                continue;
            }
            reached[first] = true;
            let mut all_open = true;
            let mut zeros = vec![first];
            while let Some(zero) = zeros.pop() {
                let cell = size.cell(zero);
                all_open &= is_open(cell);
                visit_block(size, cell, |index| {
                    if !std::mem::replace(&mut reached[index], true) && is_zero(index) {
                        zeros.push(index);
                    }
                });
            }
            openings += usize::from(all_open);
        }
        let numbers =
            (0..size.area()).filter(|&index| !reached[index] && is_open(size.cell(index)));
        Clearing { openings, bbbv: openings + numbers.count() }
    }
}

/// Visits a cell and its neighbours by their places in reading order. The page is compiled for
/// size, so `Size::neighbours` is not inlined there, and its calls slow a flood of 10,000 cells.
pub(super) fn visit_block(size: Size, cell: Cell, mut visit: impl FnMut(usize)) {
    let span = |middle: u8, end: u8| {
        usize::from(middle.saturating_sub(1))..usize::from(middle.saturating_add(2).min(end))
    };
    let columns = span(cell.column, size.width);
    for row in span(cell.row, size.height) {
        let first = row * usize::from(size.width);
        for index in first + columns.start..first + columns.end {
            visit(index);
        }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.write('/'))
    }
}

impl From<Layout> for String {
    fn from(layout: Layout) -> Self {
        layout.write('/')
    }
}

impl TryFrom<String> for Layout {
    type Error = GridError;

    fn try_from(text: String) -> Result<Self, GridError> {
        Self::parse(&text)
    }
}
