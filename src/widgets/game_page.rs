//! The page of a board game. Its slots put the same things in the same places in every game.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::{Button, Menu, PictureAlert, Words};
use crate::settings::use_language;

/// The slots are in the order of the panel, which is beside the board on a wide screen and below
/// it on a tall one.
#[derive(PartialEq, Properties)]
pub(crate) struct GamePageProps {
    /// It may set `--aspect`, the board's width over its height, which draws the panel in close;
    /// `--table-height`, for a tall screen; and `--panel-height`, for a wide one.
    #[prop_or_default]
    pub class: Classes,
    /// `playing`, `won`, `lost` or `over`.
    #[prop_or_default]
    pub status: Option<&'static str>,
    /// In place of `status`, for a game on a canvas: its scene, and the stage of its round.
    #[prop_or_default]
    pub scene: Option<AttrValue>,
    #[prop_or_default]
    pub stage: Option<AttrValue>,
    /// What a screen reader should say about the last move.
    pub announcement: AttrValue,
    /// It goes in a size container that scrolls, so it can size itself in `cqw` and `cqh`.
    pub board: Html,
    /// Who plays, the score, the clock.
    #[prop_or_default]
    pub summary: Option<Html>,
    /// A [`Toolbar`](super::Toolbar) or a [`Stepper`](super::Stepper). What comes and goes lies
    /// below it, so that no button moves under a finger.
    #[prop_or_default]
    pub tools: Option<Html>,
    /// A [`ResultPanel`](super::ResultPanel), which then holds the page's first action.
    #[prop_or_default]
    pub result: Option<Html>,
    /// A [`CoachPanel`](super::CoachPanel), or an [`Alert`](super::Alert).
    #[prop_or_default]
    pub coach: Option<Html>,
    /// Anything else, such as a list of moves, and the dialogs.
    #[prop_or_default]
    pub children: Html,
    /// Opens the dialog in which an opponent or a size is chosen.
    #[prop_or_default]
    pub on_new_game: Option<Callback<()>>,
    /// [`MenuItem`](super::MenuItem)s.
    #[prop_or_default]
    pub menu: Option<Html>,
}

#[component]
pub(crate) fn GamePage(props: &GamePageProps) -> Html {
    let words = Words(use_language());
    html! {
        <main class={classes!(page_style(), props.class.clone())} data-status={props.status}
            data-scene={props.scene.clone()} data-stage={props.stage.clone()}>
            <div class="table">{ props.board.clone() }</div>
            <div class="panel">
                { props.summary.clone() }
                { props.tools.clone() }
                { props.result.clone() }
                { props.coach.clone() }
                <PictureAlert />
                { props.children.clone() }
                <div class="foot">
                    if let Some(on_new_game) = &props.on_new_game {
                        <Button primary={props.result.is_none()} icon="plus" onclick={on_new_game.reform(drop)}>
                            { words.new_game() }
                        </Button>
                    }
                    if let Some(menu) = &props.menu {
                        <Menu>{ menu.clone() }</Menu>
                    }
                </div>
            </div>
            <p role="status">{ &props.announcement }</p>
        </main>
    }
}

fn page_style() -> StyleSource {
    css!(
        r#"
        & {
            position: relative; display: grid; grid-template: auto 1fr / 100%; gap: var(--space-2);
            min-height: calc(100svh - var(--bar)); padding: 0 var(--space-2) var(--space-1);
        }
        & > .table {
            display: flex; overflow: auto; container-type: size;
            height: var(--table-height, clamp(17.25rem, 100svh - 21rem, 100vw - 1rem)); min-height: 16rem;
        }
        /* Centres a board that fits, and keeps all of one that doesn't within reach of scrolling. */
        :where(& > .table) > * { flex: none; margin: auto; }
        & > .panel {
            display: flex; flex-direction: column; gap: var(--space-2);
            width: 100%; max-width: 36rem; margin: 0 auto;
        }
        :where(& > .panel) > * { flex-shrink: 0; }
        & > .panel > .foot { display: grid; grid-template-columns: 100%; gap: var(--space-1); margin-top: auto; }
        & > [role="status"] { position: absolute; top: 0; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
        @media (min-aspect-ratio: 6 / 5) and (min-width: 34rem) {
            & {
                --height: calc(100dvh - var(--bar) - var(--space-4));
                --panel-width: clamp(min(17.5rem, 43vw), 28vw, 22rem);
                grid-template-columns: minmax(0, calc(var(--height) * var(--aspect, 1))) var(--panel-width);
                grid-template-rows: var(--height);
                justify-content: center; gap: clamp(0.75rem, 2.5vw, 2rem); min-height: 0; padding: 0 var(--space-4);
            }
            & > .table { height: auto; min-height: 0; }
            /* The padding leaves room for focus rings and shadows inside the scrolling area. */
            & > .panel {
                gap: var(--space-3); width: auto; height: min(100%, var(--panel-height, 42rem));
                margin: auto -0.75rem; padding: 6px 0.75rem; overflow: hidden auto;
            }
        }
    "#
    )
}
