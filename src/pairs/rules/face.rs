//! What a card is, as far as matching goes.

use std::fmt;

/// What decides whether two cards match. What they look like is up to the deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    /// Only cards with the same number can match. More than one pair may share it.
    pub number: u8,
    /// Which card of its pair this is.
    pub half: Half,
}

/// The two cards of a pair are either alike, or a question and its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Half {
    /// Both cards are alike.
    Twin,
    /// A question, such as a sum, which matches only an answer.
    Question,
    /// An answer, which matches only a question.
    Answer,
}

impl Face {
    /// A face that matches itself.
    pub const fn twin(number: u8) -> Self {
        Self { number, half: Half::Twin }
    }

    /// The face that matches this one.
    pub fn partner(self) -> Self {
        let half = match self.half {
            Half::Twin => Half::Twin,
            Half::Question => Half::Answer,
            Half::Answer => Half::Question,
        };
        Self { half, ..self }
    }

    /// Reads `7`, `7q` or `7a`.
    pub(crate) fn parse(word: &str) -> Option<Self> {
        let (number, half) = match (word.strip_suffix('q'), word.strip_suffix('a')) {
            (Some(number), _) => (number, Half::Question),
            (_, Some(number)) => (number, Half::Answer),
            _ => (word, Half::Twin),
        };
        Some(Self { number: number.parse().ok()?, half })
    }

    /// The faces that are left over when as many pairs as possible are made.
    pub(crate) fn singles(faces: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut singles = Vec::new();
        faces.into_iter().for_each(|face| _ = face.pair_off(&mut singles));
        singles
    }

    /// Takes its partner out of `singles` and says so, or else joins them.
    pub(crate) fn pair_off(self, singles: &mut Vec<Self>) -> bool {
        let partner = singles.iter().position(|&single| single == self.partner());
        match partner {
            Some(index) => _ = singles.swap_remove(index),
            None => singles.push(self),
        }
        partner.is_some()
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let half = match self.half {
            Half::Twin => "",
            Half::Question => "q",
            Half::Answer => "a",
        };
        write!(f, "{}{half}", self.number)
    }
}
