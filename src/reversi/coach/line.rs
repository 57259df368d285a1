//! An engine's line, played out so that the coach can look at what happens in it.

use std::cell::OnceCell;

use super::features::{corner_beside, is_corner, stable, touches_empty};
use super::reason::Side;
use crate::common::{Cell, Rules};
use crate::reversi::rules::{Board, Colour, Position, Square};

/// Moves, frontiers and stable discs are counted for this many moves along a line.
pub(super) const HORIZON: usize = 10;

pub(crate) struct Line {
    /// The colour that makes the first move.
    pub(super) mover: Colour,
    pub moves: Vec<Cell>,
    /// The position before each move, then the last one.
    positions: Vec<Position>,
    holdings: Vec<OnceCell<[Holding; 2]>>,
}

/// What one side has in one position.
pub(super) struct Holding {
    /// Where it could move, whether or not it is its turn.
    pub moves: Vec<Cell>,
    /// Those of its moves that are beside no empty corner.
    pub safe_moves: Vec<Cell>,
    /// Its stones that touch an empty square.
    pub frontier: Vec<Cell>,
    pub stable: Vec<Cell>,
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
        let holdings = positions.iter().map(|_| OnceCell::new()).collect();
        (!moves.is_empty()).then_some(Self { mover: start.turn()?, moves, positions, holdings })
    }

    pub(super) fn start(&self) -> &Position {
        &self.positions[0]
    }

    pub fn first(&self) -> Cell {
        self.moves[0]
    }

    /// The empty squares before the first move.
    pub(super) fn empties(&self) -> usize {
        self.start().count(Square::Empty)
    }

    /// The board after `length` moves, or after all of them if there are fewer.
    pub fn board(&self, length: usize) -> &Board {
        self.positions[length.min(self.moves.len())].board()
    }

    /// Whose stone is on a square after `length` moves.
    pub(super) fn owner(&self, length: usize, cell: Cell) -> Option<Side> {
        self.board(length)[cell].colour().map(|colour| self.side_of(colour))
    }

    /// Who is to move after `length` moves, if the line goes that far and the game isn't over.
    pub(super) fn turn(&self, length: usize) -> Option<Side> {
        self.positions.get(length)?.turn().map(|colour| self.side_of(colour))
    }

    pub(super) fn ends_the_game(&self) -> bool {
        self.turn(self.moves.len()).is_none()
    }

    /// For how many moves it can say what does not happen.
    pub(super) fn reach(&self) -> usize {
        if self.ends_the_game() { usize::MAX } else { self.moves.len() }
    }

    /// A side's moves, each with its place in the line.
    pub(super) fn moves_by(&self, side: Side) -> impl Iterator<Item = (usize, Cell)> {
        let moves = self.moves.iter().copied().enumerate();
        moves.filter(move |&(place, _)| self.turn(place) == Some(side))
    }

    /// The place in the line at which a side plays on a square.
    pub(super) fn takes(&self, side: Side, cell: Cell) -> Option<usize> {
        self.moves_by(side).find(|&(_, other)| other == cell).map(|(place, _)| place)
    }

    pub(super) fn corners(&self, side: Side) -> impl Iterator<Item = (usize, Cell)> {
        self.moves_by(side).filter(|&(_, cell)| is_corner(self.board(0), cell))
    }

    /// The stones that the first move turns.
    pub fn flips(&self) -> Vec<Cell> {
        self.start().flips(self.first(), self.mover).collect()
    }

    /// Those of them that then touch an empty square.
    pub fn outer_flips(&self) -> Vec<Cell> {
        self.flips().into_iter().filter(|&stone| touches_empty(self.board(1), stone)).collect()
    }

    /// Where the opponent can play after the first move.
    pub fn replies(&self) -> Vec<Cell> {
        self.holding(Side::Opponent, 1).moves.clone()
    }

    /// Those of them that the first move has opened.
    pub fn opened(&self) -> Vec<Cell> {
        let before = &self.holding(Side::Opponent, 0).moves;
        self.replies().into_iter().filter(|cell| !before.contains(cell)).collect()
    }

    /// What a side has after `length` moves, or after all of them if there are fewer.
    pub(super) fn holding(&self, side: Side, length: usize) -> &Holding {
        let length = length.min(self.moves.len());
        let both = self.holdings[length].get_or_init(|| {
            let stable = stable(self.board(length));
            Side::BOTH.map(|side| self.survey(side, length, &stable))
        });
        &both[side as usize]
    }

    fn survey(&self, side: Side, length: usize, stable: &[Cell]) -> Holding {
        let (position, board) = (&self.positions[length], self.board(length));
        let colour = match side {
            Side::Mover => self.mover,
            Side::Opponent => self.mover.next(position.colours()),
        };
        let moves: Vec<Cell> = position.moves_of(colour).collect();
        let is_safe = |&cell: &Cell| corner_beside(board, cell).is_none();
        let is_own = |&cell: &Cell| self.owner(length, cell) == Some(side);
        let stones = board.size().cells().filter(is_own);
        Holding {
            safe_moves: moves.iter().copied().filter(is_safe).collect(),
            moves,
            frontier: stones.filter(|&cell| touches_empty(board, cell)).collect(),
            stable: stable.iter().copied().filter(is_own).collect(),
        }
    }

    fn side_of(&self, colour: Colour) -> Side {
        if colour == self.mover { Side::Mover } else { Side::Opponent }
    }
}
