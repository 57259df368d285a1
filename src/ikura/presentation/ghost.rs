//! An earlier round that plays beside this one, in a world of its own.

use super::diner::place_of;
use super::{art, wave};
use crate::ikura::replay::Replay;
use crate::ikura::world::{Control, NOSE_Y, Nose, World};
use crate::stage::{Align, Pen, Place};

/// The letters of a name that there is room for on the counter.
const NAME_LENGTH: usize = 10;

pub(crate) struct Ghost {
    world: World,
    tape: Vec<Control>,
    /// On another round it would chase roe that isn't there, so only its score shows.
    has_same_roe: bool,
}

impl Ghost {
    /// The ghost beside a round from `seed` that has taken `steps`.
    pub fn new(replay: &Replay, seed: u32, steps: u32) -> Option<Self> {
        let world = World::new(replay.seed.into());
        let mut ghost = Self { world, tape: replay.controls()?, has_same_roe: replay.seed == seed };
        (0..steps).for_each(|_| ghost.step());
        Some(ghost)
    }

    pub fn score(&self) -> u32 {
        self.world.score
    }

    pub fn step(&mut self) {
        if let Some(&control) = self.tape.get(self.world.steps as usize) {
            self.world.step(control);
        }
    }

    pub(super) fn draw(&self, pen: &mut dyn Pen, time: f32, blend: f32) {
        if self.has_same_roe && !self.world.is_over() {
            let face = &self.world.face;
            let sprite = if face.nose == Nose::Sniffing { art::SNIFFING_GHOST } else { art::GHOST };
            let y = NOSE_Y as f32 - 6.0 + wave(time / 90.0) * 3.0;
            pen.sprite(sprite, Place::at(place_of(face, blend), y).faded(0.5));
        }
    }

    /// Writes its score so far on the counter, in green while the player's `score` is ahead.
    pub fn draw_score(&self, pen: &mut dyn Pen, name: &str, score: u32) {
        let name: String = name.chars().take(NAME_LENGTH).collect();
        let colour = if score > self.score() { art::GREEN } else { art::CREAM };
        pen.sprite(art::GHOST, Place::at(17.0, 388.0).scaled(0.17));
        let line = format!("{} · {name}", self.score());
        pen.text(&line, Place::at(31.0, 390.0).scaled(0.7), Align::Left, colour);
    }
}
