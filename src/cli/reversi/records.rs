//! Reversi's commands for game records.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::cli::io::{self, Failure, Outcome};
use crate::cli::progress;
use crate::common::Cell;
use crate::reversi::coach::{self, Judgement};
use crate::reversi::engine::Engine;
use crate::reversi::notation::{self, Record};
use crate::reversi::rules::{Colour, cell_name, write_board};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Check game records, and print each game's moves and stones.
    Replay {
        /// Move strings, GGF, PGN, WTHOR, OBF or an array; - for standard input.
        file: PathBuf,
    },
    /// Judge every move of each game against the engine's best.
    Review {
        /// Move strings, GGF, PGN, WTHOR, OBF or an array; - for standard input.
        file: PathBuf,
    },
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Replay { file } => for_each_game(&file, replay),
            Self::Review { file } => {
                let mut engine = Engine::built_in();
                for_each_game(&file, |record| review(&mut engine, record))
            }
        }
    }
}

/// Names every fault, prints a line for each good game, and then fails if there was a fault.
fn for_each_game(path: &Path, mut describe: impl FnMut(&Record) -> Value) -> Outcome {
    let mut files = vec![io::read(path)?];
    files.extend(wthor_names(path));
    let collection = notation::read(&files);
    collection.faults.iter().try_for_each(io::report)?;
    collection.records.iter().try_for_each(|record| io::print(&describe(record)))?;
    if collection.faults.is_empty() { Ok(()) } else { Err(Failure::Reported) }
}

/// The lists of players and tournaments that lie beside a WTHOR database.
fn wthor_names(path: &Path) -> impl Iterator<Item = Vec<u8>> {
    let is_database = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("wtb"));
    ["WTHOR.JOU", "WTHOR.TRN"].into_iter().filter(move |_| is_database).filter_map(|name| {
        let read = |name| fs::read(path.with_file_name(name)).ok();
        read(name.to_owned()).or_else(|| read(name.to_ascii_lowercase()))
    })
}

fn spell(moves: &[Cell]) -> String {
    moves.iter().copied().map(cell_name).collect()
}

fn replay(record: &Record) -> Value {
    let [black, white] = record.stones;
    let moves = spell(&record.moves);
    let mut line = json!({
        "game": record.number, "moves": moves, "black": black, "white": white, "over": record.over,
    });
    let labels = &record.labels;
    for (key, label) in [
        ("black_name", &labels.black),
        ("white_name", &labels.white),
        ("event", &labels.event),
        ("date", &labels.date),
    ] {
        if !label.is_empty() {
            line[key] = json!(label);
        }
    }
    if let Some(start) = &record.start {
        line["board"] = json!(write_board(start.board()));
        line["turn"] = json!(start.due());
    }
    line
}

fn review(engine: &mut Engine, record: &Record) -> Value {
    let bar = progress::bar(format!("game {}", record.number), record.moves.len() as u64);
    let moves =
        coach::review(engine, &record.timeline(), None, |_, done| bar.set_position(done as u64));
    let colours = Colour::first(record.timeline().start().colours());
    json!({
        "game": record.number,
        "accuracy": colours.map(|colour| coach::accuracy(&moves, colour)).collect::<Vec<_>>(),
        "moves": moves.iter().map(judgement).collect::<Vec<_>>(),
    })
}

fn judgement(by: &Judgement) -> Value {
    let mut line = json!({
        "colour": by.colour, "played": cell_name(by.played), "best": cell_name(by.best),
        "score": by.lead(), "loss": by.loss, "exact": by.exact,
    });
    if let Some(rank) = by.rank {
        line["rank"] = json!(rank);
    }
    if let Some(explanation) = &by.explanation {
        line["reason"] = json!(explanation.reason.name());
        line["squares"] = explanation.marks.iter().copied().map(cell_name).collect();
        line["line"] = spell(&by.line).into();
        line["best_line"] = spell(&by.best_line).into();
    }
    line
}
