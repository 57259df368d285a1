//! Missed words as cards in Practice. Pairs has no lessons and no drills.

use serde::{Deserialize, Serialize};

use super::deck::{Row, Voices};
use super::link::ROUTE;
use super::reducer::Game;
use crate::common::job::JobContext;
use crate::common::{Date, GameId, Random, stored};
use crate::learn::practice::{Card, Deck};
use crate::learn::{self, Course, Lesson, Mark, Mistake, Played};

const DECOYS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Vocabulary;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum NoLesson {}

/// A card's `position`, in JSON.
#[derive(Serialize, Deserialize)]
struct Position {
    pair: [String; 2],
    /// Other pairs of its game, which give the wrong choices.
    decoys: Vec<[String; 2]>,
    voices: Voices,
    /// How often it has been learnt and then missed again. Each time makes a new card.
    relapses: usize,
}

/// One side of a pair, and a choice of others.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Question {
    /// Whole pairs, of which one is asked for.
    pub pairs: Vec<[String; 2]>,
    pub right: usize,
    /// The side that is asked with. The choices are the other sides.
    pub side: usize,
    pub voices: Voices,
}

/// The new cards for a game's missed words. A word that is being practised has its card already.
pub(crate) fn cards(game: &Game, from: GameId, deck: &Deck) -> Vec<Card> {
    let (missed, dealt) = (game.missed_rows(), game.dealt_rows());
    let known: Vec<(Position, bool)> =
        deck.cards().filter_map(|it| Some((Position::of(&it.card)?, it.is_learnt()))).collect();
    let card = |&pair: &Row<'_>| {
        let earlier = known.iter().filter(|(position, _)| position.pair == pair);
        if earlier.clone().any(|(_, is_learnt)| !is_learnt) {
            return None;
        }
        // Those that it was mixed up with come first. One that shares a text would be right too.
        let mut decoys: Vec<Row<'_>> = Vec::new();
        for &row in missed.iter().chain(&dealt) {
            let shares_text = |other: &Row<'_>| row.iter().any(|text| other.contains(text));
            let is_right = dealt.contains(&[pair[0], row[1]]) || dealt.contains(&[row[0], pair[1]]);
            if decoys.len() < DECOYS && !is_right && !decoys.iter().chain([&pair]).any(shares_text)
            {
                decoys.push(row);
            }
        }
        let position = Position {
            pair: pair.map(str::to_owned),
            decoys: decoys.iter().map(|row| row.map(str::to_owned)).collect(),
            voices: game.setup().voices.clone(),
            relapses: earlier.count(),
        };
        let position = serde_json::to_string(&position).ok().filter(|_| !decoys.is_empty())?;
        Some(Card { game: ROUTE.to_owned(), position, lesson: None, fault: None, from: Some(from) })
    };
    missed.iter().filter_map(card).collect()
}

/// The pairs whose cards are new, or due by `today`.
pub(crate) fn due(deck: &Deck, today: Date) -> Vec<[String; 2]> {
    let due = deck.cards().filter(|studied| studied.is_due(today));
    due.filter_map(|studied| Some(Position::of(&studied.card)?.pair)).collect()
}

impl Position {
    fn of(card: &Card) -> Option<Self> {
        serde_json::from_str(&card.position).ok()
    }
}

impl Course for Vocabulary {
    const GAME: &'static str = ROUTE;
    const EXERCISE_JOB: &'static str = "pairs.exercise";
    const MISTAKES_JOB: &'static str = "pairs.mistakes";

    type Lesson = NoLesson;
    type Exercise = Question;

    fn drill(lesson: NoLesson, _: u64, _: &JobContext<'_>) -> Option<Question> {
        match lesson {}
    }

    /// Each image has the choices in another order, and the odd ones ask the other way round.
    fn card(position: &str, image: u8, _: &JobContext<'_>) -> Option<Question> {
        let Position { pair, decoys: mut pairs, voices, .. } =
            serde_json::from_str(position).ok()?;
        let random = &mut Random::new(stored::fingerprint(position) ^ u64::from(image));
        pairs.truncate(DECOYS);
        random.shuffle(&mut pairs);
        let right = random.below(pairs.len() + 1);
        pairs.insert(right, pair);
        Some(Question { pairs, right, side: usize::from(image % 2), voices })
    }

    /// A word becomes a card as soon as it is missed, so a finished game has nothing to add.
    fn mistakes(_: &Played, _: &JobContext<'_>) -> Option<Vec<Mistake>> {
        None
    }
}

impl Lesson for NoLesson {
    const ALL: &'static [Self] = &[];

    fn name(self) -> &'static str {
        match self {}
    }
}

impl learn::Exercise for Question {
    /// A place in `pairs`.
    type Move = usize;

    fn mark(&self, _: &[usize], &tried: &usize) -> Option<Mark> {
        let mark = if tried == self.right { Mark::Solved } else { Mark::Wrong };
        (tried < self.pairs.len()).then_some(mark)
    }

    fn answer(&self, _: &[usize]) -> Option<usize> {
        Some(self.right)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::stored::Entry;
    use crate::common::{Params, Reducer};
    use crate::pairs::{Action, link};

    const CONTEXT: JobContext<'_> = JobContext { asset: None, now: || 0.0 };

    fn deck(cards: &[Card]) -> Deck {
        let entries = Vec::from_iter(cards.iter().map(|card| Entry { at: 1, data: card.clone() }));
        Deck::new(&entries, &[], &[ROUTE])
    }

    fn cat_for_hund() -> Game {
        let link = "mode=face-up&words=cat%09Katze%0Adog%09Hund%0Acat%09Kater%0Acow%09Kuh";
        let game = link::read(&Params::parse(link), 1).unwrap();
        let game = ["cat", "Hund"].into_iter().fold(game, |game, text| {
            let card = game.table().size().cells().find(|&card| game.text(card) == Some(text));
            game.reduce(Action::Click(card.unwrap(), 0)).unwrap()
        });
        game.reduce(Action::Turned(game.ticket(), 0)).unwrap()
    }

    #[test]
    fn a_missed_word_gets_one_card_which_is_due_and_has_one_right_choice() {
        let made = cards(&cat_for_hund(), GameId::new(1), &deck(&[]));
        assert_eq!(cards(&cat_for_hund(), GameId::new(2), &deck(&made)), []);
        let mut due = due(&deck(&made), Date::new(2027, 1, 1).unwrap());
        due.sort();
        assert_eq!(due, [["cat", "Katze"], ["dog", "Hund"]]);
        for image in 0..8 {
            let mut question = Vocabulary::card(&made[0].position, image, &CONTEXT).unwrap();
            assert_eq!(question.pairs.remove(question.right), ["cat", "Katze"]);
            question.pairs.sort();
            assert_eq!(question.pairs, [["cow", "Kuh"], ["dog", "Hund"]]);
        }
    }

    #[test]
    fn a_stored_position_is_asked_both_ways_round() {
        let position =
            r#"{"pair":["cat","Katze"],"decoys":[["dog","Hund"]],"voices":",de","relapses":0}"#;
        let side = |image| Vocabulary::card(position, image, &CONTEXT).unwrap().side;
        assert_eq!([0, 1, 2].map(side), [0, 1, 0]);
        assert_eq!(Vocabulary::card("{", 0, &CONTEXT), None);
    }
}
