//! Reads a list of pairs as it is typed, pasted, or saved from a spreadsheet, Anki or Quizlet.

mod anki;
mod columns;
mod guess;
mod mend;
mod records;
mod separator;
#[cfg(test)]
mod tests;
mod warning;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use self::anki::Header;
use self::guess::{Guess, guess};
use self::records::Record;
pub(crate) use self::separator::Separator;
pub(crate) use self::warning::{Cause, Warning};
use super::deck::{MAX_LETTERS, MAX_NAME, MAX_ROWS, tidy, write_rows};
use crate::common::job::{Job, JobContext};
use crate::common::plain_text;

pub(crate) const MAX_BYTES: usize = 1 << 20;

#[derive(PartialEq, Serialize, Deserialize)]
pub(crate) struct ImportJob(pub Rc<str>, pub Options);

/// How the player wants a list read. What is `None` is guessed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Options {
    pub separator: Option<Separator>,
    pub row_end: Option<Separator>,
    /// Counted from 0.
    pub columns: Option<[usize; 2]>,
    /// Whether a line with no separator continues the card above it.
    pub joins: Option<bool>,
}

/// The pairs of a list, and how it was read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct List {
    /// The pairs, as [`write_rows`] spells them.
    pub pairs: String,
    /// The deck's name, if the file has one.
    pub name: Option<String>,
    pub separator: Separator,
    pub row_end: Separator,
    /// Another separator with which it could be read.
    pub rival: Option<Separator>,
    pub columns: [usize; 2],
    /// The columns to choose from, each with its name or its first cell.
    pub offered: Vec<(usize, String)>,
    pub warnings: Vec<Warning>,
    pub more_warnings: usize,
    /// How many lines may be pairs, and are not among them.
    pub left_out: usize,
}

impl Job for ImportJob {
    const NAME: &'static str = "pairs.list";
    type Answer = List;

    fn run(self, _: &JobContext<'_>, answer: &mut dyn FnMut(List)) {
        answer(List::read_text(&self.0, &self.1));
    }
}

impl List {
    /// Reads a file with no choices made.
    pub fn read(bytes: &[u8]) -> Self {
        if bytes.len() > MAX_BYTES {
            return Self::refused(Cause::TooLarge);
        }
        Self::read_text(&plain_text::decode(bytes), &Options::default())
    }

    pub fn read_text(text: &str, options: &Options) -> Self {
        if text.chars().count() > MAX_BYTES {
            return Self::refused(Cause::TooLarge);
        }
        if !is_text(text) {
            return Self::refused(Cause::NotText);
        }
        let (header, text) = Header::read(&text.replace("\r\n", "\n").replace('\r', "\n"));
        let separator = options.separator.as_ref().or(header.separator.as_ref());
        let is_html = header.is_html.unwrap_or_else(|| {
            anki::looks_like_html(&text) && (header.is_anki || text.contains('\t'))
        });
        // Anki's rows are lines, and HTML is full of semicolons.
        let lines = (header.is_anki || is_html).then_some(&Separator::NewLine);
        let Guess { separator, row_end, rival } =
            guess(&text, separator, options.row_end.as_ref().or(lines));

        let mut records = records::split(&text, &separator, &row_end);
        if !header.is_anki {
            records = mend::mend(records, &separator, options.joins);
        }
        for record in &mut records {
            if header.is_anki || is_html {
                let has_media = record.cells.iter().any(|cell| anki::has_media(cell));
                record.note = record.note.or(has_media.then_some(Cause::Media));
                record.cells.iter_mut().for_each(|cell| *cell = anki::plain(cell, is_html));
            }
            record.cells.iter_mut().for_each(|cell| *cell = tidy(cell));
        }

        let name = header.deck.as_ref().map(|name| tidy(name).chars().take(MAX_NAME).collect());
        let mut list = Self { name, separator, row_end, rival, ..Self::default() };
        for (line, text) in &header.comments {
            list.warn(&Record { line: *line, cells: vec![tidy(text)], note: None }, Cause::Comment);
        }
        if !header.is_anki && mend::strip_numbers(&mut records) {
            list.warn(&records[0], Cause::Numbered);
        }
        let rows: Vec<&Record> = records.iter().filter(|record| record.filled() > 1).collect();
        let spare = list.choose_columns(&rows, &header, options.columns);
        let has_heading = !header.is_anki && columns::has_heading(&rows, list.columns);
        // In a narrow list, a third cell means that a comma is part of a card, but not of which.
        let is_strict = list.separator == Separator::Comma
            && options.columns.is_none()
            && !columns::is_wide(&rows);
        let heading = rows.first().filter(|_| has_heading).map(|row| row.line);
        list.take(&records, heading, &spare, is_strict);
        list
    }

