//! The home page: the games, and today's dailies.

mod cover;
mod dailies;
mod text;

use stylist::css;
use yew::prelude::*;

use self::cover::Cover;
use self::dailies::Dailies;
use self::text::Text;
use super::games::GAMES;
use crate::browser::storage::Local;
use crate::common::saves::Saves;
use crate::saving::use_storage_changes;
use crate::settings::use_language;
use crate::widgets::PictureAlert;

#[component]
pub(super) fn Home() -> Html {
    let text = Text(use_language());
    let changes = use_storage_changes("");
    let unfinished = use_memo(changes, |_| {
        let last = |kind| Saves { store: &Local, kind }.last_unfinished();
        GAMES.iter().map(|game| Some(last(game.saves?)?.href())).collect::<Vec<_>>()
    });

    let style = css!(
        r#"
        & {
            display: grid; grid-template-columns: 100%; gap: clamp(0.75rem, 3.4vh, 2rem);
            max-width: 76rem; margin: auto; padding: clamp(0rem, 2vw - 0.5rem, 3vh) var(--space-4) var(--space-5);
        }
        & > p { font: 600 clamp(1.05rem, 3.4vw, 2.4rem) / 1.2 var(--serif); letter-spacing: -0.01em; }
        & > p:lang(ja), & > p:lang(ko) { font-family: var(--sans); font-size: clamp(0.95rem, 3vw, 2rem); }
        ul { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: clamp(0.6rem, 1.6vw, 1.25rem); }
        @media (min-width: 46rem) {
            ul { grid-template-columns: repeat(4, minmax(0, 1fr)); }
        }
    "#
    );
    html! {
        <main class={classes!("home", style)}>
            <p>{ text.tagline() }</p>
            <PictureAlert />
            <ul>
                for (game, unfinished) in unfinished.iter().cloned().enumerate() {
                    <li><Cover {game} {unfinished} /></li>
                }
            </ul>
            <Dailies />
        </main>
    }
}
