//! Games in progress: JSMinesweeper's `.mine` files, and the JSON of the command line.

use serde::Deserialize;

use super::error::checked_size;
use super::grid::{cells_of, is_row, layout};
use super::{Content, Measure, ReadError};
use crate::common::Grid;
use crate::mines::coach::Sight;
use crate::mines::rules::{Field, MAX_SIDE, Tile};

/// A line `WxHxM`, then rows of `0` to `8`, `H` for covered and `F` for a flag.
pub(super) fn read(lines: &[&str]) -> Option<Result<Content, ReadError>> {
    let (at, header) = lines.iter().enumerate().find_map(|(at, line)| Some((at, header(line)?)))?;
    // A row such as `1x2x1` is part of a grid, and no header.
    let width = |line: &str| cells_of(line).len();
    let in_grid = lines
        .get(at + 1)
        .is_some_and(|next| width(next) == width(lines[at]) && width(next) != header[0]);
    (!in_grid).then(|| decode(header, &lines[at + 1..]))
}

fn header(line: &str) -> Option<[usize; 3]> {
    let numbers: Option<Vec<usize>> =
        line.split(['x', 'X', '×']).map(|word| word.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}

fn decode([width, height, mines]: [usize; 3], lines: &[&str]) -> Result<Content, ReadError> {
    Field::new(checked_size(width, height)?, mines.max(1))?;
    // Some programs sign the file below the board.
    let is_row = |line: &&str| is_row(line, |symbol| symbol == '*' || tile(symbol).is_some());
    let end =
        lines.iter().rposition(is_row).map_or(0, |last| last + 1).max(height.min(lines.len()));
    let rows: Vec<String> = lines[..end].iter().map(|line| cells_of(line)).collect();
    Measure::Rows.check(rows.len(), height)?;
    Measure::Columns.check(rows[0].chars().count(), width)?;
    if rows.iter().any(|row| row.contains('*')) {
        let layout = layout(&lines[..end])?;
        Measure::Mines.check(layout.mine_count(), mines)?;
        return Ok(Content::Board(layout, None));
    }
    let tiles = Grid::parse(rows.iter().map(String::as_str), MAX_SIDE, tile)?;
    Ok(Content::Position(Sight { tiles, mines: mines as u16 }))
}

fn tile(symbol: char) -> Option<Tile> {
    match symbol.to_ascii_uppercase() {
        // `?` is a mine that was shown when the game was lost.
        'H' | '.' | '?' => Some(Tile::BLANK),
        'F' => Some(Tile::FLAG),
        _ => symbol.to_digit(9).map(|number| Tile::Open(number as u8)),
    }
}

/// The first line that `mines generate` prints, or that `mines analyse` reads.
pub(super) fn read_json(text: &str) -> Option<Result<Content, ReadError>> {
    #[derive(Deserialize)]
    struct Line {
        rows: Vec<String>,
        mines: Option<u16>,
    }

    let Line { rows, mines } = serde_json::Deserializer::from_str(text).into_iter().next()?.ok()?;
    let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
    Some(match mines {
        Some(mines) if !rows.iter().any(|row| row.contains('*')) => {
            Sight::parse(rows, mines).map(Content::Position).map_err(ReadError::Grid)
        }
        _ => layout(&rows).map(|layout| Content::Board(layout, None)),
    })
}
