//! The decks that come with the game.

use serde::{Deserialize, Serialize};

use super::{Card, Row, draw, twins};
use crate::common::Random;
use crate::pairs::rules::{Face, Half};

/// A deck that comes with the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum Theme {
    /// Drawings of everyday things.
    Things,
    /// Drawings of animals.
    Animals,
    /// Drawings of food.
    Food,
    /// Numbers, from 1.
    Numbers,
    /// A sum matches its result.
    Sums,
    /// A kana matches its sound.
    Hiragana,
}

/// The 46 basic kana, then the voiced ones that only the largest deals need.
const KANA: &str = "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほ\
    まみむめもやゆよらりるれろわをんがぎぐげ";
/// Their sounds, in Hepburn spelling.
const SOUNDS: &str = "a i u e o ka ki ku ke ko sa shi su se so ta chi tsu te to na ni nu ne no \
    ha hi fu he ho ma mi mu me mo ya yu yo ra ri ru re ro wa wo n ga gi gu ge";

impl Theme {
    pub(crate) const ALL: [Self; 6] =
        [Self::Things, Self::Animals, Self::Food, Self::Numbers, Self::Sums, Self::Hiragana];

    /// Its name in links and saves, and that of its file of drawings.
    pub(crate) fn id(self) -> &'static str {
        ["things", "animals", "food", "numbers", "sums", "hiragana"][self as usize]
    }

    pub(crate) fn parse(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.id().eq_ignore_ascii_case(word.trim()))
    }

    /// How many drawings it has.
    pub(crate) fn drawings(self) -> u8 {
        match self {
            Self::Things => 50,
            Self::Animals | Self::Food => 25,
            Self::Numbers | Self::Sums | Self::Hiragana => 0,
        }
    }

    /// The theme whose drawing a face shows. A theme that runs out borrows from [`Self::Things`].
    pub(crate) fn drawn_by(self, face: Face) -> Option<Self> {
        let mut themes = [self, Self::Things].into_iter();
        themes.find(|theme| self.drawings() > 0 && face.number < theme.drawings())
    }

    /// The themes whose files hold the drawings of these faces.
    pub(crate) fn files_for(self, faces: &[Face]) -> Vec<Self> {
        let is_used = |theme: &Self| faces.iter().any(|&face| self.drawn_by(face) == Some(*theme));
        Self::ALL.into_iter().filter(is_used).collect()
    }

    pub(super) fn cards(self, pairs: usize, due: &[Row<'_>], random: &mut Random) -> Vec<Card> {
        // A deal draws from these first faces unless it needs more, so sums stay within 20.
        let usual = match self {
            Self::Sums => 19,
            Self::Hiragana => 46,
            _ => self.drawings().into(),
        };
        let is_due = |number| self == Self::Hiragana && due.contains(&kana(number));
        let numbers = draw(pairs, pairs.max(usual), is_due, random);
        let mut cards = Vec::new();
        for &number in &numbers {
            let (question, answer) = match self {
                Self::Sums => {
                    let (sum, part) = (number + 2, random.below(number + 1) + 1);
                    (format!("{part} + {}", sum - part), sum.to_string())
                }
                Self::Hiragana => kana(number).map(str::to_owned).into(),
                _ => return twins(&numbers),
            };
            let face = Face { number: number as u8, half: Half::Question };
            cards.extend([(face, question), (face.partner(), answer)]);
        }
        cards
    }
}

/// A kana and its sound.
fn kana(number: usize) -> Row<'static> {
    let kana = KANA.split_inclusive(|_| true).nth(number);
    [kana, SOUNDS.split(' ').nth(number)].map(Option::unwrap_or_default)
}

impl TryFrom<String> for Theme {
    type Error = &'static str;

    fn try_from(word: String) -> Result<Self, Self::Error> {
        Self::parse(&word).ok_or("the theme is unknown")
    }
}

impl From<Theme> for String {
    fn from(theme: Theme) -> Self {
        theme.id().to_owned()
    }
}
