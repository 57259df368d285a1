//! The home page: the coach at work, the games, the ways to lessons and practice, and today's dailies.

mod cover;
mod dailies;
mod examples;
mod learning;
mod text;
mod tile;

use stylist::css;
use yew::prelude::*;

use self::cover::Cover;
use self::dailies::Dailies;
use self::examples::Examples;
use self::learning::{Learning, use_practice};
use self::text::Text;
use super::games::GAMES;
use crate::browser::storage::Local;
use crate::common::saves::Saves;
use crate::saving::use_storage_changes;
use crate::settings::use_language;
use crate::widgets::{PictureAlert, use_today};

#[component]
pub(super) fn Home() -> Html {
    let text = Text(use_language());
    let today = use_today();
    let practice = use_practice(today);
    let changes = use_storage_changes("");
    let unfinished = use_memo(changes, |_| {
        let last = |kind| Saves { store: &Local, kind }.last_unfinished();
        GAMES.iter().map(|game| Some(last(game.saves?)?.href())).collect::<Vec<_>>()
    });

    let style = css!(
        r#"
        & {
            --gap: clamp(0.6rem, 1.6vw, 1.25rem);
            display: grid; grid-template-columns: 100%; gap: clamp(0.75rem, min(2.6vh, 2vw), 2rem);
            max-width: 76rem; margin: auto; padding: clamp(0rem, 2vw - 1rem, 2vh) var(--space-4) var(--space-4);
        }
        & > header { display: grid; grid-template-columns: 100%; align-items: center; gap: var(--space-3) var(--gap); }
        & > header > p { font: 600 clamp(1.05rem, 2.3vw, 1.85rem) / 1.2 var(--serif); letter-spacing: -0.01em; }
        & > header > p:lang(ja), & > header > p:lang(ko) { font-family: var(--sans); font-size: clamp(0.95rem, 1.9vw, 1.5rem); }
        ul { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: var(--gap); }
        @media (min-width: 46rem) {
            & > header { grid-template-columns: repeat(2, minmax(0, 1fr)); }
            ul { grid-template-columns: repeat(4, minmax(0, 1fr)); }
        }
    "#
    );
    html! {
        <main class={classes!("home", style)}>
            <header>
                <p>{ text.tagline() }</p>
                <Learning {practice} />
            </header>
            <PictureAlert />
            <Examples />
            <ul>
                for (game, unfinished) in unfinished.iter().cloned().enumerate() {
                    <li><Cover {game} {unfinished} /></li>
                }
            </ul>
            <Dailies {today} {practice} />
        </main>
    }
}
