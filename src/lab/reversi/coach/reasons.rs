//! How often a hint has a reason, and how often each reason blames the right move.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::json;

use super::share::Share;
use super::survey;
use crate::cli::io::{self, Outcome};
use crate::reversi::coach::{Line, Reason, explain_best, weigh};

/// Of the pairs of moves that a reason tells apart, those where the blamed one scores less.
#[derive(Default)]
struct Record {
    /// Where the coach would give it.
    given: Share,
    /// Wherever its fact holds, even if the rest of the board outweighs it.
    bare: Share,
}

pub(super) fn run(path: &Path) -> Outcome {
    let (mut hints, mut alike) = (Share::default(), 0);
    let mut records: BTreeMap<&str, Record> = BTreeMap::new();
    survey::read(path, |surveyed, lines| {
        let hint = explain_best(&surveyed.moves, |it| Line::play(&surveyed.position, &it.line));
        match hint.map(|hint| hint.reason) {
            Some(Reason::AllAlike) => alike += 1,
            reason => hints.add(reason.and_then(Reason::theme).is_some()),
        }
        let moves = || surveyed.moves.iter().zip(lines);
        for (blamed, line) in moves() {
            for (other, other_line) in moves().filter(|(other, _)| other.cell != blamed.cell) {
                // A name may stand for two ideas, and a pair counts once for it.
                let mut names: BTreeMap<&str, bool> = BTreeMap::new();
                for found in weigh(line, other_line) {
                    *names.entry(found.reason().name()).or_default() |= found.counts;
                }
                for (name, counts) in names {
                    let record = records.entry(name).or_default();
                    record.bare.add(blamed.score < other.score);
                    if counts {
                        record.given.add(blamed.score < other.score);
                    }
                }
            }
        }
    })?;
    io::print(&json!({ "hints_with_a_reason": hints.summary(), "all_moves_alike": alike }))?;
    records.iter().try_for_each(|(name, Record { given, bare })| {
        io::print(&json!({ "reason": name, "right": given.summary(), "bare": bare.summary() }))
    })
}
