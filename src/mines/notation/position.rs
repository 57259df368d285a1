//! Games in progress: JSMinesweeper's `.mine` files, and the JSON of the command line.

use serde::Deserialize;

use super::error::checked_size;
use super::frame::{is_rule, unframe};
use super::grid::{cells_of, has_row, is_clean, layout};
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
    let shows_mines = |line: &&str| line.contains('*') && is_clean(line) && line.len() == width;
    if has_row(lines) || lines.iter().any(shows_mines) {
        let layout = layout(&unframe(lines)?)?;
        Measure::Rows.check(layout.size().height.into(), height)?;
        Measure::Columns.check(layout.size().width.into(), width)?;
        Measure::Mines.check(layout.mine_count(), mines)?;
        return Ok(Content::Board(layout, None));
    }
    let rows: Vec<String> =
        lines.iter().filter(|line| !is_rule(line)).map(|line| cells_of(line)).collect();
    // A title may come between, and some programs sign the file below the board.
    let is_row =
        |row: &String| row.chars().count() == width && row.chars().all(|it| tile(it).is_some());
    let first = rows.iter().position(is_row).filter(|first| first + height <= rows.len());
    let rows = &rows[first.unwrap_or(0)..];
    let end = rows.iter().rposition(is_row).map_or(0, |last| last + 1).max(height.min(rows.len()));
    let rows = &rows[..end];
    Measure::Rows.check(rows.len(), height)?;
    Measure::Columns.check(rows[0].chars().count(), width)?;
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

/// An object as `mines generate` prints it, or as `mines analyse` reads it.
#[derive(Deserialize)]
#[serde(expecting = r#"an object such as {"mines": 2, "rows": ["...", "121"]}"#)]
pub(crate) struct Object {
    rows: Vec<String>,
    /// Some writers of JSON spell every number as `2.0`.
    mines: Option<f64>,
}

impl Object {
    pub fn content(&self) -> Result<Content, ReadError> {
        let rows: Vec<&str> = self.rows.iter().map(String::as_str).collect();
        match self.mines {
            _ if rows.iter().any(|row| row.contains('*')) => {
                Ok(Content::Board(layout(&rows)?, None))
            }
            Some(mines) if f64::from(mines as u16) == mines => {
                Ok(Content::Position(Sight::parse(rows, mines as u16)?))
            }
            Some(_) => Err(ReadError::MineTotal),
            None => match layout(&rows) {
                Ok(layout) if layout.mine_count() > 0 => Ok(Content::Board(layout, None)),
                _ => Err(ReadError::MineTotal),
            },
        }
    }
}

/// Whether a line opens an object of JSON, on one line or indented.
pub(crate) fn opens_json(line: &str) -> bool {
    let rest = line.strip_prefix('{').map(str::trim_start);
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('"'))
}

/// The first object, below any title.
pub(super) fn read_json(text: &str) -> Option<Result<Content, ReadError>> {
    let above: Vec<&str> =
        text.split_inclusive('\n').take_while(|line| !opens_json(line.trim())).collect();
    let json = &text[above.iter().map(|line| line.len()).sum()..];
    Some(match serde_json::Deserializer::from_str(json).into_iter::<Object>().next()? {
        Ok(object) => object.content(),
        Err(error) if error.is_data() => Err(ReadError::JsonKeys),
        Err(error) => Err(ReadError::Json { line: (above.len() + error.line()) as u32 }),
    })
}
