//! Drills without end. `docs/reversi-lessons.md` says what each lesson's must show.
//!
//! Casual games are played until a position fits a pattern of the lesson, a search agrees with its
//! rule of thumb, and the coach can put the difference into words. Nothing reads a clock.

mod candidate;
mod pattern;
mod play;
mod proof;
#[cfg(test)]
mod tests;

use self::pattern::Pattern;
use self::play::Turn;
use super::{Exercise, Lesson};
use crate::common::{Cell, Random};
use crate::reversi::coach::{Analyst, Explanation, contrast};
use crate::reversi::engine::classic::square_of;
use crate::reversi::engine::{Engine, ScoredMove};
use crate::reversi::rules::Position;
#[cfg(feature = "lab")]
pub(crate) use {
    candidate::{Candidate, EDGES, beside_corners, count, region},
    proof::{RIGHT_LOSS, TEMPTING_LOSS},
};

/// A drill must appear within half a second, so a hunt gives up after this many nodes.
const MOST_NODES: u64 = 900_000;

/// A turn of a casual game takes about as long as this many nodes of a search.
const NODES_PER_TURN: u64 = 16;

/// It stands in for the few seeds whose hunt gives up. A test shows that its own hunts are short.
const SPARE_SEED: u64 = 8;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Drill {
    pub position: Position,
    /// Every legal move, the best first.
    scores: Vec<ScoredMove>,
    pub right: Vec<Cell>,
    pub tempting: Cell,
    /// Why the tempting move is worse than the best, by the lesson's idea.
    pub blame: Explanation,
    /// The same, as the best move's merit.
    praise: Explanation,
}

impl Drill {
    /// The drill that a seed gives. There is none for the rules, nor without the weights.
    pub fn new(engine: &mut Engine, lesson: Lesson, seed: u64) -> Option<Self> {
        // Each lesson has its own games, so that one seed doesn't show one position twice.
        let mut random = Random::new(Random::new(seed).next_u64() ^ lesson as u64);
        let pattern = random.pick(Pattern::of(lesson))?;
        hunt(engine, pattern, random, MOST_NODES)
            .or_else(|| hunt(engine, pattern, Random::new(SPARE_SEED), MOST_NODES))
    }

    pub fn exercise(self, lesson: Lesson) -> Option<Exercise> {
        Exercise::of_drill(lesson, &self.position, &self.scores, [self.blame, self.praise])
    }
}

/// Plays one game after another, until one comes to a drill or the nodes are spent.
fn hunt(engine: &mut Engine, pattern: &Pattern, mut random: Random, nodes: u64) -> Option<Drill> {
    engine.forget();
    let (limit, mut turns) = (engine.classic()?.nodes + nodes, 0);
    let mut turn = Turn::first(&mut random);
    while engine.classic()?.nodes + NODES_PER_TURN * turns < limit {
        // Any move may be the last before a drill, since a slip is often what offers one.
        let successors = turn.successors(&mut random);
        if let Some(drill) = successors.iter().find_map(|&next| try_at(next, pattern, engine)) {
            return Some(drill);
        }
        turns += 1;
        let next = turn.choose(&successors, engine.classic()?);
        let next = next.filter(|it| it.board.empties() > *pattern.empties.start());
        turn = next.unwrap_or_else(|| Turn::first(&mut random));
    }
    None
}

fn try_at(turn: Turn, pattern: &Pattern, engine: &mut Engine) -> Option<Drill> {
    let claim = pattern.claim(turn.board)?;
    if !claim.is_promising(engine.classic()?, turn.board) {
        return None;
    }
    let position = turn.position();
    let scores = engine.every_move(&position, proof::effort(turn.board));
    let by_square: Vec<_> = scores.iter().map(|it| (square_of(it.cell), it.score)).collect();
    if !claim.holds(turn.board, &by_square) {
        return None;
    }
    let tempting = scores.iter().find(|it| it.cell == claim.tempting.cell())?;
    let mut analyst = Analyst::new(engine, position.board(), &[]);
    let [worse, better] = [tempting, &scores[0]].map(|it| analyst.follow(&position, it));
    let [blame, praise] = contrast(&worse?, &better?, pattern.is_reason)?;
    let right = claim.advised.iter().map(|it| it.cell()).collect();
    Some(Drill { position, right, tempting: tempting.cell, scores, blame, praise })
}
