//! Finished games, and the records and streaks that come from them.

use serde::{Deserialize, Serialize};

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
}

impl Finished {
    /// Whether its time and speed are compared with the best.
    pub fn can_set_record(&self) -> bool {
        self.won && !self.helped
    }
}

/// The field, flags (1 won, 2 helped, 4 no-guess), time, 3BV and clicks.
type Packed = (Field, u8, Millis, u32, u32);

impl From<Packed> for Finished {
    fn from((field, flags, time, bbbv, clicks): Packed) -> Self {
        Self {
            category: Category { field, no_guess: flags & 4 != 0 },
            won: flags & 1 != 0,
            helped: flags & 2 != 0,
            score: Score { time, bbbv, clicks },
        }
    }
}

impl From<Finished> for Packed {
    fn from(Finished { category, won, helped, score }: Finished) -> Self {
        let flags = u8::from(won) | u8::from(helped) << 1 | u8::from(category.no_guess) << 2;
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
            let best = Summary::of(entries, category);
            let mut streak = Vec::new();
            let mut holds_record = false;
            let mut unclaimed = best;
            for (index, Entry { data: game, .. }) in entries.iter().enumerate() {
                if game.category != category {
                    continue;
                }
                if game.can_set_record() {
                    streak.push(index);
                    holds_record |= unclaimed.claim(game.score, streak.len());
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

    /// In per cent.
    pub fn win_rate(self) -> Option<usize> {
        (self.wins * 100 + self.games / 2).checked_div(self.games)
    }

    /// Whether this win holds one of these records. It is then removed, so that a later tie doesn't
    /// hold it too.
    fn claim(&mut self, score: Score, streak: usize) -> bool {
        let before = *self;
        self.best_time.take_if(|best| *best == score.time);
        self.best_speed.take_if(|best| Some(*best) == score.speed());
        if self.best_streak == streak {
            self.best_streak = 0;
        }
        *self != before
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Random;
    use crate::common::stored::{read_entry, write_entry};

    const EXPERT: Category = Category { field: Field::EXPERT, no_guess: false };

    fn entry(category: Category, won: bool, helped: bool, time: Millis) -> Entry<Finished> {
        let score = Score { time, bbbv: 150, clicks: 200 };
        Entry { at: 0, data: Finished { category, won, helped, score } }
    }

    #[test]
    fn a_version_1_entry_still_reads() {
        let line = r#"{"version":1,"at":1798156800000,"data":[[30,16,99],5,61250,150,200]}"#;
        let game = entry(Category { no_guess: true, ..EXPERT }, true, false, 61_250).data;
        assert_eq!(read_entry(line), Ok(Entry { at: 1_798_156_800_000, data: game }));
        assert_eq!(write_entry(1_798_156_800_000, &game), line);
    }

    #[test]
    fn speed_and_efficiency_are_bbbv_by_the_second_and_by_the_click() {
        let score = Score { time: 61_250, bbbv: 150, clicks: 140 };
        assert_eq!((score.speed(), score.efficiency()), (Some(245), Some(107)));
        assert_eq!(Score { time: 0, ..score }.speed(), None);
    }

    #[test]
    fn a_win_with_help_counts_but_sets_no_record() {
        let entries = [
            entry(EXPERT, true, false, 100_000),
            entry(EXPERT, true, true, 1_000),
            entry(Category { no_guess: true, ..EXPERT }, false, false, 1_000),
            entry(EXPERT, true, false, 75_000),
            entry(EXPERT, false, true, 500),
            entry(EXPERT, true, false, 90_000),
        ];
        let summary = Summary::of(&entries, EXPERT);
        assert_eq!((summary.games, summary.win_rate()), (5, Some(80)));
        assert_eq!((summary.streak, summary.best_streak), (1, 2));
        assert_eq!((summary.best_time, summary.best_speed), (Some(75_000), Some(200)));
    }

    #[test]
    fn a_new_best_is_a_counted_win_that_beats_all_before_it() {
        let entries = [
            entry(EXPERT, false, false, 1_000),
            entry(EXPERT, true, false, 90_000),
            entry(EXPERT, true, false, 90_000),
            entry(EXPERT, true, true, 2_000),
            entry(EXPERT, true, false, 80_000),
        ];
        let is_best =
            [0, 1, 2, 3, 4].map(|place| is_new_best(&entries, place, entries[place].data));
        assert_eq!(is_best, [false, true, false, false, true]);
        // The game was counted as a loss, and a copy of it was then won.
        assert!(!is_new_best(&entries, 0, entries[4].data));
    }

    #[test]
    fn trimming_bounds_the_history_and_changes_no_record() {
        let mut random = Random::new(1);
        let kinds = [EXPERT, Category { field: Field::BEGINNER, no_guess: true }];
        // The oldest games are the best, so the records are among those that would be dropped.
        let entries: Vec<_> = (0..3 * LIMIT)
            .map(|index| {
                let won = random.below(10) < if index < LIMIT { 7 } else { 3 };
                let time = (1_000 + index + random.below(5_000)) as Millis;
                entry(kinds[random.below(2)], won, random.below(5) == 0, time)
            })
            .collect();
        let keep = Finished::keep(&entries);
        let kept: Vec<_> = entries
            .iter()
            .zip(keep)
            .filter(|(_, keep)| *keep)
            .map(|(entry, _)| entry.clone())
            .collect();
        assert!((LIMIT + 1..LIMIT + 200).contains(&kept.len()), "{}", kept.len());
        for category in kinds {
            let records = |entries| Summary { games: 0, wins: 0, ..Summary::of(entries, category) };
            assert_eq!(records(&kept), records(&entries));
        }
    }
}
