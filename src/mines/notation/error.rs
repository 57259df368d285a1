//! Why a board can't be read.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::MAX_MEGABYTES;
use crate::common::{GridError, Size};
use crate::mines::coach::Impossible;
use crate::mines::rules::{Field, FieldError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ReadError {
    Empty,
    /// It is over [`MAX_MEGABYTES`].
    TooLong,
    Unknown,
    Grid(GridError),
    Field(FieldError),
    /// The file promises `expected` of something and holds `found`, as when it is cut short.
    Mismatch {
        what: Measure,
        found: u32,
        expected: u32,
    },
    /// A mine is off the board, or listed twice. Rows and columns count from 0.
    Misplaced {
        row: u8,
        column: u8,
    },
    /// The format is known, but this text doesn't say where the mines are.
    NoMines,
    Impossible(Impossible),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Measure {
    Rows,
    Columns,
    Mines,
}

impl Measure {
    pub(super) fn check(self, found: usize, expected: usize) -> Result<(), ReadError> {
        let narrow = |count| u32::try_from(count).unwrap_or(u32::MAX);
        let mismatch =
            ReadError::Mismatch { what: self, found: narrow(found), expected: narrow(expected) };
        if found == expected { Ok(()) } else { Err(mismatch) }
    }
}

/// A size from a header, if boards can be that large.
pub(super) fn checked_size(width: usize, height: usize) -> Result<Size, ReadError> {
    let side = |side| u8::try_from(side).map_err(|_| FieldError::Size);
    Ok(Field::new(Size::new(side(width)?, side(height)?), 1)?.size())
}

impl From<GridError> for ReadError {
    fn from(error: GridError) -> Self {
        Self::Grid(error)
    }
}

impl From<FieldError> for ReadError {
    fn from(error: FieldError) -> Self {
        Self::Field(error)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("there is nothing to read"),
            Self::TooLong => {
                write!(f, "it is over {MAX_MEGABYTES} MB, which is too long for a board")
            }
            Self::Unknown => f.write_str(
                "it is not a grid of * and ., MBF, a Mines game ID, a .mine position or RAWVF",
            ),
            Self::Grid(error) => error.fmt(f),
            Self::Field(error) => error.fmt(f),
            Self::Mismatch { what, found, expected } => {
                let what = match what {
                    Measure::Rows => "rows",
                    Measure::Columns => "columns",
                    Measure::Mines => "mines",
                };
                write!(f, "the header promises {expected} {what}, but the board has {found}")
            }
            Self::Misplaced { row, column } => {
                write!(f, "the mine at row {row}, column {column} is off the board or listed twice")
            }
            Self::NoMines => f.write_str(
                "it doesn't say where the mines are: a game ID must be copied after the first \
                 click, a replay needs its Board, and a position needs a first line such as 9x9x10",
            ),
            Self::Impossible(error) => error.fmt(f),
        }
    }
}
