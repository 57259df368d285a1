//! Judging every move of a game.
//!
//! A quick pass gives the whole picture at once. A thorough one then runs from the last move
//! back, so that each search finds the next position's results in the engine's tables.

use serde::{Deserialize, Serialize};

use super::analyst::Analyst;
use super::judgement::{ANY_DEPTH, Comparison, Judgement};
use super::line::Line;
use super::summary::Review;
use crate::common::job::{Job, JobContext};
use crate::common::{Cell, Timeline};
use crate::reversi::engine::{Effort, Engine, ScoredMove, weights_asset};
use crate::reversi::rules::{Colour, Position, Square};

const QUICK_NODES: u64 = 3_000;
const QUICK_MILLIS: f64 = 400.0;
const THOROUGH_NODES: u64 = 1_000_000;
const THOROUGH_MILLIS: f64 = 7000.0;

/// The page draws every answer, which is slow for a game of 600 moves.
const ANSWER_GAP_MILLIS: f64 = 200.0;

/// With this few squares empty, it is worth many more nodes to get the exact score.
const SOLVABLE: usize = 20;
const SOLVING_NODES: u64 = 40_000_000;

/// Reviews the moves of a game, including any beyond its cursor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ReviewJob {
    pub game: Timeline<Position>,
    /// The colours whose mistakes come first among the key moves: the player's own.
    pub focus: Vec<Colour>,
}

impl Job for ReviewJob {
    const NAME: &'static str = "reversi.review";

    type Answer = Review;

    fn asset(&self) -> Option<&'static str> {
        weights_asset(self.game.start())
    }

    fn run(self, context: &JobContext<'_>, answer: &mut dyn FnMut(Review)) {
        let mut due = f64::NEG_INFINITY;
        Engine::shared(context.asset, |engine| {
            review(engine, &self.game, Some(context.now), |moves, done| {
                if done == moves.len() || (context.now)() >= due {
                    answer(Review::new(&self, moves, done));
                    due = (context.now)() + ANSWER_GAP_MILLIS;
                }
            });
        });
    }
}

/// Judges each move, and reports all the judgements with how many of them are final as it goes.
/// Without a clock its limits are in nodes alone, and it repeats exactly.
pub(crate) fn review(
    engine: &mut Engine,
    game: &Timeline<Position>,
    clock: Option<fn() -> f64>,
    mut report: impl FnMut(&[Judgement], usize),
) -> Vec<Judgement> {
    let turns: Vec<(Position, Cell)> = game.positions().zip(game.moves().iter().copied()).collect();
    let limit = |depth, nodes, millis: f64| {
        let effort = Effort::depth(depth).at_most(nodes);
        clock.map_or(effort, |now| effort.within(millis, now))
    };
    let now = || clock.map_or(0.0, |now| now());
    let deadline = now() + THOROUGH_MILLIS;
    let mut analyst = Analyst::new(engine, game.start().board(), game.moves());

    let quick = turns.iter().map(|(position, played)| {
        let effort = limit(ANY_DEPTH, QUICK_NODES, QUICK_MILLIS / turns.len() as f64);
        let found = Comparison::among_all(&mut analyst, position, *played, effort);
        let follow = |scored: &ScoredMove| Line::play(position, &scored.line);
        found.expect("a legal move").judge(position, follow).with_book(position)
    });
    let mut moves: Vec<Judgement> = quick.collect();
    report(&moves, 0);

    for (index, (position, played)) in turns.iter().enumerate().rev() {
        let counts_discs = moves[index].loss.is_some();
        let solvable = counts_discs && position.count(Square::Empty) <= SOLVABLE;
        let (nodes, shares) = if solvable { (SOLVING_NODES, 5.0) } else { (THOROUGH_NODES, 1.0) };
        let millis = (deadline - now()) * shares / (index as f64 + shares);
        let deeper = if moves[index].exact || moves[index].is_book || millis <= 0.0 {
            None
        } else if counts_discs {
            let effort = |depth| limit(depth, nodes, millis / 2.0);
            Comparison::of_two(&mut analyst, position, *played, &effort)
        } else {
            Comparison::among_all(&mut analyst, position, *played, limit(ANY_DEPTH, nodes, millis))
        };
        if let Some(found) = deeper {
            let follow = |scored: &ScoredMove| analyst.follow(position, scored);
            moves[index] = found.judge(position, follow).with_book(position);
        }
        report(&moves, turns.len() - index);
    }
    moves
}
