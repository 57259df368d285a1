//! A game as it was played: its mines, and what the pointer did and when.
//!
//! Parlour's own games and those of other programs are the same [`Replay`]. Another program
//! records buttons, and [`Replay::play`] works out what they did. Parlour records what each click
//! did, so that a tap, a key or a click under any options plays back the same.

mod buttons;
mod event;
mod playback;
#[cfg(test)]
mod tests;
mod track;

use std::rc::Rc;

pub(crate) use event::{Button, Deed, Event, Input, Point};
pub(crate) use playback::{Playback, Played};
use serde::{Deserialize, Serialize};
pub(crate) use track::Track;

use super::reducer::KnownBoard;
use super::rules::Layout;
use crate::common::Millis;

/// How long the pointer shows as down for a click that has no press of its own.
const CLICK_SHOWN: Millis = 120;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub(crate) struct Replay {
    /// It has a mine and a safe cell.
    pub layout: Rc<Layout>,
    pub track: Track,
    /// The clock at the end.
    pub time: Millis,
    /// Whether the right button turns a flag into "?" before it clears it.
    pub questions: bool,
    /// The name in another program's file.
    pub player: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pointer {
    pub at: Point,
    pub is_down: bool,
}

impl Replay {
    /// A replay that ends with its last event.
    pub fn new(layout: Rc<Layout>, track: Track) -> Self {
        let time = track.events().last().map_or(0, |event| event.time);
        Self { layout, track, time, questions: false, player: None }
    }

    /// Its board, to begin where the player began.
    pub fn board(&self) -> Option<KnownBoard> {
        KnownBoard::new(self.layout.clone(), self.play().first_open()).ok()
    }

    /// The pointer as the last event up to `time` left it.
    pub fn pointer_at(&self, time: Millis) -> Option<Pointer> {
        let events = self.track.events();
        let past = &events[..events.partition_point(|event| event.time <= time)];
        let latest_click = past.iter().rfind(|event| event.input != Input::Move);
        let is_down = latest_click.is_some_and(|event| match event.input {
            Input::Press(_) => true,
            Input::Click(_) => time - event.time < CLICK_SHOWN,
            Input::Move | Input::Release(_) => false,
        });
        Some(Pointer { at: past.last()?.at, is_down })
    }
}

#[derive(Deserialize)]
struct Unchecked {
    layout: Rc<Layout>,
    track: Track,
    time: Millis,
    questions: bool,
    player: Option<String>,
}

impl TryFrom<Unchecked> for Replay {
    type Error = super::rules::FieldError;

    fn try_from(replay: Unchecked) -> Result<Self, Self::Error> {
        let Unchecked { layout, track, time, questions, player } = replay;
        layout.field()?;
        Ok(Self { layout, track, time, questions, player })
    }
}
