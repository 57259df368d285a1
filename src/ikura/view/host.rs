//! What the browser does for the scenes.

use std::rc::Rc;

use web_sys::Element;
use yew::NodeRef;

use super::ROUTE;
use super::sounds::SOUNDS;
use crate::browser::sound::Sound;
use crate::browser::{self, clock, storage};
use crate::common::{Date, Millis};
use crate::ikura::ranking::Round;
use crate::ikura::replay::Replay;
use crate::ikura::session::{Cue, Host};
use crate::ikura::show::art::SHEETS;
use crate::previous::record_daily;
use crate::stage::web::Sheets;
use crate::stage::{LoadError, SIDE};

pub(super) struct Browser {
    pub sheets: Rc<Sheets>,
    /// Those made so far. One is `None` where the browser has no sound, and play goes on without.
    pub sounds: Vec<(Cue, Option<Sound>)>,
    pub daily: Option<Date>,
    /// The ranking's list, which is as wide as the picture.
    pub list: NodeRef,
}

impl Host for Browser {
    fn start_loading(&mut self) -> Result<(), LoadError> {
        self.sheets.load()
    }

    fn load(&mut self) -> Result<f32, LoadError> {
        // One sound a step, so that the page stays responsive.
        if let Some((cue, notes)) = SOUNDS.get(self.sounds.len()) {
            self.sounds.push((*cue, Sound::new(notes)));
        }
        let done = self.sheets.ready()? + self.sounds.len();
        Ok(done as f32 / (SHEETS.len() + SOUNDS.len()) as f32)
    }

    fn sound(&self, cue: Cue, speed: f32) {
        if let Some((_, Some(sound))) = self.sounds.iter().find(|(other, _)| *other == cue) {
            sound.play(speed);
        }
    }

    fn seed(&self) -> u32 {
        self.daily.map_or_else(browser::seed, Date::seed) as u32
    }

    fn record(&mut self, score: u32, replay: Replay) -> Millis {
        if let Some(date) = self.daily {
            record_daily(ROUTE, date, true, score);
        }
        let round = Round::new(&storage::entries(), clock::timestamp(), score, replay);
        storage::append(&round);
        round.ended
    }

    fn replay(&self, ended: Millis) -> Option<Replay> {
        let entries = storage::entries::<Round>();
        entries
            .iter()
            .find(|entry| entry.data.ended == ended)
            .map(|entry| entry.data.replay.clone())
    }

    fn scroll(&self, distance: f32) {
        if let Some(list) = self.list.cast::<Element>() {
            let pixels = f64::from(distance / SIDE) * list.get_bounding_client_rect().width();
            list.set_scroll_top(list.scroll_top() + pixels.round() as i32);
        }
    }
}
