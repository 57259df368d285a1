//! When a card comes back: FSRS, with the default weights of `rs-fsrs`.
//!
//! Only the crate's formulas are called. Its scheduler works out all four ratings in a hash map,
//! and prints floats for a seed, and the page would have to download all that.

use rs_fsrs::{Parameters, Rating};
use serde::{Deserialize, Serialize};

use super::{Answer, Grade, Task};
use crate::common::Date;

/// A card whose next gap would be longer than this many days is learnt.
const LONGEST_GAP: u16 = 30;

/// FSRS's model of how well one card is known. Its figures are stored in hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Memory {
    /// The days after which the chance of solving it has fallen to 90%.
    stability: u32,
    /// From 1 to 10.
    difficulty: u16,
    pub answers: u16,
}

impl Memory {
    fn first(fsrs: &Parameters, rating: Rating) -> Self {
        Self::new(fsrs.init_stability(rating), fsrs.init_difficulty(rating), 1)
    }

    fn after(self, fsrs: &Parameters, rating: Rating, days: i32) -> Self {
        let (stability, difficulty) = (self.stability(), f64::from(self.difficulty) / 100.0);
        let recall = Parameters::forgetting_curve(days.max(0).into(), stability);
        let stability = match rating {
            Rating::Again => fsrs.next_forget_stability(difficulty, stability, recall),
            _ => fsrs.next_recall_stability(difficulty, stability, recall, rating),
        };
        Self::new(
            stability,
            fsrs.next_difficulty(difficulty, rating),
            self.answers.saturating_add(1),
        )
    }

    fn new(stability: f64, difficulty: f64, answers: u16) -> Self {
        let (stability, difficulty) = ((stability * 100.0).round(), (difficulty * 100.0).round());
        Self { stability: stability as u32, difficulty: difficulty as u16, answers }
    }

    /// The formulas divide by it.
    fn stability(self) -> f64 {
        f64::from(self.stability.max(1)) / 100.0
    }
}

/// The answer to a task, with its card's new schedule. `last` is that card's answer before.
pub(super) fn answer(date: Date, task: Task, grade: Grade, last: Option<&Answer>) -> Answer {
    let before = last.and_then(|last| Some((last.memory?, date.days_since(last.date))));
    let (memory, gap) = match task {
        Task::Card { .. } => reschedule(before, grade),
        Task::Drill { .. } => (None, None),
    };
    Answer { date, task, grade, memory, due: gap.and_then(|days| date.after(days)) }
}

/// From a memory and its age in days, the new one and the gap until the card comes back.
fn reschedule(before: Option<(Memory, i32)>, grade: Grade) -> (Option<Memory>, Option<u16>) {
    let rating = match grade {
        Grade::Missed => Rating::Again,
        Grade::Slow => Rating::Hard,
        Grade::Right => Rating::Good,
        // A later release may be able to read it.
        Grade::Skipped => return (before.map(|(memory, _)| memory), Some(LONGEST_GAP)),
    };
    let fsrs = Parameters::default();
    let memory = match before {
        Some((memory, days)) => memory.after(&fsrs, rating, days),
        None => Memory::first(&fsrs, rating),
    };
    let gap = fsrs.next_interval(memory.stability(), 0) as u16;
    let gap = match grade {
        // FSRS would ask again within minutes, and there is one practice a day.
        Grade::Missed => Some(1),
        Grade::Right if gap > LONGEST_GAP => None,
        _ => Some(gap.min(LONGEST_GAP)),
    };
    (Some(memory), gap)
}

#[cfg(test)]
mod tests {
    use rs_fsrs::FSRS;

    use super::*;

    /// The gaps after each answer, when every card is answered on the day that it is due.
    fn gaps(grades: &[Grade]) -> Vec<Option<u16>> {
        let mut before = None;
        let gap = |&grade| {
            let (memory, gap) = reschedule(before, grade);
            before = memory.zip(gap.map(i32::from));
            gap
        };
        grades.iter().map(gap).collect()
    }

    #[test]
    fn gaps_grow_until_the_card_is_learnt() {
        assert_eq!(gaps(&[Grade::Right; 3]), [Some(3), Some(11), None]);
    }

    #[test]
    fn a_miss_comes_back_the_next_day_and_takes_longer_to_learn() {
        let gaps = gaps(&[Grade::Right, Grade::Right, Grade::Missed, Grade::Right, Grade::Right]);
        assert_eq!(gaps[2], Some(1));
        assert!(gaps[2] < gaps[3] && gaps[3] < gaps[1] && gaps[3] < gaps[4], "{gaps:?}");
    }

    #[test]
    fn a_slow_answer_comes_back_sooner_and_never_retires_its_card() {
        let gaps = gaps(&[Grade::Slow; 40]);
        assert!(gaps[0] < Some(3) && gaps.iter().all(Option::is_some), "{gaps:?}");
    }

    #[test]
    fn the_memory_is_that_of_the_crates_own_scheduler() {
        use Rating::{Again, Good, Hard};
        let parameters = Parameters { enable_short_term: false, ..Parameters::default() };
        let (fsrs, card) = (FSRS::new(parameters.clone()), rs_fsrs::Card::new());
        let mut theirs = fsrs.next(card.clone(), card.due, Good).card;
        let mut ours = Memory::first(&parameters, Good);
        for rating in [Good, Again, Hard, Good, Again, Good] {
            ours = ours.after(&parameters, rating, theirs.scheduled_days as i32);
            theirs = fsrs.next(theirs.clone(), theirs.due, rating).card;
            assert!(
                (ours.stability() / theirs.stability - 1.0).abs() < 0.01,
                "{ours:?} {theirs:?}"
            );
        }
    }
}
