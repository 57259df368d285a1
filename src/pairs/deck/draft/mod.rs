//! A deck while it is being edited.

mod stored;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{MAX_PICTURES, MAX_ROWS, OwnDeck, Picture, Print, Voices, rows, tidy, write_rows};
use crate::pairs::notation::Options;

/// A larger file is not read as a picture.
pub(crate) const MAX_PICTURE_MEBIBYTES: u32 = 64;

/// The two sides of a pair as they were typed, so either may be empty.
pub(crate) type DraftRow = [Rc<str>; 2];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Draft {
    pub name: String,
    /// A picture with nothing beside it matches itself.
    pub rows: Vec<DraftRow>,
    /// Those that the rows show.
    pub pictures: Vec<Picture>,
    pub voices: Voices,
    /// A list that has been pasted or picked, and is not in the rows yet.
    pub list: Rc<str>,
    /// How the player wants that list read.
    #[serde(default, skip_serializing_if = "is_guessed")]
    pub options: Options,
    /// The fingerprint of the deck that it began as.
    base: u64,
    #[serde(skip)]
    pub batch: Batch,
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
    Duplicate,
    DeckIsFull,
}

/// Why a draft is no deck yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fault {
    /// It has no pair, or files are still being read.
    NotReady,
    /// This row, counted from 0, has words on one side and nothing on the other.
    OneSided(usize),
    /// It has this many pairs more than a deck holds.
    TooMany(usize),
}

/// A row, and one of its two sides. The row after the last is a new one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Slot {
    pub row: usize,
    pub side: usize,
}

pub(crate) enum Edit {
    Name(String),
    Voices(Voices),
    Side(Slot, String),
    RemoveRow(usize),
    /// Writes each lone picture's name beside it.
    NamePictures,
    List(Rc<str>),
    Options(Options),
    /// Moves these pairs, which were read from the list, into the rows.
    AddList(String),
    AddDeck(OwnDeck),
    /// This many files are about to be read.
    FilesPicked(usize),
    /// A file's name, its picture as a `data:` URL, and where it goes if not in a new row.
    FileRead(String, Result<String, Refusal>, Option<Slot>),
    Replace(Draft),
}

impl Draft {
    pub fn of(deck: &OwnDeck) -> Self {
        Self {
            name: deck.name.clone(),
            rows: rows_of(deck),
            pictures: deck.pictures.clone(),
            voices: deck.voices.clone(),
            list: Rc::default(),
            options: Options::default(),
            base: deck.fingerprint(),
            batch: Batch::default(),
        }
    }

    pub fn edited(mut self, edit: Edit) -> Self {
        match edit {
            Edit::Name(name) => self.name = name,
            Edit::Voices(voices) => self.voices = voices,
            Edit::Side(slot, text) => self.put(slot, &text),
            Edit::RemoveRow(row) if row < self.rows.len() => _ = self.rows.remove(row),
            Edit::RemoveRow(_) => {}
            Edit::NamePictures => {
                for row in &mut self.rows {
                    if let Some(Print::Picture { name, .. }) = lone_side(row).map(Print::of) {
                        let name = name.into();
                        row[usize::from(is_blank(&row[1]))] = name;
                    }
                }
            }
            Edit::List(list) => self.list = list,
            Edit::Options(options) => self.options = options,
            Edit::AddList(pairs) => {
                self.rows.extend(self.new_rows(&pairs));
                self.list = Rc::default();
            }
            Edit::AddDeck(deck) => self.add_deck(deck),
            Edit::FilesPicked(count) => {
                self.batch = Batch { waiting: self.batch.waiting + count, refused: Vec::new() };
            }
            Edit::FileRead(file, url, slot) => {
                self.batch.waiting = self.batch.waiting.saturating_sub(1);
                if let Err(refusal) = url.and_then(|url| self.add_picture(&file, url, slot)) {
                    self.batch.refused.push((file, refusal));
                }
            }
            Edit::Replace(draft) => self = Self { batch: self.batch, ..draft },
        }
        if self.list.is_empty() {
            self.options = Options::default();
        }
        while self.rows.pop_if(|row| row.iter().all(|side| side.is_empty())).is_some() {}
        let shown = self.rows.as_flattened();
        self.pictures.retain(|picture| shown.iter().any(|side| picture.is_named_by(side)));
        self
    }

    /// Whether there is anything in it to lose.
    pub fn differs_from(&self, other: &Self) -> bool {
        (&self.name, &self.rows, &self.voices, &self.list)
            != (&other.name, &other.rows, &other.voices, &other.list)
    }

    /// Whether the two began as the same deck.
    pub fn is_based_on(&self, other: &Self) -> bool {
        self.base == other.base
    }

