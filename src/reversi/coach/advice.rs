//! A score for every legal move, and the reason for the best: the overlay and the hint.

use serde::{Deserialize, Serialize};

use super::analyst::Analyst;
use super::line::Line;
use super::reason::{Explanation, Reason};
use super::{discs, explain};
use crate::common::Cell;
use crate::common::job::{Job, JobContext};
use crate::reversi::engine::{Effort, Engine, ScoredMove, is_classic, weights_asset};
use crate::reversi::rules::Position;

/// The nodes of each round for the overlay. The last keeps a phone busy for some seconds.
const ROUNDS: [u64; 5] = [10_000, 150_000, 1_500_000, 10_000_000, 60_000_000];
const ROUND_MILLIS: f64 = 8000.0;

/// A hint alone is one round with no clock, so that it is the same each time it is asked for.
pub(crate) const HINT_NODES: u64 = 1_000_000;

/// The search for other boards is slower, the more so the larger they are. This is its nodes
/// times the board's squares.
const HINT_NODE_SQUARES: u64 = 30_000_000;

/// A hint is compared with one of this many next best moves. Worse ones tempt nobody.
const RIVALS: usize = 4;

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

fn hint_effort(position: &Position) -> Effort {
    let area = position.board().size().area().max(64) as u64;
    Effort::nodes(if is_classic(position) { HINT_NODES } else { HINT_NODE_SQUARES / area })
}

/// Why the first of the scored moves is the best. `follow` gives a move's line.
pub(crate) fn explain_best(
    scored_moves: &[ScoredMove],
    mut follow: impl FnMut(&ScoredMove) -> Option<Line>,
) -> Option<Explanation> {
    let (best, others) = scored_moves.split_first()?;
    let line = follow(best)?;
    // A smaller gap is within the engine's own error, and there is nothing to explain.
    let mut rivals = others.iter().filter(|other| discs(best.score - other.score) > 0).peekable();
    Some(match rivals.peek() {
        Some(_) => explain::praise(&line, rivals.take(RIVALS).filter_map(follow)),
        None if others.is_empty() => explain::bare(&line, Reason::OnlyMove),
        None => explain::bare(&line, Reason::AllAlike),
    })
}

fn advice(scored_moves: &[ScoredMove], explanation: Explanation, last_round: bool) -> Advice {
    let scores = scored_moves.iter().map(|scored| Score {
        cell: scored.cell,
        rank: rank(scored, scored_moves),
        discs: scored.in_discs.then(|| discs(scored.score)),
        exact: scored.exact,
    });
    Advice {
        scores: scores.collect(),
        depth: scored_moves[0].depth,
        explanation,
        settled: last_round || scored_moves.iter().all(|scored| scored.exact),
    }
}

impl Job for HintJob {
    const NAME: &'static str = "reversi.hint";

    type Answer = Advice;

    fn asset(&self) -> Option<&'static str> {
        weights_asset(&self.position)
    }

    fn run(self, context: &JobContext<'_>, answer: &mut dyn FnMut(Advice)) {
        let position = &self.position;
        Engine::shared(context.asset, |engine| {
            let mut analyst = Analyst::new(engine, position.board(), &[]);
            for nodes in ROUNDS {
                let started = (context.now)();
                let effort = if self.deepen {
                    Effort::nodes(nodes).within(ROUND_MILLIS, context.now)
                } else {
                    hint_effort(position)
                };
                let scored_moves = analyst.every_move(position, effort);
                // A round that ran out of time would only be repeated by a larger one.
                let is_slow = (context.now)() - started > ROUND_MILLIS / 2.0;
                let last = !self.deepen || ROUNDS.ends_with(&[nodes]) || is_slow;
                let follow = |scored: &ScoredMove| analyst.follow(position, scored);
                let Some(explanation) = explain_best(&scored_moves, follow) else { return };
                let advice = advice(&scored_moves, explanation, last);
                let settled = advice.settled;
                answer(advice);
                if settled {
                    return;
                }
            }
        });
    }
}

/// Scores from a search that is over in a moment, so that nobody needs to cancel it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GlanceJob(pub Position);

impl Job for GlanceJob {
    const NAME: &'static str = "reversi.glance";

    type Answer = Advice;

    fn asset(&self) -> Option<&'static str> {
        weights_asset(&self.0)
    }

    fn run(self, context: &JobContext<'_>, answer: &mut dyn FnMut(Advice)) {
        let effort = Effort::nodes(ROUNDS[usize::from(is_classic(&self.0))]);
        Engine::shared(context.asset, |engine| {
            let scored_moves =
                Analyst::new(engine, self.0.board(), &[]).every_move(&self.0, effort);
            if !scored_moves.is_empty() {
                answer(advice(&scored_moves, Explanation::default(), false));
            }
        });
    }
}
