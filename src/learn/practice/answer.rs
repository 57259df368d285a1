//! What a player was asked, and how they did.

use serde::{Deserialize, Serialize};

use super::card::CARDS_KEPT;
use super::schedule::Memory;
use super::{CardId, Idea};
use crate::common::stored::{Content, Entry, Logged, Stored};
use crate::common::{Date, GameId, Millis};
use crate::learn::Fault;

/// These stay whatever they are about, so that a day's practice is always whole.
const LATEST_KEPT: usize = 100;

/// How long a card from a long pause may take.
pub(crate) const QUICK_SECONDS: u64 = 10;

/// One thing to solve.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Task {
    Card { id: CardId, image: u8 },
    Drill { idea: Idea, seed: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Grade {
    /// A wrong move was tried, or the answer was asked for.
    Missed,
    Slow,
    Right,
    /// It couldn't be set up.
    Skipped,
}

/// The first outcome of a task on one day. It holds the card's schedule from then on, so the latest
/// answer to a card is all that is needed of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Answer {
    pub date: Date,
    pub task: Task,
    pub grade: Grade,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) memory: Option<Memory>,
    /// When the card comes back. One that is learnt doesn't.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub due: Option<Date>,
}

/// How many were right at the first try, and of how many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    pub right: usize,
    pub total: usize,
}

impl Task {
    pub fn card(&self) -> Option<CardId> {
        match *self {
            Self::Card { id, .. } => Some(id),
            Self::Drill { .. } => None,
        }
    }
}

impl Grade {
    /// The grade of a solution with no miss. Time counts only where it was the fault.
    pub fn of_solution(fault: Option<Fault>, time: Millis) -> Self {
        let is_slow = fault == Some(Fault::Slow) && time > 1_000 * QUICK_SECONDS;
        if is_slow { Self::Slow } else { Self::Right }
    }
}

impl Answer {
    pub fn has_retired_its_card(&self) -> bool {
        self.task.card().is_some() && self.due.is_none()
    }

    pub(super) fn line_id(&self) -> GameId {
        super::line_id(&match &self.task {
            Task::Card { id, .. } => format!("{} {}", self.date, id.0),
            Task::Drill { seed, .. } => format!("{} {seed}", self.date),
        })
    }
}

impl Score {
    pub fn of<'a>(answers: impl IntoIterator<Item = &'a Answer>) -> Self {
        let counted = answers.into_iter().filter(|answer| answer.grade != Grade::Skipped);
        counted.fold(Self { right: 0, total: 0 }, |Self { right, total }, answer| Self {
            right: right + usize::from(answer.grade != Grade::Missed),
            total: total + 1,
        })
    }
}

impl Stored for Answer {
    const KEY: &'static str = "practice.answers";
}

impl Logged for Answer {
    const CONTENT: Content = Content::Answers;

    /// A card that lost its last answer would seem new. Before a card is pushed out, only those
    /// that were kept beside it and those that push it can be answered, so twice their bound is enough.
    fn keep(entries: &[Entry<Self>]) -> Vec<bool> {
        let mut keep = vec![false; entries.len()];
        let mut cards = Vec::new();
        for (place, entry) in entries.iter().enumerate().rev() {
            let is_wanted = |id: &CardId| cards.len() < 2 * CARDS_KEPT && !cards.contains(id);
            let last_of = entry.data.task.card().filter(is_wanted);
            keep[place] = last_of.is_some() || place + LATEST_KEPT >= entries.len();
            cards.extend(last_of);
        }
        keep
    }
}
