//! What falls, where and when. It depends on the seed alone, never on how the round goes.

use super::{Item, Kind, Point, ROUND_STEPS, RUSH_START, UNIT, WIDTH};
use crate::common::Random;

/// Patterns as they fall, with rows joined by `/`: `o` is roe, `*` golden roe and `w` wasabi.
/// They are in order of difficulty, and a round moves along the list.
const PATTERNS: [&str; 20] = [
    "o.o.o",
    ".o./o.o/.o.",
    "...o/..o./.o../o...",
    "..*../o...o/.o.o.",
    "o..o..o/.o...o.",
    // Keep to the far side of the wasabi.
    "o.o.....w/.o.o.....",
    // Stop sniffing in time.
    "...w...////o.....o/..o.o..",
    "o.o.o.o/.o.*.o.",
    // Don't sniff at all.
    "...o.../...o.../w..o..w/...o...",
    // Let the wasabi go by first.
    "o..*..o/.o...o.////...w...",
    ".o....w.*/o.o....../.o.......",
    "o....../.o...../..o..../...o.../w...o../.....o./......o",
    "o...o...o/..o...o..",
    "..*../..o../w.o.w/..o..",
    "w......w////.o.oo.o./o..**..o",
    "o.o....../.*.o....w/o.o....../......w..",
    // The rush.
    "o.o.o.o/.o.*.o./o.o.o.o",
    "..o.o../.o.*.o./o.*.*.o/.o.o.o.",
    "o.o.o....w/.o*o....../o.o.o.....",
    "...w...////o.o.o.o/.o.*.o./o.o.o.o",
];
const RUSH_PATTERNS: usize = 4;
/// How many patterns there are to choose from at one time.
const CHOICE: usize = 8;

/// The size of a pattern's columns and rows, in units.
const COLUMN: i32 = 19;
const ROW: i32 = 21;
/// Patterns start behind the curtain, at this height, and keep this far from the walls.
const SPAWN_Y: i32 = 30;
const MARGIN: i32 = 30;

/// The first pattern waits for the player to be ready, and the last has time to arrive.
const FIRST_STEP: u32 = 30;
const LAST_STEP: u32 = ROUND_STEPS - 130;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Spawner {
    random: Random,
    next_step: u32,
    last_x: i32,
    last_pattern: usize,
}

impl Spawner {
    pub fn new(seed: u64) -> Self {
        let random = Random::new(seed);
        Self { random, next_step: FIRST_STEP, last_x: WIDTH / 2, last_pattern: PATTERNS.len() }
    }

    pub fn stopped() -> Self {
        Self { next_step: LAST_STEP, ..Self::new(0) }
    }

    pub fn spawn(&mut self, step: u32, items: &mut Vec<Item>) {
        if step != self.next_step || step >= LAST_STEP {
            return;
        }
        let ramp =
            |first: i32, last: i32| first + (last - first) * step as i32 / ROUND_STEPS as i32;
        let fall = ramp(UNIT * 3 / 2, UNIT * 3);
        let pattern = self.choose(step).as_bytes();
        let rows = || pattern.rsplit(|&symbol| symbol == b'/');
        let half = (rows().next().map_or(0, <[u8]>::len) as i32 - 1) * COLUMN / 2;
        let middle = self.place(half, ramp(110, 190));
        let side = if self.random.below(2) == 0 { 1 } else { -1 };

        let mut y = SPAWN_Y;
        for row in rows() {
            for (column, symbol) in (0..).zip(row) {
                let kind = match symbol {
                    b'o' => Kind::Roe,
                    b'*' => Kind::Gold,
                    b'w' => Kind::Wasabi,
                    _ => continue,
                };
                let x = middle + side * (column * COLUMN - half) + self.between(-3, 3);
                let at = Point { x: x * UNIT, y: (y + self.between(-4, 4)) * UNIT };
                items.push(Item::new(kind, at, fall));
            }
            y -= ROW;
        }
        self.next_step += ((SPAWN_Y - y) * UNIT / fall + ramp(52, 30)) as u32;
    }

    /// Any pattern that suits this step, but the one just spawned.
    fn choose(&mut self, step: u32) -> &'static str {
        let ordinary = PATTERNS.len() - RUSH_PATTERNS;
        let offer = if step >= RUSH_START {
            ordinary..PATTERNS.len()
        } else {
            let end = ordinary.min(4 + (step / 190) as usize);
            end.saturating_sub(CHOICE)..end
        };
        let mut pattern = self.random.below(offer.len());
        if offer.start + pattern == self.last_pattern {
            pattern = (pattern + 1) % offer.len();
        }
        self.last_pattern = offer.start + pattern;
        PATTERNS[self.last_pattern]
    }

    /// The middle of a pattern: far enough from the last to need a move, and within `stride` of it.
    fn place(&mut self, half_width: i32, stride: i32) -> i32 {
        let room = MARGIN + half_width..=WIDTH - MARGIN - half_width;
        let mut shift = self.between(stride / 3, stride);
        // The nearer a wall is, the likelier a move away from it.
        if self.between(WIDTH / 4, WIDTH * 3 / 4) < self.last_x {
            shift = -shift;
        }
        self.last_x = (self.last_x + shift).min(*room.end()).max(*room.start());
        self.last_x
    }

    fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.random.below((high - low + 1) as usize) as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Date;

    /// Everything that a seed spawns, with its step.
    fn spawned(seed: u64) -> Vec<(u32, Item)> {
        let mut spawner = Spawner::new(seed);
        let spawn = |step| {
            let mut items = Vec::new();
            spawner.spawn(step, &mut items);
            items.into_iter().map(move |item| (step, item))
        };
        (0..ROUND_STEPS).flat_map(spawn).collect()
    }

    #[test]
    fn a_round_starts_without_wasabi_and_grows_busier() {
        for seed in 0..50 {
            let spawned = spawned(seed);
            let during = |steps: std::ops::Range<u32>| {
                spawned.iter().filter(move |(step, _)| steps.contains(step)).map(|(_, item)| item)
            };
            assert!(during(0..300).all(|item| item.kind != Kind::Wasabi), "seed {seed}");
            assert!(during(2400..3600).count() > during(0..1200).count() * 3 / 2, "seed {seed}");
        }
    }

    #[test]
    fn a_date_always_spawns_the_same_round() {
        let spawned = spawned(Date::parse("2026-12-25").unwrap().seed());
        let digest = spawned.iter().fold(0u32, |digest, (step, item)| {
            let parts = [*step, item.kind.points(), item.at.x as u32, item.at.y as u32];
            parts.iter().fold(digest, |digest, part| digest.wrapping_mul(31).wrapping_add(*part))
        });
        assert_eq!((spawned.len(), digest), (292, 1_788_545_172));
    }
}
