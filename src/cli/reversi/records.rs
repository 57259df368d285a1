//! Reversi's commands for game records.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::cli::io::{self, Failure, Outcome};
use crate::cli::progress;
use crate::common::Cell;
use crate::reversi::coach::{self, Judgement};
use crate::reversi::engine::Engine;
use crate::reversi::notation::{self, Ending, GameResult, Record};
use crate::reversi::openings::Opening;
use crate::reversi::rules::{Colour, cell_name, write_board};
use crate::text::Language;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Check game records, and print each game's moves and stones.
    Replay {
        /// Move strings, links, GGF, SGF, PGN, WTHOR, JSON or boards; - for standard input.
        file: PathBuf,
    },
    /// Judge every move of each game against the engine's best.
    Review {
        /// Move strings, links, GGF, SGF, PGN, WTHOR, JSON or boards; - for standard input.
        file: PathBuf,
    },
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Replay { file } => {
                for_each_game(io::read(&file)?, &file, |record| io::print(&replay(record)))
            }
            Self::Review { file } => {
                let mut engine = Engine::built_in();
                for_each_game(io::read(&file)?, &file, |it| io::print(&review(&mut engine, it)))
            }
        }
    }
}

/// Names every fault in a file's bytes, answers each good game, and then fails if there was a fault.
pub(super) fn for_each_game(
    bytes: Vec<u8>,
    path: &Path,
    answer: impl FnMut(&Record) -> Outcome,
) -> Outcome {
    let collection = notation::read(&Vec::from_iter(wthor_names(path).chain([bytes])));
    collection.faults.iter().try_for_each(io::report)?;
    collection.records.iter().try_for_each(answer)?;
    if collection.faults.is_empty() { Ok(()) } else { Err(Failure::Reported) }
}

/// The lists of players and tournaments that lie beside a WTHOR database, in any case.
fn wthor_names(path: &Path) -> impl Iterator<Item = Vec<u8>> {
    let is_database = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("wtb"));
    let folder = is_database.then(|| fs::read_dir(path.with_file_name(".")).ok()).flatten();
    let files = Vec::from_iter(folder.into_iter().flatten().flatten());
    let read = move |name: &str| {
        fs::read(files.iter().find(|file| file.file_name().eq_ignore_ascii_case(name))?.path()).ok()
    };
    let lists = [["WTHOR.JOU", "WTH.JOU"], ["WTHOR.TRN", "WTH.TRN"]];
    lists.into_iter().filter_map(move |names| names.into_iter().find_map(&read))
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
    if let Some(opening) = Opening::reached(record.timeline().start(), &record.moves) {
        line["opening"] = json!(opening.name(Language::English));
    }
    let labels = &record.labels;
    for (key, label) in [
        ("black_name", &labels.black),
        ("white_name", &labels.white),
        ("black_rating", &labels.black_rating),
        ("white_rating", &labels.white_rating),
        ("event", if labels.event.is_empty() { &labels.site } else { &labels.event }),
        ("round", &labels.round),
        ("site", &labels.site),
        ("date", &labels.date),
    ] {
        if !label.is_empty() {
            line[key] = json!(label);
        }
    }
    if let Some(stated) = labels.result {
        line["result"] = result(stated);
    }
    let variations = record.lines.iter().filter(|&line| *line != record.moves);
    if !record.lines.is_empty() {
        line["variations"] = variations.map(|line| spell(line)).collect();
    }
    if let Some(start) = &record.start {
        line["board"] = json!(write_board(start.board()));
        line["turn"] = json!(start.due());
    }
    line
}

fn result(result: GameResult) -> Value {
    json!({
        "winner": result.winner.map(|_| result.winner_name()),
        "margin": result.margin.map(|margin| margin.discs()),
        "by": result.ending.map(Ending::name),
    })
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
    if by.is_book {
        line["book"] = json!(true);
    }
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
