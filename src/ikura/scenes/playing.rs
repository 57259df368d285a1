//! A round, played or watched.

use super::{Next, Pause, Ranking};
use crate::common::Millis;
use crate::ikura::controls::Controls;
use crate::ikura::presentation::{Ghost, Mood, Presentation, art, draw_caption, draw_next_medal};
use crate::ikura::reducer::Action;
use crate::ikura::replay::Replay;
use crate::ikura::session::{Command, Finish, PageInfo, SceneName, Session, SoundEffect};
use crate::ikura::world::{Control, Event, RUSH_START, World};
use crate::stage::{Input, Key, LoadError, Pen, STEPS_PER_SECOND, Scene, Wheel};

/// The steps between the end of a round and the ranking.
const ENDING_STEPS: u32 = 110;
const FAST_FORWARD: usize = 6;
/// A round is saved this often, and whenever it is paused or left.
const SAVE_STEPS: usize = STEPS_PER_SECOND as usize;

pub(super) struct Playing {
    presentation: Presentation,
    controls: Controls,
    mode: Mode,
    steps_since_end: u32,
}

enum Mode {
    Played { unsaved: Vec<Control> },
    Watched { replay: Replay, tape: Vec<Control>, ended: Millis },
}

impl Playing {
    /// Plays the session's game on from where it is, beside the challenger or the best round.
    pub fn play(session: &Session) -> Self {
        let game = &session.game;
        let challenger = game.target().map(|target| target.outcome.replay().clone());
        let rival = challenger.or_else(|| session.host.rival(Some(game.seed())));
        let mut playing = Self::new(game.world().clone(), Mode::Played { unsaved: Vec::new() });
        playing.presentation.ghost =
            rival.and_then(|replay| Ghost::new(&replay, game.seed(), game.world().steps));
        playing
    }

    pub fn watch(replay: &Replay, ended: Millis) -> Option<Self> {
        let mode = Mode::Watched { replay: replay.clone(), tape: replay.controls()?, ended };
        Some(Self::new(World::new(replay.seed.into()), mode))
    }

    fn new(world: World, mode: Mode) -> Self {
        let presentation = Presentation::round(world);
        Self { presentation, controls: Controls::default(), mode, steps_since_end: 0 }
    }

    /// Puts the diner to sleep, and gives the scene that goes over this one.
    pub fn sleep(&mut self) -> Box<Pause> {
        // The face must not set off for where a pointer was before the pause.
        self.controls = Controls::default();
        self.presentation.diner.mood = Mood::Asleep;
        Box::new(Pause::new(self.presentation.world.face.x))
    }

    fn pause(&mut self, session: &mut Session) -> Next {
        self.save(session);
        Next::Push(self.sleep())
    }

    fn is_watched(&self) -> bool {
        matches!(self.mode, Mode::Watched { .. })
    }

    fn step(&mut self, session: &mut Session, pressed: Control) {
        let world = &self.presentation.world;
        let control = match &mut self.mode {
            _ if world.is_over() => Control::default(),
            Mode::Played { unsaved } => *unsaved.push_mut(pressed),
            Mode::Watched { tape, .. } => {
                tape.get(world.steps as usize).copied().unwrap_or_default()
            }
        };
        self.presentation.step(control, session);
        let world = &self.presentation.world;
        if world.events.contains(&Event::Sneezed) {
            session.page.announcement = session.text.lives_left(world.lives);
        } else if world.steps == RUSH_START {
            session.page.announcement = session.text.last_orders().to_owned();
        }
    }

    fn save(&mut self, session: &mut Session) {
        let Mode::Played { unsaved } = &mut self.mode else { return };
        let from = session.game.world().steps;
        session.dispatch(Action::Play { from, controls: std::mem::take(unsaved) });
        if session.game.world().is_over() && !session.game.is_finished() {
            session.dispatch(session.host.finish());
        }
    }
}

impl Scene<Session> for Playing {
    fn name(&self) -> SceneName {
        SceneName::Game
    }

    fn init(&mut self, session: &mut Session) -> Result<(), LoadError> {
        let announcement = session.text.go().to_owned();
        session.page = PageInfo { announcement, is_watching: self.is_watched(), finish: None };
        if self.presentation.world.steps == 0 {
            session.host.sound(SoundEffect::Start, 1.0);
        }
        Ok(())
    }

    fn update(&mut self, session: &mut Session, input: &Input) -> Next {
        let pressed = self.controls.read(input, self.presentation.world.face.x);
        let hurries = self.is_watched() && (pressed.sniff || !input.pressed().is_empty());
        (0..if hurries { FAST_FORWARD } else { 1 }).for_each(|_| self.step(session, pressed));

        // The end is saved at once, so that leaving before the ranking loses nothing.
        let is_over = self.presentation.world.is_over();
        if is_over || matches!(&self.mode, Mode::Played { unsaved } if unsaved.len() >= SAVE_STEPS)
        {
            self.save(session);
        }
        self.steps_since_end += u32::from(is_over);
        if self.steps_since_end < ENDING_STEPS {
            return Next::Stay;
        }
        let (replay, ended) = match &self.mode {
            Mode::Played { .. } => (session.game.replay(), session.game.ended()),
            Mode::Watched { replay, ended, .. } => (replay.clone(), Some(*ended)),
        };
        let finish = ended.map(|ended| Finish::of(&self.presentation.world, &replay, ended));
        Next::Replace(Box::new(Ranking::new(finish)))
    }

    fn draw(&self, session: &Session, pen: &mut dyn Pen, blend: f32) {
        self.presentation.draw(pen, session, blend);
        if self.is_watched() {
            return draw_caption(pen, session.text.watching(), 391.0, 0.65, art::CREAM);
        }
        let score = self.presentation.world.score;
        draw_next_medal(pen, score.max(session.best));
        if let Some(ghost) = &self.presentation.ghost {
            ghost.draw_score(pen, session.text.ghost_of(&session.game), score);
        }
    }

    fn describe(&self) -> String {
        let world = &self.presentation.world;
        let (steps, x, breath, score) = (world.steps, world.face.x, world.face.breath, world.score);
        let ghost = self.presentation.ghost.as_ref();
        let ghost = ghost.map(|ghost| format!(" · ghost {}", ghost.score())).unwrap_or_default();
        format!("step {steps} · x {x} · breath {breath} · score {score}{ghost}")
    }

    fn key(&mut self, session: &mut Session, key: Key, repeats: bool) -> Next {
        if key == Key::Escape && !repeats { self.pause(session) } else { Next::Stay }
    }

    fn wheel(&mut self, _: &mut Session, _: Wheel) -> Next {
        Next::Stay
    }

    fn command(&mut self, session: &mut Session, command: Command) -> Next {
        if command == Command::Pause { self.pause(session) } else { Next::Ignore }
    }

    fn lose_focus(&mut self, session: &mut Session) -> Next {
        self.pause(session)
    }
}
