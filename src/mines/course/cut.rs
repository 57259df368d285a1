//! Small boards cut from large ones.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::Diagram;
use crate::common::{Cell, Grid, Rules, Size};
use crate::mines::coach::{Means, Sight};
use crate::mines::rules::{Layout, Mark, Move, Position, Tile};

/// A rectangle of a board's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Window {
    top_left: Cell,
    size: Size,
}

impl Window {
    /// Each window of this size, or of the board's if that is less, that holds `cells` and their
    /// neighbours. The most central come first.
    pub fn all_around(cells: &[Cell], size: Size, board: Size) -> Vec<Self> {
        let size = Size::new(size.width.min(board.width), size.height.min(board.height));
        let rows = starts(cells.iter().map(|cell| cell.row), size.height, board.height);
        let columns = starts(cells.iter().map(|cell| cell.column), size.width, board.width);
        let middle = |range: &RangeInclusive<u8>| range.start().midpoint(*range.end());
        let central = Cell::new(middle(&rows), middle(&columns));
        let corners = rows.flat_map(|row| columns.clone().map(move |at| Cell::new(row, at)));
        let mut windows: Vec<_> = corners.map(|top_left| Self { top_left, size }).collect();
        windows.sort_by_key(|window| window.top_left.distance(central));
        windows
    }

    /// Where a cell of the window is on the board.
    pub fn on_board(self, cell: Cell) -> Cell {
        Cell::new(self.top_left.row + cell.row, self.top_left.column + cell.column)
    }

    /// Where a cell of the board is in the window.
    pub fn find(self, cell: Cell) -> Option<Cell> {
        let row = cell.row.checked_sub(self.top_left.row)?;
        let column = cell.column.checked_sub(self.top_left.column)?;
        Some(Cell::new(row, column)).filter(|&cell| self.size.contains(cell))
    }

    /// The window as a board of its own, with no marks, if it has a mine and a safe cell. A number
    /// on the rim counts only the mines inside, and floods if that makes it a zero.
    pub fn cut(self, position: &Position) -> Option<Position> {
        let layout = position.layout()?;
        let mines = Grid::from_fn(self.size, |cell| layout.is_mine(self.on_board(cell)));
        let mut cut = laid(Layout::new(mines))?;
        let is_open = |&cell: &Cell| matches!(position.tiles()[self.on_board(cell)], Tile::Open(_));
        open(&mut cut, self.size.cells().filter(is_open));
        Some(cut)
    }
}

/// Along one side of a board, where a window can start and hold `places` with a margin.
fn starts(places: impl Iterator<Item = u8> + Clone, length: u8, side: u8) -> RangeInclusive<u8> {
    let first = places.clone().min().unwrap_or(0).saturating_sub(1);
    let end = (places.max().unwrap_or(0) + 2).min(side);
    end.saturating_sub(length)..=first.min(side - length)
}

pub(super) fn diagram(cut: &Position) -> Option<Diagram> {
    Diagram::new(Layout::clone(cut.layout()?), cut.tiles()).ok()
}

/// A covered board with these mines, if it can be played.
pub(super) fn laid(layout: Layout) -> Option<Position> {
    let mut position = Position::new(layout.field().ok()?);
    position.play(&Move::Lay(Rc::new(layout))).ok()?;
    Some(position)
}

/// Opens those of the cells that no flood has opened by then.
pub(super) fn open(position: &mut Position, cells: impl IntoIterator<Item = Cell>) {
    for cell in cells {
        position.play(&Move::Open(cell)).ok();
    }
}

pub(super) fn flag(position: &mut Position, cells: impl IntoIterator<Item = Cell>) {
    for cell in cells {
        position.play(&Move::Mark(cell, Some(Mark::Flag))).ok();
    }
}

/// Plays an unmarked position on until these means prove no cell safe.
pub(super) fn exhaust(position: &mut Position, means: Means) {
    while let Some((_, safe)) = means.simplest(&Sight::of(position)) {
        open(position, safe);
    }
}
