//! An engine's line, played out so that the coach can look at what happens in it.

use super::features::{is_corner, region, touches_empty};
use super::reason::{Explanation, Reason};
use crate::common::{Cell, Rules};
use crate::reversi::rules::{Colour, Position, Square};

/// A player can follow this many moves on the board. What happens later is no simple reason.
pub(super) const HORIZON: usize = 8;

/// Parity is worth counting only in regions of at most this many squares.
const LARGEST_REGION: usize = 7;

pub(crate) struct Line {
    /// The colour that makes the first move.
    pub mover: Colour,
    pub moves: Vec<Cell>,
    /// The position before each move, then the last one.
    pub positions: Vec<Position>,
}

impl Line {
    /// `None` if not even the first move is legal.
    pub fn play(start: &Position, line: &[Cell]) -> Option<Self> {
        let mut position = start.clone();
        let mut positions = vec![start.clone()];
        positions.extend(line.iter().map_while(|cell| {
            position.play(cell).ok()?;
            Some(position.clone())
        }));
        let moves = line[..positions.len() - 1].to_vec();
        (!moves.is_empty()).then_some(Self { mover: start.turn()?, moves, positions })
    }

    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    pub fn first(&self) -> Cell {
        self.moves[0]
    }

    pub fn ends_the_game(&self) -> bool {
        self.positions[self.moves.len()].turn().is_none()
    }

    /// Whether the line goes far enough to say what has not happened by this move.
    pub fn reaches(&self, index: usize) -> bool {
        index < self.moves.len() || self.ends_the_game()
    }

    pub fn is_own(&self, index: usize) -> bool {
        self.positions[index].turn() == Some(self.mover)
    }

    /// The mover's moves if `own`, or else the opponent's, each with its place in the line.
    pub fn moves_by(&self, own: bool) -> impl Iterator<Item = (usize, Cell)> {
        let moves = self.moves.iter().copied().enumerate();
        moves.filter(move |&(index, _)| self.is_own(index) == own)
    }

    pub fn has(&self, own: bool, cell: Cell) -> bool {
        self.moves_by(own).any(|(_, other)| other == cell)
    }

    pub fn corners(&self, own: bool) -> impl Iterator<Item = (usize, Cell)> {
        self.moves_by(own).filter(|&(_, cell)| is_corner(self.start().board(), cell))
    }

    /// The mover's corners less the opponent's, in the first `length` moves.
    pub fn corner_lead(&self, length: usize) -> i32 {
        let count = |own| self.corners(own).filter(|&(index, _)| index < length).count() as i32;
        count(true) - count(false)
    }

    /// The stones that the first move turns.
    pub fn flips(&self) -> Vec<Cell> {
        self.start().flips(self.first(), self.mover).collect()
    }

    /// Where the next colour could move after `length` moves.
    pub fn replies(&self, length: usize) -> Vec<Cell> {
        let next = self.mover.next(self.start().colours());
        self.positions[length].moves_of(next).collect()
    }

    /// Where the mover could move after `length` moves.
    pub fn choices(&self, length: usize) -> Vec<Cell> {
        self.positions[length].moves_of(self.mover).collect()
    }

    /// The mover's stones that touch an empty square after the first move.
    pub fn frontier(&self) -> Vec<Cell> {
        let board = self.positions[1].board();
        let own = board.iter().filter(|&(_, &square)| square == Square::Stone(self.mover));
        own.map(|(cell, _)| cell).filter(|&cell| touches_empty(board, cell)).collect()
    }

    /// The small region around a square, unless it is all that is left of the board.
    pub fn small_region(&self, cell: Cell) -> Option<Vec<Cell>> {
        let squares = region(self.start().board(), cell);
        let others = squares.len() < self.start().count(Square::Empty);
        (others && (2..=LARGEST_REGION).contains(&squares.len())).then_some(squares)
    }

    /// Which move fills a region, if the line fills it.
    pub fn last_in(&self, region: &[Cell]) -> Option<usize> {
        let place = |cell| self.moves.iter().position(|other| other == cell);
        region.iter().try_fold(0, |last, cell| Some(place(cell)?.max(last)))
    }

    /// An explanation that shows the line up to the move at `last`.
    pub fn explain(&self, reason: Reason, last: usize, marks: Vec<Cell>) -> Explanation {
        Explanation {
            reason,
            line: self.moves.iter().copied().take(last + 1).collect(),
            marks,
            rival: None,
        }
    }
}
