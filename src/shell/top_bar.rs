//! The bar at the top of every page.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::storage_watch::StorageWatch;
use super::text::Text;
use crate::settings::{Choices, use_settings};
use crate::widgets::{IconButton, IconLink, Picture};

#[derive(PartialEq, Properties)]
pub(super) struct TopBarProps {
    pub title: &'static str,
    pub is_home: bool,
    /// Opens How to play, on a game's page.
    pub on_help: Option<Callback<MouseEvent>>,
    /// It goes after the title.
    pub children: Html,
}

#[component]
pub(super) fn TopBar(props: &TopBarProps) -> Html {
    let settings = use_settings();
    let text = Text(settings.language);
    let muted = settings.choices.muted;
    let mute = move |_| settings.choose(Choices { muted: !muted, ..settings.choices });
    // A click on Mute leaves the focus where it is, so that the next key still goes to the game.
    let keep_focus = |event: MouseEvent| event.prevent_default();
    html! {
        <header class={style()}>
            if props.is_home {
                <Picture path="icon.svg" />
            } else {
                <IconLink icon="back" label={text.home()} href="#/" />
            }
            <h1 tabindex="-1">{ props.title }</h1>
            { props.children.clone() }
            <StorageWatch />
            if let Some(onclick) = &props.on_help {
                <IconButton icon="help" label={text.how_to_play()} {onclick} />
            }
            <span class="mute" onmousedown={keep_focus}>
                <IconButton icon={if muted { "muted" } else { "sound" }} label={text.mute()} pressed={muted} onclick={mute} />
            </span>
            <IconLink icon="settings" label={text.settings()} href="#/settings" />
        </header>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        & {
            display: flex; align-items: center; gap: var(--space-1);
            max-width: 76rem; height: var(--bar); margin: auto; padding: 0 var(--space-2);
        }
        & > img { width: 1.9rem; height: 1.9rem; margin: 0 0.4rem 0 var(--space-2); }
        h1 { flex: 1; outline: none; font-size: clamp(1rem, 5.2vw, 1.3rem); line-height: 1.1; }
        &:has(.lesson-offer) > h1 { font-size: clamp(0.8rem, 4vw, 1.3rem); }
        .mute { display: flex; }
        .mute > button[aria-pressed] { background-color: transparent; box-shadow: none; color: inherit; }
        @media (max-width: 24rem) {
            & { gap: 0; padding: 0 var(--space-1); }
            & > .icon-only.quiet, .mute > .icon-only { width: 2.25rem; }
        }
    "#
    )
}
