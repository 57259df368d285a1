//! PGN as Othello sites write it: `[Black "Ada"]` tags, then numbered moves and a result.

use super::fault::{Cause, excerpt};
use super::record::{Collection, Draft, position};
use super::steps::{Steps, narrowed};
use super::{lines, obf};
use crate::common::Grid;
use crate::reversi::rules::{Colour, Position, Square};

pub(super) fn detect(text: &str) -> bool {
    text.lines().any(|line| tag(line).is_some())
}

/// A game's lines, sorted into tags and the text of its moves.
#[derive(Default)]
struct Section<'a> {
    line: usize,
    tags: Vec<(&'a str, String)>,
    moves: String,
    /// The line on which `moves` starts.
    moves_line: usize,
}

impl Section<'_> {
    fn get(&self, name: &str) -> Option<&str> {
        let found = self.tags.iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.trim()).filter(|value| !["?", "-"].contains(value))
    }

    /// Whether a tag with this key belongs to the next game.
    fn is_ended_by(&self, key: &str) -> bool {
        !self.moves.is_empty() || key == "Event" && self.tags.iter().any(|tag| tag.0 == key)
    }
}

pub(super) fn read(text: &str, collection: &mut Collection) {
    let mut section = Section { line: 1, ..Section::default() };
    for (number, mut line) in (1..).zip(text.lines()) {
        while let Some((key, value, rest)) = tag(line) {
            if section.is_ended_by(key) || section.tags.is_empty() {
                let next = Section { line: number, ..Section::default() };
                finish(&std::mem::replace(&mut section, next), collection);
            }
            section.tags.push((key, value));
            line = rest;
        }
        let line = without_comment(line).trim();
        if section.moves.is_empty() {
            section.moves_line = number;
        }
        if !(line.is_empty() && section.moves.is_empty()) {
            section.moves.extend([line, "\n"]);
        }
    }
    finish(&section, collection);
}

fn finish(section: &Section<'_>, collection: &mut Collection) {
    let text = narrowed(&section.moves);
    let mut steps = Steps::new(&text);
    if !section.tags.is_empty() {
        let mut draft = Draft { line: Some(section.line), ..Draft::default() };
        let label = |name| section.get(name).unwrap_or_default().to_owned();
        draft.labels.black = label("Black");
        draft.labels.white = label("White");
        draft.labels.date = label("Date").replace(".??", "").replace("????", "");
        draft.labels.event = label(if section.get("Event").is_some() { "Event" } else { "Site" });
        if let Some(board) = section.get("FEN") {
            draft.start_from(fen(board));
        }
        draft.steps.extend(&mut steps);
        if text.is_empty() && draft.start.is_none() {
            draft.flaw = draft.flaw.or(Some(Cause::CutShort));
        }
        collection.add(draft);
    }
    // What comes before the first tag or after a result may be games without tags.
    let read = text[..text.len() - steps.rest.len()].matches('\n').count();
    lines::read(steps.rest, section.moves_line + read, collection);
}

/// Splits off `[Key "value"]`. Not every site escapes the quotes within a value.
fn tag(line: &str) -> Option<(&str, String, &str)> {
    let line = line.trim_start().strip_prefix('[')?.trim_start();
    let rest =
        line.trim_start_matches(|symbol: char| symbol.is_ascii_alphanumeric() || symbol == '_');
    let key = Some(&line[..line.len() - rest.len()]).filter(|key| !key.is_empty())?;
    let mut symbols = rest.trim_start().strip_prefix(['"', '“', '”'])?.chars();
    let mut value = String::new();
    loop {
        let symbol = symbols.next()?;
        let rest = symbols.as_str();
        match symbol {
            '\\' if rest.starts_with(['"', '\\']) => value.extend(symbols.next()),
            '"' | '“' | '”' if rest.trim_start().starts_with(']') => {
                return Some((key, value, &rest.trim_start()[1..]));
            }
            _ => value.push(symbol),
        }
    }
}

/// A `%` hides its line, and a `;` the rest of it unless it may be within braces.
fn without_comment(line: &str) -> &str {
    match line.split_once(';') {
        _ if line.starts_with('%') => "",
        Some((before, after)) if !after.contains('}') && before.rfind('{') <= before.rfind('}') => {
            before
        }
        _ => line,
    }
}

/// A start as Edax writes it: rows from 8 up to 1, with `p` black, `P` white and digits for runs
/// of empty squares. An OBF position will do too.
fn fen(text: &str) -> Result<Position, Cause> {
    if obf::detect(text) {
        return Ok(obf::parse(text)?.0);
    }
    let mut words = text.split_whitespace();
    let board = words.next().unwrap_or_default();
    let expand = |symbol: char| match symbol.to_digit(10) {
        Some(run) => "-".repeat(run as usize),
        None => symbol.to_string(),
    };
    let rows: Vec<String> =
        board.rsplit('/').map(|row| row.chars().map(expand).collect()).collect();
    let board = Grid::parse(rows.iter().map(String::as_str), 10, |symbol| match symbol {
        'p' => Some(Square::Stone(Colour::BLACK)),
        'P' => Some(Square::Stone(Colour::WHITE)),
        _ => obf::square(symbol).ok(),
    })
    .map_err(|_| Cause::Symbol(excerpt(board)))?;
    Ok(position(board, words.next().and_then(obf::side).ok_or(Cause::NoTurn)?))
}
