//! The solo games that a player has finished.

use serde::{Deserialize, Serialize};

use super::coach::Review;
use super::reducer::Game;
use super::rules::MAX_CARDS;
use crate::common::Millis;
use crate::common::stored::{self, Entry, Logged, Stored};

const KEPT: usize = 10_000;
/// How many of the latest games the chart shows, and how many the average covers.
const CHARTED: usize = 100;
const AVERAGED: usize = 10;

/// It is stored as `[cards, turns, time, lost]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[u64; 4]", into = "[u64; 4]")]
pub(crate) struct Played {
    pub cards: usize,
    pub turns: usize,
    pub time: Millis,
    /// The tenths of a turn lost to lapses, which measures memory apart from luck.
    pub lost: u32,
}

/// The records of one size. They may come from two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Best {
    pub turns: usize,
    pub time: Millis,
}

/// What the history says about one size.
pub(crate) struct Statistics {
    pub games: usize,
    pub best: Best,
    /// The tenths of a turn that lapses have cost in an average game lately.
    pub recently_lost: u32,
    /// The games to chart, oldest first.
    pub latest: Vec<Entry<Played>>,
}

impl Played {
    /// The entry for a game, if it is over and counts.
    pub fn of(game: &Game) -> Option<Self> {
        (game.is_over() && game.counts()).then(|| Self {
            cards: game.table().size().area(),
            turns: game.turns(),
            time: game.clock().elapsed(0),
            lost: Review::of(game.timeline()).lost,
        })
    }
}

impl Best {
    pub fn of(history: &[Entry<Played>], cards: usize) -> Option<Self> {
        let games = || history.iter().map(|entry| entry.data).filter(|game| game.cards == cards);
        Some(Self {
            turns: games().map(|game| game.turns).min()?,
            time: games().map(|game| game.time).min()?,
        })
    }
}

impl Statistics {
    pub fn of(history: &[Entry<Played>], cards: usize) -> Option<Self> {
        let best = Best::of(history, cards)?;
        let games: Vec<_> = history.iter().filter(|game| game.data.cards == cards).collect();
        let latest = |count| games[games.len().saturating_sub(count)..].iter().copied();
        let lost: u32 = latest(AVERAGED).map(|game| game.data.lost).sum();
        Some(Self {
            games: games.len(),
            best,
            recently_lost: lost / latest(AVERAGED).len() as u32,
            latest: latest(CHARTED).cloned().collect(),
        })
    }
}

/// Whether the entry at `place` has fewer turns or a better time than any of its size before it.
/// A first game has no record to break.
pub(crate) fn breaks_record(history: &[Entry<Played>], place: usize) -> bool {
    let game = history[place].data;
    let best = Best::of(&history[..place], game.cards);
    best.is_some_and(|best| game.turns < best.turns || game.time < best.time)
}

/// The numbers of cards that have been played, and `also`, from the smallest up.
pub(crate) fn sizes(history: &[Entry<Played>], also: usize) -> Vec<usize> {
    let is_listed =
        |&size: &usize| size == also || history.iter().any(|game| game.data.cards == size);
    (2..=MAX_CARDS.into()).filter(is_listed).collect()
}

impl Stored for Played {
    const KEY: &'static str = "pairs.history";
}

impl Logged for Played {
    /// The latest games, and each older one that set a record.
    fn keep(entries: &[Entry<Self>]) -> Vec<bool> {
        let mut keep = stored::latest(entries.len(), KEPT);
        let mut bests = [Best { turns: usize::MAX, time: Millis::MAX }; MAX_CARDS as usize + 1];
        for (keep, Entry { data: game, .. }) in keep.iter_mut().zip(entries) {
            let best = &mut bests[game.cards];
            *keep |= game.turns < best.turns || game.time < best.time;
            *best = Best { turns: best.turns.min(game.turns), time: best.time.min(game.time) };
        }
        keep
    }
}

impl TryFrom<[u64; 4]> for Played {
    type Error = &'static str;

    fn try_from([cards, turns, time, lost]: [u64; 4]) -> Result<Self, Self::Error> {
        let possible = (2..=MAX_CARDS.into()).contains(&cards)
            && (cards / 2..1_000_000).contains(&turns)
            && lost < 100_000_000;
        let game = Self { cards: cards as usize, turns: turns as usize, time, lost: lost as u32 };
        possible.then_some(game).ok_or("no game ends like that")
    }
}

impl From<Played> for [u64; 4] {
    fn from(game: Played) -> Self {
        [game.cards as u64, game.turns as u64, game.time, game.lost.into()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(cards: usize, turns: usize, time: Millis) -> Entry<Played> {
        Entry { at: 1_798_156_800_000, data: Played { cards, turns, time, lost: 34 } }
    }

    #[test]
    fn a_version_1_entry_still_reads() {
        let line = r#"{"version":1,"at":1798156800000,"data":[20,19,48200,34]}"#;
        let sample = entry(20, 19, 48_200);
        assert_eq!(stored::write_entry(sample.at, &sample.data), line);
        assert_eq!(stored::read_entry(line), Ok(sample));
        assert!(stored::read_entry::<Played>(&line.replace("[20,", "[2000,")).is_err());
    }

    #[test]
    fn each_size_has_its_own_fewest_turns_and_best_time() {
        let history = [entry(20, 19, 50), entry(12, 8, 10), entry(20, 22, 40)];
        assert_eq!(Best::of(&history, 20), Some(Best { turns: 19, time: 40 }));
        assert_eq!(Best::of(&history, 30), None);
    }

    #[test]
    fn a_record_is_fewer_turns_or_less_time_than_any_earlier_game_of_its_size() {
        let games =
            [(20, 19, 50), (12, 8, 10), (20, 19, 50), (20, 22, 40), (20, 18, 90), (20, 19, 45)];
        let history = games.map(|(cards, turns, time)| entry(cards, turns, time));
        let records: Vec<_> = (0..6).filter(|&place| breaks_record(&history, place)).collect();
        assert_eq!(records, [3, 4]);
    }

    #[test]
    fn a_full_history_drops_old_games_but_no_record() {
        let mut history = vec![entry(20, 19, 50), entry(20, 25, 60), entry(20, 22, 40)];
        history.extend(vec![entry(20, 30, 90); KEPT]);
        let keep = Played::keep(&history);
        assert_eq!(keep[..4], [true, false, true, true]);
    }
}
