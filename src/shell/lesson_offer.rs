//! A link in the top bar to a game's first lesson. It shows on one visit, until the first move.

use stylist::css;
use yew::prelude::*;

use super::games::{GAMES, Game};
use super::text::Text;
use crate::browser::storage::{self, Local};
use crate::common::saves::{Progress, Saves};
use crate::learn::progress::{Learnt, Offered};
use crate::learn::route::{RULES, lesson_href};
use crate::saving::use_storage_changes;
use crate::settings::use_language;

#[derive(PartialEq, Properties)]
pub(super) struct LessonOfferProps {
    /// A place in `GAMES`.
    pub game: usize,
}

#[component]
pub(super) fn LessonOffer(props: &LessonOfferProps) -> Html {
    let text = Text(use_language());
    let game = &GAMES[props.game];
    let is_offered = use_state(|| game.has_lessons && is_new_to(game));
    use_effect_with(*is_offered, move |&is_offered| {
        if is_offered {
            storage::append(&Offered { game: game.route.to_owned() });
        }
    });
    let (changes, setter) = (use_storage_changes(game.route), is_offered.setter());
    use_effect_with(is_offered.then_some(changes), move |changes| {
        if changes.is_some() && has_played(game) {
            setter.set(false);
        }
    });

    let style = css!(
        r#"
        & {
            flex: none; padding: 0.4rem 0.7rem; border-radius: 1rem; background: var(--accent-wash);
            font-size: 0.875rem; font-weight: 600; line-height: 1.3; text-decoration: none;
        }
        .short { display: none; }
        @media (max-width: 36rem) {
            .short { display: inline; }
            .long { display: none; }
        }
        "#
    );
    html! {
        if *is_offered {
            <a class={classes!("lesson-offer", style)} href={lesson_href(game.route, RULES)}>
                <span class="long">{ text.first_lesson() }</span>
                <span class="short">{ text.learn() }</span>
            </a>
        }
    }
}

fn is_new_to(game: &Game) -> bool {
    !has_played(game)
        && storage::entries::<Offered>().iter().all(|entry| entry.data.game != game.route)
        && storage::entries::<Learnt>().iter().all(|entry| entry.data.game != game.route)
}

fn has_played(game: &Game) -> bool {
    let saves = game.saves.map(|kind| Saves { store: &Local, kind }.all()).unwrap_or_default();
    saves.iter().any(|save| save.progress() != Progress::Fresh)
}
