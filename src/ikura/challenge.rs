//! A whole round, as a challenge carries it.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::packing::{pack, unpack};
use super::replay::Replay;
use crate::common::challenge::Outcome;

/// Only its tape is sent or stored. The score always comes from playing that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Replay", into = "Replay")]
pub(crate) struct Run {
    replay: Replay,
    score: u32,
}

impl Run {
    pub fn read(seed: u32, text: &str) -> Option<Self> {
        Replay::new(seed, &unpack(text)?).try_into().ok()
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn score(&self) -> u32 {
        self.score
    }
}

impl Outcome for Run {
    fn write(&self) -> String {
        pack(&self.replay.controls().unwrap_or_default())
    }

    fn compare(&self, other: &Self) -> Ordering {
        self.score.cmp(&other.score)
    }
}

impl TryFrom<Replay> for Run {
    type Error = &'static str;

    fn try_from(replay: Replay) -> Result<Self, Self::Error> {
        let score = replay.score().ok_or("a challenge's tape is not one whole round")?;
        Ok(Self { replay, score })
    }
}

impl From<Run> for Replay {
    fn from(run: Run) -> Self {
        run.replay
    }
}
