//! The ten levels.

use super::{DISC, Effort, Engine};
use crate::common::{Cell, Random};
use crate::reversi::rules::Position;

pub(crate) struct Level(u8);

impl Level {
    pub fn new(number: u8) -> Self {
        Self(number.clamp(1, 10))
    }

    pub fn choose(
        &self,
        engine: &mut Engine,
        position: &Position,
        random: &mut Random,
        now: fn() -> f64,
    ) -> Option<Cell> {
        let effort = Effort::depth(self.0).at_most(200_000).within(2000.0, now);
        let verdicts = engine.every_move(position, effort).into_iter();
        let doubt = usize::from(11 - self.0) * DISC as usize;
        let felt =
            verdicts.map(|verdict| (verdict.score + random.below(doubt) as i32, verdict.cell));
        felt.max().map(|(_, cell)| cell)
    }
}
