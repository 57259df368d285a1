//! Why a record can't be read.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::SIZE_LIMIT;
use crate::common::GridError;
use crate::reversi::rules::IllegalMove;

/// A cause, and as much of its place as is known. Everything counts from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fault {
    pub game: Option<usize>,
    /// The line on which the game starts.
    pub line: Option<usize>,
    /// The variation that the move is in.
    pub variation: Option<usize>,
    /// The move's number, not counting passes, and its text.
    pub step: Option<(usize, String)>,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Cause {
    Illegal(IllegalMove),
    NotAMove,
    NeedlessPass,
    OutOfTurn,
    /// The starting board has the wrong number of squares.
    Squares {
        found: usize,
        expected: usize,
    },
    /// The starting board has this in place of a square or a size.
    Symbol(String),
    /// The same, in a board that is one line.
    Square {
        number: usize,
        symbol: char,
    },
    Rows(GridError),
    /// The board is followed by this in place of the side to move.
    NoTurn(String),
    LateSetup,
    TooManyVariations,
    /// This parameter of a link is wrong, or names a game that is not in the link.
    Link(String),
    Json {
        line: usize,
        column: usize,
    },
    CutShort,
    /// The record is of this other game.
    OtherGame(String),
    NoGames,
    OnlyNames,
    TooLarge,
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Self {
        Self { game: None, line: None, variation: None, step: None, cause }
    }
}

impl Fault {
    pub(super) fn at_move(number: usize, text: String, cause: Cause) -> Self {
        Self { step: Some((number, text)), ..cause.into() }
    }
}

/// The start of some text, short enough to quote.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().filter(|symbol| !symbol.is_control()).take(20).collect()
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.game, self.line) {
            (Some(game), Some(line)) => write!(f, "game {game} (line {line}): ")?,
            (Some(game), None) => write!(f, "game {game}: ")?,
            (None, _) => {}
        }
        if let Some(variation) = self.variation {
            write!(f, "in variation {variation}, ")?;
        }
        if let Some((number, text)) = &self.step {
            write!(f, "move {number} ({text}) is not legal: ")?;
        }
        match &self.cause {
            Cause::Illegal(why) => why.fmt(f),
            Cause::NotAMove => f.write_str("it is neither a square, such as f5, nor a pass"),
            Cause::NeedlessPass => f.write_str("that side has a move, so it can't pass"),
            Cause::OutOfTurn => f.write_str("it is the other side's turn"),
            Cause::Squares { found, expected } => {
                write!(f, "the board has {found} squares, not {expected}")
            }
            Cause::Symbol(text) => write!(f, "the board has the unknown value '{text}'"),
            Cause::Rows(error) => error.fmt(f),
            Cause::Square { symbol, .. } => write!(f, "the board has the unknown value '{symbol}'"),
            Cause::NoTurn(_) => f.write_str("the board isn't followed by the side to move, X or O"),
            Cause::LateSetup => f.write_str("stones are set up after a move, or in a variation"),
            Cause::TooManyVariations => f.write_str("it has too many variations to open"),
            Cause::Link(parameter) => {
                write!(f, "no game can be read from the link's '{parameter}': open it in a browser")
            }
            Cause::Json { line, column } => {
                write!(f, "the JSON is damaged at line {line}, column {column}")
            }
            Cause::CutShort => f.write_str("the record is cut off here"),
            Cause::OtherGame(name) => write!(f, "it is a game of {name}, not of Reversi"),
            Cause::NoGames => f.write_str(
                "no game was found: expected moves, a board, a link, GGF, SGF, PGN, WTHOR or \
                 Othello Quest's JSON",
            ),
            Cause::OnlyNames => f.write_str("this WTHOR file has only names: open a .wtb with it"),
            Cause::TooLarge => write!(f, "the input is over {} MiB", SIZE_LIMIT >> 20),
        }
    }
}
