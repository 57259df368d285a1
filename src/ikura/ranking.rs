//! The best rounds on this device.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::replay::Replay;
use crate::common::Millis;
use crate::common::stored::{Entry, Logged, Stored};

/// The rounds that the ranking shows at first.
pub(crate) const TOP: usize = 10;
/// It keeps more, so that an import of another device's best pushes none of this one's out.
const KEPT: usize = 50;
/// In UTF-16 units, as a text field counts.
pub(crate) const LONGEST_NAME: usize = 40;

/// A line of the ranking's log. A round is renamed by adding it again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Round {
    /// The id of its game. A round from before games had ids has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    /// From the start of 1970. It also tells the round from the others.
    pub ended: Millis,
    pub name: String,
    /// How often it has been renamed. Of two lines for one round, this picks the newer.
    pub renames: u32,
    pub score: u32,
    pub replay: Replay,
}

impl Round {
    /// It survives a renaming, so an import never takes a renamed round for another.
    pub fn id(&self) -> String {
        self.game.clone().unwrap_or_else(|| format!("ended {}", self.ended))
    }

    pub fn renamed(&self, name: String) -> Self {
        Self { name, renames: self.renames.saturating_add(1), ..self.clone() }
    }
}

impl Stored for Round {
    const KEY: &'static str = "ikura.ranking";
}

impl Logged for Round {
    fn subject(&self) -> Option<String> {
        Some(self.id())
    }

    fn keep(entries: &[Entry<Self>]) -> Vec<bool> {
        let ranked = best(entries);
        entries.iter().map(|entry| ranked.iter().any(|kept| std::ptr::eq(*kept, entry))).collect()
    }
}

/// The ranking, best first. Of two equal scores, the earlier stands higher.
pub(crate) fn best(entries: &[Entry<Round>]) -> Vec<&Entry<Round>> {
    let mut ranked: Vec<&Entry<Round>> = entries.iter().collect();
    ranked.sort_by_key(|entry| (entry.data.id(), Reverse((entry.data.renames, entry.at))));
    ranked.dedup_by_key(|entry| entry.data.id());
    ranked.sort_by_key(|entry| (Reverse(entry.data.score), entry.data.ended));
    ranked.truncate(KEPT);
    ranked
}

/// The round that ended at this time, and its place from 1.
pub(crate) fn place(entries: &[Entry<Round>], ended: Millis) -> Option<(usize, &Round)> {
    let rounds = best(entries).into_iter().map(|entry| &entry.data);
    (1..).zip(rounds).find(|(_, round)| round.ended == ended)
}

/// The best score of the rounds that ended before this time.
pub(crate) fn best_before(entries: &[Entry<Round>], ended: Millis) -> u32 {
    let earlier = entries.iter().filter(|entry| entry.data.ended < ended);
    earlier.map(|entry| entry.data.score).max().unwrap_or(0)
}

/// The best round that can be replayed. One from `seed` comes before any other.
pub(crate) fn rival(entries: &[Entry<Round>], seed: Option<u32>) -> Option<&Replay> {
    let mut replays: Vec<_> = best(entries).into_iter().map(|entry| &entry.data.replay).collect();
    replays.sort_by_key(|replay| Some(replay.seed) != seed);
    replays.into_iter().find(|replay| replay.controls().is_some())
}

/// `now`, or just after if a round has ended then.
pub(crate) fn free_time(entries: &[Entry<Round>], now: Millis) -> Millis {
    (now..).find(|time| entries.iter().all(|entry| entry.data.ended != *time)).unwrap_or(now)
}