    pub fn has_lone_picture(&self) -> bool {
        self.rows.iter().filter_map(lone_side).any(|side| Print::of(side).is_picture())
    }

    /// The pairs of a list that the table doesn't have yet.
    pub fn new_rows(&self, pairs: &str) -> Vec<DraftRow> {
        let is_new = |row: &DraftRow| !self.rows.contains(row);
        rows(pairs).map(|row| row.map(Rc::from)).filter(is_new).collect()
    }

    /// The deck to save: the rows, and then the `pairs` that were read from the list.
    pub fn to_deck(&self, pairs: &str, default_name: &str) -> Result<OwnDeck, Fault> {
        let printed = |side: &str| Print::of(side).words().map_or_else(|| side.to_owned(), tidy);
        let mut all = Vec::new();
        for (number, row) in self.rows.iter().chain(&self.new_rows(pairs)).enumerate() {
            match lone_side(row) {
                Some(side) if Print::of(side).words().is_some() => {
                    return Err(Fault::OneSided(number));
                }
                Some(picture) => all.push([picture, picture].map(printed)),
                None if is_blank(&row[0]) => {}
                None => all.push([&*row[0], &*row[1]].map(printed)),
            }
        }
        match all.len() {
            count if count > MAX_ROWS => return Err(Fault::TooMany(count - MAX_ROWS)),
            count if count == 0 || self.batch.waiting > 0 => return Err(Fault::NotReady),
            _ => {}
        }
        let only_twins = all.iter().all(|[a, b]| a == b && Print::of(a).is_picture());
        let listed = all.iter().filter(|_| !only_twins).map(|[a, b]| [a.as_str(), b.as_str()]);
        let name = Some(self.name.trim()).filter(|name| !name.is_empty()).unwrap_or(default_name);
        Ok(OwnDeck {
            name: name.to_owned(),
            words: write_rows(listed),
            pictures: self.pictures.clone(),
            voices: self.voices.clone(),
        })
    }

    fn put(&mut self, Slot { row, side }: Slot, text: &str) {
        let row = row.min(self.rows.len());
        if row == self.rows.len() {
            self.rows.push(DraftRow::default());
        }
        self.rows[row][side] = text.into();
    }

    fn add_picture(&mut self, file: &str, url: String, slot: Option<Slot>) -> Result<(), Refusal> {
        let picture =
            Picture::new(file.rsplit_once('.').map_or(file, |(stem, _)| stem), url.into());
        let side = match (self.pictures.iter().find(|known| known.id == picture.id), slot) {
            (Some(_), None) => return Err(Refusal::Duplicate),
            (Some(known), Some(_)) => known.side(),
            (None, _) if self.pictures.len() >= MAX_PICTURES => return Err(Refusal::DeckIsFull),
            (None, _) => {
                self.pictures.push(picture.clone());
                picture.side()
            }
        };
        self.put(slot.unwrap_or(Slot { row: self.rows.len(), side: 0 }), &side);
        Ok(())
    }

    fn add_deck(&mut self, deck: OwnDeck) {
        let mut added = rows_of(&deck);
        added.retain(|row| !self.rows.contains(row));
        for picture in deck.pictures {
            if self.pictures.iter().any(|known| known.id == picture.id) {
                continue;
            }
            if self.pictures.len() < MAX_PICTURES {
                self.pictures.push(picture);
            } else {
                added.retain(|row| !row.iter().any(|side| picture.is_named_by(side)));
                self.batch.refused.push((picture.name.to_string(), Refusal::DeckIsFull));
            }
        }
        self.rows.extend(added);
        if self.name.is_empty() {
            self.name = deck.name;
        }
        if self.voices.is_silent() {
            self.voices = deck.voices;
        }
    }
}

fn rows_of(deck: &OwnDeck) -> Vec<DraftRow> {
    if deck.words.is_empty() {
        return deck.pictures.iter().map(|picture| [picture.side().into(), "".into()]).collect();
    }
    let is_twin = |a: &str, b: &str| a == b && Print::of(a).is_picture();
    rows(&deck.words).map(|[a, b]| [a, if is_twin(a, b) { "" } else { b }].map(Rc::from)).collect()
}

fn is_guessed(options: &Options) -> bool {
    *options == Options::default()
}

fn is_blank(side: &str) -> bool {
    Print::of(side).words().is_some_and(|words| tidy(words).is_empty())
}

/// The only side of a row that has just one.
fn lone_side([first, second]: &DraftRow) -> Option<&str> {
    match (is_blank(first), is_blank(second)) {
        (false, true) => Some(first),
        (true, false) => Some(second),
        _ => None,
    }
}
