//! What a reader says about all that is in a list and not in its pairs.

use serde::{Deserialize, Serialize};

use super::List;
use super::records::Record;

/// More warnings than this are only counted.
const MAX_WARNINGS: usize = 20;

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
    /// The deck was full before this row.
    Full,
    /// The whole file is a workbook, a picture or the like.
    NotText,
    /// The whole file is over [`MAX_BYTES`](super::MAX_BYTES).
    TooLarge,
    /// The row names the columns.
    Heading,
    /// Anki takes the line for a comment.
    Comment,
    /// The line was added to the card above it.
    Joined,
    /// The line was read with another separator than the rest.
    OtherSeparator,
    /// The list has cells beside the two columns that were taken.
    ExtraColumns,
    /// The first column only counts the rows.
    RowNumbers,
    /// The lines start with `1.`, `2.` and so on.
    Numbered,
    /// Columns hold Anki's ids, note types, decks or tags.
    Bookkeeping,
    /// Fields name Anki's sounds or pictures, which are not in the file.
    Media,
}

impl Cause {
    /// Whether what may be a pair is missing from the deck.
    pub fn is_loss(self) -> bool {
        use Cause::*;
        matches!(self, NoPartner | TooManyCells | TooLong | Full | NotText | TooLarge)
    }

    /// Whether it is about the whole list, and so is said once.
    fn is_general(self) -> bool {
        use Cause::*;
        matches!(self, Full | ExtraColumns | RowNumbers | Numbered | Bookkeeping | Media)
    }
}

impl List {
    pub(super) fn warn(&mut self, record: &Record, cause: Cause) {
        if cause.is_general() && self.warnings.iter().any(|warning| warning.cause == cause) {
            return;
        }
        if self.warnings.len() >= MAX_WARNINGS && !cause.is_general() {
            self.more_warnings += 1;
            return;
        }
        let cells = record.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty());
        let text = excerpt(&cells.collect::<Vec<_>>().join(", "), 40);
        self.warnings.push(Warning { line: record.line, text, cause });
    }
}

pub(super) fn excerpt(text: &str, letters: usize) -> String {
    let start: String = text.chars().take(letters).collect();
    if start.len() < text.len() { start + "…" } else { start }
}
