//! Splits delimited text into cells.

use super::{Cause, Separator};

/// The CSV reader takes a delimiter of one byte, so this stands for any other. No text has it.
const SEPARATOR: &str = "\0";

/// A row that isn't blank.
#[derive(Default)]
pub(super) struct Record {
    pub line: usize,
    pub cells: Vec<String>,
    /// How it was mended, if it was.
    pub note: Option<Cause>,
}

impl Record {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.trim().is_empty()).count()
    }
}

/// A line break ends a row too. Where `row_end` is something else, each row counts as a line.
pub(super) fn split(text: &str, separator: &Separator, row_end: &Separator) -> Vec<Record> {
    let lines = replace(text, &row_end.spellings(), "\n");
    let text = standardise(&lines, &separator.spellings());
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(0).has_headers(false).flexible(true);
    // Text in memory, with rows of any length, gives the reader nothing to fail on.
    let rows = reader.from_reader(text.as_bytes()).into_records().map_while(Result::ok);
    rows.filter_map(|row| {
        // A row's position is before the empty lines that the reader skipped to reach it.
        let position = row.position()?;
        let skipped = text[position.byte() as usize..].bytes().take_while(|&byte| byte == b'\n');
        let line = position.line() as usize + skipped.count();
        let cells = row.iter().map(str::to_owned).collect();
        Some(Record { line, cells, note: None }).filter(|record| record.filled() > 0)
    })
    .collect()
}

/// Rewrites a list as people type it into CSV with [`SEPARATOR`] between the cells.
///
/// A typed list may have spaces around a quoted cell, and quotes that are part of a card, as in
/// `"a" side`. The CSV reader would drop those quotes, or take the rest of the file for one cell.
fn standardise(mut text: &str, delimiter: &[&str]) -> String {
    let mut csv = String::with_capacity(text.len());
    while let Some((before, after)) = text.split_once('"') {
        csv += &replace(before, delimiter, SEPARATOR);
        let unspaced = csv.trim_end_matches(' ');
        let starts_cell = unspaced.is_empty() || unspaced.ends_with(['\0', '\n']);
        let length = starts_cell.then(|| quoted_length(after, delimiter)).flatten();
        if length.is_some() {
            csv.truncate(unspaced.len());
        } else if starts_cell {
            // After a space, which `tidy` removes again, the reader takes a quote for text.
            csv.push(' ');
        }
        let (quoted, rest) = after.split_at(length.unwrap_or(0));
        csv.extend(["\"", quoted]);
        text = rest;
    }
    csv + &replace(text, delimiter, SEPARATOR)
}

/// The length of what follows an opening quote, through its closing quote, if the cell ends there.
fn quoted_length(text: &str, delimiter: &[&str]) -> Option<usize> {
    let mut rest = text.split_once('"')?.1;
    while let Some(after_doubled) = rest.strip_prefix('"') {
        rest = after_doubled.split_once('"')?.1;
    }
    let is_end = |next: &str| {
        next.is_empty() || next.starts_with('\n') || delimiter.iter().any(|it| next.starts_with(it))
    };
    (is_end(rest) || is_end(rest.trim_start_matches(' '))).then_some(text.len() - rest.len())
}

fn replace(text: &str, spellings: &[&str], with: &str) -> String {
    spellings.iter().fold(text.to_owned(), |text, spelling| text.replace(spelling, with))
}
