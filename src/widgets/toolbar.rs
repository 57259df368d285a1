//! A game's two rows of buttons: the tools of play, and the quiet menu at the foot of the panel.

use stylist::css;
use yew::html::ChildrenProps;
use yew::prelude::*;

use super::{Button, LinkButton};

/// One raised bar of [`Tool`]s.
#[component]
pub(crate) fn Toolbar(props: &ChildrenProps) -> Html {
    let style = css!(
        r#"
        & {
            display: flex; gap: 0.15rem; padding: 0.2rem; container-type: inline-size;
            border: 1px solid var(--line); border-radius: 0.85rem;
            background: var(--surface); box-shadow: var(--shadow);
        }
        & > button, & > a { flex: 1 1 auto; gap: 0.35rem; padding: 0 var(--space-1); font-size: 0.875rem; }
        & > .icon-only.quiet { flex: 1 1 0; width: auto; }
        & > .quiet:not(.icon-only) > svg { color: var(--accent); }
        /* Where the labels don't fit beside their icons, they go under them. */
        &:has(> :nth-child(4)) > * { flex-direction: column; gap: 0.1rem; font-size: 0.75rem; }
        @container (max-width: 19.5rem) {
            &:has(> :nth-child(3)) > * { flex-direction: column; gap: 0.1rem; font-size: 0.75rem; }
        }
        @container (max-width: 17.5rem) {
            &:has(> :nth-child(5)) > * { padding: 0; font-size: 0.6875rem; white-space: nowrap; }
        }
    "#
    );
    html! { <div class={classes!("tools", style)}>{ props.children.clone() }</div> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct ToolProps {
    pub icon: &'static str,
    pub label: AttrValue,
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub disabled: bool,
    #[prop_or_default]
    pub pressed: Option<bool>,
    /// Whether a double-click presses it twice, as it should for Undo or Hint.
    #[prop_or(true)]
    pub repeats: bool,
}

#[component]
pub(crate) fn Tool(props: &ToolProps) -> Html {
    let &ToolProps { icon, ref label, ref onclick, disabled, pressed, repeats } = props;
    html! { <Button quiet=true {icon} {onclick} {disabled} {pressed} {repeats}>{ label }</Button> }
}

/// A quiet row of [`MenuItem`]s.
#[component]
pub(crate) fn Menu(props: &ChildrenProps) -> Html {
    let style = css!(
        r#"
        & { display: flex; flex-wrap: wrap; justify-content: center; }
        & > .quiet {
            flex: 1 1 auto; flex-direction: column; gap: 0.15rem; min-width: 2.75rem; min-height: 3rem;
            padding: 0 0.1rem; color: var(--muted); font-size: 0.72rem; font-weight: 500; white-space: nowrap;
        }
        & > .quiet > svg { width: 1.2rem; height: 1.2rem; }
    "#
    );
    html! { <div class={classes!("menu", style)}>{ props.children.clone() }</div> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct MenuItemProps {
    pub icon: &'static str,
    pub label: AttrValue,
    #[prop_or_default]
    pub onclick: Callback<MouseEvent>,
    /// Makes it a link.
    #[prop_or_default]
    pub href: Option<AttrValue>,
    #[prop_or_default]
    pub disabled: bool,
}

#[component]
pub(crate) fn MenuItem(props: &MenuItemProps) -> Html {
    let &MenuItemProps { icon, ref label, ref onclick, ref href, disabled } = props;
    match href {
        Some(href) => html! { <LinkButton quiet=true {icon} {href}>{ label }</LinkButton> },
        None => html! { <Button quiet=true {icon} {onclick} {disabled}>{ label }</Button> },
    }
}
