//! What a game's deck has outside its save: files of drawings, pictures, or the whole word list.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AbortSignal, RequestInit, Response};
use yew::prelude::*;

use super::artwork::{Images, drawings_file};
use super::load::{Load, use_load};
use super::own_decks::{attach, load_pictures};
use super::text::Text;
use crate::browser::{STALL_MILLISECONDS, database, window};
use crate::pairs::deck::{Deck, OwnDeck, Picture, Theme};
use crate::pairs::reducer::{Action, Game};
use crate::saving::GameHandle;
use crate::settings::use_language;
use crate::widgets::Alert;

#[derive(Clone, PartialEq)]
pub(super) struct DeckContent {
    source: ImageSource,
    /// The player's pictures. There are none for drawings, which the browser holds.
    images: Load<Rc<[Picture]>>,
    /// The whole word list, if the save has only a part of it.
    pub list: Option<Rc<str>>,
}

#[derive(Clone, PartialEq)]
enum ImageSource {
    None,
    Drawings(Vec<Theme>),
    Pictures(Rc<str>),
}

/// Loads the deck's content, and moves a long word list out of the game's save.
#[hook]
pub(super) fn use_deck_content(game: &GameHandle<Game>) -> DeckContent {
    let on_attached = game.callback(|(list, name)| Action::ListAttached { list, name });
    use_effect_with((game.id(), game.list_to_attach().cloned()), |(_, list)| {
        let Some(list) = list.clone() else { return };
        spawn_local(async move {
            if let Ok(name) = attach(&list).await {
                on_attached.emit((list, name));
            }
        });
    });
    let list = use_load(game.list_name().cloned(), async |name| {
        database::get(&name?).await.ok()?.map(Rc::<str>::from)
    });

    let source = match &game.setup().deck {
        Deck::Theme(theme) if theme.drawings() > 0 => {
            ImageSource::Drawings(theme.files_for(game.table().faces().values()))
        }
        Deck::Pictures(name, _) => ImageSource::Pictures(name.clone()),
        Deck::Theme(_) | Deck::Words(_) => ImageSource::None,
    };
    let images = use_load(source.clone(), async |source| match source {
        ImageSource::None => Some(Rc::default()),
        ImageSource::Drawings(themes) => fetch_drawings(themes).await.map(|()| Rc::default()),
        ImageSource::Pictures(name) => load_pictures(&name).await.map(Rc::from),
    });
    DeckContent { source, images, list: list.value }
}

impl DeckContent {
    pub fn images(&self) -> Images<'_> {
        match &self.images.value {
            Some(pictures) => Images::Ready(pictures),
            None if self.images.has_failed || self.source == ImageSource::None => Images::Missing,
            None => Images::Loading,
        }
    }

    /// The game's own words or pictures, as a deck that can be dealt or edited.
    pub fn own_deck(&self, game: &Game, name: &str) -> Option<OwnDeck> {
        let own = OwnDeck { name: name.to_owned(), ..OwnDeck::default() };
        match &game.setup().deck {
            Deck::Theme(_) => None,
            Deck::Words(dealt) => {
                Some(OwnDeck { words: self.list.as_ref().unwrap_or(dealt).to_string(), ..own })
            }
            Deck::Pictures(..) => {
                Some(OwnDeck { pictures: self.images.value.as_ref()?.to_vec(), ..own })
            }
        }
    }
}

/// Brings the files into the browser's cache. A `<use>` would fail without a word, and not try again.
pub(super) async fn fetch_drawings(themes: Vec<Theme>) -> Option<()> {
    for theme in themes {
        let options = RequestInit::new();
        options.set_signal(Some(&AbortSignal::timeout_with_f64(STALL_MILLISECONDS)));
        let request = window().fetch_with_str_and_init(&drawings_file(theme), &options);
        let response: Response = JsFuture::from(request).await.ok()?.unchecked_into();
        response.ok().then_some(())?;
        JsFuture::from(response.text().ok()?).await.ok()?;
    }
    Some(())
}

#[derive(PartialEq, Properties)]
pub(super) struct ImagesAlertProps {
    pub content: DeckContent,
}

/// Says why the cards show names or numbers, if they do.
#[component]
pub(super) fn ImagesAlert(ImagesAlertProps { content }: &ImagesAlertProps) -> Html {
    let text = Text(use_language());
    let message = match content.source {
        ImageSource::Pictures(_) => text.pictures_missing(),
        _ => text.drawings_missing(),
    };
    html! {
        if content.images.has_failed {
            <Alert on_retry={&content.images.reload}>{ message }</Alert>
        }
    }
}
