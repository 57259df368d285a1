//! A game as it is stored.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Action, Game, Origin, Setup, Turn};
use crate::common::challenge::Attempt;
use crate::common::saves::{DailyScore, Progress, Saved};
use crate::common::stored::Stored;
use crate::common::{Cell, Millis, Params, Reducer, Stopwatch, Timeline};
use crate::pairs::challenge::Score;
use crate::pairs::deck::pictures_key;
use crate::pairs::history::Played;
use crate::pairs::rules::Table;

#[derive(Serialize, Deserialize)]
pub(super) struct StoredGame {
    setup: Setup,
    /// New in version 2. Version 1 always has its whole list in `setup`.
    #[serde(skip_serializing_if = "Option::is_none")]
    list: Option<Rc<str>>,
    origin: Origin,
    id: u32,
    timeline: Timeline<Table>,
    texts: Vec<String>,
    /// The cards of the unsettled turn, so that a reload is no way to peek.
    up: Vec<Cell>,
    clock: Stopwatch,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    target: Option<Attempt<Score>>,
}

impl Stored for Game {
    const KEY: &'static str = "pairs.game";
    /// Version 3 adds options to `setup`, each of which may be missing.
    const VERSION: u32 = 3;
}

impl Saved for Game {
    type Result = Played;

    fn progress(&self) -> Progress {
        match (self.has_begun(), self.is_over()) {
            (_, true) => Progress::Over,
            (true, false) => Progress::Playing,
            (false, false) => Progress::Fresh,
        }
    }

    fn result(&self) -> Option<Played> {
        Played::of(self)
    }

    fn daily(&self) -> Option<DailyScore> {
        let (date, score) = (self.daily_date()?, self.turns() as u32);
        Some(DailyScore { date, won: true, score, retry: self.is_retry() })
    }

    fn on_seen_elsewhere() -> Action {
        Action::SeenElsewhere
    }

    fn board_link(&self) -> Option<Params> {
        Some(self.deal_link()?.only(&["daily", "deal", "theme"]))
    }

    fn is_first_try_at_challenge(&self) -> bool {
        self.target.is_some() && !self.is_retry()
    }

    fn after_seeing(self, earlier: &Self) -> Self {
        let is_seen = earlier.has_begun() || earlier.is_retry();
        self.reduce(Action::SeenElsewhere).filter(|_| is_seen).unwrap_or(self)
    }

    fn on_visibility(&self, is_visible: bool, now: Millis) -> Option<Action> {
        Some(Action::Visible(is_visible, now))
    }

    fn attachments(&self) -> Vec<String> {
        let pictures = self.setup.pictures().map(|name| pictures_key(name));
        pictures.into_iter().chain(self.list_name.iter().map(Rc::to_string)).collect()
    }
}

impl From<Game> for StoredGame {
    fn from(game: Game) -> Self {
        let up = game.unsettled().to_vec();
        let Game {
            setup,
            list_name: list,
            origin,
            deal_id: id,
            timeline,
            texts,
            clock,
            target,
            ..
        } = game;
        Self { setup, list, origin, id, timeline, texts: texts.to_vec(), up, clock, target }
    }
}

impl TryFrom<StoredGame> for Game {
    type Error = &'static str;

    fn try_from(saved: StoredGame) -> Result<Self, Self::Error> {
        let StoredGame { setup, list, origin, id, timeline, texts, up, clock, target } = saved;
        let table = timeline.position();
        let (cards, most) = (table.size().area(), setup.dealt_deck().fit(setup.size).area());
        // A deal that is face up may have left rows out.
        let fits = if setup.face_up { cards <= most } else { cards == most };
        if !fits
            || setup.seats.len() != table.players().count()
            || ![0, cards].contains(&texts.len())
        {
            return Err("the options don't fit the cards");
        }
        let turn = match up[..] {
            _ if !up.iter().all(|&card| table.in_play(card)) => None,
            [] => Some(Turn::Idle),
            [card] => Some(Turn::One(card)),
            [a, b] if a != b => Some(Turn::Turning { pair: [a, b], waiting: Vec::new() }),
            _ => None,
        };
        let turn = turn.ok_or("those cards can't be face up")?;
        Ok(Self {
            setup,
            list_name: list,
            origin,
            deal_id: id,
            timeline,
            texts: texts.into(),
            turn,
            clock,
            target,
        })
    }
}

#[cfg(test)]
mod tests;
