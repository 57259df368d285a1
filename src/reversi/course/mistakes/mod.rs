//! The player's costliest moves in a finished game.
//!
//! A short search of each move finds the suspects. A card's own exercise then judges the worst of
//! them, so a card never accepts the move that it was made for.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::HashSet;

use super::Lesson;
use super::card::Card;
use crate::common::Cell;
use crate::common::revision::Revised;
use crate::learn::{Fault, Lesson as _, Mistake, Played};
use crate::reversi::coach::{Analyst, discs};
use crate::reversi::engine::{Effort, Engine};
use crate::reversi::reducer::{Game, is_costly};
use crate::reversi::rules::{Colour, Preset, Square};

/// One bad game mustn't fill a day's practice.
const MOST_MISTAKES: usize = 5;
/// Each takes a card's whole search.
const MOST_SUSPECTS: usize = 7;

const GLANCE: Effort = Effort::nodes(10_000);

/// With this few squares empty, a player can count to the end.
const COUNTABLE: usize = 7;

/// The gravest first.
pub(super) fn find(engine: &mut Engine, played: &Played) -> Option<Vec<Mistake>> {
    let game: Game = Revised::parse(&played.save).ok()?.read().ok()?;
    let suspects = suspects(engine, &game, player(&game)?);
    let judged = suspects.iter().take(MOST_SUSPECTS).filter_map(|it| it.judge(engine));
    let mut mistakes: Vec<(i32, Mistake)> = judged.take(MOST_MISTAKES).collect();
    mistakes.sort_by_key(|&(loss, _)| Reverse(loss));
    Some(mistakes.into_iter().map(|(_, mistake)| mistake).collect())
}

/// The player's colour, in a standard game that was their own. Of two humans, as in an imported
/// record, either or neither may be the one who practises. A retry repeats another game's moves.
fn player(game: &Game) -> Option<Colour> {
    let is_standard = *game.timeline().start() == Preset::Classic.position();
    let is_own = game.challenge().is_none() && game.review().is_none();
    let humans = Colour::first(game.seats().len()).filter(|it| game.seats()[it.index()].is_human());
    let [human] = Vec::from_iter(humans)[..] else { return None };
    (is_standard && is_own).then_some(human)
}

/// A move that looks costly at a glance.
struct Suspect {
    card: Card,
    loss: i32,
    best: Cell,
    /// The player's expected final lead after the best move.
    best_lead: i32,
}

/// The costliest first. A good move that was passed over turn after turn is one mistake.
fn suspects(engine: &mut Engine, game: &Game, player: Colour) -> Vec<Suspect> {
    let timeline = game.timeline();
    let mut analyst = Analyst::new(engine, timeline.start().board(), timeline.moves());
    let turns = timeline.positions().zip(timeline.moves().iter().copied()).skip(game.given().len());
    let own_turns = turns.filter(|(position, _)| position.turn() == Some(player));
    let suspects = own_turns.filter_map(|(position, played)| {
        let scores = analyst.every_move(&position, GLANCE);
        let (best, own) = (scores.first()?, scores.iter().find(|it| it.cell == played)?);
        let (loss, best_lead) = (discs(best.score - own.score), discs(best.score));
        let card = Card { position, played };
        is_costly(loss, best_lead - loss).then_some(Suspect {
            card,
            loss,
            best: best.cell,
            best_lead,
        })
    });
    let mut suspects: Vec<Suspect> = suspects.collect();
    suspects.sort_by_key(|it| Reverse(it.loss));
    let mut missed = HashSet::new();
    suspects.retain(|it| missed.insert(it.best));
    suspects
}

impl Suspect {
    /// The discs that it lost and its mistake, unless the deeper search clears it.
    fn judge(&self, engine: &mut Engine) -> Option<(i32, Mistake)> {
        let Self { card, best_lead, .. } = self;
        let exercise = card.exercise(engine)?;
        let choice = *exercise.path(&[card.played]).first()?;
        let is_countable = card.position.count(Square::Empty) <= COUNTABLE;
        let lesson = Lesson::teaching(choice.reason).or(is_countable.then_some(Lesson::Counting));
        let lesson = lesson.map(|lesson| lesson.name().to_owned());
        let mistake = Mistake { lesson, fault: Fault::Wrong, position: card.to_string() };
        is_costly(choice.loss, best_lead - choice.loss).then_some((choice.loss, mistake))
    }
}
