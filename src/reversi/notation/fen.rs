//! A position as Edax writes FEN: rows from the last to the first, with `p` black, `P` white and
//! numbers for runs of empty squares.

use super::draft::position;
use super::fault::{Cause, excerpt};
use super::symbols;
use crate::common::Grid;
use crate::reversi::rules::{Colour, MAX_SIDE, Position, Square};

pub(super) fn read(text: &str) -> Result<Position, Cause> {
    let mut words = text.split_whitespace();
    let board = words.next().unwrap_or_default();
    let rows: Vec<String> = board.rsplit('/').map(expand).collect();
    let board = Grid::parse(rows.iter().map(String::as_str), MAX_SIDE, |symbol| match symbol {
        'p' => Some(Square::Stone(Colour::BLACK)),
        'P' => Some(Square::Stone(Colour::WHITE)),
        _ => symbols::square(symbol),
    })
    .map_err(|_| Cause::Symbol(excerpt(board)))?;
    let side = words.next().unwrap_or_default();
    Ok(position(board, symbols::side(side).ok_or_else(|| Cause::NoTurn(excerpt(side)))?))
}

/// A row with a dash for each empty square. A number that is no run stays, and is refused later.
fn expand(row: &str) -> String {
    let part = |part: &str| {
        let number = part.trim_end_matches(|symbol: char| !symbol.is_ascii_digit());
        match number.parse() {
            Ok(run @ 1..=MAX_SIDE) => "-".repeat(run.into()) + &part[number.len()..],
            _ => part.to_owned(),
        }
    };
    row.split_inclusive(|symbol: char| !symbol.is_ascii_digit()).map(part).collect()
}

/// The position must have two colours and no holes.
pub(super) fn write(position: &Position) -> String {
    let run = |run: &[Square]| match run[0].colour() {
        Some(colour) => ["p", "P"][colour.index()].repeat(run.len()),
        None => run.len().to_string(),
    };
    let row = |row: &[Square]| row.chunk_by(Square::eq).map(run).collect();
    let mut rows: Vec<String> = position.board().rows().map(row).collect();
    rows.reverse();
    format!("{} {} - - 0 1", rows.join("/"), ["b", "w"][position.due().index()])
}
