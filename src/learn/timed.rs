//! A timed run of drills, and what it shows about the player.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::common::stored::{self, Content, Entry, Logged, Stored};
use crate::common::{Millis, Random};

/// How many drills of each lesson a run has.
pub(crate) const ROUNDS: usize = 3;
/// What a drill with a miss, or with its answer shown, costs besides its time. Without it, the
/// quickest way through would be to tap every cell.
pub(crate) const PENALTY: Millis = 10_000;
/// How many earlier runs make up the usual time.
const RECENT_RUNS: usize = 5;

/// The lesson of each drill in a run. Each round has every lesson once, in an order of its own.
pub(crate) fn deal(lessons: &[&'static str], seed: u64) -> Vec<&'static str> {
    let mut random = Random::new(seed);
    let mut order = lessons.repeat(ROUNDS);
    order.chunks_mut(lessons.len()).for_each(|round| random.shuffle(round));
    order
}

/// One drill of a run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Lap {
    pub lesson: String,
    pub time: Millis,
    pub missed: bool,
}

impl Lap {
    fn cost(&self) -> Millis {
        self.time.saturating_add(if self.missed { PENALTY } else { 0 })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Run {
    pub game: String,
    /// It also tells one run from another.
    pub seed: u64,
    pub laps: Vec<Lap>,
}

impl Stored for Run {
    const KEY: &'static str = "learn.runs";
}

impl Logged for Run {
    const CONTENT: Content = Content::TimedRuns;

    fn subject(&self) -> Option<String> {
        Some(self.seed.to_string())
    }

    fn keep(entries: &[Entry<Self>]) -> Vec<bool> {
        stored::latest(entries.len(), 20)
    }
}

/// How a run went on one lesson. The times are means, with penalties.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pace {
    pub lesson: &'static str,
    pub time: Millis,
    pub misses: usize,
    pub usual: Option<Millis>,
}

impl Run {
    pub fn time(&self) -> Millis {
        self.laps.iter().map(Lap::cost).fold(0, Millis::saturating_add)
    }

    /// The slowest first. `log` holds the runs so far, perhaps with this one.
    pub fn paces(&self, lessons: &[&'static str], log: &[Entry<Self>]) -> Vec<Pace> {
        let earlier = log.iter().map(|entry| &entry.data).take_while(|run| run.seed != self.seed);
        let earlier: Vec<&Self> = earlier.filter(|run| run.game == self.game).collect();
        let recent = &earlier[earlier.len().saturating_sub(RECENT_RUNS)..];
        let pace = |&lesson: &&'static str| {
            Some(Pace {
                lesson,
                time: mean(self.laps_of(lesson))?,
                misses: self.laps_of(lesson).filter(|lap| lap.missed).count(),
                usual: mean(recent.iter().flat_map(|run| run.laps_of(lesson))),
            })
        };
        let mut paces: Vec<Pace> = lessons.iter().filter_map(pace).collect();
        paces.sort_by_key(|pace| Reverse(pace.time));
        paces
    }

    fn laps_of<'a>(&'a self, lesson: &'a str) -> impl Iterator<Item = &'a Lap> {
        self.laps.iter().filter(move |lap| lap.lesson == lesson)
    }
}

fn mean<'a>(laps: impl Iterator<Item = &'a Lap>) -> Option<Millis> {
    let add =
        |(sum, count): (Millis, Millis), lap: &Lap| (sum.saturating_add(lap.cost()), count + 1);
    let (sum, count) = laps.fold((0, 0), add);
    sum.checked_div(count)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(seed: u64, laps: &[(&str, Millis, bool)]) -> Run {
        let lap =
            |&(lesson, time, missed): &(&str, _, _)| Lap { lesson: lesson.into(), time, missed };
        Run { game: "mines".into(), seed, laps: laps.iter().map(lap).collect() }
    }

    #[test]
    fn every_round_has_each_lesson_once() {
        let dealt = deal(&["a", "b", "c", "d"], 3);
        assert_eq!(dealt.len(), 4 * ROUNDS);
        for round in dealt.chunks(4) {
            let mut lessons = round.to_vec();
            lessons.sort_unstable();
            assert_eq!(lessons, ["a", "b", "c", "d"]);
        }
    }

    #[test]
    fn a_quick_miss_is_slower_than_a_careful_answer() {
        let run = run(1, &[("a", 4_000, false), ("b", 500, true), ("b", 1_500, false)]);
        let paces = run.paces(&["a", "b", "c"], &[]);
        let times: Vec<_> =
            paces.iter().map(|pace| (pace.lesson, pace.time, pace.misses)).collect();
        assert_eq!(times, [("b", 6_000, 1), ("a", 4_000, 0)]);
        assert_eq!(run.time(), 16_000);
    }

    #[test]
    fn the_usual_time_is_that_of_the_five_runs_before() {
        let entry = |seed| Entry { at: seed, data: run(seed, &[("a", seed * 1_000, false)]) };
        let log: Vec<_> = (1..=8).map(entry).collect();
        assert_eq!(log[6].data.paces(&["a"], &log)[0].usual, Some(4_000));
        assert_eq!(log[0].data.paces(&["a"], &log)[0].usual, None);
    }

    #[test]
    fn a_run_of_version_1_opens() {
        let line = r#"{"version":1,"at":5,"data":{"game":"mines","seed":7,"laps":[{"lesson":"1-1","time":900,"missed":true}]}}"#;
        assert_eq!(stored::read_entry::<Run>(line).unwrap().data, run(7, &[("1-1", 900, true)]));
    }
}
