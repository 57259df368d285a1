//! Tells a grid's rows from the titles, rules and signatures around them.
//!
//! A title such as `No. 1` or a rule such as `-----` is made of symbols that some grid uses for
//! cells. So the surest rows are found first, and the other lines are measured against those.

use super::ReadError;
use super::grid::{cells_of, is_clean, is_mine};

/// The lines from the first row to the last. A row with a typo is kept, to be refused for that.
pub(super) fn unframe<'a>(lines: &[&'a str]) -> Result<Vec<&'a str>, ReadError> {
    let style = Style::of(lines).ok_or(ReadError::Unknown)?;
    let first = lines.iter().position(|line| style.is_row(line, Side::Above));
    let (above, rest) = lines.split_at(first.ok_or(ReadError::Unknown)?);
    // A line that is above the grid too is a part of its frame, whatever it looks like.
    let is_last = |line: &&str| style.is_row(line, Side::Below) && !above.contains(line);
    let mut rows = rest[..=rest.iter().rposition(is_last).unwrap_or(0)].to_vec();

    let is_stray_rule = |line: &str| is_rule(line) && !style.is_row(line, Side::Below);
    rows.retain(|line| !(is_stray_rule(line) && line.contains(['|', '+'])));
    // What is left is no line of a table.
    if rows.iter().any(|line| is_stray_rule(line)) {
        Err(ReadError::SeveralGrids)
    } else {
        Ok(rows)
    }
}

/// Whether a line is drawn like `-----`, `=====` or `+--+--+`.
pub(super) fn is_rule(line: &str) -> bool {
    let cells = cells_of(line);
    let is_stroke = |symbol| "-_=~+:#".contains(symbol) || ('─'..='╿').contains(&symbol);
    !cells.is_empty() && cells.chars().all(is_stroke)
}

/// The edge of the grid at which a line is doubtful.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    Above,
    Below,
}

/// How one grid is written.
struct Style {
    width: usize,
    /// The [`kind`] of each safe cell in its surest rows. With none, any kind will do.
    safe: Vec<char>,
    has_crosses: bool,
}

impl Style {
    fn of(lines: &[&str]) -> Option<Self> {
        let rows: Vec<String> = lines.iter().map(|line| cells_of(line)).collect();
        let has_safe = |row: &String| row.chars().any(|symbol| is_mine(symbol) == Some(false));
        // The largest block of even rows, and best one that has a `*` beside a safe cell.
        let blocks = rows.chunk_by(|a, b| a.len() == b.len() && is_clean(a) && is_clean(b));
        let block = blocks.filter(|block| is_clean(&block[0])).rev().max_by_key(|block| {
            let is_sure = block.iter().any(|row| row.contains('*')) && block.iter().any(has_safe);
            let is_drawn = block.iter().all(|row| is_rule(row) || !has_safe(row));
            (is_sure, !is_drawn, block.len() * block[0].len())
        })?;
        let mine = ['*', 'x', 'X'].into_iter().find(|&it| block.iter().any(|row| row.contains(it)));
        let surest = block.iter().filter(|row| mine.map_or(!is_rule(row), |it| row.contains(it)));
        let kinds: Vec<char> = surest.flat_map(|row| row.chars().map(kind)).collect();
        let safe = ['.', '0', 'o', '-', '_'].into_iter().filter(|it| kinds.contains(it)).collect();
        Some(Self { width: block[0].len(), safe, has_crosses: kinds.contains(&'x') })
    }

    fn uses(&self, symbol: char) -> bool {
        match kind(symbol) {
            '*' | '.' => true,
            'x' => self.has_crosses,
            kind => {
                is_mine(symbol).is_some() && (self.safe.is_empty() || self.safe.contains(&kind))
            }
        }
    }

    /// For a spreadsheet's line with a column for each cell, how many of those hold a cell.
    fn clean_columns(&self, line: &str) -> Option<usize> {
        let columns: Vec<String> = line.split([',', ';', '\t']).map(cells_of).collect();
        let is_cell = |text: &&String| text.len() == 1 && text.chars().all(|it| self.uses(it));
        (columns.len() == self.width).then(|| columns.iter().filter(is_cell).count())
    }

    fn is_row(&self, line: &str, side: Side) -> bool {
        let cells = cells_of(line);
        let length = cells.chars().count();
        let foreign = cells.chars().filter(|&symbol| !self.uses(symbol)).count();
        let misfit = length.abs_diff(self.width);
        // Only the last row can be cut short.
        let may_be_cut = side == Side::Below && length < self.width;
        if foreign == 0 && cells.chars().all(|symbol| symbol == '*') && length >= 3 {
            misfit == 0
        } else if foreign == 0 && is_rule(line) {
            misfit == 0 || may_be_cut
        } else if foreign == 0 {
            side == Side::Below || cells.contains('*') || misfit <= (self.width / 4).max(1)
        } else if let Some(clean) = self.clean_columns(line) {
            2 * clean > self.width
        } else if cells.contains('*') && !line.contains(' ') {
            2 * foreign <= length && misfit <= 1
        } else {
            let is_words = line.contains(' ') && line.split(' ').any(|word| word.len() > 1);
            foreign <= (length / 4).max(1) && 2 * foreign < length && misfit <= 1 && !is_words
        }
    }
}

/// The one symbol that stands for all of its sort: `0` for any digit, and a letter in lower case.
fn kind(symbol: char) -> char {
    if symbol.is_ascii_digit() { '0' } else { symbol.to_ascii_lowercase() }
}
