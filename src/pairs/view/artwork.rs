//! What a card's face shows, and what it is called.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::text::Text;
use super::type_size::type_size;
use crate::common::Grid;
use crate::pairs::deck::{Deck, Picture, Theme};
use crate::pairs::reducer::Game;

#[derive(Clone, PartialEq)]
pub(super) struct Artwork {
    /// The face's number.
    pub number: u8,
    pub name: AttrValue,
    pub image: Image,
}

#[derive(Clone, PartialEq)]
pub(super) enum Image {
    /// There is none, and the name is written on the card.
    None,
    Loading,
    /// The one with the face's number, in this theme's file.
    Drawing(Theme),
    /// A `data:` URL.
    Picture(AttrValue),
}

/// How far a deck's drawings or pictures have come.
#[derive(Clone, Copy)]
pub(super) enum Images<'a> {
    Loading,
    /// With the player's pictures, if the deck is of those.
    Ready(&'a [Picture]),
    Missing,
}

impl Artwork {
    pub fn words(words: &str) -> Self {
        Self { number: 0, name: words.to_owned().into(), image: Image::None }
    }

    pub fn picture(Picture { name, url }: &Picture) -> Self {
        Self { number: 0, name: name.clone().into(), image: Image::Picture(url.clone().into()) }
    }

    /// Every card's artwork. A game can be played without its images: a missing drawing shows its
    /// name, and a missing picture its number.
    pub fn of_cards(game: &Game, images: Images<'_>, text: Text) -> Grid<Self> {
        let deck = &game.setup().deck;
        Grid::from_fn(game.table().size(), |card| {
            let face = game.table().faces()[card];
            let number = face.number;
            let theme = if let Deck::Theme(theme) = deck { theme.drawn_by(face) } else { None };
            let name = match (theme, game.text(card)) {
                (Some(theme), _) => text.drawing(theme, number).into(),
                (None, Some(words)) => words.to_owned().into(),
                (None, None) => (u32::from(number) + 1).to_string().into(),
            };
            let image = match (images, theme) {
                (Images::Ready(pictures), _) if usize::from(number) < pictures.len() => {
                    return Self { number, ..Self::picture(&pictures[usize::from(number)]) };
                }
                (Images::Ready(_), Some(theme)) => Image::Drawing(theme),
                (Images::Loading, _) => Image::Loading,
                (Images::Ready(_) | Images::Missing, _) => Image::None,
            };
            Self { number, name, image }
        })
    }
}

pub(super) fn drawings_file(theme: Theme) -> String {
    format!("assets/pairs/{}.svg", theme.id())
}

#[derive(PartialEq, Properties)]
pub(super) struct CardArtProps {
    pub artwork: Artwork,
}

/// An ancestor has the class of [`artwork_style`], and sets the card's `--width` and `--height`.
#[component]
pub(super) fn CardArt(CardArtProps { artwork }: &CardArtProps) -> Html {
    match &artwork.image {
        Image::None => html! {
            <span class="pairs-words" style={format!("--type: {}", type_size(&artwork.name))}>
                { &artwork.name }
            </span>
        },
        Image::Loading => html! {},
        Image::Drawing(theme) => html! {
            <svg class="pairs-drawing" viewBox="0 0 64 64" aria-hidden="true">
                <use href={format!("{}#f{}", drawings_file(*theme), artwork.number)} />
            </svg>
        },
        Image::Picture(url) => {
            html! { <img class="pairs-picture" src={url} alt="" draggable="false" /> }
        }
    }
}

pub(super) fn artwork_style() -> StyleSource {
    css!(
        r#"
        .pairs-drawing {
            width: 86%;
            height: 86%;
            overflow: visible;
            fill: none;
            stroke: #322;
            stroke-linecap: round;
            stroke-linejoin: round;
            stroke-width: 2;
        }
        .pairs-words {
            max-height: 100%;
            overflow: hidden;
            color: #322;
            font-size: clamp(9px, var(--width) * var(--type) / 100, max(9px, var(--height) * 0.46));
            font-weight: 600;
            line-height: 1.15;
            text-align: center;
            overflow-wrap: anywhere;
        }
        .pairs-picture {
            width: 100%;
            height: 100%;
            border-radius: 6%;
            object-fit: contain;
        }
        "#
    )
}
