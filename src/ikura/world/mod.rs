//! The rules of a round.
//!
//! Everything is an integer, so a seed and its controls give the same round on every machine.
//! Any change to what they give must raise [`RULES`].

mod combo;
mod face;
mod kitchen;
#[cfg(test)]
mod tests;
mod thing;

pub(crate) use combo::Combo;
pub(crate) use face::{Control, Face, Nose};
use kitchen::Kitchen;
pub(crate) use thing::{Kind, Point, REACH, Thing, UNIT};

/// The edition of the rules. A replay made under another can't be watched.
pub(crate) const RULES: u32 = 1;

pub(crate) const ROUND_STEPS: u32 = 60 * 60;
/// The step at which the last ten seconds' rush begins.
pub(crate) const LAST_ORDERS: u32 = 50 * 60;
pub(crate) const LIVES: u8 = 3;

/// The room's width, and the heights of the nostrils and the counter from its top, in units.
pub(crate) const WIDTH: i32 = 400;
pub(crate) const NOSE_Y: i32 = 296;
pub(crate) const COUNTER_Y: i32 = 358;

/// Something that happened in a step, for the picture and the sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Inhaled { kind: Kind, at: Point, points: u32 },
    Landed { kind: Kind, at: Point },
    MultiplierRose,
    Winded,
    Sneezed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct World {
    pub steps: u32,
    pub face: Face,
    pub things: Vec<Thing>,
    pub score: u32,
    pub caught: u32,
    pub lives: u8,
    pub combo: Combo,
    /// What happened in the last step.
    pub events: Vec<Event>,
    kitchen: Kitchen,
}

impl World {
    pub fn new(seed: u64) -> Self {
        Self {
            steps: 0,
            face: Face::default(),
            things: Vec::new(),
            score: 0,
            caught: 0,
            lives: LIVES,
            combo: Combo::default(),
            events: Vec::new(),
            kitchen: Kitchen::new(seed),
        }
    }

    /// A world with only these things, each at its `x` and `y` in units. Nothing more is served.
    pub fn staged(things: &[(Kind, i32, i32)]) -> Self {
        let place = |&(kind, x, y)| Thing::new(kind, Point { x: x * UNIT, y: y * UNIT }, UNIT);
        let things = things.iter().map(place).collect();
        Self { things, kitchen: Kitchen::closed(), ..Self::new(0) }
    }

    /// The last life ends with its sneeze, not before it.
    pub fn is_over(&self) -> bool {
        self.steps >= ROUND_STEPS
            || (self.lives == 0 && !matches!(self.face.nose, Nose::Tickled(_)))
    }

    pub fn step(&mut self, control: Control) {
        self.events.clear();
        if self.is_over() {
            return;
        }
        self.kitchen.serve(self.steps, &mut self.things);
        self.steps += 1;
        self.combo.step();
        let event = self.face.step(control);
        self.events.extend(event);

        let nostrils = self.face.nostrils();
        let mut things = std::mem::take(&mut self.things);
        things.retain_mut(|thing| {
            if event == Some(Event::Sneezed) {
                thing.scatter(nostrils);
            }
            thing.step((self.face.nose == Nose::Sniffing).then_some(nostrils));
            self.settle(thing)
        });
        self.things = things;
    }

    /// Deals with a thing that has arrived somewhere, and returns whether it is still in the air.
    fn settle(&mut self, thing: &Thing) -> bool {
        let Thing { kind, at, .. } = *thing;
        if self.face.is_open() && thing.is_at(self.face.nostrils()) {
            self.inhale(kind, at);
            false
        } else if at.y >= COUNTER_Y * UNIT {
            if kind == Kind::Roe {
                self.combo.miss();
            }
            self.events.push(Event::Landed { kind, at });
            false
        } else {
            true
        }
    }

    fn inhale(&mut self, kind: Kind, at: Point) {
        let points = kind.points() * self.combo.multiplier;
        self.score += points;
        self.events.push(Event::Inhaled { kind, at, points });
        if kind == Kind::Wasabi {
            self.lives -= 1;
            self.combo = Combo::default();
            self.face.tickle();
            return;
        }
        self.caught += 1;
        if self.combo.catch() {
            self.events.push(Event::MultiplierRose);
        }
    }
}
