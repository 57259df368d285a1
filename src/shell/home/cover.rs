//! A game's card on the home page.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::text::Text;
use crate::settings::use_language;
use crate::shell::games::GAMES;
use crate::widgets::Picture;

#[derive(PartialEq, Properties)]
pub(super) struct CoverProps {
    /// Its place in `GAMES`.
    pub game: usize,
    /// The link to the unfinished game that was played last.
    pub unfinished: Option<String>,
}

#[component]
pub(super) fn Cover(props: &CoverProps) -> Html {
    let text = Text(use_language());
    let game = &GAMES[props.game];
    let href = props.unfinished.clone().unwrap_or_else(|| format!("#/{}", game.route));
    html! {
        <a class={classes!("cover", style())} {href}>
            <Picture path={(game.picture)("cover")} />
            <h2>{ (game.name)(text.0) }</h2>
            <p>{ (game.blurb)(text.0) }</p>
            if props.unfinished.is_some() {
                <span class="continue">{ text.resume() }</span>
            } else {
                <span>{ text.play() }</span>
            }
        </a>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        & {
            --inset: clamp(0.6rem, 1.6vw, 1rem);
            display: flex; flex-direction: column; height: 100%; overflow: hidden;
            border: 1px solid var(--line); border-radius: var(--radius-large);
            background: var(--surface); box-shadow: var(--shadow); color: inherit; text-decoration: none;
            transition: translate var(--quick), box-shadow var(--quick);
        }
        img { width: 100%; aspect-ratio: 5 / 3; }
        h2 { margin: var(--inset) var(--inset) 0.15rem; font-size: clamp(0.95rem, 4.4vw, 1.3rem); }
        p {
            flex: 1; margin: 0 var(--inset);
            color: var(--muted); font-size: clamp(var(--small), 1.3vw, 0.95rem); line-height: 1.35;
        }
        span {
            display: grid; place-items: center; min-height: 2.4rem; margin: var(--inset);
            border-radius: var(--radius); background: var(--tint); font-weight: 600;
        }
        span.continue { background: var(--accent); color: var(--on-accent); }
        @media (hover: hover) {
            &:hover { box-shadow: var(--shadow-high); translate: 0 -3px; }
        }
    "#
    )
}
