//! Judging every move of a game.
//!
//! A quick pass gives the whole picture at once. A thorough one then runs from the last move
//! back, so that each search finds the next position's results in the engine's tables.

use serde::{Deserialize, Serialize};

use super::advice::rank;
use super::line::Line;
use super::reason::Explanation;
use super::summary::Review;
use super::{discs, mistake};
use crate::common::job::{Job, JobContext};
use crate::common::{Cell, Timeline};
use crate::reversi::engine::{Effort, Engine, ScoredMove, weights_asset};
use crate::reversi::rules::{Colour, Position, Square};

const ANY_DEPTH: u8 = u8::MAX;

const QUICK_NODES: u64 = 3_000;
const QUICK_MILLIS: f64 = 400.0;
const THOROUGH_NODES: u64 = 1_000_000;
const THOROUGH_MILLIS: f64 = 7000.0;

/// The page draws every answer, which is slow for a game of 600 moves.
const ANSWER_GAP_MILLIS: f64 = 200.0;

/// With this few squares empty, it is worth many more nodes to get the exact score.
const SOLVABLE: usize = 20;
const SOLVING_NODES: u64 = 40_000_000;

/// One move, set against the best. Scores are for the mover, in the engine's hundredths.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Judgement {
    pub colour: Colour,
    pub played: Cell,
    pub best: Cell,
    /// The scores of the played move and of the best.
    pub(super) scores: [i32; 2],
    /// The discs that the move lost, where the engine can count in discs.
    pub loss: Option<i32>,
    /// Elsewhere, its place among the legal moves, from 1.
    pub rank: Option<usize>,
    pub choices: usize,
    pub exact: bool,
    /// The best move wins with perfect play, and the played move doesn't.
    pub missed_win: bool,
    /// Why it is worse than the best move, if it is.
    pub explanation: Option<Explanation>,
}

impl Judgement {
    /// The mover's expected final lead after the move.
    pub fn lead(&self) -> Option<i32> {
        self.loss.map(|_| discs(self.scores[0]))
    }
}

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
    engine.forget();

    let quick = turns.iter().map(|(position, played)| {
        rank_all(
            engine,
            position,
            *played,
            limit(ANY_DEPTH, QUICK_NODES, QUICK_MILLIS / turns.len() as f64),
        )
    });
    let mut moves: Vec<Judgement> = quick.collect();
    report(&moves, 0);

    for (index, (position, played)) in turns.iter().enumerate().rev() {
        let counts_discs = moves[index].loss.is_some();
        let solvable = counts_discs && position.count(Square::Empty) <= SOLVABLE;
        let (nodes, shares) = if solvable { (SOLVING_NODES, 5.0) } else { (THOROUGH_NODES, 1.0) };
        let millis = (deadline - now()) * shares / (index as f64 + shares);
        let deeper = if moves[index].exact || millis <= 0.0 {
            None
        } else if counts_discs {
            compare(engine, position, *played, &|depth| limit(depth, nodes, millis / 2.0))
        } else {
            Some(rank_all(engine, position, *played, limit(ANY_DEPTH, nodes, millis)))
        };
        if let Some(judgement) = deeper {
            moves[index] = judgement;
        }
        report(&moves, turns.len() - index);
    }
    moves
}

fn rank_all(engine: &mut Engine, position: &Position, played: Cell, effort: Effort) -> Judgement {
    let scored_moves = engine.every_move(position, effort);
    let played = scored_moves.iter().find(|scored| scored.cell == played).expect("a legal move");
    let judgement = judge(position, played, &scored_moves[0]);
    Judgement { rank: judgement.loss.is_none().then(|| rank(played, &scored_moves)), ..judgement }
}

/// Searches only the best move and the played one, which goes much deeper than scoring them all.
/// Scores from different depths don't compare, so it gives up if the two can't reach one depth.
fn compare(
    engine: &mut Engine,
    position: &Position,
    cell: Cell,
    effort: &dyn Fn(u8) -> Effort,
) -> Option<Judgement> {
    let mut best = engine.best_move(position, effort(ANY_DEPTH))?;
    if best.cell == cell {
        return best.in_discs.then(|| judge(position, &best, &best));
    }
    let depth = if best.exact { ANY_DEPTH } else { best.depth };
    let played = engine.one_move(position, cell, effort(depth))?;
    if !played.exact && (best.exact || played.depth < best.depth) {
        best = engine.one_move(position, best.cell, effort(played.depth))?;
    }
    let level = best.exact || played.exact || best.depth == played.depth;
    (level && best.in_discs && played.in_discs).then(|| judge(position, &played, &best))
}

fn judge(position: &Position, played: &ScoredMove, best: &ScoredMove) -> Judgement {
    let in_discs = played.in_discs && best.in_discs;
    let loss = in_discs.then(|| discs(best.score - played.score).max(0));
    let best = if loss == Some(0) || played.score >= best.score { played } else { best };
    let exact = played.exact && best.exact;
    let line = |scored: &ScoredMove| Line::play(position, &scored.line);
    let lines = line(played).zip(line(best)).filter(|_| played.cell != best.cell);
    Judgement {
        colour: position.turn().expect("a move was played"),
        played: played.cell,
        best: best.cell,
        scores: [played.score, best.score],
        loss,
        rank: None,
        choices: position.legal_moves().len(),
        exact,
        missed_win: exact && best.score > 0 && played.score <= 0,
        explanation: lines.map(|(played, best)| mistake::explain(&played, &best)),
    }
}
