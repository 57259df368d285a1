//! Recordings of how games were played. They are bulky, so they lie in the database, where they
//! take no room from the saves.

use std::collections::BTreeSet;

use crate::common::GameId;
use crate::common::store::Store;
use crate::common::stored::Stored;

/// A document for each game, under [`Stored::KEY`] and the game's id.
pub(crate) trait Recorded: Stored {
    /// The games whose recordings are kept, going by the saves and histories in `store`.
    fn wanted(store: &dyn Store) -> BTreeSet<GameId>;

    /// Whether an import should put this in the place of `ours`, which is of the same game.
    fn replaces(&self, ours: &Self) -> bool;

    fn key(game: GameId) -> String {
        format!("{}.{}", Self::KEY, game.original())
    }
}

/// The game that a key holds the recording of, if it starts with `kind`.
pub(crate) fn recorded_game(kind: &str, key: &str) -> Option<GameId> {
    super::list::id_in(kind, key)
}
