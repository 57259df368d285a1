//! One day's practice.
//!
//! Its queue is not stored. Each task follows from those before it, so the answers so far are enough
//! to go on from, after a reload or in another tab.

use super::{Answer, Deck, Grade, Idea, ROUTE, Score, Studied, Task, line_id, schedule};
use crate::common::store::Store;
use crate::common::{DailyResult, Date, Millis, stored};

const LENGTH: usize = 10;
const DRILLS_AN_IDEA: usize = 5;
/// The ideas of the day's cards get so many drills each before any other idea gets one.
const HEAD_START: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Day {
    pub date: Date,
    pub done: Vec<Answer>,
    pub left: Vec<Task>,
}

/// What a day's drills can be about.
pub(crate) struct Drills<'a> {
    /// The lessons that the player has finished.
    pub finished: &'a [Idea],
    pub exist_for: &'a dyn Fn(&Idea) -> bool,
}

impl Day {
    pub fn plan(date: Date, deck: &Deck, drills: &Drills<'_>) -> Self {
        let done: Vec<Answer> = deck.answers_on(date).cloned().collect();
        let mut tasks: Vec<Task> = done.iter().map(|answer| answer.task.clone()).collect();
        let mut cards = deck.due(date).into_iter();
        while tasks.len() < LENGTH {
            // The drills are spread among the cards, and come after the card that they are for.
            let spare = LENGTH.saturating_sub(tasks.len() + cards.len());
            let follows_card = tasks.last().is_some_and(|task| task.card().is_some());
            let is_drills_turn = cards.len() == 0 || follows_card && 2 * spare >= cards.len();
            let drill = is_drills_turn.then(|| next_drill(date, &tasks, deck, drills)).flatten();
            let drill = drill.filter(|it| !jumps_the_queue(it, &tasks, cards.as_slice(), drills));
            let Some(task) = drill.or_else(|| Some(cards.next()?.task())) else { break };
            tasks.push(task);
        }
        Self { date, left: tasks.split_off(done.len()), done }
    }

    /// The day as it stands once it is in the daily results: cards that come later wait for the next.
    pub fn closed(self) -> Self {
        Self { left: Vec::new(), ..self }
    }

    pub fn len(&self) -> usize {
        self.done.len() + self.left.len()
    }

    pub fn is_over(&self) -> bool {
        self.left.is_empty() && !self.done.is_empty()
    }

    pub fn score(&self) -> Score {
        Score::of(&self.done)
    }

    /// Records a task's outcome, unless it has one for this day. So a miss is recorded at once, and
    /// no later solution replaces it.
    pub fn answer(&self, store: &dyn Store, now: Millis, deck: &Deck, task: Task, grade: Grade) {
        let last = task.card().and_then(|id| deck.find(id)?.last.as_ref());
        let answer = schedule::answer(self.date, task, grade, last);
        stored::record(store, now, answer.line_id(), &answer);
    }

    /// Adds a day that is over to the daily results, where it counts towards the streak.
    pub fn finish(&self, store: &dyn Store, now: Millis) {
        if self.is_over() {
            let Score { right, total } = self.score();
            let result = DailyResult {
                game: ROUTE.to_owned(),
                date: self.date,
                won: right == total,
                score: right as u32,
                retry: false,
                off_day: false,
            };
            stored::record(store, now, line_id(&format!("{ROUTE} {}", self.date)), &result);
        }
    }
}

/// Whether a drill would be its idea's second, while a card that is still to come has an idea with none.
fn jumps_the_queue(
    drill: &Task,
    tasks: &[Task],
    to_come: &[&Studied],
    drills: &Drills<'_>,
) -> bool {
    let is_owed = |idea: Idea| (drills.exist_for)(&idea) && drills_on(&idea, tasks) == 0;
    matches!(drill, Task::Drill { idea, .. } if drills_on(idea, tasks) > 0)
        && to_come.iter().filter_map(|it| it.card.idea()).any(is_owed)
}

fn drills_on(wanted: &Idea, tasks: &[Task]) -> usize {
    tasks.iter().filter(|task| matches!(task, Task::Drill { idea, .. } if idea == wanted)).count()
}

/// A drill on the idea that has had the fewest: that of the latest card, if there is a choice.
fn next_drill(date: Date, tasks: &[Task], deck: &Deck, drills: &Drills<'_>) -> Option<Task> {
    let of_today = tasks.iter().rev().filter_map(|task| deck.find(task.card()?)?.card.idea());
    let being_learnt = deck.cards().filter(|it| !it.is_learnt()).filter_map(|it| it.card.idea());
    let others = being_learnt.chain(drills.finished.iter().cloned());
    let count = |idea: &Idea| drills_on(idea, tasks);
    let seed = |idea: &Idea| {
        stored::fingerprint(&format!("{} {} {date} {}", tasks.len(), idea.game, idea.lesson)) as u32
    };
    let (idea, _) = (of_today.map(|idea| (idea, 0)).chain(others.map(|idea| (idea, HEAD_START))))
        .filter(|(idea, _)| (drills.exist_for)(idea) && count(idea) < DRILLS_AN_IDEA)
        // The other ideas take their turns in another order each day.
        .min_by_key(|(idea, delay)| (count(idea) + delay, (*delay > 0).then(|| seed(idea))))?;
    Some(Task::Drill { seed: seed(&idea), idea })
}
