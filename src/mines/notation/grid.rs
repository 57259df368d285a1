//! A board as rows of text, such as `*` for a mine and `.` for a safe cell.

use super::{Content, Measure, ReadError};
use crate::common::Grid;
use crate::mines::coach::Impossible;
use crate::mines::rules::{Layout, MAX_SIDE, parse_size};

pub(crate) fn write_text(layout: &Layout) -> String {
    layout.write('\n') + "\n"
}

/// The rows between any title and any signature. They may also be joined by `/`, as in links.
pub(super) fn read(lines: &[&str]) -> Option<Result<Content, ReadError>> {
    let is_row = |line: &&str| is_row(line, |symbol| symbol == '/' || is_mine(symbol).is_some());
    let rows = &lines[lines.iter().position(is_row)?..=lines.iter().rposition(is_row)?];
    let rows: Vec<&str> = rows
        .iter()
        .flat_map(|line| line.split('/'))
        .filter(|row| !cells_of(row).is_empty())
        .collect();
    let (first, rest) = rows.split_first()?;
    let stated = parse_size(first).filter(|size| {
        rest.first().is_some_and(|row| cells_of(row).len() == usize::from(size.width))
    });
    Some(layout(if stated.is_some() { rest } else { &rows }).and_then(|layout| {
        Measure::Rows
            .check(layout.size().height.into(), stated.unwrap_or(layout.size()).height.into())?;
        Ok(Content::Board(layout, None))
    }))
}

/// A row without the spaces, commas or quotes that may set its cells apart.
pub(super) fn cells_of(line: &str) -> String {
    line.chars().filter(|&symbol| !symbol.is_whitespace() && !",;|\"'[]".contains(symbol)).collect()
}

/// Whether a line is a row, perhaps with a typo in it, and not words around the board.
pub(super) fn is_row(line: &str, is_cell: impl Fn(char) -> bool) -> bool {
    let cells = cells_of(line);
    let (length, foreign) =
        (cells.chars().count(), cells.chars().filter(|&symbol| !is_cell(symbol)).count());
    foreign < length && (foreign == 1 || 4 * foreign <= length)
}

pub(super) fn layout(lines: &[&str]) -> Result<Layout, ReadError> {
    let rows: Vec<String> = lines.iter().map(|line| cells_of(line)).collect();
    let symbols = Grid::parse(rows.iter().map(String::as_str), MAX_SIDE, |symbol| {
        is_mine(symbol).map(|_| symbol)
    })?;
    if symbols.values().iter().all(|symbol| matches!(symbol, '0' | '1')) {
        return Ok(Layout::new(symbols.map(|&symbol| symbol == '1')));
    }
    let layout = Layout::new(symbols.map(|&symbol| is_mine(symbol) == Some(true)));
    // Where a grid shows numbers they must be true. A 0 may only mean that a cell is safe.
    let mut numbers =
        symbols.iter().filter_map(|(cell, symbol)| Some((cell, symbol.to_digit(9)? as u8)));
    match numbers.find(|&(cell, number)| number != 0 && number != layout.count(cell)) {
        Some(_) if layout.mine_count() == 0 => Err(ReadError::NoMines),
        Some((cell, number)) => Err(ReadError::Impossible(Impossible::Number { cell, number })),
        None => Ok(layout),
    }
}

fn is_mine(symbol: char) -> Option<bool> {
    match symbol {
        '*' | 'x' | 'X' => Some(true),
        '.' | '0'..='8' | 'o' | 'O' | '-' | '_' => Some(false),
        _ => None,
    }
}
