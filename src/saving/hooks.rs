//! Stored documents and logs that follow every tab's writes.

use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use crate::browser::storage;
use crate::common::GameId;
use crate::common::stored::{Entry, Logged, Stored};

#[derive(Default)]
struct Changes(u32);

impl Reducible for Changes {
    type Action = ();

    fn reduce(self: Rc<Self>, (): ()) -> Rc<Self> {
        Rc::new(Self(self.0 + 1))
    }
}

/// Counts the writes, by any tab, to keys that start with `prefix`. What is read from there can
/// be memoised on it.
#[hook]
pub(crate) fn use_storage_changes(prefix: &'static str) -> u32 {
    let changes = use_reducer(Changes::default);
    let counter = changes.dispatcher();
    // Not an effect, which would miss what the effects before it write.
    use_memo(prefix, |prefix| storage::watch(prefix, move || counter.dispatch(())));
    changes.0
}

/// A stored document, such as a game's options, and a callback that changes it.
#[hook]
pub(crate) fn use_stored<T>() -> (T, Callback<T>)
where
    T: Stored + Clone + Default + 'static,
{
    let changes = use_storage_changes(T::KEY);
    let value = use_memo(changes, |_| storage::load::<T>().unwrap_or_default());
    ((*value).clone(), use_callback((), |value: T, ()| storage::save(&value)))
}

/// A log's entries, oldest first. It is a cheap prop.
pub(crate) struct Log<T>(Rc<Lines<T>>);

struct Lines<T> {
    entries: Vec<Entry<T>>,
    games: Vec<Option<GameId>>,
}

#[hook]
pub(crate) fn use_log<T>() -> Log<T>
where
    T: Logged + 'static,
{
    let changes = use_storage_changes(T::KEY);
    Log(use_memo(changes, |_| {
        let (entries, games) = storage::results().into_iter().unzip();
        Lines { entries, games }
    }))
}

impl<T> Log<T> {
    /// The place of a game's one entry. What stands before it is what that game had to beat.
    pub fn position_of(&self, game: GameId) -> Option<usize> {
        self.0.games.iter().rposition(|&other| other == Some(game.original()))
    }

    /// The game that the entry at `place` is the result of.
    pub fn game_at(&self, place: usize) -> Option<GameId> {
        self.0.games[place]
    }
}

impl<T> Deref for Log<T> {
    type Target = [Entry<T>];

    fn deref(&self) -> &[Entry<T>] {
        &self.0.entries
    }
}

impl<T> Clone for Log<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Log<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
