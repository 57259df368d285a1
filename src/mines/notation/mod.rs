//! Boards and replays from elsewhere: their formats are told apart by content, never by a file's name.

mod error;
mod frame;
mod grid;
mod mbf;
mod position;
mod pttacg;
mod replays;
mod tatham;
#[cfg(test)]
mod tests;

pub(crate) use error::{Measure, ReadError};
pub(crate) use grid::write_text;
pub(crate) use mbf::write_mbf;
pub(crate) use position::{Object, opens_json};
pub(crate) use replays::{Fault, Format, write_evf};
use serde::{Deserialize, Serialize};

use super::coach::{Odds, Sight, find_start, is_no_guess};
use super::replay::Replay;
use super::rules::Layout;
use crate::common::job::{Job, JobContext};
use crate::common::{Cell, plain_text};

/// The most that is read. A long replay is about 1 MB.
pub(crate) const MAX_MEGABYTES: usize = 16;

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    /// Mines that can be played, and the first click if the format has one.
    Board(Layout, Option<Cell>),
    Position(Sight),
    /// A game in which something was opened.
    Replay(Replay),
}

pub(crate) fn read(bytes: &[u8]) -> Result<Content, ReadError> {
    if bytes.len() > MAX_MEGABYTES << 20 {
        return Err(ReadError::TooLong);
    }
    // Most replays have no signature, so a board can begin like one.
    let content = match replays::read(bytes) {
        Some(replay) => replay.or_else(|error| mbf::read_whole(bytes).ok_or(error))?,
        None => read_board(bytes)?,
    };
    if let Content::Board(layout, _) = &content {
        layout.field()?;
    }
    Ok(content)
}

/// Each reader answers `None` for what is plainly not its format.
fn read_board(bytes: &[u8]) -> Result<Content, ReadError> {
    let text: String = plain_text::decode(bytes).chars().map(plain_text::narrow).collect();
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    // A grid's title can look like a broken game ID, or like hex.
    let has_grid = || {
        grid::has_row(&lines)
            || matches!(grid::read(&lines), Ok(Content::Board(layout, _)) if layout.size().height > 1)
    };
    let beside_grid =
        |read: Result<Content, ReadError>| (read.is_ok() || !has_grid()).then_some(read);
    mbf::read_bytes(bytes, &text)
        .or_else(|| lines.is_empty().then_some(Err(ReadError::Empty)))
        .or_else(|| replays::rawvf::read(&lines))
        .or_else(|| position::read_json(&text))
        .or_else(|| tatham::read_save(&lines))
        .or_else(|| position::read(&lines))
        .or_else(|| read_link(&lines).and_then(beside_grid))
        .or_else(|| mbf::read_hex(&lines).and_then(beside_grid))
        .unwrap_or_else(|| grid::read(&lines))
}

/// A board that takes one line: a PTTACG link or a game ID.
pub(crate) fn read_link(lines: &[&str]) -> Option<Result<Content, ReadError>> {
    pttacg::read(lines).or_else(|| tatham::read_id(lines))
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Imported {
    /// `start` is a safe way in: the format's own, or else one that needs no guess.
    /// `no_guess` tells whether logic finishes the board from there.
    Board { layout: Layout, start: Option<Cell>, no_guess: bool },
    /// A game in progress, to analyse. Some layout fits it.
    Position(Sight),
    /// `no_guess` tells whether logic finishes its board from the player's first open.
    Replay { replay: Replay, no_guess: bool },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ImportJob(pub Vec<u8>);

impl Job for ImportJob {
    const NAME: &'static str = "mines.import";
    type Answer = Result<Imported, ReadError>;

    fn run(self, _: &JobContext<'_>, answer: &mut dyn FnMut(Self::Answer)) {
        answer(import(&self.0));
    }
}

fn import(bytes: &[u8]) -> Result<Imported, ReadError> {
    Ok(match read(bytes)? {
        Content::Board(layout, Some(start)) => {
            Imported::Board { no_guess: is_no_guess(&layout, start), start: Some(start), layout }
        }
        Content::Board(layout, None) => {
            let start = find_start(&layout);
            Imported::Board { layout, start, no_guess: start.is_some() }
        }
        Content::Position(sight) => {
            Odds::of(&sight).map_err(ReadError::Impossible)?;
            Imported::Position(sight)
        }
        Content::Replay(replay) => {
            let start = replay.board().and_then(|board| board.start());
            let no_guess = start.is_some_and(|start| is_no_guess(&replay.layout, start));
            Imported::Replay { replay, no_guess }
        }
    })
}
