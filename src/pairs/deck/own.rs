//! A deck that a player has made, as it is kept in IndexedDB.

use serde::{Deserialize, Serialize};

use super::Deck;
use crate::common::stored::Stored;

pub(crate) const MAX_PICTURES: usize = 100;

/// It is a deck of pictures if it has any, or else of words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OwnDeck {
    pub name: String,
    /// As [`super::write_rows`] spells them.
    pub words: String,
    /// Each picture's name, and its `data:` URL.
    pub pictures: Vec<[String; 2]>,
}

impl OwnDeck {
    /// What deals it, given the key that it is stored under.
    pub fn deck(&self, key: &str) -> Deck {
        match self.pictures.len().min(MAX_PICTURES) {
            0 => Deck::Words(self.words.as_str().into()),
            count => Deck::Pictures(key.into(), count as u8),
        }
    }
}

impl Stored for OwnDeck {
    const KEY: &'static str = "pairs.deck";

    fn read(_version: u32, data: &str) -> serde_json::Result<Self> {
        let own: Self = serde_json::from_str(data)?;
        // A deck can come from an imported file, and must not make the page call another site.
        let is_local = own.pictures.iter().all(|[_, url]| url.starts_with("data:image/"));
        if !is_local || own.deck("").pairs() == 0 {
            return Err(serde::de::Error::custom("the deck has no usable cards"));
        }
        Ok(own)
    }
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
            assert_eq!((write_document(&own).as_str(), own.deck("key")), (text, deck));
        }
    }

    #[test]
    fn a_deck_with_no_cards_or_with_a_picture_elsewhere_is_refused() {
        for text in [WORDS.replace(r"\tKatze", ""), PICTURES.replace("data:image", "elsewhere")] {
            assert!(read_document::<OwnDeck>(&text).is_err(), "{text}");
        }
    }
}
