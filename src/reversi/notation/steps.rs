//! Moves as text spells them: `f5d6`, `F5-D6`, `1. f5 {book} d6 2. pass`.

use crate::common::{Cell, plain_text};
use crate::reversi::rules::{Colour, parse_cell};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step<'a> {
    /// A move, with its colour if the format gives it.
    Move(Cell, Option<Colour>),
    Pass,
    Unknown(&'a str),
}

impl Step<'_> {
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
}

impl<'a> Steps<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text }
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let length = self.rest.find(|symbol| !wanted(symbol)).unwrap_or(self.rest.len());
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn take_pass(&mut self) -> bool {
        let rest = ["pass", "pa", "ps"].into_iter().find_map(|word| {
            let (head, rest) = self.rest.split_at_checked(word.len())?;
            let whole = !rest.starts_with(char::is_alphabetic)
                || parse_cell(rest).is_some()
                || rest.starts_with(['p', 'P']);
            (head.eq_ignore_ascii_case(word) && whole).then_some(rest)
        });
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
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
                    self.take_while(|symbol| symbol.is_ascii_digit());
                    if matches!(self.rest.as_bytes(), [b'-' | b'/' | b':', b'0'..=b'9', ..]) {
                        self.take_while(|symbol| !symbol.is_whitespace());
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
                _ => return Some(Step::Unknown(self.take_while(char::is_alphanumeric))),
            }
        }
    }
}
