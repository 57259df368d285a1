//! What is printed on a card's face.

use yew::prelude::*;

use super::text::Text;
use crate::common::Cell;
use crate::pairs::deck::{Deck, OwnDeck, Theme};
use crate::pairs::reducer::Game;

#[derive(Clone, PartialEq)]
pub(super) enum Print {
    Drawing(Theme, u8),
    Words(String),
    /// A `data:` URL.
    Picture(String),
}

/// Finds what each card of a game shows, and what to call it.
#[derive(Clone, Copy)]
pub(super) struct Printer<'a> {
    pub text: Text,
    pub game: &'a Game,
    /// The game's own pictures, once they are loaded.
    pub pictures: Option<&'a OwnDeck>,
}

impl Printer<'_> {
    /// A card with nothing else to show, as when its picture has been deleted, shows its number.
    pub fn print(self, card: Cell) -> (Print, String) {
        let face = self.game.table().faces()[card];
        let picture = self.pictures.and_then(|own| own.pictures.get(usize::from(face.number)));
        if let Some([name, url]) = picture {
            return (Print::Picture(url.clone()), name.clone());
        }
        if let Deck::Theme(theme) = self.game.setup().deck
            && let Some(theme) = theme.drawn_by(face)
        {
            return (
                Print::Drawing(theme, face.number),
                self.text.drawing(theme, face.number).into(),
            );
        }
        let number = || (u32::from(face.number) + 1).to_string();
        let words = self.game.text(card).map_or_else(number, str::to_owned);
        (Print::Words(words.clone()), words)
    }

    pub fn name(self, card: Cell) -> String {
        self.print(card).1
    }
}

impl Print {
    pub fn draw(&self) -> Html {
        match self {
            Self::Drawing(theme, number) => sprite(*theme, &format!("f{number}")),
            Self::Words(words) => {
                let style = format!("--type:{}", type_size(words));
                html! { <span class="pairs-words" {style}>{ words }</span> }
            }
            Self::Picture(url) => html! { <img src={url.clone()} alt="" draggable="false" /> },
        }
    }
}

pub(super) fn sprite(theme: Theme, id: &str) -> Html {
    let href = format!("assets/pairs/{}.svg#{id}", theme.id());
    html! { <svg class="pairs-drawing" viewBox="0 0 64 64" aria-hidden="true"><use {href} /></svg> }
}

/// The largest type, in hundredths of a card's width, at which the text fits with no word broken.
fn type_size(words: &str) -> usize {
    let width = |text: &str| text.chars().map(letter_width).sum::<usize>();
    let whole = width(words).max(1);
    // Short text, such as a sum, stays on one line. Japanese may break anywhere.
    let unbroken = |word: &str| width(word).min(if word.starts_with(is_wide) { 50 } else { 100 });
    let longest = words.split(' ').map(unbroken).max().filter(|_| whole > 50).unwrap_or(whole);
    (810 / longest.max(1)).min((42_000 / whole).isqrt()).min(46)
}

/// In tenths of the type size, on the generous side.
fn letter_width(letter: char) -> usize {
    match letter {
        ' ' | '.' | ',' | 'i' | 'j' | 'l' | 'I' => 4,
        'f' | 'r' | 't' => 5,
        'm' | 'w' | 'M' | 'W' => 11,
        _ if is_wide(letter) => 10,
        'a'..='z' | '0'..='9' => 7,
        _ => 9,
    }
}

fn is_wide(letter: char) -> bool {
    letter >= '\u{2E80}'
}
