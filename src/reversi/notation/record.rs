//! The games that were read, and the search in them.

use serde::{Deserialize, Serialize};

use super::draft::{Draft, position};
use super::fault::{Cause, Fault};
use super::labels::Labels;
use crate::common::{Cell, Timeline};
use crate::reversi::rules::{Board, Colour, Position, Preset, parse_cell};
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

    /// Whether a label has this word in it, in any case, or the game opens with these moves.
    fn matches(&self, word: &str) -> bool {
        let Labels { black, white, event, site, date, .. } = &self.labels;
        let has_word = |label: &&String| {
            let mut parts = label.as_bytes().windows(word.len());
            parts.any(|part| part.eq_ignore_ascii_case(word.as_bytes()))
        };
        let (mut rest, mut moves) = (word, self.moves.iter());
        while let Some((_, after)) = parse_cell(rest).filter(|(cell, _)| moves.next() == Some(cell))
        {
            rest = after;
        }
        rest.is_empty() || [black, white, event, site, date].iter().any(has_word)
    }
}

/// The good games of a file, and a fault for each of the others.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Collection {
    pub records: Vec<Record>,
    pub faults: Vec<Fault>,
}

impl Collection {
    /// The records that match every word of a query.
    pub fn search(&self, query: &str) -> impl Iterator<Item = &Record> {
        let words = move || query.split([' ', '\u{3000}']).filter(|word| !word.is_empty());
        self.records.iter().filter(move |record| words().all(|word| record.matches(word)))
    }

    /// How many games were found, good or not.
    pub(super) fn len(&self) -> usize {
        self.records.len() + self.faults.len()
    }

    pub(super) fn add(&mut self, draft: Draft<'_>) {
        let (number, line) = (self.len() + 1, draft.line);
        match draft.validate(number) {
            Ok(record) => self.records.push(record),
            Err(fault) => self.faults.push(Fault { game: Some(number), line, ..fault }),
        }
    }

    /// Adds a board with no moves, with a seat for each of its colours and Black to move.
    pub(super) fn add_board(&mut self, board: Result<Board, Cause>) {
        match board {
            Ok(board) => self.add(Draft::starting_from(Ok(position(board, Colour::BLACK)))),
            Err(cause) => self.faults.push(cause.into()),
        }
    }
}
