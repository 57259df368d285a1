//! Where a replay stands, and how it moves on.

use serde::{Deserialize, Serialize};

use crate::common::{Millis, Reducer};

/// In per cent.
pub(in crate::mines) const SPEEDS: [u16; 6] = [25, 50, 100, 200, 400, 800];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::mines) struct Playhead {
    /// In hundredths of a millisecond, so that slow motion loses nothing to rounding.
    fine_time: u64,
    pub length: Millis,
    pub speed: u16,
    pub is_playing: bool,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::mines) enum Control {
    /// From the end, it begins again.
    Play,
    Pause,
    /// It pauses there, so that the player can look.
    Seek(Millis),
    Speed(u16),
    /// This much real time has gone by.
    Advance(Millis),
}

impl Playhead {
    /// At the start of a replay that lasts for `length`, and playing.
    pub fn new(length: Millis) -> Self {
        Self { fine_time: 0, length, speed: 100, is_playing: length > 0 }
    }

    pub fn time(self) -> Millis {
        self.fine_time / 100
    }

    /// The same, moved to `time`.
    pub fn at(self, time: Millis) -> Self {
        Self { fine_time: time.min(self.length).saturating_mul(100), ..self }
    }

    pub fn is_at_end(self) -> bool {
        self.time() >= self.length
    }
}

impl Reducer for Playhead {
    type Action = Control;

    fn reduce(&self, control: Control) -> Option<Self> {
        let next = match control {
            Control::Play if self.is_at_end() => {
                Self { speed: self.speed, ..Self::new(self.length) }
            }
            Control::Play => Self { is_playing: true, ..*self },
            Control::Pause => Self { is_playing: false, ..*self },
            Control::Seek(time) => Self { is_playing: false, ..self.at(time) },
            Control::Speed(speed) => Self { speed, ..*self },
            Control::Advance(time) if self.is_playing => {
                let fine_time = self.fine_time.saturating_add(time * u64::from(self.speed));
                let next = Self { fine_time, ..*self };
                if next.is_at_end() { next.reduce(Control::Seek(self.length))? } else { next }
            }
            Control::Advance(_) => return None,
        };
        (next != *self).then_some(next)
    }
}
