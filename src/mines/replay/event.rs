//! One thing that the pointer did.

use crate::common::{Cell, Millis, Size};
use crate::mines::rules::{Mark, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Event {
    /// On the game's clock, which shows 0 until the first open.
    pub time: Millis,
    pub at: Point,
    pub input: Input,
}

/// A place on the board or off it, in sixteenths of a cell from its top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Point {
    pub x: i16,
    pub y: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Move,
    Press(Button),
    Release(Button),
    /// A whole click, tap or key, whose meaning is known.
    Click(Deed),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Left,
    Right,
    Middle,
}

/// What a click tries to do to its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    Open,
    Chord,
    Mark(Option<Mark>),
}

impl Point {
    /// The side of a cell.
    pub const CELL: i16 = 16;

    pub fn centre(cell: Cell) -> Self {
        let middle = |line: u8| i16::from(line) * Self::CELL + Self::CELL / 2;
        Self { x: middle(cell.column), y: middle(cell.row) }
    }

    /// The cell under it, if it is on the board.
    pub fn cell(self, size: Size) -> Option<Cell> {
        let line = |offset: i16| u8::try_from(offset.div_euclid(Self::CELL)).ok();
        Some(Cell::new(line(self.y)?, line(self.x)?)).filter(|&cell| size.contains(cell))
    }
}

impl Deed {
    /// What a move does, unless it lays the mines.
    pub fn of(step: &Move) -> Option<Self> {
        match *step {
            Move::Lay(_) => None,
            Move::Open(_) => Some(Self::Open),
            Move::Chord(_) => Some(Self::Chord),
            Move::Mark(_, mark) => Some(Self::Mark(mark)),
        }
    }

    pub fn on(self, cell: Cell) -> Move {
        match self {
            Self::Open => Move::Open(cell),
            Self::Chord => Move::Chord(cell),
            Self::Mark(mark) => Move::Mark(cell, mark),
        }
    }
}
