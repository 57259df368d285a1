//! What can stand between two cards, or between two pairs.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Separator {
    #[default]
    Tab,
    Semicolon,
    Comma,
    JapaneseComma,
    /// With a space on each side.
    Dash,
    Bar,
    Arrow,
    Equals,
    Colon,
    ArabicComma,
    Space,
    NewLine,
    Other(String),
}

impl Separator {
    /// Those that are looked for between two cards, the likeliest first.
    pub const USUAL: [Self; 10] = [
        Self::Tab,
        Self::Semicolon,
        Self::Comma,
        Self::JapaneseComma,
        Self::Dash,
        Self::Bar,
        Self::Arrow,
        Self::Equals,
        Self::Colon,
        Self::ArabicComma,
    ];

    /// Reads a name as Anki has them, or the separator itself.
    pub fn parse(text: &str) -> Self {
        let names =
            ["tab", "semicolon", "comma", "", "dash", "pipe", "", "equals", "colon", "", "space"];
        let mut known = Self::USUAL.into_iter().chain([Self::Space]).zip(names);
        let is_meant = |(separator, name): &(Self, &str)| {
            separator.spellings().contains(&text)
                || !name.is_empty() && text.trim().eq_ignore_ascii_case(name)
        };
        known.find(is_meant).map_or_else(|| Self::Other(text.to_owned()), |(known, _)| known)
    }

    pub fn spellings(&self) -> Vec<&str> {
        match self {
            Self::Tab => vec!["\t"],
            Self::Semicolon => vec![";", "；"],
            Self::Comma => vec![",", "，"],
            Self::JapaneseComma => vec!["、"],
            Self::Dash => vec![" - ", " – ", " — ", "\u{A0}-\u{A0}", "\u{A0}– "],
            Self::Bar => vec!["|"],
            Self::Arrow => vec!["->", "=>"],
            Self::Equals => vec!["=", "＝"],
            Self::Colon => vec![":", "："],
            Self::ArabicComma => vec!["\u{60C}"],
            Self::Space => vec![" ", "\u{3000}"],
            Self::NewLine => vec!["\n"],
            Self::Other(text) if text.is_empty() => Vec::new(),
            Self::Other(text) => vec![text],
        }
    }

    /// Whether a list has it mostly as a card's own text would: as in `groß; riesig` or `5 - 3`.
    pub(super) fn looks_like_text(&self, list: &str) -> bool {
        let is_digit = |letter: char| letter.is_ascii_digit();
        let is_in_text = |(at, found): (usize, &str)| {
            let (before, after) = (&list[..at], &list[at + found.len()..]);
            match self {
                Self::Dash => before.ends_with(is_digit) && after.starts_with(is_digit),
                Self::Bar | Self::Arrow | Self::Equals => false,
                _ => after.starts_with(' '),
            }
        };
        let spellings = self.spellings();
        let found = spellings.iter().flat_map(|spelling| list.match_indices(spelling));
        2 * found.clone().filter(|&found| is_in_text(found)).count() > found.count()
    }
}
