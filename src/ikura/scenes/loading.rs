//! Fetches the art and synthesises the sounds.

use super::{Next, to_new_round, to_saved_game, to_title};
use crate::ikura::presentation::{art, draw_caption, draw_meter};
use crate::ikura::session::{SceneName, Session};
use crate::stage::{Input, Key, LoadError, Pen, SIDE, Scene};

#[derive(Default)]
pub(crate) struct Loading {
    done: f32,
    skips_title: bool,
}

impl Loading {
    /// `skips_title` is for a link to one very round, which starts or shows its result at once.
    pub fn new(skips_title: bool) -> Self {
        Self { done: 0.0, skips_title }
    }

    fn first_scene(&self, session: &mut Session) -> Next {
        let game = &session.game;
        if game.world().steps == 0 && self.skips_title {
            to_new_round(session)
        } else if game.is_finished() && !game.is_given() && !self.skips_title {
            // The player has come for a new round, and not for the last one's result.
            to_title()
        } else {
            to_saved_game(session)
        }
    }
}

impl Scene<Session> for Loading {
    fn name(&self) -> SceneName {
        SceneName::Loading
    }

    fn init(&mut self, session: &mut Session) -> Result<(), LoadError> {
        session.host.start_loading()
    }

    fn update(&mut self, session: &mut Session, _: &Input) -> Next {
        match session.host.load() {
            Ok(1.0..) => self.first_scene(session),
            Ok(done) => {
                self.done = done;
                Next::Stay
            }
            Err(error) => Next::Fail(error),
        }
    }

    fn draw(&self, session: &Session, pen: &mut dyn Pen, _: f32) {
        pen.rectangle([0.0, 0.0, SIDE, SIDE], art::NIGHT);
        draw_caption(pen, session.text.loading(), 180.0, 1.0, art::CREAM);
        draw_meter(pen, [SIDE / 2.0, 215.0], [200.0, 10.0], self.done, art::ORANGE);
    }

    fn key(&mut self, _: &mut Session, key: Key, _: bool) -> Next {
        if key == Key::Escape { Next::Pop } else { Next::Ignore }
    }
}
