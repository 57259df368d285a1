//! The coach's work, as the page asks the worker for it. Each job answers once.

use serde::{Deserialize, Serialize};

use super::answers::{Advice, Hint, Infeasible, Review, RiskMap};
use super::sight::{Impossible, Sight};
use super::{Odds, hint, no_guess, review};
use crate::common::Cell;
use crate::common::job::{Job, JobContext};
use crate::mines::rules::{Field, Layout, Move};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct OddsJob(pub Sight);

impl Job for OddsJob {
    const NAME: &'static str = "mines.odds";
    type Answer = Result<RiskMap, Impossible>;

    fn run(self, _: &JobContext<'_>, answer: &mut dyn FnMut(Self::Answer)) {
        answer(Odds::of(&self.0).map(|odds| odds.risk_map()));
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct HintJob(pub Sight);

impl Job for HintJob {
    const NAME: &'static str = "mines.hint";
    type Answer = Result<Hint, Impossible>;

    fn run(self, _: &JobContext<'_>, answer: &mut dyn FnMut(Self::Answer)) {
        answer(hint(&self.0));
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct NoGuessJob {
    pub field: Field,
    pub start: Cell,
    pub seed: u64,
}

impl Job for NoGuessJob {
    const NAME: &'static str = "mines.no-guess";
    type Answer = Result<Layout, Infeasible>;

    fn run(self, context: &JobContext<'_>, answer: &mut dyn FnMut(Self::Answer)) {
        /// However slow the device, the player has an answer within five seconds.
        const TIME_LIMIT_MILLIS: f64 = 3500.0;
        let deadline = (context.now)() + TIME_LIMIT_MILLIS;
        answer(no_guess(self.field, self.start, self.seed, &|| (context.now)() < deadline));
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ReviewJob {
    pub field: Field,
    pub moves: Vec<Move>,
    /// The cell that the player knew to be safe to begin on.
    pub start: Option<Cell>,
}

impl Job for ReviewJob {
    const NAME: &'static str = "mines.review";
    type Answer = Review;

    fn run(self, _: &JobContext<'_>, answer: &mut dyn FnMut(Self::Answer)) {
        answer(review(self.field, &self.moves, self.start));
    }
}

/// The simplest move in each of these positions, which are from a real game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PausesJob(pub Vec<Sight>);

impl Job for PausesJob {
    const NAME: &'static str = "mines.pauses";
    type Answer = Vec<Advice>;

    fn run(self, _: &JobContext<'_>, answer: &mut dyn FnMut(Self::Answer)) {
        let advice = |sight| hint(sight).expect("true numbers can be met").advice;
        answer(self.0.iter().map(advice).collect());
    }
}
