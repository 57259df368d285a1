//! Finished games, and the records and streaks that come from them.

mod losses;
#[cfg(test)]
mod tests;
mod times;

use serde::{Deserialize, Serialize};

pub(crate) use self::losses::{record_verdict, unjudged_loss};
use self::times::personal_bests_in;
pub(crate) use self::times::{average, best_times, personal_bests};
use super::reducer::Category;
use super::rules::Field;
use crate::common::Millis;
use crate::common::stored::{Entry, Logged, Stored, latest};

/// How many games the history holds, besides those that its records rest on.
const LIMIT: usize = 10_000;

/// The figures of competitive play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// From the first open to the last, while the page was in view.
    pub time: Millis,
    /// The 3BV that was cleared: all of the board's, after a win.
    pub bbbv: u32,
    /// Every open, chord and mark, whether or not it did anything.
    pub clicks: u32,
}

impl Score {
    /// 3BV a second, in hundredths. A game of one click has none.
    pub fn speed(self) -> Option<u64> {
        (u64::from(self.bbbv) * 100_000).saturating_add(self.time / 2).checked_div(self.time)
    }

    /// 3BV a click, in per cent. Chords can take it past 100.
    pub fn efficiency(self) -> Option<u64> {
        let clicks = u64::from(self.clicks);
        (u64::from(self.bbbv) * 100 + clicks / 2).checked_div(clicks)
    }
}

/// A game's entry in the history. Only a game on a board that the player hadn't seen has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Packed", into = "Packed")]
#[non_exhaustive]
pub struct Finished {
    /// The games that it is compared with.
    pub category: Category,
    /// Whether the board was cleared.
    pub won: bool,
    /// Whether the player had a hint, the odds or an export of the mines.
    pub helped: bool,
    /// Its figures.
    pub score: Score,
    /// Why it was lost, once the coach has said.
    pub(crate) cause: Option<Cause>,
}

/// Its number is the one that is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// A cell was safe, or the mine could be proven.
    Error = 8,
    /// The player had to guess.
    BadLuck = 16,
    Unclear = 24,
}

impl Finished {
    /// Whether its time and speed are compared with the best.
    pub fn can_set_record(&self) -> bool {
        self.won && !self.helped
    }
}

/// The field, flags (1 won, 2 helped, 4 no-guess, and a [`Cause`]), time, 3BV and clicks.
type Packed = (Field, u8, Millis, u32, u32);

impl From<Packed> for Finished {
    fn from((field, flags, time, bbbv, clicks): Packed) -> Self {
        Self {
            category: Category { field, no_guess: flags & 4 != 0 },
            won: flags & 1 != 0,
            helped: flags & 2 != 0,
            score: Score { time, bbbv, clicks },
            cause: [Cause::Error, Cause::BadLuck, Cause::Unclear]
                .into_iter()
                .find(|&cause| flags & 24 == cause as u8),
        }
    }
}

impl From<Finished> for Packed {
    fn from(Finished { category, won, helped, score, cause }: Finished) -> Self {
        let flags = u8::from(won) | u8::from(helped) << 1 | u8::from(category.no_guess) << 2;
        let flags = flags | cause.map_or(0, |cause| cause as u8);
        (category.field, flags, score.time, score.bbbv, score.clicks)
    }
}

impl Stored for Finished {
    const KEY: &'static str = "mines.history";
}

impl Logged for Finished {
    /// A record is kept with its whole streak and the loss that ended it, so that old wins never
    /// join up into a streak that wasn't played.
    fn keep(entries: &[Entry<Self>]) -> Vec<bool> {
        let mut keep = latest(entries.len(), LIMIT);
        for category in categories(&entries[..entries.len().saturating_sub(LIMIT)]) {
            let bests = personal_bests_in(entries, category);
            let mut streak = Vec::new();
            let mut holds_record = false;
            // It is taken by the first streak that reaches it, so that a later tie isn't kept too.
            let mut best_streak = Some(Summary::of(entries, category).best_streak);
            for (index, Entry { data: game, .. }) in entries.iter().enumerate() {
                if game.category != category {
                    continue;
                }
                if game.can_set_record() {
                    streak.push(index);
                    holds_record |= best_streak.take_if(|best| *best == streak.len()).is_some()
                        || bests.contains(&index);
                } else if !game.won {
                    keep[index] |= holds_record;
                    streak.drain(..).for_each(|win| keep[win] |= holds_record);
                    holds_record = false;
                }
            }
            streak.into_iter().for_each(|win| keep[win] |= holds_record);
        }
        keep
    }
}

/// Whether this finish is the one that the history counted at `place`, and beat every time before it.
pub(crate) fn is_new_best(entries: &[Entry<Finished>], place: usize, game: Finished) -> bool {
    let best_before = Summary::of(&entries[..place], game.category).best_time;
    entries[place].data == game
        && game.can_set_record()
        && best_before.is_none_or(|best| game.score.time < best)
}

/// Each category that was played, the latest first.
pub(crate) fn categories(entries: &[Entry<Finished>]) -> Vec<Category> {
    let mut categories = Vec::new();
    for entry in entries.iter().rev() {
        if !categories.contains(&entry.data.category) {
            categories.push(entry.data.category);
        }
    }
    categories
}

/// One category's history. A win with help counts as a win, but it sets no record, and it neither
/// lengthens nor ends a streak.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Summary {
    pub games: usize,
    pub wins: usize,
    /// The losses by each cause.
    pub errors: usize,
    pub bad_luck: usize,
    pub streak: usize,
    pub best_streak: usize,
    pub best_time: Option<Millis>,
    pub best_speed: Option<u64>,
}

impl Summary {
    pub fn of(entries: &[Entry<Finished>], category: Category) -> Self {
        let mut summary = Self::default();
        for Entry { data: game, .. } in
            entries.iter().filter(|entry| entry.data.category == category)
        {
            summary.games += 1;
            summary.wins += usize::from(game.won);
            summary.errors += usize::from(game.cause == Some(Cause::Error));
            summary.bad_luck += usize::from(game.cause == Some(Cause::BadLuck));
            if game.can_set_record() {
                let time = game.score.time;
                summary.streak += 1;
                summary.best_streak = summary.best_streak.max(summary.streak);
                summary.best_time = Some(summary.best_time.map_or(time, |best| best.min(time)));
                summary.best_speed = summary.best_speed.max(game.score.speed());
            } else if !game.won {
                summary.streak = 0;
            }
        }
        summary
    }

    /// The losses that the coach never saw, or found too hard to count.
    pub fn unjudged(self) -> usize {
        (self.games - self.wins).saturating_sub(self.errors + self.bad_luck)
    }

    /// In per cent.
    pub fn win_rate(self) -> Option<usize> {
        (self.wins * 100 + self.games / 2).checked_div(self.games)
    }
}
