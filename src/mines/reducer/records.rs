//! What counts as help, what enters the history, and what can set a record.

use super::{Export, Game, Source};
use crate::mines::history::{Finished, Score};
use crate::mines::rules::{Status, Tile};

impl Game {
    /// Whether the coach has anything to say. Before a first click that is sure to be safe, and
    /// after the end, it has not.
    pub fn allows_help(&self) -> bool {
        let can_lose = self.position().layout().is_some() && self.start_cell().is_none();
        can_lose && self.status() == Status::Playing
    }

    /// Whether the time of a win would stand, as a best time or as the day's result.
    pub fn can_set_record(&self) -> bool {
        self.source != Source::Known && !self.helped && !self.retry
    }

    /// Whether the player had seen some of this board before.
    pub(crate) fn is_retry(&self) -> bool {
        self.retry
    }

    pub(crate) fn is_helped(&self) -> bool {
        self.helped
    }

    /// The figures as of the last move.
    pub fn score(&self) -> Score {
        let position = self.position();
        let is_open = |cell| matches!(position.tiles()[cell], Tile::Open(_));
        let bbbv = position.layout().map_or(0, |layout| layout.cleared(&is_open).bbbv);
        Score { time: self.time.elapsed(0), bbbv: bbbv as u32, clicks: self.clicks }
    }

    /// The game's entry in the history, if it is over and its board was random and unseen.
    pub fn finished(&self) -> Option<Finished> {
        let was_unseen = self.source == Source::Random && !self.retry;
        (was_unseen && self.status() != Status::Playing).then(|| Finished {
            category: self.category(),
            won: self.status() == Status::Won,
            helped: self.helped,
            score: self.score(),
            cause: None,
        })
    }

    /// Whether passing the board on in this way would turn an unaided game into an aided one.
    pub(crate) fn counts_as_help(&self, export: Export) -> bool {
        let shows_mines = !matches!((export, self.source), (Export::Link, Source::Daily(_)));
        let has_hidden_mines =
            self.position().layout().is_some() && self.status() == Status::Playing;
        shows_mines && has_hidden_mines && !self.helped
    }

    /// This fresh game, for a player who remembers `earlier`. New random mines owe it nothing.
    pub(super) fn knowing(mut self, earlier: &Self) -> Self {
        if self.source != Source::Random && self.source == earlier.source {
            let is_over = earlier.status() != Status::Playing;
            self.helped = earlier.helped || is_over;
            self.retry = self.helped || earlier.retry || earlier.is_under_way();
        }
        self
    }

    /// Play goes on, or starts again, after an end that showed every mine.
    pub(super) fn mark_mines_seen(&mut self) {
        self.helped = true;
        self.retry = true;
    }
}
