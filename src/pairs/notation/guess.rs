//! Finds out what separates a list's cards and its pairs.

use std::cmp::Reverse;

use super::Separator;
use super::records::{Record, split};

/// The start of a list is enough to tell.
const SAMPLE_BYTES: usize = 1 << 14;

pub(super) struct Guess {
    pub separator: Separator,
    pub row_end: Separator,
    /// Another separator that gives about as many pairs.
    pub rival: Option<Separator>,
}

/// What the player or the file has `chosen` is not guessed.
pub(super) fn guess(text: &str, chosen: Option<&Separator>, row_end: Option<&Separator>) -> Guess {
    let text = text.trim_start_matches('\n');
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let by = |row_end: &Separator| {
        let candidates = chosen.map_or(Separator::USUAL.to_vec(), |chosen| vec![chosen.clone()]);
        let usual =
            best(sample, candidates.into_iter().filter(|it| it != row_end).collect(), row_end);
        if pairs(&usual.1) > 0 || chosen.is_some() || *row_end != Separator::NewLine {
            return usual;
        }
        // Japanese lists are often typed with a full-width space.
        let spaced = best(sample, vec![Separator::Other("\u{3000}".to_owned())], row_end);
        if pairs(&spaced.1) > 0 { spaced } else { usual }
    };
    if let Some(row_end) = row_end {
        return by(row_end).0;
    }
    // Quizlet can put a semicolon between pairs, and then the list has few lines or ends with one.
    let (by_lines, lines) = by(&Separator::NewLine);
    let (by_semicolons, rows) = by(&Separator::Semicolon);
    let (in_lines, in_rows) = (pairs(&lines), pairs(&rows));
    let is_regular = || rows.iter().skip(1).all(|row| row.filled() == 2);
    let is_ended = text.trim_end().ends_with(';') && in_rows >= in_lines && is_regular();
    let wins = in_rows > 1 && (in_lines <= 1 || in_rows >= 3 * in_lines || is_ended);
    if wins && sample.contains(';') { by_semicolons } else { by_lines }
}

fn best(sample: &str, candidates: Vec<Separator>, row_end: &Separator) -> (Guess, Vec<Record>) {
    let read = |separator| (split(sample, &separator, row_end), separator);
    let mut readings: Vec<(Vec<Record>, Separator)> = candidates.into_iter().map(read).collect();
    let most = readings.iter().map(|(records, _)| pairs(records)).max().unwrap_or(0);
    readings.sort_by_cached_key(|(records, separator)| {
        // No card has a tab in it, so even a few tell.
        let has_tabs = *separator == Separator::Tab && 3 * pairs(records) >= most;
        (!has_tabs, Reverse(pairs(records)), separator.looks_like_text(sample))
    });
    let mut readings = readings.into_iter();
    let (records, separator) = readings.next().unwrap_or_default();
    let is_close = |(other, _): &(Vec<Record>, Separator)| {
        separator != Separator::Tab && 4 * pairs(other) >= 3 * pairs(&records)
    };
    // The `=` of `=>` is no second reading.
    let mut readings = readings.filter(|(_, other)| {
        separator != Separator::Arrow || *other != Separator::Equals || !sample.contains("=>")
    });
    let rival = readings.next().filter(is_close).map(|(_, rival)| rival);
    (Guess { separator, row_end: row_end.clone(), rival }, records)
}

fn pairs(records: &[Record]) -> usize {
    records.iter().filter(|record| record.filled() > 1).count()
}
