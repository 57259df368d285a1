//! What is kept of how a game was played.
//!
//! The times of its clicks are in its save, and are written with each move. The pointer's path is
//! several times as long, so it is in the database, in a [`Recording`]. A game that enters the
//! history leaves its mines and clicks there too, and its replay then outlives its save.

#[cfg(test)]
pub(super) mod tests;
mod trace;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub(super) use self::trace::Trace;
use super::history::{Finished, personal_bests};
use super::reducer::Game;
use super::replay::{Replay, Track};
use crate::common::saves::{Recorded, Saves};
use crate::common::store::Store;
use crate::common::stored::{self, Envelope, Stored};
use crate::common::{GameId, Millis};

/// How many of the history's latest games keep their replays.
pub(super) const REPLAYS_KEPT: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Recording {
    pub path: Track,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub finish: Option<Finish>,
}

/// A game as the history counted it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Finish {
    /// From the start of 1970.
    pub at: Millis,
    pub result: Finished,
    /// The mines and the clicks, with no path.
    pub replay: Replay,
}

impl Finish {
    /// The end of a game, if it is one that enters the history and its clicks were timed.
    pub fn of(game: &Game, at: Millis) -> Option<Self> {
        Some(Self { at, result: game.finished()?, replay: game.replay()? })
    }
}

impl Recording {
    /// Adds the part of `later` that this lacks, so adding it twice changes nothing. The first
    /// finish stays, as it does in the history.
    pub fn joined(mut self, later: Self) -> Self {
        let end = self.end();
        for &event in later.path.events().iter().filter(|event| Some(event.time) > end) {
            self.path.push(event);
        }
        Self { finish: self.finish.or(later.finish), ..self }
    }

    fn end(&self) -> Option<Millis> {
        self.path.events().last().map(|event| event.time)
    }
}

impl Stored for Recording {
    const KEY: &'static str = "mines.replay";
}

impl Recorded for Recording {
    fn wanted(store: &dyn Store) -> BTreeSet<GameId> {
        let saved = Saves::of::<Game>(store).all().into_iter().map(|save| save.id.original());
        let mut wanted: BTreeSet<GameId> = saved.collect();
        let (mut entries, mut games) = (Vec::new(), Vec::new());
        for line in store.get(Finished::KEY).unwrap_or_default().lines() {
            match stored::read_result::<Finished>(line) {
                Ok((entry, game)) => {
                    entries.push(entry);
                    games.push(game);
                }
                // A later release may have written it, and it may be a personal best.
                Err(_) => wanted.extend(Envelope::parse(line).ok().and_then(|line| line.id)),
            }
        }
        wanted.extend(games.iter().rev().take(REPLAYS_KEPT).flatten());
        wanted.extend(personal_bests(&entries).into_iter().filter_map(|place| games[place]));
        wanted
    }

    /// Where two devices finished one game, each keeps the replay of its own result.
    fn replaces(&self, ours: &Self) -> bool {
        ours.finish.is_none() && (self.finish.is_some() || self.end() > ours.end())
    }
}
