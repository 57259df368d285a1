//! Splashes, sparks and floating points. They have their own randomness and never touch the world.

use super::{art, mix, units};
use crate::common::Random;
use crate::ikura::world::{Event, Face, Kind, NOSE_Y};
use crate::stage::{Align, Pen, Place, Sprite};

#[derive(Clone, Copy)]
enum Look {
    Sprite(Sprite),
    Points(u32),
}

struct Particle {
    look: Look,
    at: [f32; 2],
    speed: [f32; 2],
    weight: f32,
    /// At the start of its life and at the end.
    scale: [f32; 2],
    age: f32,
    life: f32,
}

pub(super) struct Particles {
    all: Vec<Particle>,
    random: Random,
}

impl Particles {
    pub fn new() -> Self {
        Self { all: Vec::new(), random: Random::new(0) }
    }

    pub fn step(&mut self) {
        self.all.retain_mut(|particle| {
            particle.age += 1.0;
            particle.speed[1] += particle.weight;
            particle.at = [0, 1].map(|axis| particle.at[axis] + particle.speed[axis]);
            particle.age < particle.life
        });
    }

    pub fn react(&mut self, event: Event, face: &Face, reduced_motion: bool) {
        let nose = [face.x as f32, NOSE_Y as f32];
        match event {
            Event::Inhaled { kind, at, points } => {
                let at = units(at);
                let nostril = nose[0] + 14.0_f32.copysign(at[0] - nose[0]);
                let swallowed = self.add(Look::Sprite(art::item(kind)), at, 9.0);
                swallowed.speed = [(nostril - at[0]) / 9.0, (nose[1] + 2.0 - at[1]) / 9.0];
                swallowed.scale[1] = 0.3;
                if points > 0 {
                    self.add_points(points, nose[0], reduced_motion);
                }
                if kind == Kind::Gold && !reduced_motion {
                    self.burst(art::STAR, nose, 8, 4.0);
                }
            }
            Event::Landed { kind, at } => {
                let at = [units(at)[0], 364.0 + self.spread(5.0)];
                let left = if kind == Kind::Wasabi { art::item(kind) } else { art::SPLAT };
                self.add(Look::Sprite(left), at, if kind == Kind::Wasabi { 25.0 } else { 120.0 });
            }
            _ if reduced_motion => {}
            Event::Sneezed => {
                self.burst(art::ROE, nose, 22, 12.0);
                self.burst(art::DROP, nose, 14, 10.0);
            }
            Event::Winded => self.burst(art::DROP, [nose[0], nose[1] - 50.0], 6, 3.0),
            Event::MultiplierRose => self.burst(art::STAR, [138.0, 70.0], 6, 2.5),
        }
    }

    /// Points that come in together add up in one figure, which can still be read.
    fn add_points(&mut self, mut points: u32, x: f32, reduced_motion: bool) {
        self.all.retain(|particle| {
            let Look::Points(earlier) = particle.look else { return true };
            points += if particle.age < 16.0 { earlier } else { 0 };
            false
        });
        let beside = x + 72.0_f32.copysign(200.0 - x);
        let rise = if reduced_motion { 0.0 } else { -1.0 };
        self.add(Look::Points(points), [beside, 262.0], 40.0).speed[1] = rise;
    }

    fn burst(&mut self, sprite: Sprite, at: [f32; 2], count: u32, power: f32) {
        for _ in 0..count {
            let speed = [self.spread(power), self.spread(power * 0.6) - power * 0.5];
            let life = 32.0 + self.spread(8.0);
            let particle = self.add(Look::Sprite(sprite), at, life);
            // They are small, so that no one takes them for roe to catch.
            (particle.speed, particle.weight, particle.scale) = (speed, 0.25, [0.65, 0.3]);
        }
    }

    fn add(&mut self, look: Look, at: [f32; 2], life: f32) -> &mut Particle {
        let (speed, weight, age) = Default::default();
        self.all.push_mut(Particle { look, at, speed, weight, scale: [1.0; 2], age, life })
    }

    fn spread(&mut self, most: f32) -> f32 {
        (self.random.unit() as f32 * 2.0 - 1.0) * most
    }

    pub fn draw(&self, pen: &mut dyn Pen, blend: f32) {
        for Particle { look, at, speed, scale, age, life, .. } in &self.all {
            let used = (age + blend) / life;
            let place = Place::at(at[0] + speed[0] * blend, at[1] + speed[1] * blend)
                .scaled(mix(scale[0], scale[1], used))
                .faded((4.0 - 4.0 * used).clamp(0.0, 1.0));
            match look {
                Look::Sprite(sprite) => pen.sprite(*sprite, place),
                Look::Points(n) => pen.text(&format!("+{n}"), place, Align::Centre, art::YELLOW),
            }
        }
    }
}
