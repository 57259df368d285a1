//! Game records: move strings, links, GGF, SGF, PGN, WTHOR databases, Othello Quest's JSON, and
//! boards as lines, diagrams and JavaScript arrays.
//!
//! [`read`] detects the format. Each reader only finds games and their moves. One function plays
//! them, so every format is held to the same rules and names its faults in the same way.

mod array;
mod diagram;
mod draft;
mod fault;
mod fen;
mod ggf;
mod job;
mod labels;
mod lines;
mod obf;
mod pasted_link;
mod pgn;
mod properties;
mod quest;
mod record;
mod result;
mod sgf;
mod steps;
mod stream;
mod symbols;
#[cfg(test)]
mod tests;
mod tree;
mod wrapping;
mod wthor;

pub(crate) use fault::{Cause, Fault};
pub(crate) use job::{ExportJob, ImportJob, StudyLines};
pub(crate) use labels::Labels;
pub(crate) use pasted_link::{find as find_link, unseated_link};
pub(crate) use properties::properties;
pub(crate) use record::{Collection, Record};
pub(crate) use result::{Ending, GameResult};
pub(crate) use stream::{LineKind, read_line};

use self::record::Reading;
use crate::common::plain_text;

/// The most bytes that are read at once. Every WTHOR year together is about 9 MiB.
pub(crate) const SIZE_LIMIT: usize = 64 << 20;

/// Reads the games of some files, numbered in one run. A `WTHOR.JOU` and a `WTHOR.TRN` among them
/// give the names for the databases.
pub(crate) fn read(files: &[impl AsRef<[u8]>]) -> Collection {
    let mut records = Vec::new();
    let faults = read_each(files, &mut |record| records.push(record));
    Collection { records, faults }
}

/// The same, a game at a time. It gives the faults.
pub(crate) fn read_each(
    files: &[impl AsRef<[u8]>],
    on_record: &mut dyn FnMut(Record),
) -> Vec<Fault> {
    let files: Vec<&[u8]> = files.iter().map(AsRef::as_ref).collect();
    if files.iter().map(|file| file.len()).sum::<usize>() > SIZE_LIMIT {
        return vec![Cause::TooLarge.into()];
    }
    let mut reading = Reading { on_record, faults: Vec::new(), records: 0 };
    let mut names = wthor::Names::default();
    let files: Vec<&[u8]> = files.into_iter().filter(|file| !names.learn(file)).collect();
    if files.is_empty() {
        reading.faults.push(Cause::OnlyNames.into());
    }
    for file in files {
        let before = reading.len();
        if wthor::detect(file) {
            wthor::read(file, &names, &mut reading);
        } else {
            read_text(&plain_text::decode(file), &mut reading);
        }
        if reading.len() == before {
            reading.faults.push(Cause::NoGames.into());
        }
    }
    reading.faults
}

fn read_text(text: &str, reading: &mut Reading<'_>) {
    if text.contains('\0') {
        // An archive or a picture has bytes that happen to spell moves.
    } else if is_tree(text) {
        tree::read(text, reading);
    } else if pgn::detect(text) {
        pgn::read(text, reading);
    } else if quest::detect(text) {
        quest::read(text, reading);
    } else if let Some(board) = array::read(text) {
        reading.add_board(board);
    } else {
        lines::read(text, 1, reading);
    }
}

/// Whether text is SGF or GGF, and not PGN that quotes some.
fn is_tree(text: &str) -> bool {
    tree::find(text).is_some_and(|start| {
        let end_of_line = text[start..].find('\n').map_or(text.len(), |length| start + length);
        !pgn::detect(&text[..end_of_line])
    })
}
