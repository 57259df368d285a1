//! Saved games. Each has an id and a key of its own, so that none is ever written over by another.
//!
//! A link is only a starting point. A save notes the link that led to it, and following a link
//! resumes the latest such save. `docs/formats.md` has the stored form.

mod list;
mod migration;
mod open;
mod recorded;
#[cfg(test)]
pub(super) mod tests;

use serde::{Deserialize, Serialize};

pub(crate) use self::list::{GAMES_KEPT, Save, Saves, is_save_key};
pub(crate) use self::open::{Found, OpenGame, Update};
pub(crate) use self::recorded::{Recorded, recorded_game};
use super::stored::{self, Logged, Stored};
use super::{Date, GameId, Millis, Params, Reducer};

/// The state of a game that can be saved. Its [`Stored::KEY`] is its route, then `.game`.
pub(crate) trait Saved: Reducer + Stored + Clone + 'static {
    /// An entry of this game's history.
    type Result: Logged;

    fn route() -> &'static str {
        route_of(Self::KEY)
    }

    fn progress(&self) -> Progress;

    /// The entry for the history, if the game counts. It is asked for once, at the first finish.
    fn result(&self) -> Option<Self::Result>;

    /// How it stands, if the game is a daily. Its first finish is the daily's result.
    fn daily(&self) -> Option<DailyScore>;

    /// The action that makes an unfinished daily or challenge a retry, because the player has seen
    /// some of it in another game. It must not be play.
    fn on_seen_elsewhere() -> Self::Action;

    /// The action for this game if another has been played to its end on the same board, where that
    /// gives more away than a look does. It must not be play.
    fn on_ended_elsewhere(&self) -> Option<Self::Action> {
        None
    }

    /// A link that is the same for all games on this board, whatever link led to them.
    fn board_link(&self) -> Option<Params> {
        None
    }

    /// Whether this is a challenge that isn't marked as a retry.
    fn is_first_try_at_challenge(&self) -> bool {
        false
    }

    /// Puzzles are kept apart from games, so that they push none out.
    fn is_puzzle(&self) -> bool {
        false
    }

    /// This fresh game, for a player who has already played `earlier` from the same link.
    fn after_seeing(self, _earlier: &Self) -> Self {
        self
    }

    /// The action that stops the game's clock when the page is hidden, and starts it again.
    fn on_visibility(&self, _is_visible: bool, _now: Millis) -> Option<Self::Action> {
        None
    }

    /// The keys of the attachments in the database that this game needs.
    fn attachments(&self) -> Vec<String> {
        Vec::new()
    }

    /// Adds what only its link knew to a save from before games had ids.
    fn upgrade(self, _link: &Params) -> Self {
        self
    }

    /// Whether a save from before games had ids is already in the history. A game that can be
    /// undone may have finished without being over now.
    fn has_finished(&self) -> bool {
        self.progress() == Progress::Over
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Progress {
    /// No move has been made.
    #[default]
    Fresh,
    Playing,
    Over,
}

/// What a game adds to a `DailyResult`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DailyScore {
    pub date: Date,
    pub won: bool,
    pub score: u32,
    pub retry: bool,
}

/// What a save says beside its data, where the shell can read it without the game's code.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct GameInfo {
    id: Option<GameId>,
    /// The [`link_hash`] of the link that led to it. A link can hold a whole word list.
    link: u64,
    /// The [`link_hash`] of its [`Saved::board_link`].
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<u64>,
    pub progress: Progress,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    puzzle: bool,
    /// It has finished once, and that was its result.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    counted: bool,
    /// The day of its first move.
    #[serde(skip_serializing_if = "Option::is_none")]
    begun: Option<Date>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub attachments: Vec<String>,
    /// The link of a save from before games had ids, until [`Saved::upgrade`] has been saved.
    #[serde(skip_serializing_if = "Option::is_none")]
    old_link: Option<String>,
}

impl GameInfo {
    pub fn is_absent(&self) -> bool {
        self.id.is_none()
    }
}

/// Who writes, and when.
pub(crate) struct Stamp {
    /// From the start of 1970.
    pub now: Millis,
    pub today: Date,
    /// Tells this browser from all others.
    pub device: String,
}

/// The route of the game that a key belongs to: `mines`, for `mines.game`.
pub(crate) fn route_of(key: &str) -> &str {
    key.split_once('.').map_or(key, |(route, _)| route)
}

fn link_hash(link: &Params) -> u64 {
    stored::fingerprint(&link.to_string())
}
