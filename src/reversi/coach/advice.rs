//! A score for every legal move, and the reason for the best: the overlay and the hint.

use serde::{Deserialize, Serialize};

use super::line::Line;
use super::reason::Explanation;
use super::{discs, merit};
use crate::common::Cell;
use crate::common::job::{Job, JobContext};
use crate::reversi::engine::{Effort, Engine, ScoredMove, weights_asset};
use crate::reversi::rules::Position;

/// The nodes of each round for the overlay. The last keeps a phone busy for some seconds.
const ROUNDS: [u64; 5] = [10_000, 150_000, 1_500_000, 10_000_000, 60_000_000];
const ROUND_MILLIS: f64 = 8000.0;

/// A hint alone is one round, so that it doesn't change while the player reads it.
const HINT_NODES: u64 = 4_000_000;
const HINT_MILLIS: f64 = 700.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct HintJob {
    pub position: Position,
    /// Whether to answer at once and then again as the search deepens.
    pub deepen: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Advice {
    /// The best move first.
    pub scores: Vec<Score>,
    pub depth: u8,
    pub explanation: Explanation,
    /// No deeper answer will follow.
    pub settled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Score {
    pub cell: Cell,
    /// From 1. Equal moves share a rank.
    pub rank: usize,
    /// The mover's final lead, where the engine can count in discs.
    pub discs: Option<i32>,
    pub exact: bool,
}

pub(super) fn rank(scored: &ScoredMove, all: &[ScoredMove]) -> usize {
    1 + all.iter().filter(|other| other.score > scored.score).count()
}

fn advice(position: &Position, scored_moves: &[ScoredMove], last_round: bool) -> Option<Advice> {
    let lines = scored_moves.iter().filter_map(|scored| Line::play(position, &scored.line));
    let lines: Vec<Line> = lines.collect();
    let (best, others) = lines.split_first()?;
    let scores = scored_moves.iter().map(|scored| Score {
        cell: scored.cell,
        rank: rank(scored, scored_moves),
        discs: scored.in_discs.then(|| discs(scored.score)),
        exact: scored.exact,
    });
    Some(Advice {
        scores: scores.collect(),
        depth: scored_moves[0].depth,
        explanation: merit::explain(best, others),
        settled: last_round || scored_moves.iter().all(|scored| scored.exact),
    })
}

impl Job for HintJob {
    const NAME: &'static str = "reversi.hint";

    type Answer = Advice;

    fn asset(&self) -> Option<&'static str> {
        weights_asset(&self.position)
    }

    fn run(self, context: &JobContext<'_>, answer: &mut dyn FnMut(Advice)) {
        let (rounds, millis): (&[u64], _) =
            if self.deepen { (&ROUNDS, ROUND_MILLIS) } else { (&[HINT_NODES], HINT_MILLIS) };
        Engine::shared(context.asset, |engine| {
            for &nodes in rounds {
                let started = (context.now)();
                let effort = Effort::nodes(nodes).within(millis, context.now);
                let scored_moves = engine.every_move(&self.position, effort);
                // A round that ran out of time would only be repeated by a larger one.
                let last = rounds.ends_with(&[nodes]) || (context.now)() - started > millis / 2.0;
                let Some(advice) = advice(&self.position, &scored_moves, last) else { return };
                let settled = advice.settled;
                answer(advice);
                if settled {
                    return;
                }
            }
        });
    }
}
