//! Game records: move strings, GGF, PGN, WTHOR databases, OBF positions and JavaScript arrays.
//!
//! [`read`] detects the format. Each reader only finds games and their moves. One function plays
//! them, so every format is held to the same rules and names its faults in the same way.

mod array;
mod fault;
mod ggf;
mod job;
mod lines;
mod obf;
mod pgn;
mod record;
mod steps;
#[cfg(test)]
mod tests;
mod wthor;

pub(crate) use fault::{Cause, Fault};
pub(crate) use job::{ExportJob, ImportJob};
pub(crate) use record::{Collection, Labels, Record};

use crate::common::plain_text;

/// The most bytes that are read at once. Every WTHOR year together is about 9 MiB.
pub(crate) const SIZE_LIMIT: usize = 64 << 20;

/// Reads the games of some files, numbered in one run. A `WTHOR.JOU` and a `WTHOR.TRN` among them
/// give the names for the databases.
pub(crate) fn read(files: &[impl AsRef<[u8]>]) -> Collection {
    let files: Vec<&[u8]> = files.iter().map(AsRef::as_ref).collect();
    let mut collection = Collection::default();
    if files.iter().map(|file| file.len()).sum::<usize>() > SIZE_LIMIT {
        collection.faults.push(Cause::TooLarge.into());
        return collection;
    }
    let mut names = wthor::Names::default();
    let files: Vec<&[u8]> = files.into_iter().filter(|file| !names.learn(file)).collect();
    if files.is_empty() {
        collection.faults.push(Cause::OnlyNames.into());
    }
    for file in files {
        let before = collection.len();
        if wthor::detect(file) {
            wthor::read(file, &names, &mut collection);
        } else {
            read_text(&plain_text::decode(file), &mut collection);
        }
        if collection.len() == before {
            collection.faults.push(Cause::NoGames.into());
        }
    }
    collection
}

fn read_text(text: &str, collection: &mut Collection) {
    if text.contains('\0') {
        // An archive or a picture has bytes that happen to spell moves.
    } else if ggf::detect(text) {
        ggf::read(text, collection);
    } else if pgn::detect(text) {
        pgn::read(text, collection);
    } else if let Some(board) = array::read(text) {
        collection.add_board(board);
    } else {
        lines::read(text, 1, collection);
    }
}
