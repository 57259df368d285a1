//! The times of unaided wins: the best of them, and their averages.

use std::collections::BTreeSet;

use super::{Finished, Summary, categories};
use crate::common::Millis;
use crate::common::stored::Entry;
use crate::mines::reducer::Category;

const BEST_TIMES: usize = 10;

/// The places in the history of a category's best times, the best first. A tie goes to the earlier.
pub(crate) fn best_times(entries: &[Entry<Finished>], category: Category) -> Vec<usize> {
    let mut places: Vec<_> = wins(entries, category).map(|(place, _)| place).collect();
    places.sort_by_key(|&place| entries[place].data.score.time);
    places.truncate(BEST_TIMES);
    places
}

/// The mean time of the latest `count` wins, once there are that many.
pub(crate) fn average(
    entries: &[Entry<Finished>],
    category: Category,
    count: usize,
) -> Option<Millis> {
    let latest = wins(entries, category).rev().take(count);
    let times: Vec<_> = latest.map(|(_, win)| win.score.time).collect();
    let total = times.iter().fold(0, |total: Millis, &time| total.saturating_add(time));
    total.checked_div(count as Millis).filter(|_| times.len() == count)
}

/// The places of every category's [`personal_bests_in`].
pub(crate) fn personal_bests(entries: &[Entry<Finished>]) -> BTreeSet<usize> {
    categories(entries).into_iter().flat_map(|it| personal_bests_in(entries, it)).collect()
}

/// The places of the best times, of the best 3BV/s, and of each win that was the best time when it
/// was made.
pub(super) fn personal_bests_in(
    entries: &[Entry<Finished>],
    category: Category,
) -> BTreeSet<usize> {
    let mut places = BTreeSet::from_iter(best_times(entries, category));
    let (mut best_time, mut best_speed) = (Millis::MAX, Summary::of(entries, category).best_speed);
    for (place, Finished { score, .. }) in wins(entries, category) {
        let is_fastest = best_speed.take_if(|best| Some(*best) == score.speed()).is_some();
        if is_fastest || score.time < best_time {
            places.insert(place);
        }
        best_time = best_time.min(score.time);
    }
    places
}

fn wins(
    entries: &[Entry<Finished>],
    category: Category,
) -> impl DoubleEndedIterator<Item = (usize, Finished)> {
    let games = entries.iter().map(|entry| entry.data).enumerate();
    games.filter(move |(_, game)| game.category == category && game.can_set_record())
}
