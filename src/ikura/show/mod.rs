//! A world as it looks and sounds. Nothing here changes how a round goes.

pub(crate) mod art;
mod diner;
mod hud;
mod particles;

pub(crate) use diner::{Diner, Mood};
pub(crate) use hud::meter;
use particles::Particles;

use super::session::{Cue, Session};
use super::world::{
    Combo, Control, Event, Face, Kind, LAST_ORDERS, NOSE_Y, Nose, Point, REACH, UNIT, World,
};
use crate::stage::{Align, Pen, Place, SIDE, STEPS_PER_SECOND};

/// The height of the counter's back edge.
const COUNTER_EDGE: f32 = 352.0;

pub(crate) struct Show {
    pub world: World,
    pub diner: Diner,
    particles: Particles,
    /// How many steps the present sniff has lasted.
    sniffed: u32,
    /// The title's sketch is no round: it is silent, and seen close up.
    is_round: bool,
}

impl Show {
    pub fn round(seed: u32) -> Self {
        Self { is_round: true, ..Self::sketch(World::new(seed.into())) }
    }

    pub fn sketch(world: World) -> Self {
        Self {
            world,
            diner: Diner::default(),
            particles: Particles::new(),
            sniffed: 0,
            is_round: false,
        }
    }

    pub fn step(&mut self, control: Control, session: &Session) {
        let was_over = self.world.is_over();
        self.world.step(control);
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
        let play = |cue, speed| session.host.sound(cue, speed);
        let World { steps, face, combo, events, .. } = &self.world;
        for event in events {
            match event {
                // The pitch climbs with the run, so that the multiplier can be heard coming.
                Event::Inhaled { kind: Kind::Roe, .. } => {
                    play(
                        Cue::Catch,
                        1.0 + (combo.run % Combo::RUN + combo.multiplier) as f32 * 0.06,
                    );
                }
                Event::Inhaled { kind: Kind::Gold, .. } => play(Cue::Gold, 1.0),
                Event::Inhaled { kind: Kind::Wasabi, .. } => play(Cue::Tickle, 1.0),
                Event::Landed { kind: Kind::Wasabi, .. } => {}
                Event::Landed { .. } => play(Cue::Splat, 1.0),
                Event::MultiplierRose => play(Cue::Rise, 0.9 + combo.multiplier as f32 * 0.06),
                Event::Winded => play(Cue::Wheeze, 1.0),
                Event::Sneezed => play(Cue::Sneeze, 1.0),
            }
        }
        if self.sniffed % 5 == 1 {
            play(Cue::Sniff, 1.8 - face.breath as f32 / Face::FULL_BREATH as f32);
        }
        if self.world.is_over() {
            play(Cue::Closing, if self.world.lives > 0 { 1.0 } else { 0.6 });
        } else if *steps >= LAST_ORDERS && steps.is_multiple_of(STEPS_PER_SECOND) {
            play(Cue::Tick, 1.0);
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
        self.draw_call(pen, session.text);
        pen.enter(camera);
        self.diner.draw(pen, x, blend);
        pen.leave();
        draw_counter(pen);
        pen.enter(camera);
        pen.sprite(art::HANDS, Place::at(x, COUNTER_EDGE));
        if self.diner.mood == Mood::Sniffing {
            draw_draught(pen, x, time);
        }
        for thing in &self.world.things {
            let (from, to) = (units(thing.previous), units(thing.at));
            let place =
                Place::at(mix(from[0], to[0], world_blend), mix(from[1], to[1], world_blend));
            let rock = if thing.kind == Kind::Roe { 0.0 } else { wave(time / 40.0) * 0.25 };
            pen.sprite(art::thing(thing.kind), place.turned(rock));
        }
        self.particles.draw(pen, blend);
        pen.leave();
        draw_curtain(pen);
        if self.is_round {
            self.draw_figures(pen, world_blend);
        }
    }
}

/// The bar with no round on: he has sunk until his nose rests on the counter.
pub(crate) fn draw_after_hours(pen: &mut dyn Pen, diner: &Diner) {
    draw_wall(pen, false);
    pen.rectangle([0.0, 0.0, SIDE, 258.0], art::NIGHT);
    pen.enter(Place::at(0.0, 40.0));
    diner.draw(pen, SIDE / 2.0, 0.0);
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
fn draw_draught(pen: &mut dyn Pen, x: f32, time: f32) {
    for streak in 0..13 {
        let left = 1.0 - (time / 16.0 + streak as f32 * 0.38 + 0.1).fract();
        pen.enter(Place::at(x, NOSE_Y as f32).turned(0.15 - streak as f32 * 0.287));
        let distance = mix(34.0, REACH as f32 - 6.0, left);
        pen.sprite(art::WIND, Place::at(distance, 0.0).stretched(0.7, 1.0).faded(left * 0.8));
        pen.leave();
    }
}

/// Writes a line in the middle of the picture.
pub(crate) fn say(pen: &mut dyn Pen, text: &str, y: f32, scale: f32, colour: &str) {
    pen.text(text, Place::at(SIDE / 2.0, y).scaled(scale), Align::Centre, colour);
}

/// Nearly a sine with a period of 1, for a `time` that isn't negative. The real one is a larger download.
pub(crate) fn wave(time: f32) -> f32 {
    let ramp = 1.0 - 2.0 * time.fract();
    4.0 * ramp * (1.0 - ramp.abs())
}

fn mix(from: f32, to: f32, part: f32) -> f32 {
    from + (to - from) * part
}

fn units(point: Point) -> [f32; 2] {
    [point.x as f32 / UNIT as f32, point.y as f32 / UNIT as f32]
}
