//! Reads a list of pairs as it is typed, pasted or saved from a spreadsheet.

mod records;
#[cfg(test)]
mod tests;

use records::Record;
use serde::{Deserialize, Serialize};

use super::deck::{MAX_LETTERS, MAX_ROWS, write_rows};
use crate::common::job::{Job, JobContext};
use crate::common::plain_text;

pub(crate) const MAX_BYTES: usize = 1 << 20;
/// More warnings than this are only counted.
const MAX_WARNINGS: usize = 20;

/// The bytes of a list.
#[derive(PartialEq, Serialize, Deserialize)]
pub(crate) struct ImportJob(pub Vec<u8>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct List {
    /// The pairs, as [`write_rows`] spells them.
    pub pairs: String,
    pub warnings: Vec<Warning>,
    pub more_warnings: usize,
}

/// Something in the list that is not in the deck.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Warning {
    /// Lines count from 1.
    pub line: usize,
    /// The start of the line's cells.
    pub text: String,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Cause {
    NoPartner,
    /// The row has more cells than the others, so its pair is in doubt.
    TooManyCells,
    TooLong,
    /// The row names the columns.
    Heading,
    /// The list has more than two columns, and the first two were taken.
    ExtraColumns,
    /// The deck was full before this row.
    Full,
    /// The whole file is a workbook, a picture or the like.
    NotText,
    /// The whole file is over [`MAX_BYTES`].
    TooLarge,
}

impl Job for ImportJob {
    const NAME: &'static str = "pairs.list";
    type Answer = List;

    fn run(self, _: &JobContext<'_>, answer: &mut dyn FnMut(List)) {
        answer(List::read(&self.0));
    }
}

impl List {
    pub fn read(bytes: &[u8]) -> Self {
        let mut list = Self::default();
        if bytes.len() > MAX_BYTES {
            list.warn(&Record::default(), Cause::TooLarge);
            return list;
        }
        let text = plain_text::decode(bytes);
        if !is_text(&text) {
            list.warn(&Record::default(), Cause::NotText);
            return list;
        }
        let mut records = records::read(&text);
        drop_unused_columns(&mut records);
        list.take(&records);
        list
    }

    fn take(&mut self, records: &[Record]) {
        let width = usual_width(records);
        let mut rows = Vec::new();
        for record in records {
            let row = [0, 1].map(|column| record.cell(column));
            let cause = if record.cells.len() > width && record.filled() > 1 {
                Cause::TooManyCells
            } else if row.contains(&"") {
                Cause::NoPartner
            } else if rows.is_empty() && is_heading(row) {
                Cause::Heading
            } else if row.iter().any(|text| text.chars().count() > MAX_LETTERS) {
                Cause::TooLong
            } else if rows.len() == MAX_ROWS {
                self.warn(record, Cause::Full);
                break;
            } else {
                if rows.is_empty() && width > 2 {
                    self.warn(record, Cause::ExtraColumns);
                }
                rows.push(row);
                continue;
            };
            self.warn(record, cause);
        }
        self.pairs = write_rows(rows);
    }

    fn warn(&mut self, record: &Record, cause: Cause) {
        if self.warnings.len() >= MAX_WARNINGS && cause != Cause::Full {
            self.more_warnings += 1;
            return;
        }
        let cells: Vec<&str> = record.cells.iter().map(String::as_str).collect();
        let whole =
            cells.into_iter().filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join(", ");
        let mut text: String = whole.chars().take(40).collect();
        if text.len() < whole.len() {
            text.push('…');
        }
        self.warnings.push(Warning { line: record.line, text, cause });
    }
}

/// Whether a decoded file is text at all, and not a workbook, a picture or the like.
pub(crate) fn is_text(text: &str) -> bool {
    !text.contains(['\0', '\u{3}']) && !text.starts_with("%PDF")
}

/// The number of columns: 2, unless most rows have more.
fn usual_width(records: &[Record]) -> usize {
    let mut widths: Vec<usize> = records
        .iter()
        .filter(|record| record.filled() > 1)
        .map(|record| record.cells.len())
        .collect();
    widths.sort_unstable();
    match widths.get(widths.len().saturating_sub(1) / 2) {
        Some(3..) => widths[widths.len() - 1],
        _ => 2,
    }
}

/// Drops the columns that are empty in every pair, and a first column that numbers the rows.
fn drop_unused_columns(records: &mut [Record]) {
    let pairs: Vec<&Record> = records.iter().filter(|record| record.filled() > 1).collect();
    let mut used = Vec::new();
    for record in &pairs {
        used.resize(used.len().max(record.cells.len()), false);
        used.iter_mut().zip(&record.cells).for_each(|(used, cell)| *used |= !cell.is_empty());
    }
    if let Some(first) = used.iter().position(|&used| used) {
        // The first row may be a heading.
        let numbers: Option<Vec<u64>> = pairs[1..]
            .iter()
            .map(|row| row.cell(first).trim_end_matches('.').parse().ok())
            .collect();
        let counts_up =
            numbers.is_some_and(|all| !all.is_empty() && all.is_sorted_by(|a, b| a < b));
        let wide = pairs.iter().filter(|record| record.filled() > 2).count();
        used[first] = !(counts_up && 2 * wide > pairs.len());
    }
    for record in records.iter_mut().filter(|record| record.filled() > 1) {
        let mut used = used.iter();
        record.cells.retain(|_| used.next() == Some(&true));
    }
}

/// Whether both cells are words that people head such columns with.
fn is_heading(row: [&str; 2]) -> bool {
    const HEADINGS: [&str; 5] = [
        "front,back,side 1,side 2,side a,side b,card 1,card 2,column1,column2,column 1,column 2,\
         表,裏,おもて,うら,앞면,뒷면",
        "question,answer,sum,result,problem,問題,答え,解答,문제,질문,정답,답",
        "term,word,definition,meaning,translation,単語,用語,意味,読み,訳,단어,용어,뜻,의미",
        "english,french,german,spanish,italian,japanese,korean,chinese,deutsch,français,español,\
         英語,日本語,韓国語,영어,한국어,일본어",
        "country,state,capital,国,首都,나라,수도",
    ];
    let [a, b] = row.map(str::to_lowercase);
    // "question,問題" is a pair from a vocabulary list, but language names head columns in any script.
    let is_translation = a.is_ascii() != b.is_ascii();
    HEADINGS.iter().any(|words| {
        let has = |cell: &str| words.split(',').any(|word| word == cell);
        has(&a) && has(&b) && a != b && (!is_translation || words.starts_with("english"))
    })
}