    fn refused(cause: Cause) -> Self {
        let mut list = Self::default();
        list.warn(&Record::default(), cause);
        list
    }

    /// Gives the other columns that could have held cards.
    fn choose_columns(
        &mut self,
        rows: &[&Record],
        header: &Header,
        chosen: Option<[usize; 2]>,
    ) -> Vec<usize> {
        let mut used = columns::used(rows);
        let names = header.columns.as_ref();
        let names = names.and_then(|it| records::split(it, &self.separator, &self.row_end).pop());
        let label = |column: usize| {
            let named = header.bookkeeping.iter().find(|(it, _)| *it == column);
            let mut cells = names.iter().chain(rows.iter().copied()).map(|row| row.cell(column));
            let label = named.map(|(_, name)| &**name).or(cells.find(|cell| !cell.is_empty()));
            (column, warning::excerpt(label.unwrap_or_default(), 20))
        };
        self.offered = used.iter().copied().map(label).collect();

        let all = used.len();
        used.retain(|column| header.bookkeeping.iter().all(|(other, _)| other != column));
        let mut passed_over = (used.len() < all).then_some(Cause::Bookkeeping);
        if used.len() > 2 && columns::is_wide(rows) && columns::counts_rows(rows, used[0]) {
            used.remove(0);
            passed_over = Some(Cause::RowNumbers);
        }
        if let (Some(cause), Some(first), None) = (passed_over, rows.first(), chosen) {
            self.warn(first, cause);
        }
        let first = used.first().copied().unwrap_or(0);
        self.columns = chosen.unwrap_or([first, used.get(1).copied().unwrap_or(first + 1)]);
        used.retain(|column| !self.columns.contains(column));
        used
    }

    fn take(
        &mut self,
        records: &[Record],
        heading: Option<usize>,
        spare: &[usize],
        is_strict: bool,
    ) {
        let mut rows = Vec::new();
        for (index, record) in records.iter().enumerate() {
            let row = self.columns.map(|column| record.cell(column));
            let has_more = spare.iter().any(|&column| !record.cell(column).is_empty());
            let cause = if record.note == Some(Cause::Joined) {
                Cause::Joined
            } else if heading == Some(record.line) {
                Cause::Heading
            } else if row.contains(&"") {
                Cause::NoPartner
            } else if has_more && is_strict {
                Cause::TooManyCells
            } else if row.iter().any(|text| text.chars().count() > MAX_LETTERS) {
                Cause::TooLong
            } else if rows.len() == MAX_ROWS {
                self.warn(record, Cause::Full);
                self.left_out += records.len() - index;
                break;
            } else {
                rows.push(row);
                for note in record.note.into_iter().chain(has_more.then_some(Cause::ExtraColumns)) {
                    self.warn(record, note);
                }
                continue;
            };
            self.left_out += usize::from(cause.is_loss());
            self.warn(record, cause);
        }
        self.pairs = write_rows(rows);
    }
}

/// Whether a decoded file is text at all, and not a workbook, a picture or the like.
pub(crate) fn is_text(text: &str) -> bool {
    !text.contains('\0') && !text.contains('\u{3}') && !text.starts_with("%PDF")
}
