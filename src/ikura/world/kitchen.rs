//! What is served, where and when. It depends on the seed alone, never on how the round goes.

use super::{Kind, LAST_ORDERS, Point, ROUND_STEPS, Thing, UNIT, WIDTH};
use crate::common::Random;

/// Dishes as they fall, with rows joined by `/`: `o` is roe, `*` golden roe and `w` wasabi.
/// They are in order of difficulty, and a round moves along the list.
const MENU: [&str; 20] = [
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
    // Last orders.
    "o.o.o.o/.o.*.o./o.o.o.o",
    "..o.o../.o.*.o./o.*.*.o/.o.o.o.",
    "o.o.o....w/.o*o....../o.o.o.....",
    "...w...////o.o.o.o/.o.*.o./o.o.o.o",
];
const LAST_ORDERS_DISHES: usize = 4;
/// How many dishes are on offer at one time.
const CHOICE: usize = 8;

/// The size of a dish's columns and rows, in units.
const COLUMN: i32 = 19;
const ROW: i32 = 21;
/// Dishes start behind the curtain, at this height, and keep this far from the walls.
const HATCH_Y: i32 = 30;
const MARGIN: i32 = 30;

/// The first dish waits for the player to be ready, and the last has time to arrive.
const OPENING: u32 = 30;
const CLOSING: u32 = ROUND_STEPS - 130;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Kitchen {
    random: Random,
    next_step: u32,
    last_x: i32,
    last_dish: usize,
}

impl Kitchen {
    pub fn new(seed: u64) -> Self {
        let random = Random::new(seed);
        Self { random, next_step: OPENING, last_x: WIDTH / 2, last_dish: MENU.len() }
    }

    pub fn closed() -> Self {
        Self { next_step: CLOSING, ..Self::new(0) }
    }

    pub fn serve(&mut self, step: u32, things: &mut Vec<Thing>) {
        if step != self.next_step || step >= CLOSING {
            return;
        }
        let ramp =
            |first: i32, last: i32| first + (last - first) * step as i32 / ROUND_STEPS as i32;
        let fall = ramp(UNIT * 3 / 2, UNIT * 3);
        let dish = self.choose(step).as_bytes();
        let rows = || dish.rsplit(|&symbol| symbol == b'/');
        let half = (rows().next().map_or(0, <[u8]>::len) as i32 - 1) * COLUMN / 2;
        let middle = self.place(half, ramp(110, 190));
        let side = if self.random.below(2) == 0 { 1 } else { -1 };

        let mut y = HATCH_Y;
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
                things.push(Thing::new(kind, at, fall));
            }
            y -= ROW;
        }
        self.next_step += ((HATCH_Y - y) * UNIT / fall + ramp(52, 30)) as u32;
    }

    /// Any dish on offer but the one just served.
    fn choose(&mut self, step: u32) -> &'static str {
        let ordinary = MENU.len() - LAST_ORDERS_DISHES;
        let offer = if step >= LAST_ORDERS {
            ordinary..MENU.len()
        } else {
            let end = ordinary.min(4 + (step / 190) as usize);
            end.saturating_sub(CHOICE)..end
        };
        let mut dish = self.random.below(offer.len());
        if offer.start + dish == self.last_dish {
            dish = (dish + 1) % offer.len();
        }
        self.last_dish = offer.start + dish;
        MENU[self.last_dish]
    }

    /// The middle of a dish: far enough from the last to need a move, and within `stride` of it.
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
