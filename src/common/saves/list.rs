//! All the saves of one game: finding them, deleting them, and keeping their number bounded.

use std::cmp::Reverse;

use super::{Progress, Saved, link_hash, migration, route_of};
use crate::common::revision::Revised;
use crate::common::store::Store;
use crate::common::stored::Damage;
use crate::common::{GameId, Millis, Params};

/// How many unfinished games are kept. As many finished ones are, and as many deleted ones.
pub(crate) const GAMES_KEPT: usize = 50;
const PUZZLES_KEPT: usize = 100;
/// A game with no move holds only the choices that it was started with.
const FRESH_KEPT: usize = 10;

/// One game's save, with its data still unread.
#[derive(Clone, Debug)]
pub(crate) struct Save {
    pub id: GameId,
    pub key: String,
    pub document: Revised,
}

/// The saves that are counted against one bound.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Group {
    Games(Progress),
    Puzzles,
    Deleted,
}

impl Group {
    const BOUNDS: [(Self, usize); 5] = [
        (Self::Games(Progress::Fresh), FRESH_KEPT),
        (Self::Games(Progress::Playing), GAMES_KEPT),
        (Self::Games(Progress::Over), GAMES_KEPT),
        (Self::Puzzles, PUZZLES_KEPT),
        // Last, because the others add to it.
        (Self::Deleted, GAMES_KEPT),
    ];
}

impl Save {
    pub fn game<G: Saved>(&self) -> Result<G, Damage> {
        let game: G = self.document.read()?;
        Ok(match &self.document.game.old_link {
            Some(link) => game.upgrade(&Params::parse(link)),
            None => game,
        })
    }

    pub fn progress(&self) -> Progress {
        self.document.game.progress
    }

    pub fn is_deleted(&self) -> bool {
        self.document.deleted.is_some()
    }

    pub fn is_unfinished(&self) -> bool {
        self.progress() == Progress::Playing && !self.is_deleted()
    }

    /// It is over, and is neither a puzzle nor deleted.
    pub fn is_finished_game(&self) -> bool {
        self.group() == Group::Games(Progress::Over)
    }

    pub fn is_from(&self, link: &Params) -> bool {
        self.document.game.link == link_hash(link)
    }

    /// When it was last played. A save from before games had ids doesn't say.
    pub fn played_at(&self) -> Option<Millis> {
        Some(self.document.at).filter(|&at| at > migration::LATEST_RANK)
    }

    /// The link that opens this very game, on this device.
    pub fn href(&self) -> String {
        Params::default().with("game", self.id).href(route_of(&self.key))
    }

    pub(super) fn group(&self) -> Group {
        match self.progress() {
            _ if self.is_deleted() => Group::Deleted,
            Progress::Playing | Progress::Over if self.document.game.puzzle => Group::Puzzles,
            progress => Group::Games(progress),
        }
    }
}

/// The saves in a store whose [`Stored::KEY`](crate::common::stored::Stored::KEY) is `kind`.
#[derive(Clone, Copy)]
pub(crate) struct Saves<'a> {
    pub store: &'a dyn Store,
    pub kind: &'a str,
}

impl<'a> Saves<'a> {
    pub fn of<G: Saved>(store: &'a dyn Store) -> Self {
        Self { store, kind: G::KEY }
    }

    /// Every save, the one that was played last first.
    pub fn all(self) -> Vec<Save> {
        let mut saves: Vec<Save> = Vec::new();
        for save in self.keys().iter().filter_map(|key| self.read(key)) {
            // A migration that was cut off leaves a game under its old key as well as its new.
            if saves.iter().all(|other| other.id != save.id) {
                saves.push(save);
            }
        }
        saves.sort_by_cached_key(|save| Reverse(save.document.at));
        saves
    }

    pub fn find(self, id: GameId) -> Option<Save> {
        self.read(&self.key(id)).or_else(|| self.all().into_iter().find(|save| save.id == id))
    }

    /// The game that Continue opens.
    pub fn last_unfinished(self) -> Option<Save> {
        self.all().into_iter().find(Save::is_unfinished)
    }

    /// The game that a link last led to.
    pub fn last_from(self, link: &Params) -> Option<Save> {
        let hash = link_hash(link);
        self.all().into_iter().find(|save| save.document.game.link == hash)
    }

    /// The earliest of a link's games that has finished: for a daily, the one that counted.
    pub fn first_finished_from(self, link: &Params) -> Option<Save> {
        self.all()
            .into_iter()
            .rfind(|it| it.is_from(link) && it.document.game.counted && !it.is_deleted())
    }

    pub fn delete(self, id: GameId, now: Millis) {
        self.set_deleted(id, Some(now));
        self.prune(now, Some(id));
    }

    /// Brings a deleted game back, and gives the games that this pushes out.
    pub fn restore(self, id: GameId, now: Millis) -> Vec<Save> {
        self.set_deleted(id, None);
        self.prune(now, Some(id))
    }

    /// Holds each group to its bound, but spares one game. An unfinished game that is pushed out
    /// is deleted, so that it can be brought back, and is returned, so that the player can be told.
    pub fn prune(self, now: Millis, spared: Option<GameId>) -> Vec<Save> {
        let mut saves = self.all();
        let mut pushed_out = Vec::new();
        for (group, bound) in Group::BOUNDS {
            let mut members: Vec<_> = saves.iter_mut().filter(|it| it.group() == group).collect();
            // The spared game counts as the latest, and a deleted one is as old as its deletion.
            members.sort_by_cached_key(|save| match save.document.deleted {
                _ if Some(save.id) == spared => Reverse(Millis::MAX),
                deleted => Reverse(deleted.unwrap_or(save.document.at)),
            });
            for (place, save) in members.into_iter().enumerate() {
                if place >= bound && save.is_unfinished() {
                    save.document.deleted = Some(now);
                    self.write(save);
                    pushed_out.push(save.clone());
                } else if place >= bound || save.document.has_expired(now) {
                    self.store.set(&save.key, None);
                }
            }
        }
        pushed_out
    }

    pub(super) fn key(self, id: GameId) -> String {
        format!("{}.{id}", self.kind)
    }

    /// Those that are made from an id come first.
    pub(super) fn keys(self) -> Vec<String> {
        let keys = self.store.keys().into_iter().filter(|key| is_save_key(self.kind, key));
        let (new, old): (Vec<_>, Vec<_>) = keys.partition(|key| id_in(self.kind, key).is_some());
        [new, old].concat()
    }

    /// What can't be read is set aside.
    pub(super) fn read(self, key: &str) -> Option<Save> {
        let text = self.store.get(key)?;
        let set_aside = |damage| self.store.set_aside(key, &text, damage);
        let document = Revised::parse(&text).map_err(set_aside).ok()?;
        Some(match id_in(self.kind, key).or(document.game.id) {
            Some(id) => Save { id, key: key.to_owned(), document },
            None => migration::convert(self, key, &text, document),
        })
    }

    pub(super) fn write(self, save: &Save) {
        self.store.set(&save.key, Some(&save.document.text()));
    }

    fn set_deleted(self, id: GameId, deleted: Option<Millis>) {
        if let Some(mut save) = self.find(id) {
            save.document.deleted = deleted;
            self.write(&save);
        }
    }
}

/// Whether a key holds a save of this kind, from this release or an earlier one.
pub(crate) fn is_save_key(kind: &str, key: &str) -> bool {
    id_in(kind, key).is_some() || migration::link_in(kind, key).is_some()
}

pub(super) fn id_in(kind: &str, key: &str) -> Option<GameId> {
    GameId::parse(key.strip_prefix(kind)?.strip_prefix('.')?)
}
