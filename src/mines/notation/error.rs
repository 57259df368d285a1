//! Why a board can't be read.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Fault, Format, MAX_MEGABYTES};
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
    /// A game ID or a link has too few digits for its size, or too many.
    Digits {
        found: u32,
        expected: u32,
    },
    /// A grid has numbers, but neither its mines nor their count.
    NoMines,
    /// A rule lies between rows.
    SeveralGrids,
    /// A game of Tatham's from before its first click.
    NotLaid,
    /// A save file of Tatham's ends before its board.
    SaveCutShort,
    /// A save file of another of Tatham's puzzles.
    OtherPuzzle,
    /// The JSON is broken at this line, counted from 1.
    Json {
        line: u32,
    },
    /// The JSON has no `rows`, or its keys hold other things.
    JsonKeys,
    /// A position in JSON has no whole number of `mines`.
    MineTotal,
    Replay(Format, Fault),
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
        let mismatch =
            ReadError::Mismatch { what: self, found: narrow(found), expected: narrow(expected) };
        if found == expected { Ok(()) } else { Err(mismatch) }
    }
}

impl ReadError {
    pub(super) fn check_digits(found: usize, expected: usize) -> Result<(), Self> {
        let digits = Self::Digits { found: narrow(found), expected: narrow(expected) };
        if found == expected { Ok(()) } else { Err(digits) }
    }
}

fn narrow(count: usize) -> u32 {
    count.try_into().unwrap_or(u32::MAX)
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
                "it is not a grid of * and ., MBF, a game of Tatham's Mines, a PTTACG link, a position \
                 or a replay in AVF, EVF, MVF, RMV or RAWVF",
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
            Self::Digits { found, expected } => {
                write!(f, "a board of its size needs {expected} digits for the mines, but it has {found}")
            }
            Self::NoMines => f.write_str(
                "it doesn't say where the mines are, and a position needs a first line such as 9x9x10",
            ),
            Self::SeveralGrids => f.write_str("a rule parts it into two grids, and only one can be read"),
            Self::NotLaid => f.write_str(
                "it has no mines yet: copy the game ID, or save the game, after the first click",
            ),
            Self::SaveCutShort => f.write_str("the save file is cut short before its board"),
            Self::OtherPuzzle => f.write_str("the save file is of another puzzle than Mines"),
            Self::Json { line } => write!(f, "the JSON is broken or cut short at line {line}"),
            Self::JsonKeys => {
                f.write_str(r#"the JSON is not an object such as {"mines": 2, "rows": ["...", "121"]}"#)
            }
            Self::MineTotal => {
                f.write_str("missing field `mines`, or it is no whole number: a position needs its total")
            }
            Self::Replay(format, fault) => {
                write!(f, "the {} replay ", format.name())?;
                match fault {
                    Fault::CutShort => f.write_str("is cut short"),
                    Fault::Version => f.write_str("is in an unknown version of its format"),
                    Fault::Header => f.write_str("has a damaged header"),
                    Fault::Mines => f.write_str("has a damaged list of mines"),
                    Fault::Field(error) => write!(f, "can't be played: {error}"),
                    Fault::Event(number) => write!(f, "is damaged at event {number}"),
                    Fault::Outcome => f.write_str("is damaged: its clicks don't lead to the result that it states"),
                }
            }
            Self::Impossible(error) => error.fmt(f),
        }
    }
}
