//! What the browser does for the scenes.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::Element;
use yew::NodeRef;

use super::sounds::SOUNDS;
use crate::browser::sound::Sound;
use crate::browser::{self, clock, storage};
use crate::common::Millis;
use crate::ikura::presentation::art::SHEETS;
use crate::ikura::ranking::{self, Round};
use crate::ikura::reducer::{Action, Game};
use crate::ikura::replay::Replay;
use crate::ikura::session::{Host, SoundEffect};
use crate::saving::GameHandle;
use crate::stage::web::Sheets;
use crate::stage::{LoadError, SIDE};

pub(super) struct BrowserHost {
    pub sheets: Rc<Sheets>,
    /// Those made so far. One is `None` where the browser has no sound, and play goes on without.
    pub sounds: Vec<(SoundEffect, Option<Sound>)>,
    /// The handle of the latest render.
    pub game: Rc<RefCell<GameHandle<Game>>>,
    /// The ranking's list, which is as wide as the picture.
    pub list: NodeRef,
}

impl Host for BrowserHost {
    fn start_loading(&mut self) -> Result<(), LoadError> {
        self.sheets.load()
    }

    fn load(&mut self) -> Result<f32, LoadError> {
        // One sound a step, so that the page stays responsive.
        if let Some((effect, tones)) = SOUNDS.get(self.sounds.len()) {
            self.sounds.push((*effect, Sound::new(tones)));
        }
        let done = self.sheets.ready()? + self.sounds.len();
        Ok(done as f32 / (SHEETS.len() + SOUNDS.len()) as f32)
    }

    fn sound(&self, effect: SoundEffect, speed: f32) {
        if let Some((_, Some(sound))) = self.sounds.iter().find(|(other, _)| *other == effect) {
            sound.play(speed);
        }
    }

    fn seed(&self) -> u32 {
        browser::seed() as u32
    }

    fn start(&self, game: Game) {
        self.game.borrow().restart(game);
    }

    fn dispatch(&self, action: Action) {
        self.game.borrow().dispatch(action);
    }

    fn finish(&self) -> Action {
        let entries = storage::entries();
        Action::Finish {
            id: self.game.borrow().id().original().to_string(),
            ended: ranking::free_time(&entries, clock::timestamp()),
            name: ranking::last_name(&entries),
        }
    }

    fn replay(&self, ended: Millis) -> Option<Replay> {
        let entries = storage::entries::<Round>();
        entries
            .iter()
            .find(|entry| entry.data.ended == ended)
            .map(|entry| entry.data.replay.clone())
    }

    fn rival(&self, seed: Option<u32>) -> Option<Replay> {
        ranking::rival(&storage::entries(), seed).cloned()
    }

    fn scroll(&self, distance: f32) {
        if let Some(list) = self.list.cast::<Element>() {
            let pixels = f64::from(distance / SIDE) * list.get_bounding_client_rect().width();
            list.set_scroll_top(list.scroll_top() + pixels.round() as i32);
        }
    }
}
