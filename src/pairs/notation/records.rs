//! Splits delimited text into cells, and finds out what delimits it.

/// In order of preference: a comma is the likeliest to be part of a card's text.
const DELIMITERS: [&[char]; 4] = [&['\t'], &[';', '；'], &[',', '，'], &['、']];

/// The CSV reader takes a delimiter of one byte, so this stands for each of those. No text has it.
const SEPARATOR: char = '\0';

/// A row that isn't blank, without the empty cells at its end.
#[derive(Default)]
pub(super) struct Record {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Record {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

/// Splits by the delimiter that gives the most rows of two cells or more.
pub(super) fn read(text: &str) -> Vec<Record> {
    // Excel may name the delimiter on a first line of its own.
    let text = match text.split_once('\n') {
        Some((first, _)) if first.trim_matches('"').starts_with("sep=") => &text[first.len()..],
        _ => text,
    };
    let splits = DELIMITERS.into_iter().rev().map(|delimiter| split(text, delimiter));
    let pairs = |records: &Vec<Record>| records.iter().filter(|row| row.filled() > 1).count();
    splits.max_by_key(pairs).unwrap_or_default()
}

fn split(text: &str, delimiter: &[char]) -> Vec<Record> {
    let text = standardise(text, delimiter);
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(SEPARATOR as u8).has_headers(false).flexible(true);
    // Text in memory, with rows of any length, gives the reader nothing to fail on.
    let rows = reader.from_reader(text.as_bytes()).into_records().map_while(Result::ok);
    rows.filter_map(|row| {
        // A row's position is before the empty lines that the reader skipped to reach it.
        let position = row.position()?;
        let skipped = text[position.byte() as usize..].bytes().take_while(|&byte| byte == b'\n');
        let line = position.line() as usize + skipped.count();
        let mut cells: Vec<String> = row.iter().map(tidy).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        (!cells.is_empty()).then_some(Record { line, cells })
    })
    .collect()
}

/// Rewrites a list as people type it into CSV with [`SEPARATOR`] between the cells.
///
/// A typed list may have spaces around a quoted cell, and quotes that are part of a card, as in
/// `"a" side`. The CSV reader would drop those quotes, or take the rest of the file for one cell.
fn standardise(mut text: &str, delimiter: &[char]) -> String {
    let separator = SEPARATOR.to_string();
    let mut csv = String::with_capacity(text.len());
    while let Some((before, after)) = text.split_once('"') {
        csv += &before.replace(delimiter, &separator);
        let unspaced = csv.trim_end_matches(' ');
        let starts_cell = unspaced.is_empty() || unspaced.ends_with([SEPARATOR, '\n']);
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
    csv + &text.replace(delimiter, &separator)
}

/// The length of what follows an opening quote, through its closing quote, if the cell ends there.
fn quoted_length(text: &str, delimiter: &[char]) -> Option<usize> {
    let mut rest = text.split_once('"')?.1;
    while let Some(after_doubled) = rest.strip_prefix('"') {
        rest = after_doubled.split_once('"')?.1;
    }
    let next = rest.trim_start_matches(' ').chars().next();
    let ends_cell = next.is_none_or(|next| next == '\n' || delimiter.contains(&next));
    ends_cell.then_some(text.len() - rest.len())
}

/// Collapses spaces and removes invisible characters, so that cards that look the same are equal.
fn tidy(cell: &str) -> String {
    let spaced = cell.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_invisible =
        |symbol: char| symbol.is_control() || "\u{AD}\u{200B}\u{FEFF}".contains(symbol);
    spaced.replace(is_invisible, "").trim().to_owned()
}
