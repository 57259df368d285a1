//! A deck that a player has made, as it is kept in IndexedDB.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Deck;
use crate::common::backup::ATTACHMENT;
use crate::common::stored::{self, Stored};
use crate::pairs::link::ROUTE;

pub(crate) const MAX_PICTURES: usize = 100;

/// It is a deck of pictures if it has any, or else of words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OwnDeck {
    pub name: String,
    /// As [`super::write_rows`] spells them.
    pub words: String,
    pub pictures: Vec<Picture>,
}

/// It is stored as `[name, url]`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[Rc<str>; 2]", into = "[Rc<str>; 2]")]
pub(crate) struct Picture {
    pub name: Rc<str>,
    /// A `data:` URL.
    pub url: Rc<str>,
}

impl OwnDeck {
    /// What deals it, given the name of the attachment that holds its pictures.
    pub fn to_deal(&self, attachment: &str) -> Deck {
        match self.pictures.len().min(MAX_PICTURES) {
            0 => Deck::Words(self.words.as_str().into()),
            count => Deck::Pictures(attachment.into(), count as u8),
        }
    }

    pub fn has_cards(&self) -> bool {
        self.to_deal("").pairs() > 0
    }

    /// A hash of its name and its cards.
    pub fn fingerprint(&self) -> u64 {
        stored::fingerprint(&stored::write_document(self))
    }
}

impl Stored for OwnDeck {
    const KEY: &'static str = "pairs.deck";

    fn read(_version: u32, data: &str) -> serde_json::Result<Self> {
        let deck = Some(serde_json::from_str(data)?).filter(Self::has_cards);
        deck.ok_or_else(|| serde::de::Error::custom("the deck has no cards"))
    }
}

impl Picture {
    /// The text of an attachment.
    pub fn write_all(pictures: &[Self]) -> String {
        serde_json::to_string(pictures).expect("pictures are plain data")
    }

    pub fn read_all(attachment: &str) -> Option<Vec<Self>> {
        serde_json::from_str(attachment).ok()
    }
}

impl TryFrom<[Rc<str>; 2]> for Picture {
    type Error = &'static str;

    fn try_from([name, url]: [Rc<str>; 2]) -> Result<Self, Self::Error> {
        // It can come from an imported file, and must not make the page call another site.
        let is_local = url.starts_with("data:image/");
        is_local.then_some(Self { name, url }).ok_or("a picture is not in the deck itself")
    }
}

impl From<Picture> for [Rc<str>; 2] {
    fn from(Picture { name, url }: Picture) -> Self {
        [name, url]
    }
}

/// The key of the attachment that a [`Deck::Pictures`] names. A version 1 game names a deck
/// instead, whose pictures are copied to this key before that deck changes.
pub(crate) fn pictures_key(name: &str) -> String {
    if name.contains(ATTACHMENT) { name.to_owned() } else { format!("{ROUTE}{ATTACHMENT}{name}") }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::stored::{read_document, write_document};

    const WORDS: &str =
        r#"{"version":1,"data":{"name":"Pets","words":"cat\tKatze","pictures":[]}}"#;
    const PICTURES: &str = r#"{"version":1,"data":{"name":"Home","words":"","pictures":[["Gran","data:image/jpeg;base64,/9j/"]]}}"#;

    #[test]
    fn decks_of_version_1_open() {
        let decks = [Deck::Words("cat\tKatze".into()), Deck::Pictures("key".into(), 1)];
        for (text, deck) in [WORDS, PICTURES].into_iter().zip(decks) {
            let own: OwnDeck = read_document(text).unwrap();
            assert_eq!((write_document(&own).as_str(), own.to_deal("key")), (text, deck));
        }
    }

    #[test]
    fn a_deck_with_no_cards_or_with_a_picture_elsewhere_is_refused() {
        for text in [WORDS.replace(r"\tKatze", ""), PICTURES.replace("data:image", "elsewhere")] {
            assert!(read_document::<OwnDeck>(&text).is_err(), "{text}");
        }
    }
}
