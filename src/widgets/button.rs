//! Buttons, and links that look like them.

use stylist::{StyleSource, css};
use web_sys::File;
use yew::prelude::*;

use super::{Icon, VisuallyHidden};
use crate::browser::files;

#[derive(PartialEq, Properties)]
pub(crate) struct ButtonProps {
    #[prop_or_default]
    pub onclick: Callback<MouseEvent>,
    /// The one thing that the player most likely wants next.
    #[prop_or_default]
    pub primary: bool,
    /// Drawn with no fill, for what is seldom wanted.
    #[prop_or_default]
    pub quiet: bool,
    #[prop_or_default]
    pub icon: Option<&'static str>,
    #[prop_or_default]
    pub disabled: bool,
    /// Makes it a button that stays down.
    #[prop_or_default]
    pub pressed: Option<bool>,
    /// Whether a double-click presses it twice. A button that stays down always repeats.
    #[prop_or_default]
    pub repeats: bool,
    /// Whether it submits the form or the [`Dialog`](super::Dialog) that it is in.
    #[prop_or_default]
    pub submit: bool,
    /// A tooltip.
    #[prop_or_default]
    pub title: Option<AttrValue>,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

#[component]
pub(crate) fn Button(props: &ButtonProps) -> Html {
    let look = classes!(props.primary.then_some("primary"), props.quiet.then_some("quiet"));
    // The `disabled` attribute would drop the keyboard's focus, as when the last move is undone.
    let onclick = match props.disabled {
        true => Callback::from(|event: MouseEvent| event.prevent_default()),
        false => props.onclick.clone(),
    };
    html! {
        <button type={if props.submit { "submit" } else { "button" }}
            class={classes!(style(), look, props.class.clone())} title={props.title.clone()} {onclick}
            aria-disabled={props.disabled.then_some("true")}
            aria-pressed={props.pressed.map(|pressed| pressed.to_string())}
            data-repeats={(props.repeats || props.pressed.is_some()).then_some("")}>
            if let Some(name) = props.icon {
                <Icon {name} />
            }
            { props.children.clone() }
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct IconButtonProps {
    pub icon: &'static str,
    /// For screen readers and the tooltip.
    pub label: AttrValue,
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub disabled: bool,
    #[prop_or_default]
    pub pressed: Option<bool>,
    #[prop_or_default]
    pub repeats: bool,
}

#[component]
pub(crate) fn IconButton(props: &IconButtonProps) -> Html {
    let &IconButtonProps { icon, ref label, ref onclick, disabled, pressed, repeats } = props;
    html! {
        <Button class="icon-only" quiet=true title={label} {icon} {onclick} {disabled} {pressed} {repeats}>
            <VisuallyHidden>{ label }</VisuallyHidden>
        </Button>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct LinkButtonProps {
    pub href: AttrValue,
    #[prop_or_default]
    pub primary: bool,
    #[prop_or_default]
    pub quiet: bool,
    #[prop_or_default]
    pub icon: Option<&'static str>,
    pub children: Html,
}

#[component]
pub(crate) fn LinkButton(props: &LinkButtonProps) -> Html {
    let look = classes!(props.primary.then_some("primary"), props.quiet.then_some("quiet"));
    html! {
        <a class={classes!(style(), look)} href={&props.href}>
            if let Some(name) = props.icon {
                <Icon {name} />
            }
            { props.children.clone() }
        </a>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct IconLinkProps {
    pub icon: &'static str,
    pub label: AttrValue,
    pub href: AttrValue,
}

#[component]
pub(crate) fn IconLink(IconLinkProps { icon, label, href }: &IconLinkProps) -> Html {
    html! {
        <a class={classes!(style(), "quiet", "icon-only")} title={label} {href}>
            <Icon name={*icon} />
            <VisuallyHidden>{ label }</VisuallyHidden>
        </a>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct FileButtonProps {
    #[prop_or_default]
    pub multiple: bool,
    /// The kinds of file to offer, such as `image/*`.
    #[prop_or_default]
    pub accept: Option<AttrValue>,
    pub on_pick: Callback<Vec<File>>,
    pub children: Html,
}

/// Opens the device's file picker.
#[component]
pub(crate) fn FileButton(props: &FileButtonProps) -> Html {
    let onchange = props.on_pick.reform(files::picked);
    html! {
        <label class={style()}>
            { props.children.clone() }
            <VisuallyHidden><input type="file" multiple={props.multiple} accept={props.accept.clone()} {onchange} /></VisuallyHidden>
        </label>
    }
}

/// `:where` takes the weight off the first rule, so that a container's `& button` or a `class` wins.
fn style() -> StyleSource {
    css!(
        r#"
        :where(&) {
            position: relative; display: inline-flex; align-items: center; justify-content: center;
            gap: var(--space-2); min-height: 2.75rem; padding: var(--space-1) var(--space-4);
            border: 1px solid transparent; border-radius: var(--radius);
            background: var(--tint); line-height: 1.15; text-align: center; text-decoration: none;
            cursor: pointer; transition: background-color var(--quick);
            -webkit-user-select: none; user-select: none;
        }
        & { color: var(--ink); font-weight: 600; line-height: 1.15; }
        &.quiet { background: none; }
        &.primary { background: var(--accent); box-shadow: var(--shadow); color: var(--on-accent); }
        &.icon-only { flex: none; width: 2.75rem; padding: 0; }
        &[aria-pressed="true"] {
            background: var(--accent-wash); box-shadow: inset 0 0 0 1.5px var(--accent); color: var(--accent);
        }
        &[aria-disabled] { box-shadow: none; opacity: 0.42; cursor: default; }
        &:has(:focus-visible) { outline: 3px solid var(--focus); outline-offset: 2px; }
        &:not([aria-disabled]):active { translate: 0 1px; }
        @media (hover: hover) {
            &:not([aria-disabled]):hover { background-image: linear-gradient(var(--tint), var(--tint)); }
        }
        @media (forced-colors: active) {
            &[aria-pressed="true"] { border: 3px solid Highlight; }
        }
    "#
    )
}
