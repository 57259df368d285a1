//! A small link on the home page, which says how something stands.

use stylist::css;
use yew::prelude::*;

use crate::widgets::Icon;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mood {
    Plain,
    /// It is due, or half done.
    Waiting,
    Done,
}

#[derive(PartialEq, Properties)]
pub(super) struct TileProps {
    pub class: &'static str,
    pub href: AttrValue,
    pub mood: Mood,
    pub icon: &'static str,
    pub name: &'static str,
    pub caption: AttrValue,
}

#[component]
pub(super) fn Tile(props: &TileProps) -> Html {
    let mood = match props.mood {
        Mood::Plain => None,
        Mood::Waiting => Some("begun"),
        Mood::Done => Some("done"),
    };
    let style = css!(
        r#"
        & {
            display: grid; grid-template-columns: auto minmax(0, 1fr); align-content: center; align-items: center;
            gap: 0 clamp(0.3rem, 1.6vw, 0.6rem); height: 100%;
            padding: clamp(0.4rem, min(1.2vw, 1.5vh), 0.9rem) clamp(0.4rem, 1.8vw, 1rem);
            border: 1px solid var(--line); border-radius: var(--radius);
            color: inherit; font-size: clamp(0.8125rem, 3.6vw, 1rem); line-height: 1.35; text-decoration: none;
        }
        &.begun { background: var(--gold-wash); }
        &.done { background: var(--accent-wash); }
        svg { grid-row: span 2; color: var(--accent); }
        span { color: var(--muted); font-size: var(--small); }
        @media (max-width: 22rem) {
            & { grid-template-columns: 100%; }
            svg { display: none; }
        }
        @media (hover: hover) {
            &:hover { border-color: var(--accent); }
        }
    "#
    );
    html! {
        <a class={classes!(props.class, mood, style)} href={&props.href}>
            <Icon name={props.icon} />
            <strong>{ props.name }</strong>
            <span>{ &props.caption }</span>
        </a>
    }
}
