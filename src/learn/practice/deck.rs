//! The cards, each with its latest answer.

use super::{Answer, Card, CardId, Grade, Idea, Task, entries};
use crate::common::store::Store;
use crate::common::stored::{self, Entry};
use crate::common::{Date, Millis};

/// However many are due, a day takes no more. The rest wait, and nothing counts them.
const CARDS_A_DAY: usize = 7;
/// So many of those places are kept for new cards, which a backlog would otherwise shut out.
/// Only a missed card can take one.
const NEW_A_DAY: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Deck {
    /// The latest first.
    cards: Vec<Studied>,
    answers: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Studied {
    pub id: CardId,
    /// When the mistake was made.
    pub at: Millis,
    pub card: Card,
    pub last: Option<Answer>,
}

impl Deck {
    /// Cards of other `games` are left out: a later release may have made them.
    pub fn new(cards: &[Entry<Card>], answers: &[Entry<Answer>], games: &[&str]) -> Self {
        let answers: Vec<Answer> = answers.iter().map(|entry| entry.data.clone()).collect();
        let mut deck: Vec<Studied> = Vec::new();
        for Entry { at, data: card } in cards {
            let id = card.id();
            if games.contains(&&*card.game) && deck.iter().all(|other| other.id != id) {
                let its_own = answers.iter().filter(|answer| answer.task.card() == Some(id));
                let last = its_own.max_by_key(|answer| answer.date).cloned();
                let place = deck.partition_point(|other| other.at > *at);
                deck.insert(place, Studied { id, at: *at, card: card.clone(), last });
            }
        }
        Self { cards: deck, answers }
    }

    pub fn load(store: &dyn Store, games: &[&str]) -> Self {
        Self::new(&entries(store), &entries(store), games)
    }

    pub fn cards(&self) -> impl Iterator<Item = &Studied> + Clone {
        self.cards.iter()
    }

    pub fn find(&self, id: CardId) -> Option<&Studied> {
        self.cards().find(|studied| studied.id == id)
    }

    pub fn idea_of(&self, task: &Task) -> Option<Idea> {
        match task {
            Task::Card { id, .. } => self.find(*id)?.card.idea(),
            Task::Drill { idea, .. } => Some(idea.clone()),
        }
    }

    /// In the order in which they were given.
    pub fn answers_on(&self, date: Date) -> impl Iterator<Item = &Answer> {
        self.answers.iter().filter(move |answer| answer.date == date)
    }

    /// The cards that are left for a day: those that were missed, then those that have waited
    /// longest, and then the latest mistakes.
    pub fn due(&self, date: Date) -> Vec<&Studied> {
        let answered = self.answers_on(date).filter_map(|answer| answer.task.card()).count();
        let room = CARDS_A_DAY.saturating_sub(answered);
        let mut due: Vec<&Studied> = Vec::new();
        for studied in self.cards().filter(|it| it.due().is_some_and(|due| due <= date)) {
            due.insert(due.partition_point(|other| other.rank() <= studied.rank()), studied);
        }
        let new = self.cards().filter(|studied| studied.is_new());
        let missed = due.iter().filter(|studied| studied.was_missed()).count();
        due.truncate(room.saturating_sub(new.clone().take(NEW_A_DAY).count()).max(missed));
        due.into_iter().chain(new).take(room).collect()
    }

    /// The first day after `date` that has a card.
    pub fn next_due(&self, date: Date) -> Option<Date> {
        let due = |studied: &Studied| if studied.is_new() { Some(date) } else { studied.due() };
        Some(self.cards().filter_map(due).min()?.max(date.next()?))
    }
}

impl Studied {
    pub fn is_new(&self) -> bool {
        self.last.is_none()
    }

    pub fn is_due(&self, date: Date) -> bool {
        self.is_new() || self.due().is_some_and(|due| due <= date)
    }

    pub fn is_learnt(&self) -> bool {
        self.last.as_ref().is_some_and(Answer::has_retired_its_card)
    }

    /// It is first shown as it was played, and then in each of the seven other images in turn.
    pub(super) fn task(&self) -> Task {
        let start = stored::fingerprint(&self.card.position) % 7;
        let memory = self.last.as_ref().and_then(|last| last.memory);
        let image = memory.map_or(0, |memory| 1 + (start + u64::from(memory.answers)) % 7);
        Task::Card { id: self.id, image: image as u8 }
    }

    fn due(&self) -> Option<Date> {
        self.last.as_ref()?.due
    }

    fn was_missed(&self) -> bool {
        self.last.as_ref().is_some_and(|last| last.grade == Grade::Missed)
    }

    fn rank(&self) -> (bool, Option<Date>) {
        (!self.was_missed(), self.due())
    }
}
