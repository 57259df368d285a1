//! Naming the opening that is being played, and choosing one.

use stylist::css;
use yew::prelude::*;

use super::practise::PractiseButton;
use super::text::Text;
use crate::common::Cell;
use crate::reversi::openings::{Given, Opening};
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
    pub chosen: Option<Given>,
    pub on_change: Callback<Option<Given>>,
}

#[component]
pub(super) fn OpeningSelect(props: &OpeningSelectProps) -> Html {
    let text = Text(use_language());
    let mut named = Vec::from_iter(Opening::all());
    named.sort_by_key(|opening| opening.name(text.0));
    let named = named.into_iter().map(Given::Named).map(Some);
    let openings = Vec::from_iter([None, Some(Given::Balanced)].into_iter().chain(named));
    let name = |opening: &Option<Given>| match opening {
        None => text.no_opening(),
        Some(Given::Balanced) => text.balanced_opening(),
        Some(Given::Named(opening)) => opening.name(text.0),
    };
    let options: Vec<AttrValue> = openings.iter().map(name).map(AttrValue::from).collect();
    let chosen = openings.iter().position(|&opening| opening == props.chosen);
    let on_pick = props.on_change.reform(move |index: usize| openings[index]);
    let style = css!(
        r#"
        & { display: flex; flex-wrap: wrap; align-items: center; justify-content: end; gap: var(--space-2); }
        & > label { flex: 1 1 auto; max-width: 100%; }
        "#
    );
    html! {
        <div class={style}>
            <Select label={text.opening()} {options} {chosen} {on_pick} />
            if let Some(Given::Named(opening)) = props.chosen {
                <PractiseButton line={opening.timeline()} />
            }
        </div>
    }
}
