//! Naming the opening that is being played, and choosing one.

use std::iter;

use stylist::css;
use yew::prelude::*;

use super::text::Text;
use crate::common::Cell;
use crate::reversi::openings::Opening;
use crate::reversi::rules::Position;
use crate::settings::use_language;
use crate::widgets::{Select, VisuallyHidden};

#[derive(PartialEq, Properties)]
pub(super) struct OpeningNameProps {
    pub start: Position,
    pub moves: Vec<Cell>,
}

/// It draws nothing before the first named position, or once the opening is over.
#[component]
pub(super) fn OpeningName(OpeningNameProps { start, moves }: &OpeningNameProps) -> Html {
    let text = Text(use_language());
    let style = css!(
        r#"
        overflow: hidden; color: var(--muted); font-size: var(--small); font-weight: 500;
        text-overflow: ellipsis; white-space: nowrap;
        "#
    );
    html! {
        if let Some(opening) = Opening::in_play(start, moves) {
            <span class={classes!("reversi-opening", style)} title={text.opening()}>
                <VisuallyHidden>{ text.opening() }{ ": " }</VisuallyHidden>
                { opening.name(text.0) }
            </span>
        }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct OpeningSelectProps {
    pub chosen: Option<&'static Opening>,
    pub on_change: Callback<Option<&'static Opening>>,
}

#[component]
pub(super) fn OpeningSelect(props: &OpeningSelectProps) -> Html {
    let text = Text(use_language());
    let mut openings = Vec::from_iter(iter::once(None).chain(Opening::all().map(Some)));
    openings.sort_by_key(|opening| opening.map(|it| it.name(text.0)));
    let name = |opening: &Option<&Opening>| opening.map_or(text.no_opening(), |it| it.name(text.0));
    let options: Vec<AttrValue> = openings.iter().map(name).map(AttrValue::from).collect();
    let chosen = openings.iter().position(|&opening| opening == props.chosen);
    let on_pick = props.on_change.reform(move |index: usize| openings[index]);
    html! { <Select label={text.opening()} {options} {chosen} {on_pick} /> }
}
