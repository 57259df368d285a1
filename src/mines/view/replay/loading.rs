//! Puts a replay together from where its parts are kept: the save, the database and the tab.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::Subject;
use super::recorder::latest_path;
use crate::browser::storage::tab;
use crate::common::GameId;
use crate::mines::recording::Recording;
use crate::mines::reducer::Game;
use crate::mines::viewing::{Origin, Viewing};
use crate::saving::{load_game, recordings};

/// How long a game that has a save waits for the database, which adds only the pointer's path.
const PATIENCE_MILLISECONDS: u32 = 2_000;

/// Gives `None` while it looks, and `Some(None)` if there is no such replay.
#[hook]
pub(super) fn use_viewing(subject: &Subject) -> Option<Option<Rc<Viewing>>> {
    let loaded = use_state(|| None);
    let setter = loaded.setter();
    use_effect_with(subject.clone(), |subject| {
        // Only the first answer counts, so that a replay doesn't change while it plays.
        let setter = Rc::new(Cell::new(Some(setter)));
        let show = move |viewing: Option<Viewing>| {
            if let Some(setter) = setter.take() {
                setter.set(Some(viewing.map(Rc::new)));
            }
        };
        let patience = Timeout::new(PATIENCE_MILLISECONDS, {
            let (subject, show) = (subject.clone(), show.clone());
            move || {
                if let found @ Some(_) = viewing(&subject, Recording::default()) {
                    show(found);
                }
            }
        });
        let subject = subject.clone();
        spawn_local(async move {
            let stored = match subject {
                Subject::Game(id) | Subject::Counted(id) => recordings::load(id).await,
                Subject::File(_) => None,
            };
            drop(patience);
            show(viewing(&subject, stored.unwrap_or_default()));
        });
    });
    (*loaded).clone()
}

/// `stored` is what the database has of it.
fn viewing(subject: &Subject, stored: Recording) -> Option<Viewing> {
    let recording = |id: GameId| stored.joined(Recording { path: latest_path(id), finish: None });
    match *subject {
        Subject::Game(id) => Viewing::of_game(&load_game(id)?, &recording(id).path),
        Subject::Counted(id) => match recording(id) {
            Recording { path, finish: Some(finish) } => Viewing::of_finish(finish, &path),
            // The database may be blocked, or the tab may have closed before it was written.
            Recording { path, finish: None } => {
                let game = load_game::<Game>(id).filter(|game| game.finished().is_some())?;
                Viewing::of_game(&game, &path)
            }
        },
        Subject::File(ref name) => Viewing::of_replay(tab::load(name)?, Origin::File),
    }
}
