//! Whole visits, on a stage with no browser.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Loading, show_game};
use crate::common::saves::Saved;
use crate::common::{Millis, Random, Reducer};
use crate::ikura::reducer::{Action, Game};
use crate::ikura::replay::Replay;
use crate::ikura::session::{Command, Host, SceneName, Session, SoundEffect};
use crate::ikura::text::Text;
use crate::ikura::world::Control;
use crate::stage::{Key, LoadError, Phase, Pointer, Stage};
use crate::text::Language;

/// The saved games, with the open one last.
type Games = Rc<RefCell<Vec<Game>>>;

/// A host that loads in one step, and keeps its games in a list.
struct FakeHost(Games);

impl Host for FakeHost {
    fn start_loading(&mut self) -> Result<(), LoadError> {
        Ok(())
    }

    fn load(&mut self) -> Result<f32, LoadError> {
        Ok(1.0)
    }

    fn sound(&self, _: SoundEffect, _: f32) {}

    fn seed(&self) -> u32 {
        7
    }

    fn start(&self, game: Game) {
        self.0.borrow_mut().push(game);
    }

    fn dispatch(&self, action: Action) {
        let mut games = self.0.borrow_mut();
        let game = games.last_mut().unwrap();
        *game = game.reduce(action).unwrap();
    }

    fn finish(&self) -> Action {
        let ended = self.0.borrow().len() as Millis - 1;
        Action::Finish { id: ended.to_string(), ended, name: String::new() }
    }

    fn replay(&self, ended: Millis) -> Option<Replay> {
        Some(self.0.borrow().get(ended as usize)?.result()?.replay)
    }

    fn rival(&self, _: Option<u32>) -> Option<Replay> {
        let games = self.0.borrow();
        Some(games.iter().filter_map(Game::result).max_by_key(|round| round.score)?.replay)
    }

    fn scroll(&self, _: f32) {}
}

struct Visit {
    stage: Stage<Session>,
    games: Games,
}

impl Visit {
    fn opening(game: Game) -> Self {
        let games = Games::new(vec![game.clone()].into());
        let session =
            Session::new(Box::new(FakeHost(games.clone())), Text(Language::English), game);
        let mut stage = Stage::new(session, Box::new(Loading::default()));
        stage.step();
        Self { stage, games }
    }

    fn at_title() -> Self {
        Self::opening(Game::new(7))
    }

    fn saved(&self) -> Game {
        self.games.borrow().last().unwrap().clone()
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
fn the_titles_demo_can_run_for_ever() {
    let mut visit = Visit::at_title();
    visit.after(4_000);
    assert_eq!(visit.stage.scene(), Some(SceneName::Title));
    assert_eq!(*visit.games.borrow(), [Game::new(7)]);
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
    let played = visit.stage.state.page.finish.unwrap();
    assert!(played.score > 0);

    visit.stage.command(Command::Watch(played.ended));
    assert_eq!(visit.stage.scene(), Some(SceneName::Game));
    visit.stage.key_down(Key::Space, false);
    visit.after(800);
    assert_eq!(visit.stage.state.page.finish, Some(played));
    let [game] = &visit.games.borrow()[..] else { panic!("not one round") };
    let round = game.result().unwrap();
    assert_eq!((round.score, round.replay.score()), (played.score, Some(played.score)));
}

#[test]
fn space_held_through_the_end_of_a_pause_is_a_sniff() {
    let mut visit = Visit::in_game();
    visit.stage.lose_focus();
    visit.stage.key_down(Key::Space, false);
    assert_eq!(visit.after(10), figures(10, 200, 900));
}

#[test]
fn a_round_is_saved_each_second_and_at_a_pause() {
    let mut visit = Visit::in_game();
    visit.after(70);
    assert_eq!(visit.saved().world().steps, 60);
    visit.strike(Key::Escape);
    assert_eq!(visit.saved().world().steps, 70);
}

#[test]
fn a_saved_round_opens_paused_and_goes_on_as_it_would_have() {
    let mut first = Visit::in_game();
    first.stage.key_down(Key::Left, false);
    first.after(500);
    first.stage.lose_focus();
    let mut second = Visit::opening(first.saved());
    assert_eq!(second.stage.scene(), Some(SceneName::Pause));
    for visit in [&mut first, &mut second] {
        visit.strike(Key::Enter);
        visit.after(3_600);
    }
    assert!(first.saved().is_finished());
    assert_eq!(first.saved(), second.saved());
}

#[test]
fn a_new_round_leaves_the_paused_one_saved() {
    let mut visit = Visit::in_game();
    visit.after(30);
    visit.stage.command(Command::Pause);
    visit.stage.command(Command::Play);
    visit.after(60);
    let steps: Vec<u32> = visit.games.borrow().iter().map(|game| game.world().steps).collect();
    assert_eq!(steps, [30, 60]);
}

#[test]
fn only_a_game_from_elsewhere_interrupts_a_round() {
    let (mut here, mut elsewhere) = (Visit::in_game(), Visit::in_game());
    here.after(70);
    let own = here.saved();
    show_game(&mut here.stage, &own);
    assert_eq!(here.stage.scene(), Some(SceneName::Game));

    elsewhere.after(120);
    show_game(&mut here.stage, &elsewhere.saved());
    assert_eq!(here.stage.scene(), Some(SceneName::Pause));
    here.strike(Key::Enter);
    assert_eq!(here.after(0), elsewhere.after(0));
}

#[test]
fn a_round_that_another_tab_has_played_out_is_left_for_that_tab_to_finish() {
    let controls = vec![Control::default(); 10_000];
    let over = Game::new(7).reduce(Action::Play { from: 0, controls }).unwrap();
    let mut visit = Visit::opening(over.clone());
    assert_eq!((visit.stage.scene(), visit.saved()), (Some(SceneName::Pause), over));

    // If that tab is gone, resuming here finishes it.
    visit.strike(Key::Enter);
    visit.stage.step();
    assert!(visit.saved().is_finished());
}

#[test]
fn space_leaves_the_ranking_but_not_a_result() {
    let mut visit = Visit::in_game();
    visit.after(4_000);
    assert_eq!(visit.strike(Key::Space), Some(SceneName::Ranking));
    assert_eq!(visit.strike(Key::Enter), Some(SceneName::Title));
    visit.stage.command(Command::Ranking);
    assert_eq!(visit.strike(Key::Space), Some(SceneName::Title));
}

#[test]
fn a_race_is_the_best_round_again_and_its_ghost_keeps_step_through_a_pause() {
    let mut visit = Visit::opening(Game::new(3));
    visit.strike(Key::Enter);
    let first = visit.after(1_200);
    let score = visit.saved().world().score();
    visit.after(4_000);
    visit.stage.command(Command::Race);
    visit.after(700);
    visit.stage.command(Command::Pause);
    visit.stage.command(Command::Title);
    visit.stage.command(Command::Resume);
    visit.strike(Key::Enter);
    assert_eq!(visit.after(500), format!("{first} · ghost {score}"));
    assert!(score > 0 && visit.saved().is_retry());
}
