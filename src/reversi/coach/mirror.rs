//! The ways to mirror or turn a board.

use crate::common::{Cell, Size};
use crate::reversi::engine::classic::{Bitboard, Squares, cell_of, square_of};
use crate::reversi::rules::{Board, Position, write_board};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Mirror {
    size: Size,
    upside_down: bool,
    right_to_left: bool,
    /// Rows become columns, after the other two.
    transposed: bool,
}

impl Mirror {
    /// Each way that keeps a board's size, the first of which changes nothing.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        let count = if size.width == size.height { 8 } else { 4 };
        (0..count).map(move |bits| Self {
            size,
            upside_down: bits & 1 != 0,
            right_to_left: bits & 2 != 0,
            transposed: bits & 4 != 0,
        })
    }

    /// The ways that leave a board as it is.
    pub fn symmetries_of(board: &Board) -> impl Iterator<Item = Self> {
        Self::all(board.size()).filter(move |mirror| mirror.board(board) == *board)
    }

    /// The way that turns a game and each of its mirror images into one and the same game.
    pub fn standard(start: &Board, moves: &[Cell]) -> Self {
        let spelling = |mirror: &Self| {
            let board = mirror.board(start);
            (write_board(&board), mirror.line(moves))
        };
        Self::all(start.size()).min_by_key(spelling).expect("there is always one")
    }

    pub fn inverse(self) -> Self {
        if !self.transposed {
            return self;
        }
        Self { upside_down: self.right_to_left, right_to_left: self.upside_down, ..self }
    }

    pub fn cell(self, Cell { row, column }: Cell) -> Cell {
        let row = if self.upside_down { self.size.height - 1 - row } else { row };
        let column = if self.right_to_left { self.size.width - 1 - column } else { column };
        if self.transposed { Cell::new(column, row) } else { Cell::new(row, column) }
    }

    pub fn line(self, line: &[Cell]) -> Vec<Cell> {
        line.iter().map(|&cell| self.cell(cell)).collect()
    }

    pub fn board(self, board: &Board) -> Board {
        Board::from_fn(self.size, |cell| board[self.inverse().cell(cell)])
    }

    pub fn bitboard(self, Bitboard { own, other }: Bitboard) -> Bitboard {
        let moved = |square| 1 << square_of(self.cell(cell_of(square)));
        let image = |stones| Squares(stones).map(moved).sum();
        Bitboard { own: image(own), other: image(other) }
    }

    pub fn position(self, position: &Position) -> Position {
        Position::new(self.board(position.board()), position.colours(), position.due())
            .expect("it has the same stones")
    }
}
