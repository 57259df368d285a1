//! How a game and the player's options are stored.

use serde::{Deserialize, Serialize};

use super::{Context, Game};
use crate::common::Timeline;
use crate::common::stored::Stored;
use crate::reversi::rules::{Position, Seat};

impl Stored for Game {
    const KEY: &'static str = "reversi.game";

    fn invites_back(&self) -> bool {
        self.is_in_progress()
    }
}

#[derive(Deserialize)]
pub(super) struct Unchecked {
    timeline: Timeline<Position>,
    seats: Vec<Seat>,
    /// A save of version 1 has none.
    context: Option<Context>,
}

impl TryFrom<Unchecked> for Game {
    type Error = &'static str;

    fn try_from(Unchecked { timeline, seats, context }: Unchecked) -> Result<Self, Self::Error> {
        if seats.len() != timeline.start().colours() {
            return Err("there is not one seat for each colour");
        }
        let begun = !timeline.moves().is_empty();
        let context = context.unwrap_or(Context { begun, ..Context::default() });
        Ok(Self { context, ..Self::new(timeline, seats) })
    }
}

/// How the player likes the board drawn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Options {
    /// Whether a ▼ marks each legal square.
    pub markers: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { markers: true }
    }
}

impl Stored for Options {
    const KEY: &'static str = "reversi.options";
}
