//! A deck while it is being edited.

use serde::{Deserialize, Serialize};

use super::{MAX_PICTURES, OwnDeck, Picture};
use crate::common::stored::Stored;

/// A larger file is not read as a picture.
pub(crate) const MAX_PICTURE_MEBIBYTES: u32 = 64;

/// It holds both words and pictures, so that a look at the other kind loses neither.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Draft {
    pub name: String,
    pub kind: Kind,
    /// The list as it was typed, with its faults.
    pub list: String,
    pub pictures: Vec<Picture>,
    /// The fingerprint of the deck that it began as.
    base: u64,
    #[serde(skip)]
    pub batch: Batch,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    Words,
    Pictures,
}

/// The files that were picked last.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Batch {
    /// How many are still to be read.
    pub waiting: usize,
    /// The name of each that was left out.
    pub refused: Vec<(String, Refusal)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Refusal {
    TooLarge,
    NotAPicture,
    /// Two pairs that look the same but don't match would be unfair.
    Duplicate,
    DeckIsFull,
}

pub(crate) enum Edit {
    Name(String),
    Kind(Kind),
    List(String),
    /// This many files are about to be read.
    FilesPicked(usize),
    /// A file's name, and its picture as a `data:` URL.
    FileRead(String, Result<String, Refusal>),
    RemovePicture(usize),
    Replace(Draft),
}

impl Kind {
    pub const ALL: [Self; 2] = [Self::Words, Self::Pictures];
}

impl Stored for Draft {
    const KEY: &'static str = "pairs.draft";
}

impl Draft {
    pub fn of(deck: &OwnDeck) -> Self {
        Self {
            name: deck.name.clone(),
            kind: if deck.pictures.is_empty() { Kind::Words } else { Kind::Pictures },
            list: deck.words.clone(),
            pictures: deck.pictures.clone(),
            base: deck.fingerprint(),
            batch: Batch::default(),
        }
    }

    pub fn edited(mut self, edit: Edit) -> Self {
        match edit {
            Edit::Name(name) => self.name = name,
            Edit::Kind(kind) => self.kind = kind,
            Edit::List(list) => self.list = list,
            Edit::FilesPicked(count) => {
                self.batch = Batch { waiting: self.batch.waiting + count, refused: Vec::new() };
            }
            Edit::FileRead(file, url) => {
                self.batch.waiting = self.batch.waiting.saturating_sub(1);
                if let Err(refusal) = url.and_then(|url| self.add_picture(&file, url)) {
                    self.batch.refused.push((file, refusal));
                }
            }
            Edit::RemovePicture(index) if index < self.pictures.len() => {
                _ = self.pictures.remove(index)
            }
            Edit::RemovePicture(_) => {}
            Edit::Replace(draft) => self = Self { batch: self.batch, ..draft },
        }
        self
    }

    /// Whether there is anything in it to lose.
    pub fn differs_from(&self, other: &Self) -> bool {
        (&self.name, &self.list, &self.pictures) != (&other.name, &other.list, &other.pictures)
    }

    /// Whether the two began as the same deck.
    pub fn is_based_on(&self, other: &Self) -> bool {
        self.base == other.base
    }

    /// The deck to save, once it has a pair and nothing is still being read. `pairs` is what was
    /// read from the list.
    pub fn to_deck(&self, pairs: Option<&str>, default_name: &str) -> Option<OwnDeck> {
        let name = Some(self.name.trim()).filter(|name| !name.is_empty()).unwrap_or(default_name);
        let mut deck = OwnDeck { name: name.to_owned(), ..OwnDeck::default() };
        match self.kind {
            Kind::Words => deck.words = pairs?.to_owned(),
            Kind::Pictures if self.batch.waiting > 0 => return None,
            Kind::Pictures => deck.pictures = self.pictures.clone(),
        }
        deck.has_cards().then_some(deck)
    }

    fn add_picture(&mut self, file: &str, url: String) -> Result<(), Refusal> {
        if self.pictures.iter().any(|picture| *picture.url == url) {
            return Err(Refusal::Duplicate);
        }
        if self.pictures.len() >= MAX_PICTURES {
            return Err(Refusal::DeckIsFull);
        }
        let name = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
        self.pictures.push(Picture { name: name.into(), url: url.into() });
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::stored::{read_document, write_document};

    fn with_files(count: usize) -> Draft {
        let draft = Draft::of(&OwnDeck::default()).edited(Edit::Kind(Kind::Pictures));
        draft.edited(Edit::FilesPicked(count))
    }

    fn read(draft: Draft, number: usize) -> Draft {
        draft.edited(Edit::FileRead(
            format!("{number}.jpg"),
            Ok(format!("data:image/jpeg,{number}")),
        ))
    }

    #[test]
    fn a_deck_takes_each_picture_once_and_a_hundred_at_most() {
        let draft = [0].into_iter().chain(0..=MAX_PICTURES).fold(with_files(102), read);
        let refused =
            [("0.jpg".into(), Refusal::Duplicate), ("100.jpg".into(), Refusal::DeckIsFull)];
        assert_eq!((draft.pictures.len(), &draft.batch.refused[..]), (MAX_PICTURES, &refused[..]));
    }

    #[test]
    fn a_draft_is_no_deck_until_its_files_are_read() {
        let draft = read(with_files(2), 0);
        assert_eq!(draft.to_deck(None, "Mine"), None);
        assert_eq!(read(draft, 1).to_deck(None, "Mine").unwrap().name, "Mine");
    }

    #[test]
    fn a_draft_that_is_left_while_files_are_read_waits_for_none_when_it_comes_back() {
        let left: Draft = read_document(&write_document(&read(with_files(2), 0))).unwrap();
        assert_eq!(left.to_deck(None, "Mine").unwrap().pictures.len(), 1);
    }
}
