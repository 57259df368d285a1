//! PGN as Othello sites write it: `[Black "Ada"]` tags, then numbered moves and a result.

pub(super) mod result;
mod write;

pub(super) use self::write::write;
use super::draft::Draft;
use super::fault::Cause;
use super::labels::{Label, Labels};
use super::record::Reading;
use super::result::{Ending, GameResult};
use super::steps::{Steps, narrowed};
use super::{fen, lines, obf, wrapping};

const TAGS: [(Label, &str); 8] = [
    (Label::Event, "Event"),
    (Label::Site, "Site"),
    (Label::Date, "Date"),
    (Label::Round, "Round"),
    (Label::Black, "Black"),
    (Label::White, "White"),
    (Label::BlackRating, "BlackElo"),
    (Label::WhiteRating, "WhiteElo"),
];

/// What some sites write instead.
const OTHER_TAGS: [(Label, &str); 3] = [
    (Label::BlackRating, "BlackRating"),
    (Label::WhiteRating, "WhiteRating"),
    (Label::Date, "UTCDate"),
];

/// The tag of a result in full. See [`GameResult`].
const FULL_RESULT: &str = "FullResult";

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

    /// `last_word` is the result after the moves, which counts if no tag has one.
    fn labels(&self, last_word: &str) -> Labels {
        let result = self.get("Result").and_then(result::read).or(result::read(last_word));
        let ending = self.get("Termination").and_then(Ending::named_in);
        let result =
            result.map(|it| GameResult { ending, ..it }.completed_by(self.get(FULL_RESULT)));
        let mut labels = Labels { result, ..Labels::default() };
        for &(label, key) in OTHER_TAGS.iter().chain(&TAGS) {
            if let Some(value) = self.get(key) {
                *labels.get_mut(label) = value.to_owned();
            }
        }
        labels
    }

    /// Whether a tag with this key belongs to the next game.
    fn is_ended_by(&self, key: &str) -> bool {
        !self.moves.is_empty() || key == "Event" && self.tags.iter().any(|tag| tag.0 == key)
    }
}

pub(super) fn read(text: &str, reading: &mut Reading<'_>) {
    let mut section = Section { line: 1, ..Section::default() };
    for (number, mut line) in (1..).zip(text.lines()) {
        while let Some((key, value, rest)) = tag(line) {
            if section.is_ended_by(key) || section.tags.is_empty() {
                let next = Section { line: number, ..Section::default() };
                finish(&std::mem::replace(&mut section, next), reading);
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
    finish(&section, reading);
}

fn finish(section: &Section<'_>, reading: &mut Reading<'_>) {
    let text = wrapping::mended(narrowed(&section.moves));
    let mut steps = Steps::new(&text);
    if !section.tags.is_empty() {
        let mut draft = Draft { line: Some(section.line), ..Draft::default() };
        match section.get("FEN") {
            Some(line) if obf::detect(line) && !line.contains('/') => {
                draft.start_from(obf::parse(line).map(|(start, _)| start));
            }
            Some(board) => draft.start_from(fen::read(board)),
            None if text.is_empty() => draft.refuse(Cause::CutShort),
            None => {}
        }
        draft.steps.extend(&mut steps);
        draft.labels = section.labels(steps.result);
        reading.add(draft);
    }
    // What comes before the first tag or after a result may be games without tags.
    let read = text[..text.len() - steps.rest.len()].matches('\n').count();
    lines::read(steps.rest, section.moves_line + read, reading);
}

/// Splits off `[Key "value"]`. Not every site escapes the quotes within a value.
fn tag(line: &str) -> Option<(&str, String, &str)> {
    let line = line.trim_start().strip_prefix('[')?.trim_start();
    let rest =
        line.trim_start_matches(|symbol: char| symbol.is_ascii_alphanumeric() || symbol == '_');
    let key = Some(&line[..line.len() - rest.len()]).filter(|key| !key.is_empty())?;
    // A word processor curls the quotes. Between straight ones, a curled one is text.
    let is_straight = rest.trim_start().starts_with('"') && line.trim_end().ends_with("\"]");
    let mut symbols = rest.trim_start().strip_prefix(['"', '“', '”'])?.chars();
    let mut value = String::new();
    loop {
        let symbol = symbols.next()?;
        let rest = symbols.as_str();
        match symbol {
            '\\' if rest.starts_with(['"', '\\']) => value.extend(symbols.next()),
            '“' | '”' if is_straight => value.push(symbol),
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
