//! The times of a game's clicks, from which its replay is made.

use super::Game;
use crate::common::{Cell, Millis};
use crate::mines::replay::{Deed, Event, Input, Point, Replay};

/// Past this many clicks the wasted ones go untimed, so that a held key can't swell a save.
const MOST_CLICKS: usize = 10_000;

impl Game {
    /// Its clicks on its mines. A game that was begun in a release that kept no times has none.
    pub(crate) fn replay(&self) -> Option<Replay> {
        let replay = Replay::new(self.position().layout()?.clone(), self.track.clone());
        (replay.play().timeline.position() == self.position()).then_some(replay)
    }

    pub(super) fn time_click(&mut self, deed: Deed, cell: Cell, is_wasted: bool, now: Millis) {
        if !is_wasted || self.track.events().len() < MOST_CLICKS {
            let (time, at) = (self.time.elapsed(now), Point::centre(cell));
            self.track.push(Event { time, at, input: Input::Click(deed) });
        }
    }

    /// A replay ends at its first mine, so the click that an undo takes back must go.
    pub(super) fn forget_last_click(&mut self) {
        if let [earlier @ .., _] = self.track.events() {
            self.track = earlier.iter().copied().collect();
        }
    }
}
