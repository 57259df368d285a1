//! The diner's looks: his expressions, his nose and his toupee.

use super::art::{self, Eyes, Mouth};
use super::{mix, wave};
use crate::ikura::medals::Medal;
use crate::ikura::world::{Event, Face, Kind, LIVES, NOSE_Y, Nose, Point, REACH, World};
use crate::stage::{Pen, Place};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mood {
    #[default]
    Calm,
    Sniffing,
    Wary,
    Blissful,
    Starstruck,
    Winded,
    Tickled,
    Sneezing,
    Dazed,
    Asleep,
}

impl Mood {
    fn features(self) -> (Eyes, Mouth) {
        match self {
            Self::Calm => (Eyes::Open, Mouth::Calm),
            Self::Sniffing => (Eyes::Bulging, Mouth::Pursed),
            Self::Wary => (Eyes::Worried, Mouth::Worried),
            Self::Blissful => (Eyes::Blissful, Mouth::Grinning),
            Self::Starstruck => (Eyes::Starry, Mouth::Grinning),
            Self::Winded => (Eyes::Worried, Mouth::Panting),
            Self::Tickled => (Eyes::Bulging, Mouth::Trembling),
            Self::Sneezing => (Eyes::Squeezed, Mouth::Sneezing),
            Self::Dazed => (Eyes::Dizzy, Mouth::Panting),
            Self::Asleep => (Eyes::Asleep, Mouth::Calm),
        }
    }
}

/// The numbers ease toward what the world calls for. Most run from 0 to 1.
#[derive(Clone, Default)]
pub(crate) struct Diner {
    pub mood: Mood,
    /// A mood that an event left behind, and the steps that are left of it.
    reaction: (Mood, u8),
    flare: f32,
    red: f32,
    green: f32,
    soreness: f32,
    /// In radians.
    lean: f32,
    /// The way from his nostrils to what he is watching, in units.
    gaze: [f32; 2],
    /// How far the toupee is above his head, and its speed upward.
    toupee: [f32; 2],
    steps: f32,
}

impl Diner {
    pub fn feeling(mood: Mood) -> Self {
        Self { mood, ..Self::default() }
    }

    /// As he looks after a second in this world, so that a continued round shows his sore nose.
    pub(super) fn settled_in(world: &World) -> Self {
        let mut diner = Self::default();
        (0..60).for_each(|_| diner.step(world, true));
        diner
    }

    pub fn is_sneezing(&self) -> bool {
        matches!(self.reaction, (Mood::Sneezing, 1..))
    }

    pub(super) fn react(&mut self, event: Event) {
        match event {
            Event::Inhaled { kind: Kind::Gold, .. } => self.reaction = (Mood::Starstruck, 40),
            Event::Inhaled { kind: Kind::Roe, .. } => {
                self.flare += 0.3;
                if !matches!(self.reaction, (Mood::Starstruck, 1..)) {
                    self.reaction = (Mood::Blissful, 26);
                }
            }
            Event::Sneezed => {
                self.reaction = (Mood::Sneezing, 24);
                self.toupee[1] = 9.0;
                self.flare = 1.5;
            }
            _ => {}
        }
    }

    pub(super) fn step(&mut self, world: &World, reduced_motion: bool) {
        let Face { x, previous_x, breath, nose } = world.face;
        let nostrils = world.face.nostrils();
        let ways = world.items.iter().map(|item| (nostrils.towards(item.at), item.kind));
        let watched = ways.filter(|(way, _)| way.y < 0).min_by_key(|(way, _)| way.length());
        self.reaction.1 = self.reaction.1.saturating_sub(1);
        self.mood = self.choose_mood(world, watched);

        let is = |mood| f32::from(u8::from(self.mood == mood));
        let used = 1.0 - breath as f32 / Face::FULL_BREATH as f32;
        let is_green = matches!(nose, Nose::Tickled(_)) || world.lives == 0;
        let way = watched.map_or(Point::default(), |(way, _)| way);
        self.gaze = [mix(self.gaze[0], way.x as f32, 0.3), mix(self.gaze[1], way.y as f32, 0.3)];
        self.flare = mix(self.flare, is(Mood::Sniffing) + is(Mood::Tickled) * 0.7, 0.25);
        self.green =
            mix(self.green, f32::from(u8::from(is_green)), if is_green { 0.1 } else { 0.03 });
        self.red = used * used;
        self.soreness = mix(self.soreness, f32::from(LIVES - world.lives) / 3.0, 0.1);
        if reduced_motion {
            self.toupee = [0.0; 2];
            return;
        }
        self.steps += 1.0;
        self.lean = mix(self.lean, (x - previous_x) as f32 * 0.025, 0.2);
        // The wind of a sniff holds the toupee in the air.
        let [height, speed] = self.toupee;
        let speed =
            speed - 0.3 + is(Mood::Sniffing) * (20.0 - height - speed * 4.0).max(0.0) * 0.06;
        self.toupee = if height + speed > 0.0 { [height + speed, speed] } else { [0.0, 0.0] };
    }

