//! The score, the clock and the meters, and the banners that announce what happens.

use super::diner::place_of;
use super::{Mood, Presentation, art, draw_caption};
use crate::ikura::medals::Medal;
use crate::ikura::text::Text;
use crate::ikura::world::{Combo, Face, LIVES, Nose, RUSH_START};
use crate::stage::{Align, Pen, Place};

/// How many steps a banner stays up.
const BANNER_STEPS: u32 = 80;

impl Presentation {
    pub fn draw_hud(&self, pen: &mut dyn Pen, blend: f32) {
        let world = &self.world;
        pen.text(
            &world.score.to_string(),
            Place::at(12.0, 27.0).scaled(1.3),
            Align::Left,
            art::CREAM,
        );

        let Combo { multiplier, run, .. } = world.combo;
        let colour = if multiplier > 1 { art::YELLOW } else { art::CREAM };
        let size = 0.85 + multiplier as f32 * 0.05;
        pen.text(
            &format!("×{multiplier}"),
            Place::at(138.0, 21.0).scaled(size),
            Align::Centre,
            colour,
        );
        draw_meter(pen, [138.0, 37.0], [36.0, 3.0], run as f32 / Combo::RUN as f32, art::YELLOW);

        let seconds = world.seconds_left();
        let colour = if world.steps >= RUSH_START { art::YELLOW } else { art::CREAM };
        draw_caption(pen, &seconds.to_string(), 27.0, 1.6, colour);

        for life in 0..LIVES {
            let place = Place::at(378.0 - f32::from(life) * 29.0, 26.0);
            pen.sprite(art::TISSUES, place.faded(if life < world.lives { 1.0 } else { 0.18 }));
        }

        let breath = world.face.breath as f32 / Face::FULL_BREATH as f32;
        let is_low = breath < 0.25 || matches!(world.face.nose, Nose::Winded(_));
        let colour = if is_low { art::ORANGE } else { art::BLUE };
        draw_meter(pen, [place_of(&world.face, blend), 370.0], [64.0, 8.0], breath, colour);
    }

    pub fn draw_banner(&self, pen: &mut dyn Pen, text: Text) {
        let world = &self.world;
        let (banner, size, colour) = match self.diner.mood {
            Mood::Asleep => return,
            Mood::Tickled => (text.tickle(), 1.5, art::GREEN),
            Mood::Sneezing => (text.sneeze(), 2.8, art::GREEN),
            _ if world.lives == 0 => (text.knocked_out(), 1.8, art::GREEN),
            _ if world.is_over() => (text.time_up(), 2.0, art::YELLOW),
            Mood::Winded => (text.breathe(), 1.1, art::BLUE),
            _ if !self.is_round => (text.blurb(), 0.8, art::CREAM),
            _ if world.steps < BANNER_STEPS => (text.go(), 1.8, art::CREAM),
            _ if (RUSH_START..RUSH_START + BANNER_STEPS).contains(&world.steps) => {
                (text.last_orders(), 1.8, art::YELLOW)
            }
            _ => return,
        };
        draw_caption(pen, banner, if self.is_round { 130.0 } else { 82.0 }, size, colour);
    }
}

/// Shows on the counter the medal that `score` falls short of.
pub(crate) fn draw_next_medal(pen: &mut dyn Pen, score: u32) {
    if let Some(medal) = Medal::after(score) {
        pen.sprite(art::medal(medal), Place::at(384.0, 388.0).scaled(0.55));
        let place = Place::at(371.0, 390.0).scaled(0.7);
        pen.text(&medal.score().to_string(), place, Align::Right, art::CREAM);
    }
}

/// A bar about a centre, filled from the left up to `part`.
pub(crate) fn draw_meter(
    pen: &mut dyn Pen,
    centre: [f32; 2],
    size: [f32; 2],
    part: f32,
    colour: &str,
) {
    let [width, height] = size;
    let (left, top) = (centre[0] - width / 2.0, centre[1] - height / 2.0);
    pen.rectangle([left - 2.0, top - 2.0, width + 4.0, height + 4.0], art::BROWN);
    pen.rectangle([left, top, width * part.min(1.0), height], colour);
}
