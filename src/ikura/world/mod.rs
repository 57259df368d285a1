//! The rules of a round.
//!
//! Everything is an integer, so a seed and its controls give the same round on every machine.
//! Any change to what they give must raise [`RULES`].

mod combo;
mod face;
mod item;
mod spawner;

pub(crate) use combo::Combo;
pub use face::Control;
pub(crate) use face::{Face, Nose};
pub use item::Kind;
pub(crate) use item::{Item, Point, REACH, UNIT};
use spawner::Spawner;

/// The edition of the rules. A replay made under another can't be watched.
pub(crate) const RULES: u32 = 1;

pub(crate) const ROUND_STEPS: u32 = 60 * 60;
/// The step at which the last ten seconds' rush begins.
pub(crate) const RUSH_START: u32 = 50 * 60;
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

/// A round of up to 3,600 steps, sixty to a second, in a room that is 400 units square.
///
/// ```
/// use parlour::ikura::{Control, Kind, World};
///
/// // The nose starts at (200, 296), so this roe would fall past it.
/// let mut world = World::with_items(&[(Kind::Roe, 250, 240)]);
/// for _ in 0..60 {
///     world.step(Control::new(0, true));
/// }
/// assert_eq!(world.score(), 10);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    pub(crate) steps: u32,
    pub(crate) face: Face,
    pub(crate) items: Vec<Item>,
    pub(crate) score: u32,
    pub(crate) caught: u32,
    pub(crate) lives: u8,
    pub(crate) combo: Combo,
    /// What happened in the last step.
    pub(crate) events: Vec<Event>,
    spawner: Spawner,
}

impl World {
    /// A round at its start. The seed decides all that falls.
    pub fn new(seed: u64) -> Self {
        Self {
            steps: 0,
            face: Face::default(),
            items: Vec::new(),
            score: 0,
            caught: 0,
            lives: LIVES,
            combo: Combo::default(),
            events: Vec::new(),
            spawner: Spawner::new(seed),
        }
    }

    /// A world with only these items, each at its `x` and `y` in units. Nothing more is spawned.
    pub fn with_items(items: &[(Kind, i32, i32)]) -> Self {
        let place = |&(kind, x, y)| Item::new(kind, Point { x: x * UNIT, y: y * UNIT }, UNIT);
        let items = items.iter().map(place).collect();
        Self { items, spawner: Spawner::stopped(), ..Self::new(0) }
    }

    /// The steps taken so far.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// The points so far.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// What the next catch's points are multiplied by, from 1 to 8.
    pub fn multiplier(&self) -> u32 {
        self.combo.multiplier
    }

    /// The lives that are left, of three.
    pub fn lives(&self) -> u8 {
        self.lives
    }

    /// The breath that is left for sniffing, from 0 to 1,000.
    pub fn breath(&self) -> u32 {
        self.face.breath
    }

    /// The nose's `x` and `y`, in units from the top left.
    pub fn nose(&self) -> (i32, i32) {
        (self.face.x, NOSE_Y)
    }

    /// What is in the air, each with its `x` and `y` in units.
    pub fn items(&self) -> impl Iterator<Item = (Kind, i32, i32)> {
        self.items.iter().map(|item| (item.kind, item.at.x / UNIT, item.at.y / UNIT))
    }

    pub(crate) fn seconds_left(&self) -> u32 {
        (ROUND_STEPS - self.steps).div_ceil(60)
    }

    /// Whether the time or the lives have run out. The last life ends with its sneeze, not before it.
    pub fn is_over(&self) -> bool {
        self.steps >= ROUND_STEPS
            || (self.lives == 0 && !matches!(self.face.nose, Nose::Tickled(_)))
    }

    /// Takes one step, unless the round is over.
    pub fn step(&mut self, control: Control) {
        self.events.clear();
        if self.is_over() {
            return;
        }
        self.spawner.spawn(self.steps, &mut self.items);
        self.steps += 1;
        self.combo.step();
        let event = self.face.step(control);
        self.events.extend(event);

        let nostrils = self.face.nostrils();
        let mut items = std::mem::take(&mut self.items);
        items.retain_mut(|item| {
            if event == Some(Event::Sneezed) {
                item.scatter(nostrils);
            }
            item.step((self.face.nose == Nose::Sniffing).then_some(nostrils));
            self.settle(item)
        });
        self.items = items;
    }

    /// Deals with an item that has arrived somewhere, and returns whether it is still in the air.
    fn settle(&mut self, item: &Item) -> bool {
        let Item { kind, at, .. } = *item;
        if self.face.is_open() && item.is_at(self.face.nostrils()) {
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
