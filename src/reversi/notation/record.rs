//! What the readers give, and the check of its moves against the rules.

use serde::{Deserialize, Serialize};

use super::fault::{Cause, Fault, excerpt};
use super::steps::Step;
use crate::common::{Cell, Rules, Timeline};
use crate::reversi::rules::{Board, Colour, Position, Preset, Square, cell_name, parse_cell};

/// What a record says about a game besides its moves. A label that it lacks is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Labels {
    pub black: String,
    pub white: String,
    pub event: String,
    pub date: String,
}

impl Labels {
    /// The event and the date, which many events already have in their names.
    pub fn occasion(&self) -> String {
        let date = if self.event.ends_with(&self.date) { "" } else { &self.date };
        [&self.event, " ", date].concat().trim_ascii().to_owned()
    }
}

/// A game whose moves are all legal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    /// Its place in the file, from 1. Games with faults count too.
    pub number: usize,
    pub labels: Labels,
    /// `None` for the standard start, which keeps a large database small.
    pub start: Option<Position>,
    pub moves: Vec<Cell>,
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
        let Labels { black, white, event, date } = &self.labels;
        let has_word = |label: &&String| {
            let mut parts = label.as_bytes().windows(word.len());
            parts.any(|part| part.eq_ignore_ascii_case(word.as_bytes()))
        };
        let (mut rest, mut moves) = (word, self.moves.iter());
        while let Some((_, after)) = parse_cell(rest).filter(|(cell, _)| moves.next() == Some(cell))
        {
            rest = after;
        }
        rest.is_empty() || [black, white, event, date].iter().any(has_word)
    }
}

/// The good games of a file, and a fault for each of the others.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Collection {
    pub records: Vec<Record>,
    pub faults: Vec<Fault>,
}

/// A game as a reader found it.
#[derive(Default)]
pub(super) struct Draft<'a> {
    pub line: Option<usize>,
    pub labels: Labels,
    pub start: Option<Position>,
    pub steps: Vec<Step<'a>>,
    /// What the reader itself found wrong.
    pub flaw: Option<Cause>,
}

impl Draft<'_> {
    pub fn start_from(&mut self, start: Result<Position, Cause>) {
        match start {
            Ok(position) => self.start = Some(position),
            Err(cause) => self.flaw = self.flaw.take().or(Some(cause)),
        }
    }
}

thread_local!(static STANDARD: Position = Preset::Classic.position());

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
        match validate(number, draft) {
            Ok(record) => self.records.push(record),
            Err(fault) => self.faults.push(Fault { game: Some(number), line, ..fault }),
        }
    }

    /// Adds a board with no moves, with a seat for each of its colours and Black to move.
    pub(super) fn add_board(&mut self, board: Result<Board, Cause>) {
        match board {
            Ok(board) => {
                self.add(Draft { start: Some(position(board, Colour::BLACK)), ..Draft::default() });
            }
            Err(cause) => self.faults.push(cause.into()),
        }
    }
}

/// A game of as many colours as the board has, in which Black or White is to move.
pub(super) fn position(board: Board, turn: Colour) -> Position {
    let colours = Position::colours_needed(&board);
    Position::new(board, colours, turn).expect("Black and White always have seats")
}

fn validate(number: usize, draft: Draft<'_>) -> Result<Record, Fault> {
    if let Some(cause) = draft.flaw {
        return Err(cause.into());
    }
    let standard = STANDARD.with(Position::clone);
    let start = draft.start.filter(|start| *start != standard);
    let mut position = start.clone().unwrap_or(standard);
    let mut moves = Vec::with_capacity(draft.steps.len());
    let mut rest = &draft.steps[..];
    loop {
        // Legal moves are played in bulk, which is faster. A pass or a fault ends the run.
        let mut plain = rest.iter();
        let played = position.play_in_order(|due| match *plain.next()? {
            Step::Move(cell, by) if by.is_none_or(|by| by == due) => Some(cell),
            _ => None,
        });
        moves.extend(rest[..played].iter().filter_map(Step::cell));
        let Some((&step, later)) = rest[played..].split_first() else { break };
        rest = later;
        let fault =
            |text, cause| Fault { step: Some((moves.len() + 1, text)), ..Fault::from(cause) };
        match step {
            Step::Move(cell, by) => {
                if by.zip(position.turn()).is_some_and(|(by, turn)| by != turn) {
                    return Err(fault(cell_name(cell), Cause::OutOfTurn));
                }
                position.play(&cell).map_err(|why| fault(cell_name(cell), Cause::Illegal(why)))?;
                moves.push(cell);
            }
            Step::Pass if position.turn() == Some(position.due()) => {
                return Err(fault("pass".to_owned(), Cause::NeedlessPass));
            }
            Step::Pass => {}
            // Words after a finished game can only be a remark, such as "Black wins".
            Step::Unknown(_) if position.turn().is_none() => break,
            Step::Unknown(text) => return Err(fault(excerpt(text), Cause::NotAMove)),
        }
    }
    let stones = [Colour::BLACK, Colour::WHITE].map(|colour| position.count(Square::Stone(colour)));
    let over = position.turn().is_none();
    Ok(Record { number, labels: draft.labels, start, moves, stones, over })
}