    fn choose_mood(&self, world: &World, watched: Option<(Point, Kind)>) -> Mood {
        match (world.face.nose, self.reaction, watched) {
            (_, (Mood::Sneezing, 1..), _) => Mood::Sneezing,
            (Nose::Dazed(_), ..) if !world.is_over() => Mood::Dazed,
            _ if world.is_over() && world.lives == 0 => Mood::Dazed,
            _ if world.is_over() => Mood::Blissful,
            (Nose::Tickled(_), ..) => Mood::Tickled,
            (Nose::Winded(_), ..) => Mood::Winded,
            (Nose::Sniffing, ..) => Mood::Sniffing,
            (_, _, Some((way, Kind::Wasabi))) if way.length() < REACH => Mood::Wary,
            (_, (mood, 1..), _) => mood,
            _ => Mood::Calm,
        }
    }

    /// Draws all of him that is behind the counter, with his nostrils at `x`.
    pub fn draw(&self, pen: &mut dyn Pen, look: Option<Medal>, x: f32, blend: f32) {
        let time = self.steps + blend * self.steps.min(1.0);
        let (sway, stretch) = match self.mood {
            Mood::Sniffing => (wave(time / 5.0) * 0.012, 0.0),
            Mood::Tickled => (wave(time / 6.0) * 0.04, 0.06),
            Mood::Sneezing => (0.0, -0.1),
            Mood::Winded => (0.0, wave(time / 16.0) * 0.04),
            Mood::Dazed | Mood::Blissful => (wave(time / 50.0) * 0.09, 0.0),
            _ => (0.0, wave(time / 130.0) * 0.012),
        };
        let stretch = stretch + self.flare * 0.05;
        let y = NOSE_Y as f32;
        pen.sprite(art::BODY, Place::at(x, y + 48.0).stretched(1.15, 1.0));
        pen.enter(Place::at(x, y).turned(self.lean + sway).stretched(1.0 - stretch, 1.0 + stretch));
        let head = Place::at(0.0, -8.0);
        pen.sprite(art::HEAD, head);
        pen.sprite(art::RED_HEAD, head.faded(self.red));
        pen.sprite(art::GREEN_HEAD, head.faded(self.green));
        self.draw_features(pen);
        let height = (self.toupee[0] + self.toupee[1] * (blend - 1.0)).max(0.0);
        // Each sneeze leaves it more askew.
        let askew = self.soreness * 0.45 + wave(time / 14.0) * height.min(60.0) * 0.007;
        let toupee = Place::at(self.soreness * 16.0 - self.lean * 60.0, -66.0 - height);
        pen.sprite(art::look(look), toupee.turned(askew - self.lean));
        pen.leave();
    }

    fn draw_features(&self, pen: &mut dyn Pen) {
        let (eyes, mouth) = self.mood.features();
        pen.sprite(art::eyes(eyes), Place::at(0.0, -38.0));
        if eyes <= Eyes::Worried {
            let bulges = eyes == Eyes::Bulging;
            for side in [-16.0, 16.0] {
                // Each eye looks for itself, so he squints at whatever reaches his nose.
                let (across, down) = (self.gaze[0] - side, self.gaze[1] + 34.0);
                let reach = 7.0 / (across * across + down * down).sqrt().max(7.0);
                let y = if bulges { -42.0 } else { -35.0 };
                let pupil = Place::at(side + across * reach, y + down * reach);
                pen.sprite(art::PUPIL, pupil.scaled(if bulges { 0.7 } else { 1.0 }));
            }
        }
        pen.sprite(art::mouth(mouth), Place::at(0.0, 33.0));
        pen.enter(Place::at(0.0, 0.0).stretched(1.0 + self.flare * 0.32, 1.0 + self.flare * 0.14));
        let nose = Place::at(0.0, -6.0);
        pen.sprite(art::NOSE, nose);
        pen.sprite(art::SORE_NOSE, nose.faded(self.soreness));
        pen.sprite(art::NOSTRILS, Place::at(0.0, 2.0).stretched(1.0, 1.0 + self.flare * 0.35));
        // A sniff takes the drip back in.
        let drip = (self.soreness * 1.4 - self.flare).max(0.0);
        pen.sprite(art::DRIP, Place::at(0.0, 7.0 + 6.0 * drip).stretched(1.0, drip));
        pen.leave();
    }
}

/// Where the world's diner is, between two steps.
pub(super) fn place_of(face: &Face, blend: f32) -> f32 {
    mix(face.previous_x as f32, face.x as f32, blend)
}
