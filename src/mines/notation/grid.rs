//! A board as rows of text, such as `*` for a mine and `.` for a safe cell.

use super::frame::{is_rule, unframe};
use super::{Content, Measure, ReadError};
use crate::common::{Grid, Size};
use crate::mines::coach::Impossible;
use crate::mines::rules::{Layout, MAX_SIDE, parse_size};

pub(crate) fn write_text(layout: &Layout) -> String {
    layout.write('\n') + "\n"
}

/// The rows between any titles and rules. They may also be joined by `/`, as in links.
pub(super) fn read(lines: &[&str]) -> Result<Content, ReadError> {
    let lines: Vec<&str> = lines
        .iter()
        .filter(|line| !is_date(line))
        .flat_map(|line| line.split('/'))
        .filter(|line| !cells_of(line).is_empty())
        .collect();
    let stated = stated_size(&lines);
    let layout = layout(&unframe(&lines[stated.map_or(0, |(at, _)| at + 1)..])?)?;
    let size = stated.map_or(layout.size(), |(_, size)| size);
    Measure::Rows.check(layout.size().height.into(), size.height.into())?;
    Ok(Content::Board(layout, None))
}

/// `12/03/2024`, and not rows of digits.
fn is_date(line: &str) -> bool {
    let parts: Vec<&str> = line.split('/').collect();
    let is_number = |part: &&str| part.parse::<u16>().is_ok();
    parts.len() == 3 && parts.iter().all(is_number) && parts[0].len() != parts[2].len()
}

/// A line such as `30x16` above the rows, and its place.
fn stated_size(lines: &[&str]) -> Option<(usize, Size)> {
    let mut clean = lines.iter().enumerate().filter(|(_, line)| {
        !is_rule(line) && (is_clean(&cells_of(line)) || parse_size(line).is_some())
    });
    let ((at, first), (_, second)) = (clean.next()?, clean.next()?);
    let size = parse_size(first)?;
    (cells_of(second).len() == usize::from(size.width)).then_some((at, size))
}

/// Whether some line can only be a grid's row: it has a `*` and a safe cell, and nothing else.
pub(super) fn has_row(lines: &[&str]) -> bool {
    let is_row = |cells: String| {
        is_clean(&cells) && cells.contains('*') && cells.contains(['.', '0', '1', 'o', 'O', '_'])
    };
    lines.iter().any(|line| line.contains('*') && is_row(cells_of(line)))
}

pub(super) fn is_clean(cells: &str) -> bool {
    !cells.is_empty() && cells.chars().all(|symbol| is_mine(symbol).is_some())
}

/// A row without the spaces, commas or quotes that may set its cells apart.
pub(super) fn cells_of(line: &str) -> String {
    line.chars().filter(|&symbol| !symbol.is_whitespace() && !",;|\"'[]".contains(symbol)).collect()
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

pub(super) fn is_mine(symbol: char) -> Option<bool> {
    match symbol {
        '*' | 'x' | 'X' => Some(true),
        '.' | '0'..='8' | 'o' | 'O' | '-' | '_' => Some(false),
        _ => None,
    }
}
