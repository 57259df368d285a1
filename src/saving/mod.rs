//! Saves, histories, decks and recordings, as hooks and components that know no game.
//!
//! `common::saves` is the model, and `browser::storage` and `browser::database` hold it.

pub(crate) mod decks;
mod game;
mod hooks;
pub(crate) mod recordings;
mod saved_games;
mod session;
mod text;

use std::rc::Rc;

use yew::prelude::*;

pub(crate) use self::game::{GameHandle, load_game, start_game, use_game, use_game_as};
pub(crate) use self::hooks::{Log, use_log, use_storage_changes, use_stored};
pub(crate) use self::saved_games::SavedGames;
pub(crate) use self::text::SavingText;
use crate::common::saves::Saved;
use crate::text::Language;

/// How a saved game is shown in the list, and named in a notice.
pub(crate) trait Listed: Saved {
    /// A still picture that fills a square box of about 4 rem, and gives nothing hidden away.
    type Thumbnail: BaseComponent<Properties = ThumbnailProps<Self>>;

    /// What kind of game it is: `Expert`, `Against level 3`.
    fn title(&self, language: Language) -> String;

    /// How far it has come: `Move 23, 14–12`, `Cleared in 1:05`.
    fn summary(&self, language: Language) -> String;
}

#[derive(Properties)]
pub(crate) struct ThumbnailProps<G> {
    pub game: Rc<G>,
}

impl<G> PartialEq for ThumbnailProps<G> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.game, &other.game)
    }
}
