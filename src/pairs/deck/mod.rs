//! What is printed on the cards, and how they are dealt.

mod draft;
mod file;
mod names;
mod own;
mod print;
#[cfg(test)]
mod tests;
mod theme;
mod voices;
mod words;

use std::rc::Rc;

pub(crate) use draft::{Batch, Draft, DraftRow, Edit, Fault, MAX_PICTURE_MEBIBYTES, Refusal, Slot};
pub(crate) use file::{BadFile, MAX_FILE_MEBIBYTES};
pub(crate) use own::{MAX_NAME, MAX_PICTURES, OwnDeck, Picture, pictures_key};
pub(crate) use print::{Print, tidy};
use serde::{Deserialize, Serialize};
pub use theme::Theme;
pub(crate) use voices::Voices;
pub(crate) use words::{MAX_LETTERS, MAX_ROWS, Row, rows, write_rows};

use super::rules::{Face, MAX_CARDS, Table, layout};
use crate::common::{Random, Size};

/// The cards that a game is dealt from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Deck {
    /// One that comes with the game.
    Theme(Theme),
    /// A player's list: a line for each pair, with a tab between its two cards.
    Words(Rc<str>),
    /// A player's pictures: the name that they are stored under, and how many there are.
    Pictures(Rc<str>, u8),
}

/// A card before it is laid down: its face, and its text if it has any.
type Card = (Face, String);

impl Default for Deck {
    fn default() -> Self {
        Self::Theme(Theme::Things)
    }
}

impl Deck {
    /// The most pairs that a deal can have.
    pub(crate) fn pairs(&self) -> usize {
        let most = usize::from(MAX_CARDS / 2);
        match self {
            Self::Theme(_) => most,
            Self::Words(list) => rows(list).count().min(most),
            Self::Pictures(_, count) => usize::from(*count).min(most),
        }
    }

    /// `size`, or else the whole deck if that is smaller, laid upright so that it suits a phone.
    pub(crate) fn fit(&self, size: Size) -> Size {
        fit(self.pairs(), size)
    }

    /// The same for a game face up, which leaves out rows that can't lie together.
    pub(crate) fn fit_face_up(&self, size: Size) -> Size {
        let Self::Words(list) = self else { return self.fit(size) };
        let all: Vec<Row<'_>> = rows(list).collect();
        fit(words::compatible(&all, &all, size.area() / 2).len(), size)
    }

    /// A uniform shuffle of the pairs that are `due` and a uniform choice of the others, with each
    /// card's text in reading order.
    ///
    /// # Panics
    /// If `size` is not a [`layout`] that [fits](Self::fit) the deck.
    pub(crate) fn deal(
        &self,
        size: Size,
        players: usize,
        due: &[Row<'_>],
        random: &mut Random,
    ) -> (Table, Vec<String>) {
        let pairs = size.area() / 2;
        let cards = match self {
            Self::Theme(theme) => theme.cards(pairs, due, random),
            Self::Pictures(_, count) => twins(&draw(pairs, (*count).into(), |_| false, random)),
            Self::Words(list) => {
                let all: Vec<Row<'_>> = rows(list).collect();
                let drawn = draw(pairs, all.len(), |index| due.contains(&all[index]), random);
                words::cards(&drawn.into_iter().map(|index| all[index]).collect::<Vec<_>>())
            }
        };
        lay(cards, size, players, random)
    }

    /// Like [`Self::deal`], for a `size` that [fits face up](Self::fit_face_up). Each card of a list
    /// keeps its side, and only the list's own pairs match.
    pub(crate) fn deal_face_up(
        &self,
        size: Size,
        players: usize,
        due: &[Row<'_>],
        random: &mut Random,
    ) -> (Table, Vec<String>) {
        let Self::Words(list) = self else { return self.deal(size, players, due, random) };
        let (all, pairs): (Vec<Row<'_>>, _) = (rows(list).collect(), size.area() / 2);
        let order = draw(all.len(), all.len(), |index| due.contains(&all[index]), random);
        let offered: Vec<Row<'_>> = order.into_iter().map(|index| all[index]).collect();
        let mut dealt = words::compatible(&offered, &all, pairs);
        if dealt.len() < pairs {
            // The table was measured in the list's own order, so that order always fills it.
            dealt = words::compatible(&all, &all, pairs);
        }
        lay(words::sided_cards(&dealt, &all), size, players, random)
    }
}

fn fit(pairs: usize, size: Size) -> Size {
    let cards = pairs * 2;
    let whole = layout(cards as u8, None).filter(|_| cards < size.area());
    whole.map_or(size, |Size { width, height }| Size::new(width.min(height), width.max(height)))
}

fn lay(
    mut cards: Vec<Card>,
    size: Size,
    players: usize,
    random: &mut Random,
) -> (Table, Vec<String>) {
    random.shuffle(&mut cards);
    let (faces, mut texts): (Vec<Face>, Vec<String>) = cards.into_iter().unzip();
    texts.retain(|text| !text.is_empty());
    (Table::new(size, faces, players).expect("the deck fills the table"), texts)
}

/// `count` different numbers below `bound`, with those that are due first.
fn draw(
    count: usize,
    bound: usize,
    is_due: impl Fn(usize) -> bool,
    random: &mut Random,
) -> Vec<usize> {
    let mut numbers: Vec<usize> = (0..bound).collect();
    random.shuffle(&mut numbers);
    let (due, others): (Vec<_>, Vec<_>) = numbers.into_iter().partition(|&number| is_due(number));
    due.into_iter().chain(others).take(count).collect()
}

fn twins(numbers: &[usize]) -> Vec<Card> {
    let cards = numbers.iter().chain(numbers);
    cards.map(|&number| (Face::twin(number as u8), String::new())).collect()
}
