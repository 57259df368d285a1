//! Positions one line at a time, for a command that answers each before it reads the next.

use super::fault::Fault;
use super::lines::{self, Line};
use super::record::Record;
use super::steps::narrowed;
use super::{diagram, obf, pgn, symbols, tree};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineKind {
    Comment,
    Title,
    /// It is meant as a position, and needs no other line.
    Position,
    /// It belongs to a record that may have more lines.
    Part,
}

impl LineKind {
    pub fn of(line: &str) -> Self {
        let line = narrowed(line.trim());
        let is_markup = tree::find(&line).is_some() || pgn::detect(&line);
        let is_binary = line.contains('\0') && !obf::detect(&line);
        let is_squares = |word: &str| word.chars().all(|symbol| symbols::square(symbol).is_some());
        let is_row = |word: &str| word.chars().filter(|it| "XO-".contains(*it)).count() >= 8;
        match lines::classify(&line) {
            None => Self::Comment,
            _ if is_markup || is_binary || line.starts_with('{') => Self::Part,
            Some(Line::Start(_)) => Self::Position,
            Some(Line::Moves(_)) => Self::Part,
            _ if line.starts_with(['(', '[']) || line.contains("[[") || diagram::is_part(&line) => {
                Self::Part
            }
            _ if !line.contains(char::is_alphanumeric) => Self::Title,
            _ if line.split(' ').all(is_squares) || line.split(' ').any(is_row) => Self::Position,
            _ => Self::Title,
        }
    }
}

/// The record that one line holds. A line of words is faulted as a board would be.
pub(crate) fn read_line(line: &str) -> Result<Record, Fault> {
    if LineKind::of(line) == LineKind::Part {
        let mut found = super::read(&[line]);
        return match found.faults.pop() {
            Some(fault) => Err(Fault { game: None, line: None, ..fault }),
            None => Ok(found.records.swap_remove(0)),
        };
    }
    let line = narrowed(line);
    match lines::classify(&line) {
        Some(Line::Start(draft)) => draft.validate(1),
        _ => obf::read(&line).validate(1),
    }
}
