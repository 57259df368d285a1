//! What one side of a pair shows.
//!
//! A list holds only text, so a side that is a picture is a text that names one. Dealing, saving and
//! matching then treat words and pictures alike.

use std::fmt;

use super::Theme;

/// Unicode's stand-in for an object within text. No typed or imported word keeps it.
pub(crate) const OBJECT: char = '\u{FFFC}';

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Print<'a> {
    Words(&'a str),
    /// The drawing with this number in a theme's file.
    Drawing(Theme, u8),
    /// One of the player's, by its [`Picture::id`](super::Picture::id).
    Picture {
        id: u64,
        name: &'a str,
    },
}

impl<'a> Print<'a> {
    pub fn of(text: &'a str) -> Self {
        let object = || {
            let (kind, rest) = text.strip_prefix(OBJECT)?.split_once('/')?;
            match Theme::parse(kind) {
                Some(theme) => {
                    let number = rest.parse().ok().filter(|&number| number < theme.drawings())?;
                    Some(Self::Drawing(theme, number))
                }
                None => Some(Self::Picture { id: u64::from_str_radix(kind, 16).ok()?, name: rest }),
            }
        };
        object().unwrap_or(Self::Words(text))
    }

    pub fn words(self) -> Option<&'a str> {
        if let Self::Words(words) = self { Some(words) } else { None }
    }

    pub fn is_picture(self) -> bool {
        matches!(self, Self::Picture { .. })
    }

    pub fn theme(self) -> Option<Theme> {
        if let Self::Drawing(theme, _) = self { Some(theme) } else { None }
    }
}

impl fmt::Display for Print<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Words(words) => f.write_str(words),
            Self::Drawing(theme, number) => write!(f, "{OBJECT}{}/{number}", theme.id()),
            Self::Picture { id, name } => write!(f, "{OBJECT}{id:x}/{name}"),
        }
    }
}

/// Collapses spaces and removes invisible characters, so that cards that look the same are equal.
pub(crate) fn tidy(words: &str) -> String {
    let is_invisible = |symbol: char| {
        symbol.is_control() && !symbol.is_whitespace()
            || ['\u{AD}', '\u{200B}', '\u{FEFF}', OBJECT].contains(&symbol)
    };
    words.replace(is_invisible, "").split_whitespace().collect::<Vec<_>>().join(" ")
}
