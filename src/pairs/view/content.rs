//! What a game's deck has outside its save: files of drawings, pictures, or the whole word list.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AbortSignal, RequestInit, Response};
use yew::prelude::*;

use super::artwork::drawings_file;
use super::load::{Load, use_load};
use super::own_decks::{attach, load_pictures};
use super::text::Text;
use crate::browser::{STALL_MILLISECONDS, database, window};
use crate::pairs::deck::{Deck, OwnDeck, Picture, Print, Theme};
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

#[derive(Clone, Default, PartialEq)]
struct ImageSource {
    drawings: Vec<Theme>,
    /// The name of an attachment.
    pictures: Option<Rc<str>>,
}

/// How far a deck's drawings or pictures have come.
#[derive(Clone, Copy)]
pub(super) enum Images<'a> {
    Loading,
    /// With the player's pictures, if the deck has any.
    Ready(&'a [Picture]),
    Missing,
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

    let drawings = match &game.setup().deck {
        Deck::Theme(theme) => theme.files_for(game.table().faces().values()),
        _ => {
            let is_shown =
                |theme: &Theme| game.texts().iter().any(|it| Print::of(it).theme() == Some(*theme));
            Theme::ALL.into_iter().filter(is_shown).collect()
        }
    };
    let source = ImageSource { drawings, pictures: game.setup().pictures().cloned() };
    let images = use_load(source.clone(), async |source| {
        fetch_drawings(source.drawings).await?;
        match source.pictures {
            Some(name) => load_pictures(&name).await.map(Rc::from),
            None => Some(Rc::default()),
        }
    });
    DeckContent { source, images, list: list.value }
}

impl DeckContent {
    pub fn images(&self) -> Images<'_> {
        match &self.images.value {
            Some(pictures) => Images::Ready(pictures),
            None if self.images.has_failed || self.source == ImageSource::default() => {
                Images::Missing
            }
            None => Images::Loading,
        }
    }

    /// Whether the game's whole word list is here, and not only the part that was dealt.
    pub fn is_whole(&self, game: &Game) -> bool {
        game.list_name().is_none() || self.list.is_some()
    }

    /// The game's own words and pictures, as a deck that can be dealt, edited or passed on.
    pub fn own_deck(&self, game: &Game, default_name: &str) -> Option<OwnDeck> {
        let setup = game.setup();
        let words = match &setup.deck {
            Deck::Theme(_) => return None,
            Deck::Words(dealt) => self.list.as_ref().unwrap_or(dealt).to_string(),
            Deck::Pictures(..) => String::new(),
        };
        let mut pictures = Vec::new();
        if setup.pictures().is_some() {
            let is_used = |picture: &&Picture| words.is_empty() || words.contains(&picture.side());
            pictures.extend(self.images.value.as_ref()?.iter().filter(is_used).cloned());
        }
        let name = setup.name.as_deref().unwrap_or(default_name).to_owned();
        Some(OwnDeck { name, words, pictures, voices: setup.voices.clone() })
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
    let message = match content.source.pictures {
        Some(_) => text.pictures_missing(),
        None => text.drawings_missing(),
    };
    html! {
        if content.images.has_failed {
            <Alert on_retry={&content.images.reload}>{ message }</Alert>
        }
    }
}
