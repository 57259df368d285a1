//! Languages, and the tables that hold every word a player reads.
//!
//! A table is a set of methods made by [`phrases!`]. A phrase that lacks a language, or whose
//! translations don't use exactly its arguments, doesn't compile.

mod glossary;
mod quotes;
mod template;

pub(crate) use glossary::{Glossary, find_terms};
pub(crate) use quotes::shorten_quotes;
use serde::{Deserialize, Serialize};
pub(crate) use template::{fill, uses_exactly};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ja")]
    Japanese,
    #[serde(rename = "ko")]
    Korean,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Japanese, Self::Korean];

    /// The language of a tag such as `ja-JP`, if it is one of ours.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split('-').next()?;
        Self::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(primary))
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Japanese => "ja",
            Self::Korean => "ko",
        }
    }

    /// Its name for itself.
    pub fn name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Japanese => "日本語",
            Self::Korean => "한국어",
        }
    }
}

/// Adds phrases to a table, which is a tuple struct around a [`Language`].
///
/// A phrase without arguments gives a `&'static str`. One with arguments takes anything that
/// can be displayed and gives a `String`; [`fill`] describes the templates.
///
/// ```text
/// phrases! { Text:
///     restart { en: "Restart", ja: "最初から", ko: "다시 시작" }
///     turns(n) { en: "{n} {n|turn|turns}", ja: "{n}手", ko: "{n}턴" }
/// }
/// ```
macro_rules! phrases {
    ($table:ty: $(
        $name:ident $(($($argument:ident),+))? { en: $en:literal, ja: $ja:literal, ko: $ko:literal $(,)? }
    )*) => {
        impl $table {
            $($crate::text::phrases!(@one $name [$($($argument)+)?] $en $ja $ko);)*
        }
    };
    (@choose $language:expr, $en:literal $ja:literal $ko:literal) => {
        match $language {
            $crate::text::Language::English => $en,
            $crate::text::Language::Japanese => $ja,
            $crate::text::Language::Korean => $ko,
        }
    };
    (@one $name:ident [] $en:literal $ja:literal $ko:literal) => {
        pub fn $name(self) -> &'static str {
            $crate::text::phrases!(@choose self.0, $en $ja $ko)
        }
    };
    (@one $name:ident [$($argument:ident)+] $en:literal $ja:literal $ko:literal) => {
        pub fn $name(self, $($argument: impl std::fmt::Display),+) -> String {
            const _: () = assert!(
                $crate::text::uses_exactly(&[$en, $ja, $ko], &[$(stringify!($argument)),+]),
                concat!("a translation of `", stringify!($name), "` doesn't match its arguments"),
            );
            $crate::text::fill(
                $crate::text::phrases!(@choose self.0, $en $ja $ko),
                &[$((stringify!($argument), &$argument)),+],
            )
        }
    };
}
pub(crate) use phrases;

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone, Copy)]
    struct Text(Language);

    phrases! { Text:
        restart { en: "Restart", ja: "最初から", ko: "다시 시작" }
        took(name, n) {
            en: "{name} took {n} {n|turn|turns}",
            ja: "{name}は{n}手",
            ko: "{name}{name/은/는} {n}턴",
        }
    }

    #[test]
    fn a_table_speaks_its_language() {
        assert_eq!(Text(Language::Japanese).restart(), "最初から");
        assert_eq!(Text(Language::English).took("Black", 1), "Black took 1 turn");
        assert_eq!(Text(Language::English).took("Black", 0), "Black took 0 turns");
    }

    #[test]
    fn a_korean_particle_follows_the_sound_before_it() {
        let took = |name| Text(Language::Korean).took(name, 2);
        assert_eq!(took("흑"), "흑은 2턴");
        assert_eq!(took("보라"), "보라는 2턴");
        assert_eq!(took("f3"), "f3은 2턴");
        assert_eq!(took("f5"), "f5는 2턴");
    }

    #[test]
    fn braces_in_a_players_name_stay_text() {
        assert_eq!(Text(Language::English).took("{n}", 2), "{n} took 2 turns");
    }

    #[test]
    fn a_translation_must_use_every_argument_and_no_other() {
        assert!(uses_exactly(&["{a} {ab|x|y}"], &["a", "ab"]));
        assert!(!uses_exactly(&["{a} {b}", "{a}"], &["a", "b"]));
        assert!(!uses_exactly(&["{a} {ab}"], &["a"]));
    }

    #[test]
    fn a_regional_tag_finds_its_language() {
        assert_eq!(Language::from_tag("ko-KR"), Some(Language::Korean));
        assert_eq!(Language::from_tag("kok"), None);
    }
}
