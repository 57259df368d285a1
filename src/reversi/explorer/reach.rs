//! Whether a game reaches a position, in any mirror image and by any order of moves.
//!
//! Each move adds a stone, so only one moment of a game can match. Its moves until then must all be
//! on the position's stones. That rules out most games within a few moves, and only the rest are played.

use super::database::Game;
use crate::common::{Cell, Size};
use crate::reversi::coach::Mirror;
use crate::reversi::engine::classic::vector::{Kernel, Scalar};
use crate::reversi::engine::classic::{Bitboard, Squares, cell_of};
use crate::reversi::engine::is_classic;
use crate::reversi::rules::{Colour, Position};

pub(super) struct Target {
    /// How many moves lead to it.
    pub moves: usize,
    /// Each image as Black sees it, with the way back from there.
    images: Vec<(Bitboard, Mirror)>,
    /// For each square, a bit for each image that has a stone there.
    occupied: [u8; 64],
    is_blacks_turn: Option<bool>,
}

impl Target {
    /// Only a position on the standard board can be reached.
    pub fn new(position: &Position) -> Option<Self> {
        let board =
            is_classic(position).then(|| Bitboard::read(position.board(), Colour::BLACK))?;
        let mirrors = Mirror::all(Size::new(8, 8));
        let images = Vec::from_iter(mirrors.map(|it| (it.bitboard(board), it.inverse())));
        let mut occupied = [0; 64];
        for (bit, (image, _)) in images.iter().enumerate() {
            Squares(!image.empty()).for_each(|square| occupied[square] |= 1 << bit);
        }
        Some(Self {
            moves: usize::from(Bitboard::START.empties().checked_sub(board.empties())?),
            images,
            occupied,
            is_blacks_turn: position.turn().map(|turn| turn == Colour::BLACK),
        })
    }

    /// `None` if the game doesn't reach it. Otherwise the game's next move, as the position lies.
    pub fn reached_by(&self, game: Game<'_>) -> Option<Option<Cell>> {
        let (mut squares, mut possible) = (game.squares(), u8::MAX);
        for _ in 0..self.moves {
            possible &= self.occupied[squares.next()?];
            if possible == 0 {
                return None;
            }
        }
        let (board, is_blacks_turn) = play(game.squares().take(self.moves));
        let board = if is_blacks_turn { board } else { board.pass() };
        let (_, way_back) = self.images.iter().find(|(image, _)| *image == board)?;
        let is_due = self.is_blacks_turn.is_none_or(|wanted| {
            let mover = if is_blacks_turn { board } else { board.pass() };
            wanted == is_blacks_turn || Scalar.moves(mover) == 0
        });
        let next = squares.next().map(|square| way_back.cell(cell_of(square)));
        (is_due && game.squares().next().is_some()).then_some(next)
    }
}

/// The board after some moves, as the side that is due sees it, and whether that is Black.
fn play(squares: impl Iterator<Item = usize>) -> (Bitboard, bool) {
    squares.fold((Bitboard::START, true), |(board, is_black), square| {
        match Scalar.flips(board, square) {
            0 => (Scalar.play(board.pass(), square), is_black),
            flips => (board.after(square, flips), !is_black),
        }
    })
}
