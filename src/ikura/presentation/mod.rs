//! A world as it looks and sounds. Nothing here changes how a round goes.

pub(crate) mod art;
mod diner;
mod ghost;
mod hud;
mod particles;

pub(crate) use diner::{Diner, Mood};
pub(crate) use ghost::Ghost;
pub(crate) use hud::{draw_meter, draw_next_medal};
use particles::Particles;

use super::medals::Medal;
use super::session::{Session, SoundEffect};
use super::world::{
    Combo, Control, Event, Face, Kind, NOSE_Y, Nose, Point, REACH, RUSH_START, UNIT, World,
};
use crate::stage::{Align, Pen, Place, SIDE, STEPS_PER_SECOND};

/// The height of the counter's back edge.
const COUNTER_EDGE: f32 = 352.0;

pub(crate) struct Presentation {
    pub world: World,
    pub diner: Diner,
    pub ghost: Option<Ghost>,
    particles: Particles,
    /// How many steps the present sniff has lasted.
    sniffed: u32,
    /// The title's demo is no round: it is silent, and seen close up.
    is_round: bool,
}

impl Presentation {
    /// A round, from wherever it has come to.
    pub fn round(world: World) -> Self {
        Self { is_round: true, diner: Diner::settled_in(&world), ..Self::demo(world) }
    }

    pub fn demo(world: World) -> Self {
        Self {
            world,
            diner: Diner::default(),
            ghost: None,
            particles: Particles::new(),
            sniffed: 0,
            is_round: false,
        }
    }

    pub fn step(&mut self, control: Control, session: &Session) {
        let was_over = self.world.is_over();
        self.world.step(control);
        if let Some(ghost) = self.ghost.as_mut().filter(|_| !was_over) {
            ghost.step();
        }
        self.sniffed = if self.world.face.nose == Nose::Sniffing { self.sniffed + 1 } else { 0 };
        self.particles.step();
        for &event in &self.world.events {
            self.diner.react(event);
            self.particles.react(event, &self.world.face, session.reduced_motion);
        }
        self.diner.step(&self.world, session.reduced_motion);
        if self.is_round && !was_over {
            self.sound(session);
        }
    }

    fn sound(&self, session: &Session) {
        let play = |effect, speed| session.host.sound(effect, speed);
        let World { steps, face, combo, events, .. } = &self.world;
        for event in events {
            match event {
                // The pitch climbs with the run, so that the multiplier can be heard coming.
                Event::Inhaled { kind: Kind::Roe, .. } => {
                    play(
                        SoundEffect::Catch,
                        1.0 + (combo.run % Combo::RUN + combo.multiplier) as f32 * 0.06,
                    );
                }
                Event::Inhaled { kind: Kind::Gold, .. } => play(SoundEffect::Gold, 1.0),
                Event::Inhaled { kind: Kind::Wasabi, .. } => play(SoundEffect::Tickle, 1.0),
                Event::Landed { kind: Kind::Wasabi, .. } => {}
                Event::Landed { .. } => play(SoundEffect::Splat, 1.0),
                Event::MultiplierRose => {
                    play(SoundEffect::Rise, 0.9 + combo.multiplier as f32 * 0.06)
                }
                Event::Winded => play(SoundEffect::Wheeze, 1.0),
                Event::Sneezed => play(SoundEffect::Sneeze, 1.0),
            }
        }
        if self.sniffed % 5 == 1 {
            play(SoundEffect::Sniff, 1.8 - face.breath as f32 / Face::FULL_BREATH as f32);
        }
        if self.world.is_over() {
            play(SoundEffect::End, if self.world.lives > 0 { 1.0 } else { 0.6 });
        } else if *steps >= RUSH_START && steps.is_multiple_of(STEPS_PER_SECOND) {
            play(SoundEffect::Tick, 1.0);
        }
    }

