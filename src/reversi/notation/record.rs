//! The games that were read.

use serde::{Deserialize, Serialize};

use super::draft::{Draft, position};
use super::fault::{Cause, Fault};
use super::labels::Labels;
use crate::common::{Cell, Timeline};
use crate::reversi::rules::{Board, Colour, Position, Preset};
use crate::reversi::study::lines::Line;

/// A game whose moves are all legal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    /// Its place in the file, from 1. Games with faults count too.
    pub number: usize,
    pub labels: Labels,
    /// `None` for the standard start, which keeps a large database small.
    pub start: Option<Position>,
    pub moves: Vec<Cell>,
    /// The game and its variations, with the main line first. Without variations it is empty.
    pub lines: Vec<Line>,
    /// Black's and White's stones after the last move.
    pub stones: [usize; 2],
    pub over: bool,
}

impl Record {
    pub fn timeline(&self) -> Timeline<Position> {
        let start = self.start.clone().unwrap_or_else(|| Preset::Classic.position());
        Timeline::replay(start, self.moves.iter().copied()).expect("a record is legal")
    }
}

/// The good games of a file, and a fault for each of the others.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Collection {
    pub records: Vec<Record>,
    pub faults: Vec<Fault>,
}

/// Where the readers put what they find. A record is handed on at once, so that a large file
/// needs little memory.
pub(super) struct Reading<'a> {
    pub on_record: &'a mut dyn FnMut(Record),
    pub faults: Vec<Fault>,
    pub records: usize,
}

impl Reading<'_> {
    /// How many games were found, good or not.
    pub fn len(&self) -> usize {
        self.records + self.faults.len()
    }

    pub fn add(&mut self, draft: Draft<'_>) {
        let (number, line) = (self.len() + 1, draft.line);
        match draft.validate(number) {
            Ok(record) => {
                self.records += 1;
                (self.on_record)(record);
            }
            Err(fault) => self.faults.push(Fault { game: Some(number), line, ..fault }),
        }
    }

    /// Adds a board with no moves, with a seat for each of its colours and Black to move.
    pub fn add_board(&mut self, board: Result<Board, Cause>) {
        match board {
            Ok(board) => self.add(Draft::starting_from(Ok(position(board, Colour::BLACK)))),
            Err(cause) => self.faults.push(cause.into()),
        }
    }
}
