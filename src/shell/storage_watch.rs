//! Brings old saves up to date, and tells the player when the storage lets them down.

use std::rc::Rc;

use gloo_timers::callback::Interval;
use stylist::css;
use yew::prelude::*;

use super::games::GAMES;
use crate::browser::storage::{self, Local, Trouble};
use crate::common::saves::{Saves, route_of};
use crate::saving::SavingText;
use crate::settings::{current_language, use_language};
use crate::text::Language;
use crate::widgets::{Icon, use_notices};

/// How often the writes that failed are tried again. Another tab or site may have freed room.
const RETRY_MILLISECONDS: u32 = 3_000;

/// Raises a notice for each trouble, and draws a mark for as long as something is not saved.
#[component]
pub(super) fn StorageWatch() -> Html {
    let text = SavingText(use_language());
    let notices = use_notices();
    let is_failing = use_state_eq(|| Local.is_failing());

    let set_failing = is_failing.setter();
    use_effect_with((), move |()| {
        storage::on_trouble(Rc::new(move |trouble| {
            let text = SavingText(current_language());
            match trouble {
                Trouble::NotSaved => notices.warn(text.not_saved().to_owned(), None),
                Trouble::Unreadable(key, damage) => {
                    let (cause, detail) = text.damage(key, damage);
                    notices.warn(text.unreadable(owner(text.0, key), cause), detail);
                }
            }
        }));
        for kind in GAMES.iter().filter_map(|game| game.saves) {
            Saves { store: &Local, kind }.migrate();
        }
        set_failing.set(Local.is_failing());
        let listeners = storage::watch("", move || set_failing.set(Local.is_failing()));
        move || drop(listeners)
    });
    use_effect_with(*is_failing, |&is_failing| {
        let retry = is_failing.then(|| Interval::new(RETRY_MILLISECONDS, || Local.retry()));
        move || drop(retry)
    });

    let style = css!(
        r#"
        & {
            display: flex; flex: none; align-items: center; justify-content: center; gap: var(--space-1);
            min-width: 2.25rem; min-height: 2.25rem; padding: 0 var(--space-2); border-radius: 1.25rem;
            background: var(--danger-wash); color: var(--danger);
            font-size: var(--small); font-weight: 600; text-decoration: none;
        }
        @media (max-width: 30rem) {
            & { padding: 0; }
            span { display: none; }
        }
    "#
    );
    html! {
        if *is_failing {
            <a class={style} href="#/settings" aria-label={text.not_saving()} title={text.not_saving()}>
                <Icon name="warning" />
                <span>{ text.not_saving() }</span>
            </a>
        }
    }
}

/// The name of the game that a key belongs to, or else of the app.
pub(super) fn owner(language: Language, key: &str) -> &'static str {
    let game = GAMES.iter().find(|game| game.route == route_of(key));
    game.map_or("Parlour", |game| (game.name)(language))
}
