//! The computer's move, as a job for the worker.

use serde::{Deserialize, Serialize};

use super::level::Level;
use super::{Engine, weights_asset};
use crate::common::job::{Job, JobContext};
use crate::common::{Cell, Random};
use crate::reversi::rules::Position;

/// Asks for a move. It is answered once, or not at all if the game is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MoveJob {
    pub position: Position,
    /// From 1 to 10.
    pub level: u8,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Choice {
    pub cell: Cell,
    /// The weights were wanted but missing or damaged, so the simple search chose the move.
    pub weights_missing: bool,
}

impl Job for MoveJob {
    const NAME: &'static str = "reversi.move";
    const RUNS_WITHOUT_ASSET: bool = true;

    type Answer = Choice;

    fn asset(&self) -> Option<&'static str> {
        weights_asset(&self.position)
    }

    fn run(self, context: &JobContext<'_>, answer: &mut dyn FnMut(Choice)) {
        Engine::shared(context.asset, |engine| {
            let mut random = Random::new(self.seed);
            let level = Level::new(self.level);
            if let Some(cell) = level.choose(engine, &self.position, &mut random, context.now) {
                answer(Choice { cell, weights_missing: engine.lacks_weights(&self.position) });
            }
        });
    }
}
