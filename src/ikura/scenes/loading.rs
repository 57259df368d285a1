//! Fetches the art and synthesises the sounds.

use super::{Next, to_title};
use crate::ikura::session::{SceneName, Session};
use crate::ikura::show::{art, meter, say};
use crate::stage::{Input, Key, LoadError, Pen, SIDE, Scene};

#[derive(Default)]
pub(crate) struct Loading {
    done: f32,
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
            Ok(1.0..) => to_title(),
            Ok(done) => {
                self.done = done;
                Next::Stay
            }
            Err(error) => Next::Fail(error),
        }
    }

    fn draw(&self, session: &Session, pen: &mut dyn Pen, _: f32) {
        pen.rectangle([0.0, 0.0, SIDE, SIDE], art::NIGHT);
        say(pen, session.text.loading(), 180.0, 1.0, art::CREAM);
        meter(pen, [SIDE / 2.0, 215.0], [200.0, 10.0], self.done, art::ORANGE);
    }

    fn key(&mut self, _: &mut Session, key: Key, _: bool) -> Next {
        if key == Key::Escape { Next::Pop } else { Next::Ignore }
    }
}
