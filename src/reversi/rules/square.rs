//! Colours and squares, and how links spell them.

use serde::{Deserialize, Serialize};

use crate::common::{Cell, Grid, GridError};

/// A column is named by one letter.
pub(crate) const MAX_SIDE: u8 = 26;

/// One of eight colours, in turn order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Colour(u8);

impl Colour {
    /// Colour 0.
    pub const BLACK: Self = Self(0);
    /// Colour 1.
    pub const WHITE: Self = Self(1);
    /// How many colours there are.
    pub const COUNT: usize = 8;

    /// The colour with this place in the turn order, from 0 to 7.
    pub fn new(index: usize) -> Option<Self> {
        (index < Self::COUNT).then_some(Self(index as u8))
    }

    /// The first `count` colours.
    pub fn first(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count).map_while(Self::new)
    }

    /// Its place in the turn order, from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The colour after this one, in a game of `colours`.
    pub(crate) fn next(self, colours: usize) -> Self {
        Self(((self.index() + 1) % colours) as u8)
    }
}

impl TryFrom<u8> for Colour {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        Self::new(index.into()).ok_or("there are only eight colours")
    }
}

impl From<Colour> for u8 {
    fn from(colour: Colour) -> Self {
        colour.0
    }
}

/// What is at one place on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Square {
    /// No stone can go here, and it breaks a run.
    Hole,
    /// A stone can go here.
    Empty,
    /// A stone with this colour up.
    Stone(Colour),
}

impl Square {
    /// The colour of its stone, if it has one.
    pub fn colour(self) -> Option<Colour> {
        match self {
            Self::Stone(colour) => Some(colour),
            Self::Hole | Self::Empty => None,
        }
    }
}

/// Up to 26×26 squares.
pub type Board = Grid<Square>;

/// Reads rows joined by `/`, with `.` empty, `_` a hole and `0` to `7` a stone.
pub fn parse_board(text: &str) -> Result<Board, GridError> {
    Grid::parse(text.split('/'), MAX_SIDE, |symbol| match symbol {
        '.' => Some(Square::Empty),
        '_' => Some(Square::Hole),
        _ => Colour::new(symbol.to_digit(10)? as usize).map(Square::Stone),
    })
}

/// Writes a board as [`parse_board`] reads it.
pub fn write_board(board: &Board) -> String {
    board.write('/', |square| match square {
        Square::Empty => '.',
        Square::Hole => '_',
        Square::Stone(colour) => char::from(b'0' + colour.0),
    })
}

/// The column's letter, then the row from the top: `f5`.
pub fn cell_name(cell: Cell) -> String {
    format!("{}{}", char::from(b'a' + cell.column), cell.row + 1)
}

/// Reads the name of a cell, in either case, from the front of `text`. It also gives the rest.
pub fn parse_cell(text: &str) -> Option<(Cell, &str)> {
    let letter = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let digits = text[1..].bytes().take_while(u8::is_ascii_digit).count();
    let (row, rest) = text[1..].split_at(digits);
    let row = row.parse::<u8>().ok()?.checked_sub(1)?;
    Some((Cell::new(row, letter.to_ascii_lowercase() - b'a'), rest))
}

/// The squares that some text begins with, such as `f5d6`.
pub(crate) fn parse_cells(text: &str) -> impl Iterator<Item = Cell> {
    std::iter::successors(parse_cell(text), |&(_, rest)| parse_cell(rest)).map(|(cell, _)| cell)
}
