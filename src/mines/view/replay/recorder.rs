//! Records the pointer's path in the open game, and keeps its replay when it ends.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use serde::{Deserialize, Serialize};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::database::Unavailable;
use crate::browser::storage::{Local, tab};
use crate::browser::{clock, document, window};
use crate::common::stored::Stored;
use crate::common::{GameId, Millis};
use crate::mines::recording::{Finish, Recording, Trace};
use crate::mines::reducer::Game;
use crate::mines::replay::{Point, Track};
use crate::mines::rules::Status;
use crate::mines::view::text::Text;
use crate::saving::{GameHandle, recordings};
use crate::settings::current_language;
use crate::widgets::{use_change, use_notices};

/// The most of a path that closing the tab can lose.
const SAVE_MILLISECONDS: u32 = 5_000;

/// Gives the callback that takes the pointer's places, in cells. It only notes them in memory.
#[hook]
pub(in crate::mines::view) fn use_recorder(game: &GameHandle<Game>) -> Callback<[f64; 2]> {
    let notices = use_notices();
    let recorder = use_memo(game.id(), |&id| Recorder::new(id));

    use_effect_with(game.id(), {
        let recorder = recorder.clone();
        move |_| {
            let save = || {
                let recorder = recorder.clone();
                move || recorder.save_path()
            };
            let (on_hide, on_unload) = (save(), save());
            let timer = Interval::new(SAVE_MILLISECONDS, save());
            let listeners = [
                EventListener::new(&document(), "visibilitychange", move |_| on_hide()),
                EventListener::new(&window(), "pagehide", move |_| on_unload()),
            ];
            move || {
                drop((timer, listeners));
                recorder.save_path();
            }
        }
    });
    use_change(game.last_click(), {
        let recorder = recorder.clone();
        move |_, _| recorder.trace.borrow_mut().settle()
    });
    // The tab that made the last move has the end of the path, so the others leave this to it.
    let has_ended = game.status() != Status::Playing && !game.is_following();
    use_effect_with((game.id(), has_ended), {
        let (recorder, game) = (recorder.clone(), game.clone());
        move |_| {
            if has_ended {
                spawn_local(async move {
                    // Where the game itself can't be saved, the player has been told already.
                    let is_news = game.last_click().is_some() && !Local.is_failing();
                    if recorder.finish(&game).await.is_err() && is_news {
                        notices.toast(Text(current_language()).replay_not_saved().to_owned());
                    }
                });
            }
        }
    });

    let handle = game.clone();
    use_callback((game.id(), game.is_following()), move |place: [f64; 2], &(_, is_following)| {
        let time = handle.latest().time();
        if time.is_running() && !is_following {
            let [x, y] = place.map(|cells| (cells * f64::from(Point::CELL)) as i16);
            recorder.add(time.elapsed(clock::now()), Point { x, y });
        }
    })
}

struct Recorder {
    game: GameId,
    trace: RefCell<Trace>,
    /// Whether the trace may hold more than the database does.
    is_ahead: Cell<bool>,
}

impl Recorder {
    fn new(game: GameId) -> Self {
        let path = latest_path(game);
        let is_ahead = !path.events().is_empty();
        Self { game, trace: Trace::resumed(path).into(), is_ahead: is_ahead.into() }
    }

    fn add(&self, time: Millis, at: Point) {
        self.trace.borrow_mut().add(time, at);
        self.is_ahead.set(true);
    }

    fn save_path(self: &Rc<Self>) {
        if self.is_ahead.take() {
            tab::save("", &LatestPath { game: self.game, path: self.path() });
            let recorder = self.clone();
            spawn_local(async move { recorder.write(None).await.unwrap_or_default() });
        }
    }

    async fn finish(&self, game: &Game) -> Result<(), Unavailable> {
        self.write(Finish::of(game, clock::timestamp())).await?;
        recordings::prune::<Recording>().await
    }

    async fn write(&self, finish: Option<Finish>) -> Result<(), Unavailable> {
        let later = Recording { path: self.path(), finish };
        recordings::update(self.game, |stored: Recording| stored.joined(later)).await
    }

    fn path(&self) -> Track {
        self.trace.borrow_mut().path().clone()
    }
}

/// A page that is being reloaded has no time to write to the database, so the tab has a copy.
#[derive(Serialize, Deserialize)]
struct LatestPath {
    game: GameId,
    path: Track,
}

impl Stored for LatestPath {
    const KEY: &'static str = "mines.path";
}

/// The path that this tab drew last, if that was in this game.
pub(super) fn latest_path(game: GameId) -> Track {
    tab::load("").filter(|it: &LatestPath| it.game == game).map(|it| it.path).unwrap_or_default()
}
