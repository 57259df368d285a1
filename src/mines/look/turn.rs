//! How a board lies on the screen. Only drawing and words go by it: every [`Cell`] elsewhere is
//! the board's own.

use crate::common::{Cell, Size};
use crate::mines::coach::{Impossible, Judgement};

/// The most cells that fit across a phone, at the 24 px that a finger needs.
const PHONE_COLUMNS: u8 = 16;

/// Whether a board needs all of a phone's screen, and may need to be zoomed.
pub(crate) fn is_large(size: Size) -> bool {
    size.width.max(size.height) > PHONE_COLUMNS
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Turn {
    #[default]
    None,
    /// A quarter turn, so the first of the board's `rows` runs down the right side.
    Clockwise { rows: u8 },
}

impl Turn {
    /// A board that is too wide for an upright screen stands on its end.
    pub fn of(size: Size, is_screen_upright: bool) -> Self {
        let turns = is_screen_upright && is_large(size) && size.width > size.height;
        if turns { Self::Clockwise { rows: size.height } } else { Self::None }
    }

    pub fn is_turned(self) -> bool {
        self != Self::None
    }

    /// The row and the column in which the player sees a cell.
    pub fn seen(self, cell: Cell) -> Cell {
        match self {
            Self::None => cell,
            Self::Clockwise { rows } => Cell::new(cell.column, rows - 1 - cell.row),
        }
    }

    pub fn seen_size(self, size: Size) -> Size {
        if self.is_turned() { Size::new(size.height, size.width) } else { size }
    }

    /// A point of the drawing, as one along the board's own columns and rows. Both are in cells.
    pub fn on_board(self, [across, down]: [f64; 2]) -> [f64; 2] {
        match self {
            Self::None => [across, down],
            Self::Clockwise { rows } => [down, f64::from(rows) - across],
        }
    }
}

impl Judgement {
    /// With its cell where the player sees it, to be put into words.
    pub(crate) fn seen(self, turn: Turn) -> Self {
        match self {
            Self::Needless { risk, safe } => Self::Needless { risk, safe: turn.seen(safe) },
            _ => self,
        }
    }
}

impl Impossible {
    /// With its cell where the player sees it, to be put into words.
    pub(crate) fn seen(self, turn: Turn) -> Self {
        match self {
            Self::Number { cell, number } => Self::Number { cell: turn.seen(cell), number },
            _ => self,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_board_that_is_too_wide_for_an_upright_screen_turns() {
        let turns = |width, height| Turn::of(Size::new(width, height), true).is_turned();
        assert!(turns(30, 16) && turns(17, 1));
        assert!(!turns(16, 30) && !turns(30, 30) && !turns(16, 8));
        assert!(!Turn::of(Size::new(30, 16), false).is_turned());
    }

    #[test]
    fn the_middle_of_a_cell_as_seen_is_the_middle_of_that_cell() {
        let size = Size::new(30, 16);
        let turn = Turn::of(size, true);
        let middle = |cell: Cell| [f64::from(cell.column) + 0.5, f64::from(cell.row) + 0.5];
        assert_eq!(turn.seen(Cell::new(0, 0)), Cell::new(0, 15));
        for cell in size.cells() {
            assert!(turn.seen_size(size).contains(turn.seen(cell)));
            assert_eq!(turn.on_board(middle(turn.seen(cell))), middle(cell));
        }
    }
}