    pub fn draw(&self, pen: &mut dyn Pen, session: &Session, blend: f32) {
        let moves = !session.reduced_motion;
        let time = if moves { self.world.steps as f32 + blend } else { 0.0 };
        // A world that is over takes no more steps to blend between.
        let world_blend = if self.world.is_over() { 1.0 } else { blend };
        let x = diner::place_of(&self.world.face, world_blend);
        let zoom = if self.is_round { 1.0 } else { art::CLOSE_UP };
        let jolt = if moves && self.diner.is_sneezing() { wave(time / 5.0) * 4.0 } else { 0.0 };
        let camera =
            Place::at(SIDE / 2.0 * (1.0 - zoom) + jolt, COUNTER_EDGE * (1.0 - zoom)).scaled(zoom);

        draw_wall(pen, matches!(self.diner.mood, Mood::Tickled | Mood::Sneezing | Mood::Dazed));
        self.draw_banner(pen, session.text);
        pen.enter(camera);
        if let Some(ghost) = &self.ghost {
            ghost.draw(pen, time, world_blend);
        }
        self.diner.draw(pen, session.look, x, blend);
        pen.leave();
        draw_counter(pen);
        pen.enter(camera);
        pen.sprite(art::HANDS, Place::at(x, COUNTER_EDGE));
        if self.diner.mood == Mood::Sniffing {
            draw_wind(pen, x, time);
        }
        for item in &self.world.items {
            let (from, to) = (units(item.previous), units(item.at));
            let place =
                Place::at(mix(from[0], to[0], world_blend), mix(from[1], to[1], world_blend));
            let rock = if item.kind == Kind::Roe { 0.0 } else { wave(time / 40.0) * 0.25 };
            pen.sprite(art::item(item.kind), place.turned(rock));
        }
        self.particles.draw(pen, blend);
        pen.leave();
        draw_curtain(pen);
        if self.is_round {
            self.draw_hud(pen, world_blend);
        }
    }
}

/// The bar behind the ranking: he has sunk until his nose rests on the counter.
pub(crate) fn draw_ranking_backdrop(pen: &mut dyn Pen, diner: &Diner, look: Option<Medal>) {
    draw_wall(pen, false);
    pen.rectangle([0.0, 0.0, SIDE, 258.0], art::NIGHT);
    pen.enter(Place::at(0.0, 40.0));
    diner.draw(pen, look, SIDE / 2.0, 0.0);
    pen.leave();
    draw_counter(pen);
    pen.sprite(art::HANDS, Place::at(SIDE / 2.0, COUNTER_EDGE).stretched(1.3, 1.0));
    draw_curtain(pen);
}

fn draw_wall(pen: &mut dyn Pen, shocks_the_cat: bool) {
    pen.sprite(art::WALL, Place::at(SIDE / 2.0, SIDE / 2.0));
    let cat = if shocks_the_cat { art::SHOCKED_CAT } else { art::CAT };
    pen.sprite(
        cat,
        Place::at(343.0, 193.0).scaled(0.8).faded(if shocks_the_cat { 1.0 } else { 0.6 }),
    );
}

fn draw_counter(pen: &mut dyn Pen) {
    // Its soft last row of pixels lies outside the picture, or he would show through it.
    pen.sprite(art::COUNTER, Place::at(SIDE / 2.0, 369.5).stretched(1.0, 1.015));
}

fn draw_curtain(pen: &mut dyn Pen) {
    pen.sprite(art::CURTAIN, Place::at(SIDE / 2.0, 30.0));
}

/// Streaks of air, which start at the edge of a sniff's reach and so show it.
fn draw_wind(pen: &mut dyn Pen, x: f32, time: f32) {
    for streak in 0..13 {
        let left = 1.0 - (time / 16.0 + streak as f32 * 0.38 + 0.1).fract();
        pen.enter(Place::at(x, NOSE_Y as f32).turned(0.15 - streak as f32 * 0.287));
        let distance = mix(34.0, REACH as f32 - 6.0, left);
        pen.sprite(art::WIND, Place::at(distance, 0.0).stretched(0.7, 1.0).faded(left * 0.8));
        pen.leave();
    }
}

/// Writes a line in the middle of the picture.
pub(crate) fn draw_caption(pen: &mut dyn Pen, text: &str, y: f32, scale: f32, colour: &str) {
    pen.text(text, Place::at(SIDE / 2.0, y).scaled(scale), Align::Centre, colour);
}

/// A sine with a period of 1. It only sways pictures: the rules use no floats.
pub(crate) fn wave(time: f32) -> f32 {
    (time * std::f32::consts::TAU).sin()
}

fn mix(from: f32, to: f32, part: f32) -> f32 {
    from + (to - from) * part
}

fn units(point: Point) -> [f32; 2] {
    [point.x as f32 / UNIT as f32, point.y as f32 / UNIT as f32]
}