/// The name that was written last, which a new round starts with.
pub(crate) fn last_name(entries: &[Entry<Round>]) -> String {
    let latest = entries.iter().max_by_key(|entry| entry.at);
    latest.map(|entry| entry.data.name.clone()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::stored::{append, read_entry};

    /// A stored round of version 1. A browser test watches the same one in wasm.
    const SAMPLE: &str = include_str!("../../tests/data/ikura/round.json");

    fn add(log: &mut String, now: Millis, score: u32) -> Round {
        let (ended, name) = (free_time(&entries(log), now), last_name(&entries(log)));
        let round =
            Round { game: None, ended, name, renames: 0, score, replay: Replay::new(0, &[]) };
        append(log, now, &round);
        round
    }

    fn entries(log: &str) -> Vec<Entry<Round>> {
        log.lines().map(|line| read_entry(line).unwrap()).collect()
    }

    fn order(log: &str) -> Vec<Millis> {
        best(&entries(log)).iter().map(|entry| entry.data.ended).collect()
    }

    #[test]
    fn the_fifty_best_stay_and_the_earlier_wins_a_tie() {
        let mut log = String::new();
        for (ended, score) in (1..).zip([5, 90, 20, 90, 40, 50, 60, 70, 80, 30, 10, 10]) {
            add(&mut log, ended, score);
        }
        assert_eq!(order(&log), [2, 4, 9, 8, 7, 6, 5, 10, 3, 11, 12, 1]);
        let place = |ended| place(&entries(&log), ended).map(|(place, _)| place);
        assert_eq!([place(11), place(12)], [Some(10), Some(11)]);
        assert_eq!([1, 2, 3].map(|ended| best_before(&entries(&log), ended)), [0, 5, 90]);
        for ended in 13..=52 {
            add(&mut log, ended, 100);
        }
        assert_eq!(order(&log)[40..], [2, 4, 9, 8, 7, 6, 5, 10, 3, 11]);
        assert_eq!(log.lines().count(), KEPT);
    }

    #[test]
    fn a_game_that_two_tabs_finish_at_once_has_one_place() {
        let mut log = String::new();
        let round = Round { game: Some("a".into()), ..add(&mut String::new(), 1, 50) };
        append(&mut log, 1, &Round { ended: 2, ..round.clone() });
        append(&mut log, 3, &round.renamed("Hana".into()));
        assert_eq!(order(&log), [1]);
    }

    #[test]
    fn a_renamed_round_keeps_its_one_place() {
        let mut log = String::new();
        let first = add(&mut log, 1, 50);
        add(&mut log, 2, 50);
        let exported = log.clone();
        append(&mut log, 3, &first.renamed("<b>いくら</b>".into()));
        assert_eq!((order(&log), log.lines().count()), (vec![1, 2], 2));

        // Importing an older export brings the line with the old name back.
        log.push_str(exported.lines().next().unwrap());
        assert_eq!(order(&log), [1, 2]);
        assert_eq!(best(&entries(&log))[0].data.name, "<b>いくら</b>");
        assert_eq!(add(&mut log, 4, 0).name, "<b>いくら</b>");
    }

    #[test]
    fn a_clock_that_stands_still_loses_no_round_and_no_name() {
        let mut log = String::new();
        let mut round = add(&mut log, 1, 50);
        for name in ["a", "ab", "abc"] {
            round = round.renamed(name.into());
            append(&mut log, 1, &round);
            assert_eq!(best(&entries(&log))[0].data.name, name);
        }
        add(&mut log, 1, 40);
        assert_eq!(order(&log), [1, 2]);
    }

    /// If this fails, the rules have changed: raise `RULES` and record the sample again.
    #[test]
    fn a_stored_round_replays_to_its_score() {
        let round = read_entry::<Round>(SAMPLE).unwrap().data;
        assert_eq!(round.replay.score(), Some(round.score));
    }

    #[test]
    fn a_round_from_other_rules_keeps_its_score() {
        let round = read_entry::<Round>(SAMPLE).unwrap().data;
        let other = SAMPLE.replace(r#""rules":1"#, r#""rules":99"#);
        let other = read_entry::<Round>(&other).unwrap().data;
        assert_eq!((other.score, other.replay.controls()), (round.score, None));
    }
}
