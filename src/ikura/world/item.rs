//! What falls, and how it moves.

use super::WIDTH;

/// One unit of the picture, in the fixed-point numbers that items are placed with.
pub(crate) const UNIT: i32 = 256;

/// How far a sniff reaches, in units. It reaches only `REACH_BELOW` under the nostrils.
pub(crate) const REACH: i32 = 96;
const REACH_BELOW: i32 = 34;

/// In each step, the air takes this fraction of the speed that an item has beyond its fall.
const DRAG: i32 = 7;
const SNEEZE_SPEED: i32 = 17 * UNIT;
const RADIUS: i32 = 8 * UNIT;

/// What a falling item is.
// They are in the order of their sprites.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// Worth 10 points. One that reaches the counter lowers the multiplier.
    Roe,
    /// Worth 50 points.
    Gold,
    /// Costs a life and the multiplier.
    Wasabi,
}

impl Kind {
    pub(crate) fn points(self) -> u32 {
        match self {
            Self::Roe => 10,
            Self::Gold => 50,
            Self::Wasabi => 0,
        }
    }

    /// The speed that a step of sniffing adds at the edge of its reach. Wasabi is heavy.
    fn pull(self) -> i32 {
        if self == Self::Wasabi { UNIT * 7 / 16 } else { UNIT * 11 / 16 }
    }

    /// How far to the side of the nose's middle it still goes in, in units.
    fn slack(self) -> i32 {
        if self == Self::Wasabi { 16 } else { 22 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    /// The way from here to `other`, in whole units.
    pub fn towards(self, other: Self) -> Self {
        Self { x: (other.x - self.x) / UNIT, y: (other.y - self.y) / UNIT }
    }

    pub fn length(self) -> i32 {
        (self.x * self.x + self.y * self.y).isqrt()
    }

    fn with_length(self, length: i32) -> Self {
        let own = self.length().max(1);
        Self { x: self.x * length / own, y: self.y * length / own }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Item {
    pub kind: Kind,
    pub at: Point,
    pub previous: Point,
    /// Its speed downward in still air.
    fall: i32,
    /// The speed that sniffs and sneezes have added.
    drift: Point,
}

impl Item {
    pub(super) fn new(kind: Kind, at: Point, fall: i32) -> Self {
        Self { kind, at, previous: at, fall, drift: Point::default() }
    }

    pub fn is_in_reach(&self, nostrils: Point) -> bool {
        let way = self.at.towards(nostrils);
        way.y > -REACH_BELOW && way.length() < REACH
    }

    pub(super) fn is_at(&self, nostrils: Point) -> bool {
        let way = self.at.towards(nostrils);
        way.x.abs() <= self.kind.slack() && way.y.abs() <= 10
    }

    /// Moves on, drawn toward the nostrils if they are `sniffing`.
    pub(super) fn step(&mut self, sniffing: Option<Point>) {
        if let Some(nostrils) = sniffing.filter(|&nostrils| self.is_in_reach(nostrils)) {
            let way = self.at.towards(nostrils);
            let pull = way.with_length(self.kind.pull() * (2 * REACH - way.length()) / REACH);
            self.drift.x += pull.x;
            self.drift.y += pull.y;
        }
        self.drift.x -= self.drift.x / DRAG;
        self.drift.y -= self.drift.y / DRAG;
        self.previous = self.at;
        self.at.x = (self.at.x + self.drift.x).clamp(RADIUS, WIDTH * UNIT - RADIUS);
        self.at.y += self.fall + self.drift.y;
    }

    pub(super) fn scatter(&mut self, nostrils: Point) {
        let away = nostrils.towards(self.at);
        // Stretching the way sideways fans out what is high overhead, too.
        self.drift = Point { x: away.x * 3, y: away.y.min(-20) }.with_length(SNEEZE_SPEED);
    }
}
