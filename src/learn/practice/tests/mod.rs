//! A player's weeks of games and practice, on a store in memory.

mod days;
mod merging;
mod reviews;

use super::*;
use crate::common::store::Memory;
use crate::common::{DailyResult, Date, Millis};
use crate::learn::{Fault, Mistake};

const GAME: &str = "nim";

fn date(day: u16) -> Date {
    Date::new(2027, 1, 1).unwrap().after(day).unwrap()
}

fn noon(day: u16) -> Millis {
    1_798_804_800_000 + u64::from(day) * 86_400_000
}

fn idea(lesson: &str) -> Idea {
    Idea { game: GAME.to_owned(), lesson: lesson.to_owned() }
}

fn mistake(lesson: &str, position: &str) -> Mistake {
    let lesson = Some(lesson.to_owned()).filter(|lesson| !lesson.is_empty());
    Mistake { lesson, fault: Fault::Wrong, position: position.to_owned() }
}

#[derive(Clone, Default)]
struct Player {
    store: Memory,
    finished: Vec<Idea>,
}

impl Player {
    /// One who has made a mistake in each of so many games, on two ideas by turns.
    fn with_cards(count: u64) -> Self {
        let player = Self::default();
        for game in 0..count {
            let lesson = ["heaps", "parity"][game as usize % 2];
            player.review(game, &[mistake(lesson, &game.to_string())]);
        }
        player
    }

    /// Games are played in the order of their numbers.
    fn review(&self, number: u64, mistakes: &[Mistake]) {
        let (id, at) = (GameId::new(number), noon(0) + 1_000 * number);
        Unreviewed { game: GAME, id, key: String::new(), at }.record(&self.store, Some(mistakes));
    }

    fn deck(&self) -> Deck {
        Deck::new(&entries(&self.store), &entries(&self.store), &[GAME])
    }

    fn day(&self, day: u16) -> Day {
        let drills = Drills { finished: &self.finished, exist_for: &|idea| idea.lesson != "rules" };
        Day::plan(date(day), &self.deck(), &drills)
    }

    fn answer(&self, day: u16, task: &Task, grade: Grade) {
        self.day(day).answer(&self.store, noon(day), &self.deck(), task.clone(), grade);
    }

    fn practise(&self, day: u16, grade: Grade) -> Day {
        self.day(day).left.iter().for_each(|task| self.answer(day, task, grade));
        self.day(day).finish(&self.store, noon(day));
        self.day(day)
    }

    /// A card is its position, and a drill is its lesson.
    fn queue(&self, day: u16) -> String {
        let deck = self.deck();
        let name = |task: &Task| match task {
            Task::Card { id, .. } => deck.find(*id).unwrap().card.position.clone(),
            Task::Drill { idea, .. } => idea.lesson.clone(),
        };
        self.day(day).left.iter().map(name).collect::<Vec<_>>().join(" ")
    }

    fn due(&self, day: u16) -> Vec<String> {
        self.deck().due(date(day)).iter().map(|it| it.card.position.clone()).collect()
    }

    fn streak(&self, day: u16) -> usize {
        DailyResult::streak(&entries(&self.store), date(day))
    }
}
