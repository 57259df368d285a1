//! The title, over a demo that shows the whole game in five seconds.

use super::{Next, Ranking, to_new_round, to_race, to_saved_game};
use crate::ikura::presentation::{Presentation, art, draw_caption};
use crate::ikura::session::{Command, PageInfo, SceneName, Session};
use crate::ikura::world::Kind::{self, Gold, Roe, Wasabi};
use crate::ikura::world::{Control, World};
use crate::stage::{Input, Key, LoadError, Pen, Phase, Pointer, Scene};

const DEMO: [(Kind, i32, i32); 7] = [
    (Roe, 135, 205),
    (Roe, 262, 210),
    (Roe, 158, 185),
    (Roe, 246, 178),
    (Roe, 128, 172),
    (Gold, 266, 170),
    (Wasabi, 146, 62),
];
const DEMO_STEPS: u32 = 390;
/// The moment that is shown with reduced motion.
const STILL: u32 = 44;

pub(super) struct Title {
    presentation: Presentation,
}

impl Title {
    pub fn new() -> Self {
        Self { presentation: Presentation::demo(World::with_items(&DEMO)) }
    }

    fn step(&mut self, session: &Session) {
        if self.presentation.world.steps == DEMO_STEPS {
            *self = Self::new();
        }
        let sniffs = matches!(self.presentation.world.steps, 36..90 | 172..215);
        self.presentation.step(Control::new(0, sniffs), session);
    }
}

impl Scene<Session> for Title {
    fn name(&self) -> SceneName {
        SceneName::Title
    }

    fn init(&mut self, session: &mut Session) -> Result<(), LoadError> {
        let announcement = session.text.press_to_start().to_owned();
        session.page = PageInfo { announcement, ..PageInfo::default() };
        Ok(())
    }

    fn update(&mut self, session: &mut Session, _: &Input) -> Next {
        if session.reduced_motion {
            (self.presentation.world.steps..STILL).for_each(|_| self.step(session));
        } else {
            self.step(session);
        }
        Next::Stay
    }

    fn draw(&self, session: &Session, pen: &mut dyn Pen, blend: f32) {
        self.presentation.draw(pen, session, if session.reduced_motion { 1.0 } else { blend });
        draw_caption(pen, session.text.name(), 29.0, 2.2, art::CREAM);
        draw_caption(pen, session.text.press_to_start(), 388.0, 0.8, art::CREAM);
    }

    fn key(&mut self, session: &mut Session, key: Key, repeats: bool) -> Next {
        match key {
            _ if repeats => Next::Stay,
            Key::Escape => Next::Pop,
            _ => to_new_round(session),
        }
    }

    fn pointer(&mut self, session: &mut Session, phase: Phase, _: Pointer) -> Next {
        if phase == Phase::Up { to_new_round(session) } else { Next::Ignore }
    }

    fn command(&mut self, session: &mut Session, command: Command) -> Next {
        match command {
            Command::Play => to_new_round(session),
            Command::Race => to_race(session),
            Command::Resume => to_saved_game(session),
            Command::Ranking => Next::Replace(Box::new(Ranking::new(None))),
            _ => Next::Ignore,
        }
    }
}
