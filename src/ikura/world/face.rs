//! The diner: where he is, his breath and what his nose is doing.

use super::{Event, NOSE_Y, Point, UNIT, WIDTH};

/// How near the nose can get to a wall, in units.
const MARGIN: i32 = 36;

/// Breath spent in a step of sniffing, and regained in a step of rest.
const SNIFF_COST: u32 = 10;
const RECOVERY: u32 = 8;

/// Lengths of time, in steps.
const WINDED: u8 = 40;
const TICKLE: u8 = 36;
const DAZE: u8 = 45;

/// What the player does in one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Control {
    /// Units to the right, within [`Control::FASTEST`] either way.
    steer: i8,
    pub(crate) sniff: bool,
}

impl Control {
    /// The most units that the nose moves in one step.
    pub const FASTEST: i32 = 7;

    /// Moves `steer` units to the right, or left if negative, up to [`Control::FASTEST`].
    pub fn new(steer: i32, sniff: bool) -> Self {
        Self { steer: steer.clamp(-Self::FASTEST, Self::FASTEST) as i8, sniff }
    }

    pub(crate) fn steer(self) -> i32 {
        self.steer.into()
    }
}

/// A state that passes by itself holds the steps that are left of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Nose {
    Resting,
    Sniffing,
    /// Out of breath, and unable to sniff. It passes only while the button is let go.
    Winded(u8),
    /// Full of wasabi, and about to sneeze.
    Tickled(u8),
    /// Just after the sneeze.
    Dazed(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Face {
    /// In units.
    pub x: i32,
    pub previous_x: i32,
    pub breath: u32,
    pub nose: Nose,
}

impl Default for Face {
    fn default() -> Self {
        let x = WIDTH / 2;
        Self { x, previous_x: x, breath: Self::FULL_BREATH, nose: Nose::Resting }
    }
}

impl Face {
    pub const FULL_BREATH: u32 = 1000;

    pub fn nostrils(&self) -> Point {
        Point { x: self.x * UNIT, y: NOSE_Y * UNIT }
    }

    /// Nothing gets in around a sneeze, so that one mistake never costs two lives.
    pub(super) fn is_open(&self) -> bool {
        !matches!(self.nose, Nose::Tickled(_) | Nose::Dazed(_))
    }

    pub(super) fn tickle(&mut self) {
        self.nose = Nose::Tickled(TICKLE);
    }

    pub(super) fn step(&mut self, control: Control) -> Option<Event> {
        self.previous_x = self.x;
        if !matches!(self.nose, Nose::Tickled(_)) {
            self.x = (self.x + control.steer()).clamp(MARGIN, WIDTH - MARGIN);
        }
        let (nose, event) = match self.nose {
            Nose::Tickled(0) => (Nose::Dazed(DAZE), Some(Event::Sneezed)),
            Nose::Tickled(left) => (Nose::Tickled(left - 1), None),
            Nose::Dazed(left @ 1..) => (Nose::Dazed(left - 1), None),
            Nose::Winded(left) if control.sniff => (Nose::Winded(left), None),
            Nose::Winded(left @ 1..) => (Nose::Winded(left - 1), None),
            _ if !control.sniff => (Nose::Resting, None),
            _ if self.breath < SNIFF_COST => (Nose::Winded(WINDED), Some(Event::Winded)),
            _ => (Nose::Sniffing, None),
        };
        self.nose = nose;
        self.breath = match nose {
            Nose::Sniffing => self.breath - SNIFF_COST,
            Nose::Winded(_) if control.sniff => self.breath,
            _ => (self.breath + RECOVERY).min(Self::FULL_BREATH),
        };
        event
    }
}
