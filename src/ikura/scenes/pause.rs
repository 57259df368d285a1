//! The pause, in which the diner is asleep.

use super::{Next, to_new_round, to_title};
use crate::ikura::presentation::{art, draw_caption, wave};
use crate::ikura::session::{Command, SceneName, Session};
use crate::ikura::world::NOSE_Y;
use crate::stage::{Input, Key, LoadError, Pen, Phase, Place, Pointer, SIDE, Scene};

pub(super) struct Pause {
    nose_x: f32,
    steps: f32,
}

impl Pause {
    pub fn new(nose_x: i32) -> Self {
        Self { nose_x: nose_x as f32, steps: 0.0 }
    }
}

fn resume(session: &mut Session) -> Next {
    session.page.announcement.clear();
    Next::Pop
}

impl Scene<Session> for Pause {
    fn name(&self) -> SceneName {
        SceneName::Pause
    }

    fn init(&mut self, session: &mut Session) -> Result<(), LoadError> {
        let text = session.text;
        session.page.announcement = [text.pause(), ". ", text.press_to_resume()].concat();
        Ok(())
    }

    fn update(&mut self, _: &mut Session, _: &Input) -> Next {
        self.steps += 1.0;
        Next::Stay
    }

    fn draw(&self, session: &Session, pen: &mut dyn Pen, blend: f32) {
        pen.rectangle([0.0, 0.0, SIDE, SIDE], art::DUSK);
        let time = if session.reduced_motion { 0.0 } else { self.steps + blend };
        let size = 0.8 + wave(time / 170.0) * 0.4;
        let x = self.nose_x + (14.0 + 22.0 * size).copysign(SIDE / 2.0 - self.nose_x);
        pen.sprite(art::BUBBLE, Place::at(x, NOSE_Y as f32 + 3.0 + 12.0 * size).scaled(size));
        draw_caption(pen, session.text.pause(), 120.0, 2.2, art::CREAM);
        draw_caption(pen, session.text.press_to_resume(), 162.0, 0.85, art::CREAM);
    }

    fn key(&mut self, session: &mut Session, key: Key, repeats: bool) -> Next {
        match key {
            _ if repeats => Next::Stay,
            Key::Space | Key::Enter => resume(session),
            Key::Escape => to_title(),
            _ => Next::Ignore,
        }
    }

    fn pointer(&mut self, session: &mut Session, phase: Phase, _: Pointer) -> Next {
        if phase == Phase::Up { resume(session) } else { Next::Ignore }
    }

    fn command(&mut self, session: &mut Session, command: Command) -> Next {
        match command {
            Command::Resume => resume(session),
            Command::Play => to_new_round(session),
            Command::Title => to_title(),
            _ => Next::Ignore,
        }
    }
}
