//! Moves, and how they are stored.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Layout, Mark, parse_cell};
use crate::common::Cell;

/// A change to a board. It is stored as a letter and then a cell or a layout, such as `o3,14`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum Move {
    /// The mines arrive. A random board's come just before its first open.
    Lay(Rc<Layout>),
    /// Opens a covered cell that has no mark, and floods from it if it is a zero.
    Open(Cell),
    /// Opens the unmarked neighbours of a number that has that many flags around it.
    Chord(Cell),
    /// Puts a mark on a covered cell, or clears it.
    Mark(Cell, Option<Mark>),
}

impl Move {
    pub(crate) fn cell(&self) -> Option<Cell> {
        match *self {
            Self::Lay(_) => None,
            Self::Open(cell) | Self::Chord(cell) | Self::Mark(cell, _) => Some(cell),
        }
    }

    /// Whether it uncovers cells.
    pub(crate) fn opens(&self) -> bool {
        matches!(self, Self::Open(_) | Self::Chord(_))
    }
}

impl From<Move> for String {
    fn from(step: Move) -> Self {
        let (letter, cell) = match step {
            Move::Lay(layout) => return format!("l{layout}"),
            Move::Open(cell) => ('o', cell),
            Move::Chord(cell) => ('c', cell),
            Move::Mark(cell, Some(Mark::Flag)) => ('f', cell),
            Move::Mark(cell, Some(Mark::Question)) => ('q', cell),
            Move::Mark(cell, None) => ('x', cell),
        };
        format!("{letter}{},{}", cell.row, cell.column)
    }
}

impl TryFrom<String> for Move {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let read = |(letter, rest)| {
            Some(match letter {
                "l" => Self::Lay(Rc::new(Layout::parse(rest).ok()?)),
                "o" => Self::Open(parse_cell(rest)?),
                "c" => Self::Chord(parse_cell(rest)?),
                "f" => Self::Mark(parse_cell(rest)?, Some(Mark::Flag)),
                "q" => Self::Mark(parse_cell(rest)?, Some(Mark::Question)),
                "x" => Self::Mark(parse_cell(rest)?, None),
                _ => return None,
            })
        };
        text.split_at_checked(1).and_then(read).ok_or("a move is misspelled")
    }
}
