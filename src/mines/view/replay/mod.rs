//! Replays: recording the open game, and the pages that show a finished one.

mod address;
mod controls;
mod panel;
mod pointer;
mod recorder;
mod text;
mod watch;

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

pub(super) use self::address::{Place, Subject, View, open_file};
pub(super) use self::panel::ReplayMenu;
pub(super) use self::recorder::use_recorder;
use self::watch::WatchPage;
use super::review::ReviewPage;
use super::text::Text;
use crate::browser::storage::tab;
use crate::common::GameId;
use crate::mines::recording::{REPLAYS_KEPT, Recording};
use crate::mines::reducer::Game;
use crate::mines::viewing::{Origin, Viewing};
use crate::saving::{load_game, recordings};
use crate::settings::use_language;
use crate::widgets::{Button, DeadEnd};

#[derive(PartialEq, Properties)]
pub(super) struct ReplayOrReviewProps {
    pub subject: Subject,
    pub view: View,
}

#[component]
pub(super) fn ReplayOrReview(ReplayOrReviewProps { subject, view }: &ReplayOrReviewProps) -> Html {
    let text = Text(use_language());
    let loaded = use_state(|| None);
    let show = loaded.setter();
    use_effect_with(subject.clone(), |subject| {
        let subject = subject.clone();
        spawn_local(async move { show.set(Some(load(subject).await.map(Rc::new))) });
    });

    let subject = subject.clone();
    match (*loaded).clone() {
        None => Html::default(),
        Some(Some(viewing)) if *view == View::Watch && viewing.is_timed => html! {
            <WatchPage {subject} {viewing} />
        },
        Some(Some(viewing)) => html! { <ReviewPage {subject} {viewing} /> },
        Some(None) => {
            let cause = match subject {
                Subject::Game(_) => text.game_not_over().to_owned(),
                Subject::Counted(_) => text.replay_not_kept(REPLAYS_KEPT),
                Subject::File(_) => text.file_not_kept().to_owned(),
            };
            html! {
                <DeadEnd title={text.no_replay()} {cause}>
                    <Button primary=true onclick={move |_| subject.close()}>{ text.back_to_game() }</Button>
                </DeadEnd>
            }
        }
    }
}

async fn load(subject: Subject) -> Option<Viewing> {
    match subject {
        Subject::Game(id) => Viewing::of_game(&load_game(id)?, &recording(id).await.path),
        Subject::Counted(id) => match recording(id).await {
            Recording { path, finish: Some(finish) } => Viewing::of_finish(finish, &path),
            // The database may be blocked, or the tab may have closed before it was written.
            Recording { path, finish: None } => {
                let game = load_game::<Game>(id).filter(|game| game.finished().is_some())?;
                Viewing::of_game(&game, &path)
            }
        },
        Subject::File(name) => Viewing::of_replay(tab::load(&name)?, Origin::File),
    }
}

/// As much of a game's recording as can be read. Its clicks can be shown without it.
async fn recording(id: GameId) -> Recording {
    let stored: Recording = recordings::load(id).await.unwrap_or_default();
    stored.joined(Recording { path: recorder::latest_path(id), finish: None })
}
