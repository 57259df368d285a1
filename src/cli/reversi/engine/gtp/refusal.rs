//! Why a command failed, and the arguments that can be the reason.

use std::fmt::Display;

use crate::common::Cell;
use crate::reversi::rules::{Colour, parse_cell};

#[derive(Debug)]
pub(super) struct Refusal {
    /// The reply. Controllers compare it with the standard's, so it has nothing added.
    pub words: &'static str,
    pub cause: String,
}

impl Refusal {
    pub fn new(words: &'static str, cause: impl Display) -> Self {
        Self { words, cause: cause.to_string() }
    }

    pub fn syntax(cause: impl Display) -> Self {
        Self::new("syntax error", cause)
    }

    pub fn illegal(cause: impl Display) -> Self {
        Self::new("illegal move", cause)
    }
}

pub(super) fn colour(word: &str) -> Result<Colour, Refusal> {
    match word.to_ascii_lowercase().as_str() {
        "b" | "black" => Ok(Colour::BLACK),
        "w" | "white" => Ok(Colour::WHITE),
        _ => Err(Refusal::syntax(format!("\"{word:.20}\" is neither black nor white"))),
    }
}

pub(super) fn vertex(word: &str) -> Result<Option<Cell>, Refusal> {
    match parse_cell(word) {
        Some((cell, "")) => Ok(Some(cell)),
        _ if word.eq_ignore_ascii_case("pass") => Ok(None),
        _ => Err(Refusal::syntax(format!("\"{word:.20}\" is neither a square nor pass"))),
    }
}

pub(super) fn number(word: &str) -> Result<f64, Refusal> {
    let parsed = word.parse().ok().filter(|number: &f64| number.is_finite());
    parsed.ok_or_else(|| Refusal::syntax(format!("\"{word:.20}\" is not a number")))
}
