//! The list of the best rounds, which lies over the canvas.

use stylist::{StyleSource, css};
use web_sys::Element;
use yew::prelude::*;

use crate::browser::clock::date_in;
use crate::common::Millis;
use crate::ikura::ranking::{Round, TOP, best};
use crate::ikura::session::Command;
use crate::ikura::text::Text;
use crate::saving::use_log;
use crate::settings::use_language;
use crate::widgets::{Button, IconButton, set_to};

#[derive(PartialEq, Properties)]
pub(super) struct RankingListProps {
    /// The scene scrolls the list through this.
    pub node: NodeRef,
    /// When the round that was just played or watched ended.
    pub highlighted: Option<Millis>,
    pub on_command: Callback<Command>,
    /// The player wants to name the round that ended at this time.
    pub on_rename: Callback<Millis>,
}

#[component]
pub(super) fn RankingList(props: &RankingListProps) -> Html {
    let text = Text(use_language());
    let log = use_log::<Round>();
    let shows_all = use_state(|| false);
    let ranked = best(&log);
    let shown = if *shows_all { ranked.len() } else { ranked.len().min(TOP) };
    let highlighted = ranked.iter().position(|entry| Some(entry.data.ended) == props.highlighted);
    use_effect_with((props.node.clone(), highlighted), |(list, _)| reveal_highlighted(list));
    html! {
        <div class={classes!("ikura-list", style())} ref={&props.node}>
            if ranked.is_empty() {
                <p>{ text.no_rounds() }</p>
            } else {
                <ol>
                    for (index, entry) in ranked[..shown].iter().enumerate() {
                        <RankingRow key={entry.data.id()} place={index + 1} round={entry.data.clone()}
                            is_highlighted={highlighted == Some(index)} on_command={&props.on_command} on_rename={&props.on_rename} />
                    }
                </ol>
            }
            if shown < ranked.len() {
                <Button quiet=true onclick={set_to(&shows_all, true)}>{ text.more_rounds(ranked.len() - shown) }</Button>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RankingRowProps {
    place: usize,
    round: Round,
    is_highlighted: bool,
    on_command: Callback<Command>,
    on_rename: Callback<Millis>,
}

#[component]
fn RankingRow(props: &RankingRowProps) -> Html {
    let text = Text(use_language());
    let Round { ended, ref name, score, ref replay, .. } = props.round;
    let can_watch = replay.controls().is_some();
    let label = if can_watch { text.watch(props.place) } else { text.unwatchable().to_owned() };
    let watch = props.on_command.reform(move |_| Command::Watch(ended));
    html! {
        <li aria-current={props.is_highlighted.then_some("true")}>
            <b>{ props.place }</b>
            // It keeps a name that runs right to left from reordering its row.
            <bdi>{ if name.trim().is_empty() { text.nameless() } else { name } }</bdi>
            <strong>{ score }</strong>
            <small>{ date_in(text.0, ended) }</small>
            <IconButton icon="edit" label={text.rename(props.place)} onclick={props.on_rename.reform(move |_| ended)} />
            <IconButton icon="play" {label} onclick={watch} disabled={!can_watch} />
        </li>
    }
}

/// Scrolls the highlighted row to the middle of the list, and leaves the page where it is.
fn reveal_highlighted(list: &NodeRef) {
    let Some(list) = list.cast::<Element>() else { return };
    if let Ok(Some(row)) = list.query_selector("[aria-current]") {
        let middle = |element: &Element| {
            let area = element.get_bounding_client_rect();
            area.top() + area.height() / 2.0
        };
        list.set_scroll_top(list.scroll_top() + (middle(&row) - middle(&list)) as i32);
    }
}

/// The canvas under the list has the same colours in both themes, and so has the list.
fn style() -> StyleSource {
    css!(
        r#"
        & {
            position: absolute; inset: 14.5% 0 36%; padding: 1cqmin 4cqmin; overflow-y: auto;
            color: #fff7e6; font-size: max(0.875rem, 3.1cqmin); text-align: center;
            cursor: grab; touch-action: none; scrollbar-color: #d98a72 transparent; scrollbar-width: thin;
        }
        li, & > p, & > button {
            position: relative; margin-bottom: 0.2em;
            border: 1px solid transparent; border-radius: var(--radius); background: #12202a;
        }
        & > p { margin-top: 15cqmin; padding: 1em; }
        && > button { width: 100%; min-height: 2.4em; background: #12202a; }
        && button { color: inherit; outline-color: currentColor; outline-offset: -3px; }
        && li > button { width: 2.4em; min-height: 2.2em; }
        && li > button + button { margin-left: -0.55em; }
        li {
            display: grid; grid-template-columns: 1.7em minmax(0, 1fr) auto auto auto auto; gap: 0.55em; align-items: center;
            min-height: 2.4em; padding-left: 0.3em; font-variant-numeric: tabular-nums; line-height: 1.15;
        }
        bdi { text-align: left; }
        small { min-width: 6.4em; font-weight: 400; font-size: 0.78em; text-align: right; }
        strong { color: #ffd83d; }
        li[aria-current] {
            outline: 2px solid #fff7e6; outline-offset: -2px; background: #ffd83d; color: #24100c; font-weight: 700;
        }
        li[aria-current] strong { color: inherit; }
        /* In a small picture the date goes under the name. */
        @container (width < 26rem) {
            li { grid-template-columns: 1.7em minmax(0, 1fr) auto auto auto; row-gap: 0; }
            li > :not(bdi):not(small) { grid-row: span 2; }
            small { grid-area: 2 / 2; text-align: left; }
        }
    "#
    )
}
