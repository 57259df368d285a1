//! Tells the player when storage lets them down.

use std::rc::Rc;

use super::games::GAMES;
use super::text::Text;
use crate::browser::storage::{self, Trouble};
use crate::previous::warn;
use crate::settings::current_language;

pub(super) fn watch() {
    storage::on_trouble(Rc::new(|trouble| {
        let text = Text(current_language());
        warn(&match trouble {
            Trouble::NotSaved => text.not_saved().to_owned(),
            Trouble::Unreadable(key, damage) => {
                text.unreadable(owner(text, key), text.damage(damage))
            }
        });
    }));
}

/// The name of the game that a key belongs to, or else of the app.
pub(super) fn owner(text: Text, key: &str) -> &'static str {
    let game = GAMES.iter().find(|game| key.split('.').next() == Some(game.route));
    game.map_or("Parlour", |game| (game.name)(text.0))
}
