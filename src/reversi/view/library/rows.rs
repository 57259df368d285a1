//! Lists of links to games and puzzles.

use stylist::css;
use yew::prelude::*;

use crate::reversi::view::text::Text;
use crate::settings::use_language;
use crate::widgets::Button;

/// How many rows a long list shows at first, and adds each time it is asked for more.
pub(super) const PAGE: usize = 40;

#[derive(PartialEq, Properties)]
pub(super) struct RowsProps {
    /// Offers more rows.
    #[prop_or_default]
    pub on_more: Option<Callback<MouseEvent>>,
    /// [`Row`]s.
    pub children: Html,
}

#[component]
pub(super) fn Rows(props: &RowsProps) -> Html {
    let text = Text(use_language());
    let style = css!(
        r#"
        & { --thumbnail: 2.5rem; }
        &:empty { display: none; }
        li { display: flex; align-items: center; border-top: 1px solid var(--line); }
        a {
            display: flex; flex: 1; align-items: center; gap: var(--space-3); min-width: 0; min-height: 2.75rem;
            padding: var(--space-2); color: inherit; text-decoration: none;
        }
        a > span { display: grid; flex: 1; min-width: 0; overflow-wrap: anywhere; }
        strong { color: var(--accent); }
        small { color: var(--muted); }
        b { font-variant-numeric: tabular-nums; font-weight: 600; }
        @media (hover: hover) {
            a:hover { background: var(--sunken); }
        }
        "#
    );
    html! {
        <>
            <ul class={classes!("reversi-rows", style)}>{ props.children.clone() }</ul>
            if let Some(onclick) = &props.on_more {
                <Button {onclick}>{ text.more() }</Button>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct RowProps {
    pub href: AttrValue,
    pub title: AttrValue,
    pub detail: AttrValue,
    #[prop_or_default]
    pub score: AttrValue,
    /// A link to the page that is already open changes no address, so its dialog must be told.
    pub on_follow: Callback<()>,
    /// A button beside the link.
    #[prop_or_default]
    pub action: Html,
    /// A picture.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub(super) fn Row(props: &RowProps) -> Html {
    html! {
        <li>
            <a href={&props.href} onclick={props.on_follow.reform(drop)}>
                { props.children.clone() }
                <span><strong>{ &props.title }</strong><small>{ &props.detail }</small></span>
                <b>{ &props.score }</b>
            </a>
            { props.action.clone() }
        </li>
    }
}
