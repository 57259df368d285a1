//! Othello Quest's JSON: `{"players":[{"name":"Ada"},…],"position":{"moves":[{"m":"f5"},…]}}`.
//!
//! A game may be alone, in a list, or within one of the server's messages.

use serde_json::{Deserializer, Value};

use super::draft::Draft;
use super::fault::{Cause, excerpt};
use super::labels::Labels;
use super::obf;
use super::record::Reading;
use super::result::{Ending, GameResult};
use super::steps::{Step, Steps};
use crate::reversi::rules::{Colour, Position};

pub(super) fn detect(text: &str) -> bool {
    let has_key = |key| text.contains(&format!("\"{key}\""));
    text.contains('{') && has_key("position") && (has_key("players") || has_key("m"))
}

pub(super) fn read(text: &str, reading: &mut Reading<'_>) {
    let start = text.find(['{', '[']).unwrap_or_default();
    // A chat program puts backticks around it.
    let json = text[start..].trim_end().trim_end_matches('`');
    for value in Deserializer::from_str(json).into_iter::<Value>() {
        match value {
            Ok(value) => add_games(&value, reading),
            Err(error) if error.is_eof() => reading.add(Draft::flawed(Cause::CutShort)),
            Err(error) => {
                let line = text[..start].matches('\n').count() + error.line();
                reading.add(Draft::flawed(Cause::Json { line, column: error.column() }));
            }
        }
    }
}

fn add_games(value: &Value, reading: &mut Reading<'_>) {
    match (value["position"]["moves"].as_array(), value) {
        (Some(moves), _) => reading.add(draft(value, moves)),
        (_, Value::Array(values)) => values.iter().for_each(|it| add_games(it, reading)),
        (_, Value::Object(values)) => values.values().for_each(|it| add_games(it, reading)),
        _ => {}
    }
}

fn draft<'a>(game: &'a Value, moves: &'a [Value]) -> Draft<'a> {
    if let Some(kind) = game["gtype"].as_str().filter(|kind| !kind.starts_with("reversi")) {
        return Draft::flawed(Cause::OtherGame(excerpt(kind)));
    }
    let mut draft = match game["position"]["startPos"].as_str().unwrap_or_default() {
        board if obf::detect(board) => obf::read(board),
        opening => Draft { steps: Steps::new(opening).collect(), ..Draft::default() },
    };
    draft.labels = labels(game);
    let first = draft.start.as_ref().map_or(Colour::BLACK, Position::due);
    for entry in moves {
        // Passes are listed, so the sides take turns.
        let mover = if draft.steps.len() % 2 == 0 { first } else { first.next(2) };
        if let Some(status) = entry["s"].as_str() {
            draft.labels.result = result(status, mover);
        }
        match entry["m"].as_str().or(entry.as_str()) {
            Some("-") => draft.steps.push(Step::Pass),
            Some(text) => draft.steps.push(Step::read(text, None)),
            None if entry["s"].is_string() => {}
            None => draft.steps.push(Step::Unknown("?")),
        }
    }
    draft
}

fn labels(game: &Value) -> Labels {
    let players = [0, 1].map(|colour| &game["players"][colour]);
    let [black, white] = players
        .map(|player| player["name"].as_str().or(player["id"].as_str()).unwrap_or_default().into());
    let [black_rating, white_rating] = players
        .map(|player| player["oldR"].as_f64().map(|it| format!("{it:.0}")).unwrap_or_default());
    let date = game["created"].as_str().and_then(|it| it.split('T').next()).unwrap_or_default();
    Labels { black, white, black_rating, white_rating, date: date.into(), ..Labels::default() }
}

/// A status such as `LOSE:RESIGN` is that of the side to move. A `SCORE:` is on the board.
fn result(status: &str, mover: Colour) -> Option<GameResult> {
    let result = match status.split(':').next()? {
        "LOSE" => GameResult::win(mover.next(2)),
        "WIN" => GameResult::win(mover),
        "DRAW" => GameResult::DRAW,
        _ => return None,
    };
    Some(GameResult { ending: Ending::named_in(status), ..result })
}
