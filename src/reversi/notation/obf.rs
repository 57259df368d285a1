//! Positions as one line: 64 of `X`, `O` and `-`, the side to move, and remarks after a `;`.

use super::fault::Cause;
use super::record::{Draft, position};
use super::steps::Steps;
use crate::common::{Grid, Size};
use crate::reversi::rules::{Colour, Position, Square};

/// A square as OBF and GGF spell it.
pub(super) fn square(symbol: char) -> Result<Square, Cause> {
    match symbol {
        'X' | 'x' | '*' => Ok(Square::Stone(Colour::BLACK)),
        'O' | 'o' => Ok(Square::Stone(Colour::WHITE)),
        '-' | '.' => Ok(Square::Empty),
        _ => Err(Cause::Symbol(symbol.to_string())),
    }
}

/// The side to move as OBF, GGF and FEN spell it.
pub(super) fn side(word: &str) -> Option<Colour> {
    match word.to_ascii_lowercase().as_str() {
        "x" | "*" | "b" | "black" => Some(Colour::BLACK),
        "o" | "w" | "white" => Some(Colour::WHITE),
        _ => None,
    }
}

/// Whether a line is meant as a position, even one with a few mistakes.
pub(super) fn detect(line: &str) -> bool {
    let head = || line.chars().filter(|symbol| !symbol.is_whitespace()).take(40);
    head().filter(|&symbol| square(symbol).is_ok()).count() >= 36
        && line.matches(['X', 'x', 'O', 'o']).count() > 1
}

/// Reads a position and any moves that follow it on the line.
pub(super) fn read<'a>(line: &'a str, draft: &mut Draft<'a>) {
    let line = line.split([';', '%']).next().unwrap_or(line);
    match parse(line) {
        Ok((position, rest)) => {
            draft.start = Some(position);
            draft.steps.extend(Steps::new(rest));
        }
        Err(cause) => draft.flaw = Some(cause),
    }
}

/// The position at the front of some text, and the rest. The rows may have spaces between them.
pub(super) fn parse(text: &str) -> Result<(Position, &str), Cause> {
    let mut squares = Vec::new();
    let mut rest = text;
    let turn = loop {
        let text = rest.trim_start_matches(is_gap);
        let (word, after) = text.split_once(is_gap).unwrap_or((text, ""));
        rest = after;
        let last = rest.trim().is_empty();
        if squares.len() == 64 || word.is_empty() || last && side(word).is_some() {
            break side(word);
        }
        for symbol in word.chars() {
            squares.push(square(symbol)?);
        }
        // Some programs put no space before the side to move.
        if word.len() == 65 && side(rest.trim()).is_none() {
            break squares.pop().and_then(Square::colour);
        }
    };
    let found = squares.len();
    let board = Grid::from_values(Size::new(8, 8), squares);
    let board = board.ok_or(Cause::Squares { found, expected: 64 })?;
    Ok((position(board, turn.ok_or(Cause::NoTurn)?), rest))
}

fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == ','
}
