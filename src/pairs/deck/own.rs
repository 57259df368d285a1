//! A deck that a player has made, as it is kept in IndexedDB.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Deck, Print, Voices, rows, tidy};
use crate::common::backup::ATTACHMENT;
use crate::common::stored::{self, Stored};
use crate::pairs::link::ROUTE;

pub(crate) const MAX_PICTURES: usize = 100;
/// The most characters in the name of a deck, or on a picture's card.
pub(crate) const MAX_NAME: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OwnDeck {
    pub name: String,
    /// The pairs, as [`super::write_rows`] spells them. With none, each picture matches itself.
    pub words: String,
    pub pictures: Vec<Picture>,
    #[serde(default, skip_serializing_if = "Voices::is_silent")]
    pub voices: Voices,
}

/// It is stored as `[name, url]`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[Rc<str>; 2]", into = "[Rc<str>; 2]")]
pub(crate) struct Picture {
    /// A hash of the URL.
    pub id: u64,
    pub name: Rc<str>,
    /// A `data:` URL.
    pub url: Rc<str>,
}

impl OwnDeck {
    /// What deals it, given the name of the attachment that holds its pictures.
    pub fn to_deal(&self, attachment: &str) -> Deck {
        match self.pictures.len().min(MAX_PICTURES) {
            count @ 1.. if self.words.is_empty() => Deck::Pictures(attachment.into(), count as u8),
            _ => Deck::Words(self.words.as_str().into()),
        }
    }

    pub fn pair_count(&self) -> usize {
        if self.words.is_empty() { self.pictures.len() } else { rows(&self.words).count() }
    }

    /// Whether any pair has words on this side.
    pub fn has_words(&self, side: usize) -> bool {
        rows(&self.words).any(|row| Print::of(row[side]).words().is_some())
    }

    /// A hash of all that it holds. Drafts are found by it, so it never follows the version.
    pub fn fingerprint(&self) -> u64 {
        stored::fingerprint(&format!(r#"{{"version":1,"data":{}}}"#, self.data().get()))
    }
}

impl Stored for OwnDeck {
    const KEY: &'static str = "pairs.deck";
    /// Version 1 has no voices, and either words or pictures.
    const VERSION: u32 = 2;

    fn read(_version: u32, data: &str) -> serde_json::Result<Self> {
        let deck = Some(serde_json::from_str(data)?).filter(|deck: &Self| deck.pair_count() > 0);
        deck.ok_or_else(|| serde::de::Error::custom("the deck has no cards"))
    }
}

impl Picture {
    pub fn new(name: &str, url: Rc<str>) -> Self {
        Self { id: stored::fingerprint(&url), name: name.into(), url }
    }

    /// The text that stands for it in a list.
    pub fn side(&self) -> String {
        let name: String = tidy(&self.name).chars().take(MAX_NAME).collect();
        Print::Picture { id: self.id, name: name.trim_end() }.to_string()
    }

    pub fn is_named_by(&self, side: &str) -> bool {
        matches!(Print::of(side), Print::Picture { id, .. } if id == self.id)
    }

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
        is_local.then(|| Self::new(&name, url)).ok_or("a picture is not in the deck itself")
    }
}

impl From<Picture> for [Rc<str>; 2] {
    fn from(Picture { name, url, .. }: Picture) -> Self {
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
            assert_eq!((own.fingerprint(), own.to_deal("key")), (stored::fingerprint(text), deck));
        }
    }

    #[test]
    fn a_deck_of_version_2_pairs_a_picture_with_a_word() {
        let text = r#"{"version":2,"data":{"name":"Pets","words":"￼bf886383a84aa58e/cat\tKatze","pictures":[["cat","data:image/jpeg,1"]],"voices":",de"}}"#;
        let own: OwnDeck = read_document(text).unwrap();
        assert_eq!(
            own.to_deal("key"),
            Deck::Words(format!("{}\tKatze", own.pictures[0].side()).into())
        );
        assert_eq!(write_document(&own), text);
    }

    #[test]
    fn a_deck_with_no_cards_or_with_a_picture_elsewhere_is_refused() {
        for text in [WORDS.replace(r"\tKatze", ""), PICTURES.replace("data:image", "elsewhere")] {
            assert!(read_document::<OwnDeck>(&text).is_err(), "{text}");
        }
    }
}
