//! A board as people write it in JavaScript: rows of -2 for a hole, -1 for an empty square and
//! 0 to 7 for a stone.

use super::fault::{Cause, excerpt};
use super::steps::narrowed;
use crate::common::{Grid, GridError, Size};
use crate::reversi::rules::{Board, Colour, MAX_SIDE, Square};

/// The first array of arrays in some code, or `None` if it has none.
pub(super) fn read(code: &str) -> Option<Result<Board, Cause>> {
    if !code.contains(['[', '［']) {
        return None;
    }
    let code = without_comments(&narrowed(code));
    let mut insides = code.match_indices('[').map(|(index, _)| code[index + 1..].trim_start());
    insides.find(|inside| inside.starts_with('[')).map(board)
}

fn without_comments(mut code: &str) -> String {
    let mut kept = String::new();
    while let Some(slash) = code.find(['/', '#']) {
        let (before, rest) = code.split_at(slash);
        kept.push_str(before);
        let after = |end| rest.split_once(end).map_or("", |(_, after)| after);
        let (stand_in, next) = match rest.as_bytes() {
            [b'/', b'/', ..] | [b'#', ..] => (' ', after("\n")),
            [b'/', b'*', ..] => (' ', after("*/")),
            _ => ('/', &rest[1..]),
        };
        kept.push(stand_in);
        code = next;
    }
    kept + code
}

/// Reads rows up to the bracket that closes the outer array.
fn board(mut text: &str) -> Result<Board, Cause> {
    let mut size = Size::new(0, 0);
    let mut squares = Vec::new();
    while let Some(inside) = text.strip_prefix('[') {
        let (row, rest) = inside.split_once(']').ok_or(Cause::CutShort)?;
        let row = row.trim();
        let values = row.strip_suffix(',').unwrap_or(row).split(',').filter(|_| !row.is_empty());
        let row = values.map(square).collect::<Result<Vec<_>, _>>()?;
        let found = u8::try_from(row.len()).unwrap_or(u8::MAX);
        if found > MAX_SIDE || size.height == MAX_SIDE {
            return Err(Cause::Rows(GridError::TooLarge { limit: MAX_SIDE }));
        }
        if size.height > 0 && found != size.width {
            let (row, expected) = (size.height, size.width);
            return Err(Cause::Rows(GridError::Ragged { row, found, expected }));
        }
        size = Size::new(found, size.height + 1);
        squares.extend(row);
        text = rest.trim_start_matches(|symbol: char| symbol.is_whitespace() || symbol == ',');
    }
    match text.chars().next() {
        Some(']') => Grid::from_values(size, squares).ok_or(Cause::Rows(GridError::Empty)),
        Some(_) => Err(Cause::Symbol(excerpt(text))),
        None => Err(Cause::CutShort),
    }
}

fn square(value: &str) -> Result<Square, Cause> {
    let value = value.trim();
    let number = value.trim_matches(['"', '\'']).replace("- ", "-");
    let square = match number.strip_suffix(".0").unwrap_or(&number) {
        "-2" => Some(Square::Hole),
        "-1" => Some(Square::Empty),
        digits => digits.parse().ok().and_then(Colour::new).map(Square::Stone),
    };
    square.ok_or_else(|| Cause::Symbol(excerpt(value)))
}
