//! Each kind of mistake, game by game.

use std::cmp::Reverse;

use super::reviewed::{GAMES_LOOKED_AT, Tally};
use super::{Reviewed, Trend, Unreviewed};
use crate::common::Millis;
use crate::common::stored::Entry;
use crate::learn::Fault;

/// The games that a sentence is about.
const RECENT: usize = 5;

/// What the latest reviews of one game show.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Habits {
    /// When each game was played, oldest first.
    pub played: Vec<Millis>,
    /// How many of those are the player's very last. It is 0 while the last one awaits its review.
    pub recent: usize,
    /// The commonest in the recent games first.
    pub series: Vec<Series>,
}

/// One kind of mistake.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Series {
    pub lesson: Option<String>,
    pub fault: Fault,
    /// In each of [`Habits::played`].
    pub counts: Vec<u8>,
    /// In the [`Habits::recent`] games together.
    pub recently: usize,
    pub trend: Option<Trend>,
}

impl Habits {
    pub fn of(game: &str, reviews: &[Entry<Reviewed>], waiting: &[Unreviewed]) -> Self {
        let its_own = reviews.iter().filter(|entry| entry.data.game == game);
        let mut games: Vec<(Millis, &Vec<Tally>)> =
            its_own.filter_map(|entry| Some((entry.at, entry.data.mistakes.as_ref()?))).collect();
        games.sort_by_key(|&(at, _)| at);
        let games = &games[games.len().saturating_sub(GAMES_LOOKED_AT)..];
        let latest_gap = waiting.iter().filter(|it| it.game == game).map(|it| it.at).max();
        let recent = games.iter().filter(|(at, _)| Some(*at) > latest_gap).count().min(RECENT);

        let mut series: Vec<Series> = Vec::new();
        for (place, (_, tallies)) in games.iter().enumerate() {
            for Tally(lesson, fault, times) in *tallies {
                let known = series.iter().position(|it| (&it.lesson, &it.fault) == (lesson, fault));
                let kind = known.unwrap_or_else(|| {
                    let (lesson, counts) = (lesson.clone(), vec![0; games.len()]);
                    series.push(Series { lesson, fault: *fault, counts, recently: 0, trend: None });
                    series.len() - 1
                });
                series[kind].counts[place] = *times;
            }
        }
        let kinds = series.len();
        for it in &mut series {
            it.recently = sum(&it.counts[games.len() - recent..]);
            it.trend = Trend::of(&it.counts, kinds);
        }
        series.sort_by_key(|it| (it.lesson.is_none(), Reverse((it.recently, it.total()))));
        Self { played: games.iter().map(|&(at, _)| at).collect(), recent, series }
    }
}

impl Series {
    pub fn total(&self) -> usize {
        sum(&self.counts)
    }
}

pub(super) fn sum(counts: &[u8]) -> usize {
    counts.iter().copied().map(usize::from).sum()
}
