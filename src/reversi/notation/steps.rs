//! Moves as text spells them: `f5d6`, `F5-D6`, `1. f5 {book} d6 2. pass`, `Black: f5`.

use super::symbols;
use crate::common::{Cell, plain_text};
use crate::reversi::rules::{Colour, parse_cell};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step<'a> {
    /// A move, with its colour if the format gives it.
    Move(Cell, Option<Colour>),
    Pass,
    Unknown(&'a str),
}

impl<'a> Step<'a> {
    /// Some text that must be one square or one pass.
    pub fn read(text: &'a str, by: Option<Colour>) -> Self {
        let mut steps = Steps::new(text);
        match (steps.next(), steps.rest) {
            (Some(Self::Move(cell, _)), "") => Self::Move(cell, by),
            (Some(Self::Pass), "") => Self::Pass,
            _ => Self::Unknown(text),
        }
    }

    pub fn cell(&self) -> Option<Cell> {
        match *self {
            Self::Move(cell, _) => Some(cell),
            Self::Pass | Self::Unknown(_) => None,
        }
    }
}

/// The text with ASCII in place of full-width letters, as [`Steps`] needs it.
pub(super) fn narrowed(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { text.chars().map(plain_text::narrow).collect() }
}

/// The steps of some text, up to its end or a result such as `33-31`. It skips move numbers,
/// punctuation, comments and variations.
pub(super) struct Steps<'a> {
    /// What is still unread.
    pub rest: &'a str,
    /// The result that has ended the steps, if one has.
    pub result: &'a str,
}

impl<'a> Steps<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, result: "" }
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let length = self.rest.find(|symbol| !wanted(symbol)).unwrap_or(self.rest.len());
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn take_pass(&mut self) -> bool {
        let rest = ["passes", "pass", "pa", "ps", "パス", "패스"].into_iter().find_map(|word| {
            let (head, rest) = self.rest.split_at_checked(word.len())?;
            let whole = !rest.starts_with(char::is_alphabetic)
                || parse_cell(rest).is_some()
                || rest.starts_with(['p', 'P']);
            (head.eq_ignore_ascii_case(word) && whole).then_some(rest)
        });
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    /// Takes a move that has its colour before it. In `White: f5 d6`, that is only a label.
    fn take_coloured(&mut self) -> Option<Step<'a>> {
        let (colour, rest) = symbols::split_side(self.rest)?;
        let rest = past_gap(rest);
        let mut after = Self::new(rest.strip_prefix("plays").map_or(rest, past_gap));
        let step = match parse_cell(after.rest) {
            Some((_, rest)) if parse_cell(past_gap(rest)).is_some() => return None,
            Some((cell, rest)) => {
                after.rest = rest;
                Step::Move(cell, Some(colour))
            }
            None => after.take_pass().then_some(Step::Pass)?,
        };
        self.rest = after.rest;
        Some(step)
    }

    /// Whether only a colour is left, as in a table's row `1,f5,Black`.
    fn is_at_last_colour(&self) -> bool {
        ["black", "white"].iter().any(|name| self.rest.trim_end().eq_ignore_ascii_case(name))
    }

    /// Skips a `{comment}` or a `(variation)`. It is false if that is never closed.
    fn skip_annotation(&mut self) -> bool {
        let (mut depth, mut in_comment) = (0, false);
        for (index, byte) in self.rest.bytes().enumerate() {
            match byte {
                b'{' | b'}' => in_comment = byte == b'{',
                b'(' if !in_comment => depth += 1,
                b')' if !in_comment => depth -= 1,
                _ => continue,
            }
            if depth == 0 && !in_comment {
                self.rest = &self.rest[index + 1..];
                return true;
            }
        }
        false
    }
}

fn past_gap(text: &str) -> &str {
    text.trim_start_matches([' ', '\t', ',', ':', ';', '-', '"'])
}

impl<'a> Iterator for Steps<'a> {
    type Item = Step<'a>;

    fn next(&mut self) -> Option<Step<'a>> {
        loop {
            if let Some((cell, rest)) = parse_cell(self.rest) {
                self.rest = rest;
                return Some(Step::Move(cell, None));
            }
            match self.rest.chars().next()? {
                '{' | '(' => {
                    if !self.skip_annotation() {
                        return Some(Step::Unknown(std::mem::take(&mut self.rest)));
                    }
                }
                '-' => {
                    if self.take_while(|symbol| symbol == '-').len() > 1 {
                        return Some(Step::Pass);
                    }
                }
                '0'..='9' => {
                    let start = self.rest;
                    self.take_while(|symbol| symbol.is_ascii_digit());
                    if matches!(self.rest.as_bytes(), [b'-' | b'/' | b':', b'0'..=b'9', ..]) {
                        self.take_while(|symbol| !symbol.is_whitespace());
                        self.result = &start[..start.len() - self.rest.len()];
                        return None;
                    }
                }
                '*' => {
                    self.rest = &self.rest[1..];
                    return None;
                }
                '#' => {
                    self.take_while(|symbol| symbol != '\n');
                }
                symbol if !symbol.is_alphanumeric() => self.rest = &self.rest[symbol.len_utf8()..],
                _ if self.take_pass() => return Some(Step::Pass),
                _ if self.is_at_last_colour() => self.rest = "",
                _ => {
                    let step = self.take_coloured();
                    return step
                        .or_else(|| Some(Step::Unknown(self.take_while(char::is_alphanumeric))));
                }
            }
        }
    }
}
