//! The ten best rounds on this device.

use serde::{Deserialize, Serialize};

use super::replay::Replay;
use crate::common::Millis;
use crate::common::stored::{Entry, Logged, Stored};

const PLACES: usize = 10;
/// In UTF-16 units, as a text field counts.
pub(crate) const LONGEST_NAME: usize = 40;

/// A line of the ranking's log. A round is renamed by adding it again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Round {
    /// From the start of 1970. It also tells the round from the others.
    pub ended: Millis,
    pub name: String,
    pub score: u32,
    pub replay: Replay,
}

impl Stored for Round {
    const KEY: &'static str = "ikura.ranking";
}

impl Logged for Round {
    fn keep(entries: &[Entry<Self>]) -> Vec<bool> {
        let ranked = best(entries);
        entries.iter().map(|entry| ranked.contains(&entry)).collect()
    }
}

/// The ranking, best first. Of two equal scores, the earlier stands higher.
pub(crate) fn best(entries: &[Entry<Round>]) -> Vec<&Entry<Round>> {
    let mut ranked: Vec<&Entry<Round>> = Vec::new();
    for entry in entries {
        let round = &entry.data;
        if entries.iter().any(|other| other.data.ended == round.ended && other.at > entry.at) {
            continue;
        }
        let place = ranked.partition_point(|other| {
            (other.data.score, round.ended) > (round.score, other.data.ended)
        });
        ranked.insert(place, entry);
        ranked.truncate(PLACES);
    }
    ranked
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

    fn add(log: &mut String, now: Millis, ended: Millis, score: u32, name: &str) {
        append(log, now, &Round { ended, name: name.into(), score, replay: Replay::new(0, &[]) });
    }

    fn entries(log: &str) -> Vec<Entry<Round>> {
        log.lines().map(|line| read_entry(line).unwrap()).collect()
    }

    fn order(log: &str) -> Vec<Millis> {
        best(&entries(log)).iter().map(|entry| entry.data.ended).collect()
    }

    #[test]
    fn the_ten_best_stay_and_the_earlier_wins_a_tie() {
        let mut log = String::new();
        for (ended, score) in (1..).zip([5, 90, 20, 90, 40, 50, 60, 70, 80, 30, 10, 10]) {
            add(&mut log, ended, ended, score, "");
        }
        assert_eq!(order(&log), [2, 4, 9, 8, 7, 6, 5, 10, 3, 11]);
        assert_eq!(log.lines().count(), PLACES);
    }

    #[test]
    fn a_renamed_round_keeps_its_one_place() {
        let mut log = String::new();
        add(&mut log, 1, 1, 50, "");
        add(&mut log, 2, 2, 50, "");
        let exported = log.clone();
        add(&mut log, 3, 1, 50, "<b>いくら</b>");
        assert_eq!((order(&log), log.lines().count()), (vec![1, 2], 2));

        // Importing an older export brings the line with the old name back.
        log.push_str(exported.lines().next().unwrap());
        assert_eq!(order(&log), [1, 2]);
        assert_eq!(best(&entries(&log))[0].data.name, "<b>いくら</b>");
        assert_eq!(last_name(&entries(&log)), "<b>いくら</b>");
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
