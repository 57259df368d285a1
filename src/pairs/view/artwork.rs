//! What a card's face shows, and what it is called.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::content::Images;
use super::text::Text;
use crate::common::Grid;
use crate::pairs::deck::{Deck, Picture, Print, Theme};
use crate::pairs::reducer::Game;
use crate::pairs::rules::Face;

/// The weight of the words on a card, as in [`artwork_style`].
pub(super) const WEIGHT: u16 = 600;

#[derive(Clone, PartialEq)]
pub(super) struct Artwork {
    pub face: Face,
    pub name: AttrValue,
    pub image: Image,
}

#[derive(Clone, PartialEq)]
pub(super) enum Image {
    /// There is none, and the name is written on the card.
    None,
    Loading,
    /// The one with this number, in the theme's file.
    Drawing(Theme, u8),
    /// A `data:` URL.
    Picture(AttrValue),
}

impl Artwork {
    pub fn words(words: &str) -> Self {
        Self { face: Face::twin(0), name: words.to_owned().into(), image: Image::None }
    }

    pub fn picture(Picture { name, url, .. }: &Picture) -> Self {
        Self { image: Image::Picture(url.clone().into()), ..Self::words(name) }
    }

    /// One side of a pair in a list. Without its image, it shows the image's name.
    pub fn of(side: &str, images: Images<'_>, text: Text) -> Self {
        Self::printed(Print::of(side), images, text)
    }

    pub fn of_cards(game: &Game, images: Images<'_>, text: Text) -> Grid<Self> {
        Grid::from_fn(game.table().size(), |card| {
            let face = game.table().faces()[card];
            let (deck, number) = (&game.setup().deck, usize::from(face.number));
            let theme = if let Deck::Theme(theme) = deck { theme.drawn_by(face) } else { None };
            let numbered = || Self::words(&(number + 1).to_string());
            let artwork = match (game.text(card), theme, images) {
                (Some(side), ..) => Self::of(side, images, text),
                (_, Some(theme), _) => {
                    Self::printed(Print::Drawing(theme, face.number), images, text)
                }
                (.., Images::Ready(all)) => all.get(number).map_or_else(numbered, Self::picture),
                (.., Images::Loading) => Self { image: Image::Loading, ..numbered() },
                (.., Images::Missing) => numbered(),
            };
            Self { face, ..artwork }
        })
    }

    fn printed(print: Print<'_>, images: Images<'_>, text: Text) -> Self {
        let name = match print {
            Print::Words(name) | Print::Picture { name, .. } => name,
            Print::Drawing(theme, number) => text.drawing(theme, number),
        };
        let image = match (print, images) {
            (Print::Words(_), _) | (_, Images::Missing) => Image::None,
            (_, Images::Loading) => Image::Loading,
            (Print::Drawing(theme, number), _) => Image::Drawing(theme, number),
            (Print::Picture { id, .. }, Images::Ready(pictures)) => {
                let picture = pictures.iter().find(|picture| picture.id == id);
                picture.map_or(Image::None, |picture| Image::Picture(picture.url.clone().into()))
            }
        };
        Self { image, ..Self::words(name) }
    }
}

pub(super) fn drawings_file(theme: Theme) -> String {
    format!("assets/pairs/{}.svg", theme.id())
}

#[derive(PartialEq, Properties)]
pub(super) struct CardArtProps {
    pub artwork: Artwork,
}

/// An ancestor has the class of [`artwork_style`], and sets the size of words in `--type`.
#[component]
pub(super) fn CardArt(CardArtProps { artwork }: &CardArtProps) -> Html {
    match &artwork.image {
        Image::None => {
            // Korean breaks between words, and Japanese within them, whatever the page's language.
            let is_korean = artwork.name.contains(|letter| ('가'..='힣').contains(&letter));
            html! { <span dir="auto" class={classes!("pairs-words", is_korean.then_some("korean"))}>{ &artwork.name }</span> }
        }
        Image::Loading => html! {},
        Image::Drawing(theme, number) => html! {
            <svg class="pairs-drawing" viewBox="0 0 64 64" aria-hidden="true">
                <use href={format!("{}#f{number}", drawings_file(*theme))} />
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
            color: #322;
            font-size: var(--type, 13px);
            font-weight: 600;
            line-height: 1.2;
            text-align: center;
            overflow-wrap: anywhere;
            word-break: normal;
        }
        .pairs-words.korean {
            word-break: keep-all;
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
