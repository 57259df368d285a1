//! The recordings of games, in the database.

use std::collections::BTreeSet;

use crate::browser::database::{self, Unavailable};
use crate::browser::storage::Local;
use crate::common::GameId;
use crate::common::saves::{Recorded, recorded_game};
use crate::common::stored;

/// A game's recording, if it has one that can be read.
pub(crate) async fn load<T: Recorded>(game: GameId) -> Option<T> {
    stored::read_document(&database::get(&T::key(game)).await.ok()??).ok()
}

/// Changes a game's recording, or begins it. One that can't be read is left as it is.
pub(crate) async fn update<T: Recorded + Default>(
    game: GameId,
    change: impl FnOnce(T) -> T + 'static,
) -> Result<(), Unavailable> {
    let rewrite = |before: Option<String>| {
        let recording = before.as_deref().map_or(Ok(T::default()), stored::read_document).ok()?;
        Some(stored::write_document(&change(recording)))
            .filter(|after| before.as_ref() != Some(after))
    };
    database::update(&T::key(game), rewrite).await
}

/// The games that have a recording.
pub(crate) async fn games<T: Recorded>() -> Result<BTreeSet<GameId>, Unavailable> {
    let keys = database::keys(T::KEY).await?;
    Ok(keys.iter().filter_map(|key| recorded_game(T::KEY, key)).collect())
}

/// Removes the recordings that are no longer wanted.
pub(crate) async fn prune<T: Recorded>() -> Result<(), Unavailable> {
    // With the saves and the history out of reach, none would seem to be wanted.
    if Local.is_blocked() {
        return Ok(());
    }
    for &game in games::<T>().await?.difference(&T::wanted(&Local)) {
        database::remove(&T::key(game)).await?;
    }
    Ok(())
}
