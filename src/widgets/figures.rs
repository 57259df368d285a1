//! Numbers on show.

use stylist::css;
use yew::html::ChildrenProps;
use yew::prelude::*;

/// [`Figure`]s side by side.
#[component]
pub(crate) fn Figures(props: &ChildrenProps) -> Html {
    let style = css!(
        r#"
        & { display: flex; flex-wrap: wrap; align-items: end; gap: var(--space-1) var(--space-2); text-align: center; }
        & > div { flex: 1 1 0; min-width: min-content; }
        dt { color: var(--muted); font-size: var(--small); line-height: 1.25; }
        dd { font-size: 1.4rem; font-variant-numeric: tabular-nums; font-weight: 600; line-height: 1.2; }
    "#
    );
    html! { <dl class={classes!("figures", style)}>{ props.children.clone() }</dl> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct FigureProps {
    pub label: AttrValue,
    pub children: Html,
}

/// A value under its name.
#[component]
pub(crate) fn Figure(props: &FigureProps) -> Html {
    html! { <div><dt>{ &props.label }</dt><dd>{ props.children.clone() }</dd></div> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct ProgressProps {
    /// What is being done, for a screen reader.
    pub label: AttrValue,
    /// How much of `max` is done, if that is known.
    #[prop_or_default]
    pub value: Option<usize>,
    #[prop_or(1)]
    pub max: usize,
}

#[component]
pub(crate) fn Progress(props: &ProgressProps) -> Html {
    html! {
        <progress class={css!("width: 100%; min-width: 0; accent-color: var(--accent);")} aria-label={&props.label}
            value={props.value.map(|value| value.to_string())} max={props.max.to_string()} />
    }
}
