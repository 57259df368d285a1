//! What the player sees, which is all that the coach is told.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::common::{Cell, Grid, GridError};
use crate::mines::rules::{MAX_SIDE, Position, Tile};

/// A flag proves nothing. It only tells the coach what the player believes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sight {
    pub tiles: Grid<Tile>,
    /// All the mines on the board, flagged or not.
    pub mines: u16,
}

impl Sight {
    pub fn of(position: &Position) -> Self {
        Self { tiles: position.tiles().clone(), mines: position.field().mines() as u16 }
    }

    /// Reads rows with `.` for a covered cell, `F` for a flag and `0` to `8` for a number.
    pub fn parse<'a>(
        rows: impl IntoIterator<Item = &'a str>,
        mines: u16,
    ) -> Result<Self, GridError> {
        let tiles = Grid::parse(rows, MAX_SIDE, |symbol| match symbol {
            '.' => Some(Tile::BLANK),
            'F' | 'f' => Some(Tile::FLAG),
            _ => symbol.to_digit(9).map(|number| Tile::Open(number as u8)),
        })?;
        Ok(Self { tiles, mines })
    }

    pub(super) fn number(&self, cell: Cell) -> Option<u8> {
        match self.tiles[cell] {
            Tile::Open(number) => Some(number),
            Tile::Covered(_) | Tile::Exploded => None,
        }
    }
}

/// Why no layout of mines fits a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Impossible {
    /// This number can't be met, alone or together with the numbers around it.
    Number { cell: Cell, number: u8 },
    /// The numbers need at least `least` mines.
    TooFewMines { mines: u16, least: u16 },
    /// There is room for at most `most` mines.
    TooManyMines { mines: u16, most: u16 },
    /// The numbers allow fewer mines and more, but not this total.
    Total { mines: u16 },
}

impl fmt::Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("impossible position: ")?;
        match *self {
            Self::Number { cell: Cell { row, column }, number } => {
                write!(f, "the {number} at row {row}, column {column} can't be met")
            }
            Self::TooFewMines { mines, least } => {
                write!(f, "the mine total is {mines}, but the numbers need at least {least}")
            }
            Self::TooManyMines { mines, most } => {
                write!(f, "the mine total is {mines}, but there is room for at most {most}")
            }
            Self::Total { mines } => write!(f, "the numbers don't allow a mine total of {mines}"),
        }
    }
}
