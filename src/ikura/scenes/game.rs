//! A round, played or watched.

use super::{Next, Pause, Ranking};
use crate::common::Millis;
use crate::ikura::controls::Controls;
use crate::ikura::replay::Replay;
use crate::ikura::session::{Bulletin, Command, Cue, Finish, SceneName, Session};
use crate::ikura::show::{Mood, Show, art, say};
use crate::ikura::world::{Control, Event, LAST_ORDERS};
use crate::stage::{Input, Key, LoadError, Pen, Scene, Wheel};

/// The steps between the end of a round and the ranking.
const CURTAIN_CALL: u32 = 110;
const FAST_FORWARD: usize = 6;

pub(super) struct Game {
    seed: u32,
    show: Show,
    /// The control of each step: so far, or to the end if the round is being watched.
    tape: Vec<Control>,
    controls: Controls,
    is_watched: bool,
    /// Known from the start if the round is being watched.
    ended: Option<Millis>,
    steps_since_end: u32,
}

impl Game {
    pub fn play(seed: u32) -> Self {
        Self {
            seed,
            show: Show::round(seed),
            tape: Vec::new(),
            controls: Controls::default(),
            is_watched: false,
            ended: None,
            steps_since_end: 0,
        }
    }

    pub fn watch(replay: &Replay, ended: Millis) -> Option<Self> {
        let tape = replay.controls()?;
        Some(Self { tape, is_watched: true, ended: Some(ended), ..Self::play(replay.seed) })
    }

    fn step(&mut self, session: &mut Session) {
        let control = self.tape.get(self.show.world.steps as usize).copied();
        self.show.step(control.unwrap_or_default(), session);
        let world = &self.show.world;
        if world.events.contains(&Event::Sneezed) {
            session.bulletin.announcement = session.text.lives_left(world.lives);
        } else if world.steps == LAST_ORDERS {
            session.bulletin.announcement = session.text.last_orders().to_owned();
        }
    }

    fn pause(&mut self) -> Next {
        // The face must not set off for where a pointer was before the pause.
        self.controls = Controls::default();
        self.show.diner.mood = Mood::Asleep;
        Next::Push(Box::new(Pause::new(self.show.world.face.x)))
    }
}

impl Scene<Session> for Game {
    fn name(&self) -> SceneName {
        SceneName::Game
    }

    fn init(&mut self, session: &mut Session) -> Result<(), LoadError> {
        let announcement = session.text.go().to_owned();
        session.bulletin = Bulletin { announcement, is_watching: self.is_watched, finish: None };
        session.host.sound(Cue::Start, 1.0);
        Ok(())
    }

    fn update(&mut self, session: &mut Session, input: &Input) -> Next {
        let control = self.controls.read(input, self.show.world.face.x);
        if !self.is_watched && !self.show.world.is_over() {
            self.tape.push(control);
        }
        let hurries = self.is_watched && (control.sniff || !input.pressed().is_empty());
        (0..if hurries { FAST_FORWARD } else { 1 }).for_each(|_| self.step(session));

        let world = &self.show.world;
        if !world.is_over() {
            return Next::Stay;
        }
        // It is recorded at once, so that leaving during the curtain call loses nothing.
        let record = || session.host.record(world.score, Replay::new(self.seed, &self.tape));
        let ended = *self.ended.get_or_insert_with(record);
        self.steps_since_end += 1;
        if self.steps_since_end < CURTAIN_CALL {
            return Next::Stay;
        }
        let finish = Finish { ended, score: world.score, caught: world.caught };
        Next::Replace(Box::new(Ranking::new(Some(finish))))
    }

    fn draw(&self, session: &Session, pen: &mut dyn Pen, blend: f32) {
        self.show.draw(pen, session, blend);
        if self.is_watched {
            say(pen, session.text.watching(), 391.0, 0.65, art::CREAM);
        }
    }

    fn describe(&self) -> String {
        let world = &self.show.world;
        let (steps, x, breath, score) = (world.steps, world.face.x, world.face.breath, world.score);
        format!("step {steps} · x {x} · breath {breath} · score {score}")
    }

    fn key(&mut self, _: &mut Session, key: Key, repeats: bool) -> Next {
        if key == Key::Escape && !repeats { self.pause() } else { Next::Stay }
    }

    fn wheel(&mut self, _: &mut Session, _: Wheel) -> Next {
        Next::Stay
    }

    fn command(&mut self, _: &mut Session, command: Command) -> Next {
        if command == Command::Pause { self.pause() } else { Next::Ignore }
    }

    fn lose_focus(&mut self, _: &mut Session) -> Next {
        self.pause()
    }
}
