//! Splits delimited text into cells, and finds out what delimits it.

/// In order of preference: a comma is the likeliest to be part of a card's text.
const DELIMITERS: [&[char]; 4] = [&['\t'], &[';', '；'], &[',', '，'], &['、']];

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

fn split(mut text: &str, delimiter: &[char]) -> Vec<Record> {
    let ends_cell = |symbol: char| symbol == '\n' || delimiter.contains(&symbol);
    let mut records = Vec::new();
    let mut line = 1;
    while !text.is_empty() {
        let mut record = Record { line, cells: Vec::new() };
        loop {
            let (cell, rest) = quoted(text, ends_cell).unwrap_or_else(|| {
                let (cell, rest) = text.split_at(text.find(ends_cell).unwrap_or(text.len()));
                (cell.to_owned(), rest)
            });
            line += cell.matches('\n').count();
            record.cells.push(tidy(&cell));
            let mut rest = rest.chars();
            let end = rest.next();
            text = rest.as_str();
            if matches!(end, None | Some('\n')) {
                break;
            }
        }
        line += 1;
        while record.cells.pop_if(|cell| cell.is_empty()).is_some() {}
        if !record.cells.is_empty() {
            records.push(record);
        }
    }
    records
}

/// A cell in double quotes, and the text after it. Quotes that don't enclose a whole cell are text.
fn quoted(text: &str, ends_cell: impl Fn(char) -> bool) -> Option<(String, &str)> {
    let mut rest = text.trim_start_matches(' ').strip_prefix('"')?;
    let mut cell = String::new();
    loop {
        let (part, after) = rest.split_once('"')?;
        cell.push_str(part);
        let Some(after) = after.strip_prefix('"') else {
            let after = after.trim_start_matches(' ');
            return after.chars().next().is_none_or(ends_cell).then_some((cell, after));
        };
        cell.push('"');
        rest = after;
    }
}

/// Evens out what can't be seen, so that cards that read the same are the same.
fn tidy(cell: &str) -> String {
    let spaced = cell.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_invisible =
        |symbol: char| symbol.is_control() || "\u{AD}\u{200B}\u{FEFF}".contains(symbol);
    spaced.replace(is_invisible, "").trim().to_owned()
}
