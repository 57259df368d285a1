//! A deck as a file to pass on. It is the document that the database holds, without its revision.

use super::{MAX_NAME, MAX_PICTURES, MAX_ROWS, OwnDeck, Print, rows, tidy};
use crate::common::stored::{Damage, read_document, write_document};

pub(crate) const MAX_FILE_MEBIBYTES: u32 = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BadFile {
    NotADeck,
    Damaged,
    Newer,
    TooManyCards,
}

impl OwnDeck {
    /// The file's name and its text.
    pub fn to_file(&self) -> (String, String) {
        let stem = self.name.replace(|letter: char| !letter.is_alphanumeric(), " ");
        let stem = Some(tidy(&stem)).filter(|stem| !stem.is_empty()).unwrap_or("pairs".into());
        (format!("{stem}.deck.json"), write_document(self))
    }

    pub fn from_file(bytes: &[u8]) -> Result<Self, BadFile> {
        let text = std::str::from_utf8(bytes).map_err(|_| BadFile::NotADeck)?;
        let text = text.trim_start_matches('\u{FEFF}').trim_start();
        if !text.starts_with('{') || !text.contains("\"version\"") {
            return Err(BadFile::NotADeck);
        }
        let mut deck: Self = read_document(text).map_err(|damage| match damage {
            Damage::Newer(_) => BadFile::Newer,
            Damage::Invalid(_) if !text.contains("\"words\"") => BadFile::NotADeck,
            _ => BadFile::Damaged,
        })?;
        let pairs = rows(&deck.words).count();
        if pairs > MAX_ROWS || deck.pictures.len() > MAX_PICTURES {
            return Err(BadFile::TooManyCards);
        }
        let is_lost = |text| match Print::of(text) {
            Print::Picture { id, .. } => deck.pictures.iter().all(|picture| picture.id != id),
            _ => false,
        };
        if pairs < deck.words.lines().count() || rows(&deck.words).flatten().any(is_lost) {
            return Err(BadFile::Damaged);
        }
        deck.name = tidy(&deck.name).chars().take(MAX_NAME).collect();
        Ok(deck)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pairs::deck::{Picture, Voices};

    fn deck() -> OwnDeck {
        let picture = Picture::new("cat", "data:image/jpeg;base64,/9j/".into());
        OwnDeck {
            name: "../Pets: 1".into(),
            words: format!("{}\tKatze\ndog\tHund", picture.side()),
            pictures: vec![picture],
            voices: Voices::parse(",de").unwrap(),
        }
    }

    #[test]
    fn a_deck_arrives_with_its_name_pictures_and_voices() {
        let (name, text) = deck().to_file();
        assert_eq!(name, "Pets 1.deck.json");
        assert_eq!(OwnDeck::from_file(format!("\u{FEFF}{text}\r\n").as_bytes()), Ok(deck()));
    }

    #[test]
    fn a_bad_file_is_refused_with_its_cause() {
        let good = deck().to_file().1;
        for (text, cause) in [
            ("cat,Katze".to_owned(), BadFile::NotADeck),
            (r#"{"app":"parlour","version":2,"storage":[]}"#.to_owned(), BadFile::NotADeck),
            (good[..good.len() / 2].to_owned(), BadFile::Damaged),
            (good.replace("/9j/", "other"), BadFile::Damaged),
            (good.replace(r"dog\t", "dog"), BadFile::Damaged),
            (good.replace(r#""version":2"#, r#""version":9"#), BadFile::Newer),
            (good.replace("Hund", &r"Hund\ndog\t".repeat(600)), BadFile::TooManyCards),
        ] {
            assert_eq!(OwnDeck::from_file(text.as_bytes()), Err(cause), "{text}");
        }
    }
}
