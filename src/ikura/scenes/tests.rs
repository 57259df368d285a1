//! Whole visits, on a stage with no browser.

use std::cell::RefCell;
use std::rc::Rc;

use super::Loading;
use crate::common::{Millis, Random};
use crate::ikura::replay::Replay;
use crate::ikura::session::{Bulletin, Command, Cue, Host, SceneName, Session};
use crate::ikura::text::Text;
use crate::stage::{Key, LoadError, Phase, Pointer, Stage};
use crate::text::Language;

type Recorded = Rc<RefCell<Vec<(u32, Replay)>>>;

/// A host that loads in one step, and keeps its rounds in a list.
struct Bench(Recorded);

impl Host for Bench {
    fn start_loading(&mut self) -> Result<(), LoadError> {
        Ok(())
    }

    fn load(&mut self) -> Result<f32, LoadError> {
        Ok(1.0)
    }

    fn sound(&self, _: Cue, _: f32) {}

    fn seed(&self) -> u32 {
        7
    }

    fn record(&mut self, score: u32, replay: Replay) -> Millis {
        self.0.borrow_mut().push((score, replay));
        self.0.borrow().len() as Millis - 1
    }

    fn replay(&self, ended: Millis) -> Option<Replay> {
        self.0.borrow().get(ended as usize).map(|(_, replay)| replay.clone())
    }

    fn scroll(&self, _: f32) {}
}

struct Visit {
    stage: Stage<Session>,
    recorded: Recorded,
}

impl Visit {
    fn at_title() -> Self {
        let recorded = Recorded::default();
        let host = Box::new(Bench(recorded.clone()));
        let text = Text(Language::English);
        let session = Session { host, text, reduced_motion: false, bulletin: Bulletin::default() };
        let mut stage = Stage::new(session, Box::new(Loading::default()));
        stage.step();
        Self { stage, recorded }
    }

    fn in_game() -> Self {
        let mut visit = Self::at_title();
        visit.strike(Key::Enter);
        visit
    }

    fn strike(&mut self, key: Key) -> Option<SceneName> {
        self.stage.key_down(key, false);
        self.stage.key_up(key);
        self.stage.scene()
    }

    /// The game's figures after some more steps.
    fn after(&mut self, steps: u32) -> String {
        (0..steps).for_each(|_| self.stage.step());
        self.stage.describe()
    }
}

fn figures(step: u32, x: u32, breath: u32) -> String {
    format!("step {step} · x {x} · breath {breath} · score 0")
}

#[test]
fn escape_leads_out_one_scene_at_a_time() {
    let mut visit = Visit::in_game();
    let scenes = [Key::Escape, Key::Space, Key::Escape, Key::Escape, Key::Escape];
    let (game, pause) = (Some(SceneName::Game), Some(SceneName::Pause));
    assert_eq!(
        scenes.map(|key| visit.strike(key)),
        [pause, game, pause, Some(SceneName::Title), None]
    );
}

#[test]
fn the_titles_sketch_can_run_for_ever() {
    let mut visit = Visit::at_title();
    visit.after(4_000);
    assert_eq!(visit.stage.scene(), Some(SceneName::Title));
    assert!(visit.recorded.borrow().is_empty());
}

#[test]
fn losing_focus_pauses_and_the_face_stands_still_on_return() {
    let mut visit = Visit::in_game();
    visit.stage.key_down(Key::Right, false);
    assert_eq!(visit.after(4), figures(4, 216, 1000));
    visit.stage.lose_focus();
    visit.after(3_600);
    assert_eq!(visit.stage.scene(), Some(SceneName::Pause));
    visit.strike(Key::Space);
    assert_eq!(visit.after(1), figures(5, 216, 1000));
}

#[test]
fn a_key_struck_between_two_steps_moves_the_face_once() {
    let mut visit = Visit::in_game();
    visit.strike(Key::Left);
    assert_eq!(visit.after(9), figures(9, 197, 1000));
}

#[test]
fn the_click_that_leaves_the_title_does_nothing_in_the_game() {
    let mut visit = Visit::at_title();
    let mouse = Pointer { x: 30.0, ..Pointer::default() };
    visit.stage.pointer(Phase::Down, mouse);
    visit.stage.pointer(Phase::Up, mouse);
    assert_eq!(visit.after(1), figures(1, 200, 1000));
}

#[test]
fn one_thumb_moves_low_on_the_pad_and_sniffs_high_on_it() {
    let mut visit = Visit::in_game();
    let thumb = |x, y| Pointer { id: 1, x, y, is_touch: true, on_pad: true };
    visit.stage.pointer(Phase::Down, thumb(250.0, 300.0));
    assert_eq!(visit.after(10), figures(10, 250, 1000));
    visit.stage.pointer(Phase::Move, thumb(230.0, 150.0));
    assert_eq!(visit.after(10), figures(20, 230, 900));
}

#[test]
fn a_second_finger_sniffs_without_steering() {
    let mut visit = Visit::in_game();
    let finger = |id, x| Pointer { id, x, y: 380.0, is_touch: true, on_pad: false };
    visit.stage.pointer(Phase::Down, finger(1, 180.0));
    visit.stage.pointer(Phase::Down, finger(2, 390.0));
    assert_eq!(visit.after(10), figures(10, 180, 900));
}

#[test]
fn a_round_with_pauses_is_recorded_once_and_watched_to_the_same_score() {
    let mut visit = Visit::in_game();
    let mut random = Random::new(3);
    while visit.stage.scene() != Some(SceneName::Ranking) {
        let key = *random.pick(&[Key::Left, Key::Right, Key::Up]).unwrap();
        visit.stage.lose_focus();
        visit.strike(Key::Enter);
        visit.stage.key_down(key, false);
        visit.after(random.below(30) as u32);
    }
    let played = visit.stage.play.bulletin.finish.unwrap();
    assert!(played.score > 0);

    visit.stage.command(Command::Watch(played.ended));
    assert_eq!(visit.stage.scene(), Some(SceneName::Game));
    visit.stage.key_down(Key::Space, false);
    visit.after(800);
    assert_eq!(visit.stage.play.bulletin.finish, Some(played));
    let [(score, replay)] = &visit.recorded.borrow()[..] else { panic!("not one round") };
    assert_eq!((*score, replay.score()), (played.score, Some(played.score)));
}
