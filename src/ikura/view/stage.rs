//! Runs the scenes on a canvas, and keeps them and the page in step.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::host::BrowserHost;
use crate::browser::location;
use crate::ikura::medals::Medal;
use crate::ikura::presentation::art::SHEETS;
use crate::ikura::reducer::Game;
use crate::ikura::scenes::{Loading, show_game};
use crate::ikura::session::{Command, PageInfo, SceneName, Session};
use crate::ikura::text::Text;
use crate::saving::GameHandle;
use crate::settings::use_settings;
use crate::stage::web::{Running, Screen, Sheets};
use crate::stage::{Failure, LoadError, Stage};

/// All of the stage that the page shows. The page is rendered when this changes, not every frame.
#[derive(Clone, Default, PartialEq)]
pub(super) struct StageState {
    pub scene: SceneName,
    pub failure: Option<Failure<SceneName, LoadError>>,
    pub page: PageInfo,
}

pub(super) struct StageHandle {
    pub state: StageState,
    pub on_command: Callback<Command>,
    /// Starts a scene that has failed again.
    pub on_retry: Callback<()>,
    /// The page must give these to the canvas, the ranking's list and the `?debug` figures.
    pub canvas: NodeRef,
    pub list: NodeRef,
    pub debug: NodeRef,
}

/// Plays `game` for as long as the component is mounted.
#[hook]
pub(super) fn use_stage(
    game: &GameHandle<Game>,
    skips_title: bool,
    best: u32,
    look: Option<Medal>,
) -> StageHandle {
    let settings = use_settings();
    let text = Text(settings.language);
    let (canvas, list, debug) = (use_node_ref(), use_node_ref(), use_node_ref());
    let state = use_state_eq(StageState::default);
    let running: Rc<RefCell<Option<Running<Session>>>> = use_mut_ref(|| None);
    let latest_game = use_mut_ref(|| game.clone());

    use_effect_with((canvas.clone(), list.clone(), debug.clone(), state.setter()), {
        let (running, game) = (running.clone(), latest_game.clone());
        move |(canvas, list, debug, state)| {
            let (sheets, first) = (Rc::new(Sheets::new(SHEETS)), Game::clone(&game.borrow()));
            let host = BrowserHost {
                sheets: sheets.clone(),
                sounds: Vec::new(),
                game,
                list: list.clone(),
            };
            let session = Session::new(Box::new(host), text, first);
            let stage = Stage::new(session, Box::new(Loading::new(skips_title)));
            let state = state.clone();
            let observe = Box::new(move |stage: &Stage<Session>| publish(stage, &state));
            let screen =
                canvas.cast().map(|canvas| Screen { canvas, sheets, debug: debug.cast(), observe });
            running.replace(screen.map(|screen| Running::start(stage, screen)));
            move || drop(running.take())
        }
    });
    use_effect_with((game.clone(), text, settings.reduced_motion, best, look), {
        let running = running.clone();
        move |(game, text, reduced_motion, best, look)| {
            latest_game.replace(game.clone());
            if let Some(running) = &*running.borrow() {
                running.update(|stage| {
                    (stage.state.text, stage.state.reduced_motion) = (*text, *reduced_motion);
                    (stage.state.best, stage.state.look) = (*best, *look);
                    // The scenes may have played on since this render.
                    show_game(stage, &game.latest());
                });
            }
        }
    });

    let on_command = use_callback((), {
        let running = running.clone();
        move |command, ()| {
            if let Some(running) = &*running.borrow() {
                running.act(|stage| stage.command(command));
            }
        }
    });
    let on_retry = use_callback((), move |(), ()| {
        if let Some(running) = &*running.borrow() {
            running.act(Stage::retry);
        }
    });
    StageHandle { state: (*state).clone(), on_command, on_retry, canvas, list, debug }
}

/// Tells the page what the stage shows, or goes home once the last scene has been left.
fn publish(stage: &Stage<Session>, state: &UseStateSetter<StageState>) {
    let Some(scene) = stage.scene() else { return location::go("#/") };
    let (failure, page) = (stage.failure().cloned(), stage.state.page.clone());
    state.set(StageState { scene, failure, page });
}
