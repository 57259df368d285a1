//! A game as PGN.

use std::fmt::Write;

use super::{FULL_RESULT, TAGS, result};
use crate::common::Timeline;
use crate::reversi::notation::fen;
use crate::reversi::notation::labels::{Label, Labels};
use crate::reversi::notation::result::GameResult;
use crate::reversi::rules::{Colour, Position, Preset, cell_name};

const LONGEST_LINE: usize = 79;

/// The moves up to the cursor. The board must have two colours and no holes.
pub(in crate::reversi::notation) fn write(game: &Timeline<Position>, labels: &Labels) -> String {
    let mut text = String::new();
    let mut put = |key: &str, value: &str| {
        let value = value.replace('\\', "\\\\").replace('"', "\\\"");
        writeln!(text, "[{key} \"{value}\"]").expect("a string grows");
    };
    // The standard wants these six and the result, known or not.
    let (roster, ratings) = TAGS.split_at(6);
    for &(label, key) in roster {
        match (label, labels.get(label)) {
            (Label::Date, "") => put(key, "????.??.??"),
            (Label::Date, year) if year.parse::<u16>().is_ok() => {
                put(key, &format!("{year}.??.??"))
            }
            (_, "") => put(key, "?"),
            (_, value) => put(key, value),
        }
    }
    let outcome = labels.result.or(GameResult::on_board(game.position()));
    let spelled = outcome.map_or("*".to_owned(), |it| result::write(it, game.position()));
    put("Result", &spelled);
    labels.named(ratings).for_each(|(key, value)| put(key, value));
    if let Some(stated) = labels.result {
        stated.ending.into_iter().for_each(|it| put("Termination", result::termination(it)));
        if result::read(&spelled) != Some(GameResult { ending: None, ..stated }) {
            put(FULL_RESULT, &stated.to_string());
        }
    }
    if *game.start() != Preset::Classic.position() {
        put("SetUp", "1");
        put("FEN", &fen::write(game.start()));
    }
    text + "\n" + &wrapped(numbered_moves(game).chain([spelled]))
}

fn numbered_moves(game: &Timeline<Position>) -> impl Iterator<Item = String> {
    let plies = game.positions().zip(game.played()).flat_map(|(position, &cell)| {
        let passes = position.passed().map(|_| "--".to_owned());
        Vec::from_iter(passes.chain([cell_name(cell)]))
    });
    let first = usize::from(game.start().due() == Colour::WHITE);
    (first..).zip(plies).map(move |(ply, name)| match ply % 2 {
        0 => format!("{}. {name}", ply / 2 + 1),
        _ if ply == first => format!("1... {name}"),
        _ => name,
    })
}

fn wrapped(words: impl Iterator<Item = String>) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut().filter(|line| line.len() + word.len() < LONGEST_LINE) {
            Some(line) => line.extend([" ", &word]),
            None => lines.push(word),
        }
    }
    lines.join("\n")
}
