//! Where the parts of a study lie, and the card that speaks about the board.

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::widgets::Section;

/// For a `GamePage`. On a small screen the sentence about the board comes straight after the
/// stepper, so that both are in view. A wide screen has room for a panel of two columns.
pub(super) fn page_classes() -> Classes {
    classes!("reversi-review", narrow(), wide())
}

fn narrow() -> StyleSource {
    css!(
        r#"
        & {
            --table-height: clamp(17.25rem, 100svh - 24rem, 100vw - 1rem);
            --chart-height: 9.5rem; --panel-height: 60rem; --move-list-height: 16rem;
        }
        && > .panel { gap: var(--space-2); }
        & > .panel > .stepper { order: -2; }
        & > .panel > .reversi-talk { order: -1; }
        .reversi-talk { display: flex; flex-direction: column; gap: var(--space-2); }
        .reversi-lists { display: flex; flex-direction: column; gap: var(--space-2); }
        .reversi-next { display: grid; }
        .reversi-next:empty { display: none; }
        /* The board stays in view over the chart and the lists, which hold still as the verdict changes. */
        @media (orientation: portrait) and (min-height: 40rem) {
            & > .table { position: sticky; top: 0; z-index: 1; background: var(--paper); }
            & > .panel * { scroll-margin-top: calc(var(--table-height) + var(--space-2)); }
            .stepper, .reversi-talk { overflow-anchor: none; }
        }
        @media (min-aspect-ratio: 6 / 5) and (min-width: 34rem) {
            && { --panel-width: clamp(min(20rem, 43vw), 100vw - var(--height) - 3.5rem, 24rem); }
        }
        "#
    )
}

fn wide() -> StyleSource {
    css!(
        r#"
        @media (min-aspect-ratio: 8 / 5) and (min-width: 68rem) and (min-height: 36rem) {
            &&& { --panel-width: min(46vw, 44rem); --chart-height: clamp(6rem, 36vh - 10rem, 15rem); }
            &&& > .panel {
                display: grid; gap: var(--space-2) var(--space-3); max-width: none;
                grid-template:
                    "players steps" auto "story story" auto "chart chart" auto "card next" auto
                    "card keys" auto "card moves" 1fr "book explorer" auto "foot foot" auto / minmax(0, 4fr) minmax(0, 3fr);
            }
            &&&.unreviewed > .panel {
                grid-template:
                    "players steps" auto "card card" minmax(12.5rem, auto) "lists lists" 1fr "next next" auto
                    "foot foot" auto / minmax(0, 4fr) minmax(0, 3fr);
            }
            & > .panel > .reversi-players { grid-area: players; }
            & > .panel > .stepper { grid-area: steps; align-self: end; }
            & > .panel > .chart { grid-area: chart; }
            & > .panel > .reversi-talk { display: contents; }
            .reversi-story { grid-area: story; }
            .reversi-verdict { grid-area: card; }
            .reversi-next { grid-area: next; }
            & > .panel > .reversi-lists { grid-area: lists; --move-list-height: none; }
            & > .panel > .foot { grid-area: foot; }
            &.aside > .panel > .reversi-talk { display: flex; grid-area: story; }
            &:not(.unreviewed) .reversi-lists { display: contents; }
            .reversi-key-moves { grid-area: keys; }
            .reversi-book { grid-area: book; }
            .reversi-explorer { grid-area: explorer; }
            .reversi-lists > .reversi-moves { grid-area: moves; flex: 1.3 1 0; min-height: 4rem; contain: size; }
            /* The open explorer lies beside the moves, or in a review in their place. */
            .reversi-lists > .open { grid-row: keys / explorer; flex: 2 1 0; min-height: 9rem; }
            .reversi-branches { flex: 1 1 0; }
            &.unreviewed .reversi-lists:has(.open) { flex-direction: row-reverse; gap: var(--space-3); }
            &:not(.unreviewed) .reversi-lists:has(.open) > .reversi-moves { display: none; }
            &:not(.unreviewed) .reversi-lists:has(.open) > .reversi-key-moves { display: none; }
        }
        "#
    )
}

#[derive(PartialEq, Properties)]
pub(super) struct CardProps {
    pub title: AttrValue,
    pub children: Html,
}

/// A heading, a sentence or two, and perhaps `Actions`.
#[component]
pub(super) fn Card(CardProps { title, children }: &CardProps) -> Html {
    let style = css!(
        r#"
        & {
            display: flex; flex-direction: column; gap: 0.375rem;
            padding: var(--space-2) var(--space-3) var(--space-3); font-size: 0.9375rem; line-height: 1.3;
        }
        & > h2 { font-size: 1.05rem; }
        & > .actions { gap: 0.375rem; }
        & > .actions:last-child { margin-top: auto; }
        & > .actions > :not(dialog) { flex: 1 1 auto; gap: 0.3rem; min-height: 2.25rem; padding-inline: var(--space-2); font-size: 0.875rem; }
        & > .actions svg { width: 1.125rem; height: 1.125rem; }
        @media (max-height: 30rem) {
            & { gap: var(--space-1); padding-inline: var(--space-2); font-size: 0.875rem; line-height: 1.25; }
            & > h2 { font-size: 0.9375rem; }
        }
        "#
    );
    html! { <Section class={classes!("reversi-verdict", style)} {title}>{ children.clone() }</Section> }
}
