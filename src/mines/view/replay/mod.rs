//! Replays: recording the open game, and the pages that show a finished one.

mod address;
mod controls;
mod loading;
mod panel;
mod pointer;
mod recorder;
mod text;
mod watch;

use yew::prelude::*;

pub(super) use self::address::{Place, Subject, View, open_file};
use self::loading::use_viewing;
pub(super) use self::panel::ReplayMenu;
pub(super) use self::recorder::use_recorder;
use self::watch::WatchPage;
use super::review::ReviewPage;
use super::summary::Prompt;
use super::text::Text;
use crate::mines::recording::REPLAYS_KEPT;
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
    let loaded = use_viewing(subject);
    let subject = subject.clone();
    match loaded {
        None => html! { <Prompt text={text.words().loading()} delayed=true /> },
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
