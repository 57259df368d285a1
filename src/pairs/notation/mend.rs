//! Lists without quotes, as they are typed and as Quizlet writes them: a card may hold the
//! separator, or go on in the next line.

use super::records::{Record, split};
use super::{Cause, Separator};

/// `joins` says whether a line with no separator continues the card above. Without it, only a line
/// that looks so does.
pub(super) fn mend(
    records: Vec<Record>,
    separator: &Separator,
    joins: Option<bool>,
) -> Vec<Record> {
    let mut mended: Vec<Record> = Vec::new();
    let mut last_line = 0;
    // In a table, a space after a comma is only a stray one.
    let is_tight =
        |row: &&Record| row.cells.len() > 2 && !row.cells.iter().any(|it| it.starts_with(' '));
    let is_table = *separator == Separator::Comma
        && 2 * records.iter().filter(is_tight).count() >= records.len();
    for mut record in records {
        if !is_table {
            rejoin(&mut record.cells, separator);
        }
        let follows = record.line == std::mem::replace(&mut last_line, record.line) + 1;
        if let [line] = &record.cells[..] {
            let above = mended.iter_mut().rfind(|above| above.note != Some(Cause::Joined));
            let above = above.filter(|above| above.cells.len() == 2 && above.filled() == 2);
            let may_differ = line.contains('\t') || above.is_some() && *separator == Separator::Tab;
            // No card comes near this length, and a file of such lines would take long.
            let card = above.map(|above| &mut above.cells[1]).filter(|card| card.len() < 1_000);
            if let Some(card) =
                card.filter(|card| joins.unwrap_or_else(|| follows && continues(card, line.trim())))
            {
                card.extend([" ", line]);
                record.note = Some(Cause::Joined);
            } else if let Some(cells) = may_differ.then(|| resplit(line)).flatten() {
                (record.cells, record.note) = (cells, Some(Cause::OtherSeparator));
            }
        }
        mended.push(record);
    }
    mended
}

/// Puts back the separators that belong to a card, as in `big,groß, riesig` or `a - b - c`.
fn rejoin(cells: &mut Vec<String>, separator: &Separator) {
    let starts: Vec<usize> = match separator {
        _ if cells.len() <= 2 => return,
        Separator::Comma => (1..cells.len()).filter(|&at| !cells[at].starts_with(' ')).collect(),
        Separator::Dash | Separator::Equals | Separator::Space => vec![1],
        _ => return,
    };
    if let [start] = starts[..]
        && cells.iter().all(|cell| !cell.trim().is_empty())
    {
        let sign = separator.spellings()[0];
        *cells = vec![cells[..start].join(sign), cells[start..].join(sign)];
    }
}

/// Takes `1.`, `2.` and so on off the lines that they count, and says whether it did.
pub(super) fn strip_numbers(records: &mut [Record]) -> bool {
    let numbers: Vec<usize> =
        records.iter().filter_map(|it| Some(numbered(it.cell(0))?.0)).collect();
    // The first row may be a heading.
    let mut rows = records.iter().filter(|record| record.filled() > 1).skip(1);
    let counts = numbers.len() > 1
        && numbers.iter().copied().eq(1..=numbers.len())
        && rows.all(|row| numbered(row.cell(0)).is_some());
    for record in records.iter_mut().filter(|_| counts) {
        if let Some((_, card)) = numbered(record.cell(0)) {
            record.cells[0] = card.to_owned();
        }
    }
    counts
}

/// The number and the card of `1. cat` or `1) cat`.
fn numbered(cell: &str) -> Option<(usize, &str)> {
    let (number, card) = cell.split_once(['.', ')'])?;
    let is_card = card.starts_with(|first: char| first == ' ' || first.is_alphabetic());
    is_card.then_some((number.parse().ok()?, card.trim_start()))
}

fn continues(card: &str, line: &str) -> bool {
    let unnumbered = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let is_item = line.starts_with(['-', '–', '•', '*', '・', '(', '['])
        || unnumbered != line && unnumbered.starts_with(['.', ')']);
    is_item || card.trim_end().ends_with([',', ';', ':', '/'])
}

/// The two cards of a line that was added to a list with another separator.
fn resplit(line: &str) -> Option<Vec<String>> {
    let separators = [Separator::Tab, Separator::Semicolon, Separator::Dash, Separator::Comma];
    let found = separators.into_iter().find(|it| line.contains(it.spellings()[0]))?;
    let record = split(line, &found, &Separator::NewLine).pop()?;
    (record.cells.len() == 2 && record.filled() == 2).then_some(record.cells)
}
