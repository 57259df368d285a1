//! Lines of play as a link spells them.
//!
//! `12:c4d3` is the first 12 moves of the line before it, and then c4 and d3. A list of lines is
//! joined by commas, with the main line first. The word `game` stands for the game as it was
//! played, which comes first in a list that doesn't name it.

use crate::common::Cell;
use crate::reversi::rules::{IllegalMove, cell_name, parse_cell};

/// Moves from the start of the game.
pub(crate) type Line = Vec<Cell>;

const GAME: &str = "game";

/// How many characters a link's `lines` may have. That is some 20,000 moves.
pub(crate) const LONGEST: usize = 50_000;

/// Why a link's `lines` or `at` can't be used.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Problem {
    TooLong,
    /// This is no line.
    Spelling(String),
    /// A line begins after more moves than there are before it.
    Beyond {
        moves: usize,
    },
    Illegal {
        number: usize,
        cell: Cell,
        cause: IllegalMove,
    },
}

/// How many moves two lines have in common.
pub(crate) fn shared_moves(one: &[Cell], other: &[Cell]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}

pub(crate) fn write_one(before: &[Cell], line: &[Cell]) -> String {
    let shared = shared_moves(before, line);
    let rest: String = line[shared..].iter().copied().map(cell_name).collect();
    if rest.is_empty() { shared.to_string() } else { format!("{shared}:{rest}") }
}

pub(crate) fn read_one(before: &[Cell], text: &str) -> Result<Line, Problem> {
    let misspelt = || Problem::Spelling(text.to_owned());
    let (shared, mut rest) = text.split_once(':').unwrap_or((text, ""));
    let shared: usize = shared.trim_ascii().parse().map_err(|_| misspelt())?;
    let mut line = before.get(..shared).ok_or(Problem::Beyond { moves: before.len() })?.to_vec();
    while !rest.trim_ascii().is_empty() {
        let (cell, after) = parse_cell(rest.trim_ascii()).ok_or_else(misspelt)?;
        line.push(cell);
        rest = after;
    }
    Ok(line)
}

/// A game with no other line is the empty text.
pub(crate) fn write(game: &[Cell], lines: &[Line]) -> String {
    let games_place = lines.iter().position(|line| line.starts_with(game));
    let (mut parts, mut before) = (Vec::new(), game);
    for (place, line) in lines.iter().enumerate() {
        if place > 0 && games_place == Some(place) {
            parts.push(GAME.to_owned());
            before = game;
        }
        if line != game {
            parts.push(write_one(before, line));
            before = line;
        }
    }
    parts.join(",")
}

/// The game is always among the lines. Whether the others are legal is for the rules to say.
pub(crate) fn read(game: &[Cell], text: &str) -> Result<Vec<Line>, Problem> {
    let parts = text.split(',').map(str::trim_ascii).filter(|part| !part.is_empty());
    let is_game = |part: &str| part.eq_ignore_ascii_case(GAME);
    let mut lines = Vec::from_iter((!parts.clone().any(is_game)).then(|| game.to_vec()));
    for part in parts {
        let before = lines.last().map_or(game, Vec::as_slice);
        lines.push(if is_game(part) { game.to_vec() } else { read_one(before, part)? });
    }
    Ok(lines)
}
