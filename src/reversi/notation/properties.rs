//! The syntax that SGF and GGF share: `(;KEY[value]KEY[value][value];…(;…)(;…))`.
//!
//! GGF has no escapes. As in its parent SGF, a backslash here keeps a bracket in a name.

use std::fmt::Write;

/// The keys that only a game's first node has.
const OPENING_KEYS: [&str; 12] =
    ["GM", "FF", "CA", "AP", "SZ", "PB", "PW", "PC", "DT", "EV", "BO", "TY"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    Open,
    Close,
    /// One for each value of a key. Both are as they were written.
    Property(&'a str, &'a str),
}

/// The tokens of some text, up to its end or a value that is never closed.
pub(super) struct Tokens<'a> {
    /// What is still unread.
    pub rest: &'a str,
    key: &'a str,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, key: "" }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let text = std::mem::take(&mut self.rest);
        let at = text.bytes().position(|byte| b"([)".contains(&byte))?;
        let (before, rest) = (&text[..at], &text[at + 1..]);
        if text.as_bytes()[at] != b'[' {
            self.rest = rest;
            return Some(if text.as_bytes()[at] == b'(' { Token::Open } else { Token::Close });
        }
        let mut escaped = false;
        let end = rest.bytes().position(|byte| {
            let ends = byte == b']' && !escaped;
            escaped = byte == b'\\' && !escaped;
            ends
        })?;
        let mut words = before.rsplit(|symbol: char| !symbol.is_ascii_alphabetic());
        self.key = words.find(|word| !word.is_empty()).unwrap_or(self.key);
        self.rest = &rest[end + 1..];
        Some(Token::Property(self.key, &rest[..end]))
    }
}

/// Each value in some text, with its key.
pub(crate) fn properties(text: &str) -> impl Iterator<Item = (&str, &str)> {
    Tokens::new(text).filter_map(|token| match token {
        Token::Property(key, value) => Some((key, value)),
        Token::Open | Token::Close => None,
    })
}

/// Where each tree or branch starts, and its first key.
pub(super) fn starts(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.match_indices('(').filter_map(|(index, _)| {
        let rest = text[index + 1..].trim_start().strip_prefix(';')?;
        let rest = rest.trim_start_matches(|symbol: char| symbol.is_whitespace() || symbol == ';');
        let after_key = rest.trim_start_matches(|symbol: char| symbol.is_ascii_alphabetic());
        let key = &rest[..rest.len() - after_key.len()];
        (!key.is_empty() && after_key.trim_start().starts_with('[')).then_some((index, key))
    })
}

/// Where a game is sure to start. Splitting there keeps a damaged game from swallowing the next.
pub(super) fn game_starts(text: &str) -> impl Iterator<Item = usize> {
    let is_opening = |key: &str| OPENING_KEYS.iter().any(|it| it.eq_ignore_ascii_case(key));
    starts(text).filter(move |(_, key)| is_opening(key)).map(|(index, _)| index)
}

pub(super) fn unescape(value: &str) -> String {
    let joined = value.replace("\\\n", "");
    let mut symbols = joined.chars().peekable();
    std::iter::from_fn(|| match symbols.next()? {
        '\\' => symbols.next_if(|next| "[]\\:".contains(*next)).or(Some('\\')),
        symbol => Some(symbol),
    })
    .collect()
}

pub(super) fn put(text: &mut String, key: &str, value: &str) {
    let value = value.replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]");
    write!(text, "{key}[{value}]").expect("a string grows");
}
