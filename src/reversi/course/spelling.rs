//! How lessons and cards write boards and squares.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use crate::common::{Cell, Size};
use crate::reversi::rules::{Board, Colour, Position, Square, cell_name, parse_cell};

pub(super) const SIZE: Size = Size::new(8, 8);

/// Squares of the standard board, written as `"f5 d6"`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Squares(pub Vec<Cell>);

impl Deref for Squares {
    type Target = [Cell];

    fn deref(&self) -> &[Cell] {
        &self.0
    }
}

impl TryFrom<String> for Squares {
    type Error = String;

    fn try_from(names: String) -> Result<Self, String> {
        let read = |name| read_cell(name).ok_or_else(|| format!("{name} is no square"));
        names.split_whitespace().map(read).collect::<Result<_, _>>().map(Self)
    }
}

impl From<Squares> for String {
    fn from(squares: Squares) -> Self {
        Vec::from_iter(squares.0.into_iter().map(cell_name)).join(" ")
    }
}

/// The standard board, written as eight rows of `X` for black, `O` for white and `-`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub(crate) struct Rows(pub Board);

impl TryFrom<Vec<String>> for Rows {
    type Error = &'static str;

    fn try_from(rows: Vec<String>) -> Result<Self, Self::Error> {
        let board = read_board(&rows.concat()).filter(|_| rows.iter().all(|row| row.len() == 8));
        board.map(Self).ok_or("a board is eight rows, each with eight of X, O and -")
    }
}

impl From<Rows> for Vec<String> {
    fn from(Rows(board): Rows) -> Self {
        board.rows().map(|row| row.iter().copied().map(symbol).collect()).collect()
    }
}

pub(super) fn read_cell(name: &str) -> Option<Cell> {
    let (cell, rest) = parse_cell(name)?;
    (rest.is_empty() && SIZE.contains(cell)).then_some(cell)
}

/// Reads the two words of an OBF line.
pub(super) fn read_position(board: &str, turn: &str) -> Option<Position> {
    Position::new(read_board(board)?, 2, read_square(turn.parse().ok()?)?.colour()?).ok()
}

pub(super) fn write_position(position: &Position) -> String {
    let board: String = position.board().values().iter().copied().map(symbol).collect();
    format!("{board} {}", symbol(position.turn().map_or(Square::Empty, Square::Stone)))
}

/// Reads 64 symbols.
pub(super) fn read_board(symbols: &str) -> Option<Board> {
    Board::from_values(SIZE, symbols.chars().map(read_square).collect::<Option<_>>()?)
}

pub(super) fn read_square(symbol: char) -> Option<Square> {
    match symbol {
        'X' => Some(Square::Stone(Colour::BLACK)),
        'O' => Some(Square::Stone(Colour::WHITE)),
        '-' => Some(Square::Empty),
        _ => None,
    }
}

pub(super) fn symbol(square: Square) -> char {
    match square.colour() {
        Some(Colour::BLACK) => 'X',
        Some(_) => 'O',
        None => '-',
    }
}
