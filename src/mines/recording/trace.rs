//! The pointer's path, as it is being drawn.

use crate::common::Millis;
use crate::mines::replay::{Event, Input, Point, Track};

/// Thirty places a second are enough to follow a pointer.
const INTERVAL: Millis = 33;
/// Half an hour of a pointer that never rests.
const MOST_PLACES: usize = 54_000;

/// It thins what the browser reports, but keeps each place where the pointer came to rest.
#[derive(Debug, Default)]
pub(in crate::mines) struct Trace {
    path: Track,
    /// The latest report. The next one shows whether it is worth keeping.
    pending: Option<Event>,
}

impl Trace {
    pub fn resumed(path: Track) -> Self {
        Self { path, pending: None }
    }

    /// Notes where the pointer is when the game's clock shows `time`.
    pub fn add(&mut self, time: Millis, at: Point) {
        if let Some(pending) = self.pending {
            let last = self.path.events().last();
            let is_due = last.is_none_or(|last| pending.time >= last.time + INTERVAL);
            if is_due || time >= pending.time + INTERVAL {
                self.settle();
            }
        }
        self.pending = Some(Event { time, at, input: Input::Move });
    }

    /// Keeps the latest place, as when a click falls there.
    pub fn settle(&mut self) {
        let Some(pending) = self.pending.take() else { return };
        let events = self.path.events();
        if events.len() < MOST_PLACES && events.last().is_none_or(|last| last.at != pending.at) {
            self.path.push(pending);
        }
    }

    /// The path up to the latest place.
    pub fn path(&mut self) -> &Track {
        self.settle();
        &self.path
    }
}
