//! A message about something that went wrong.

use stylist::css;
use yew::prelude::*;

use super::{Button, Words};
use crate::settings::use_language;

#[derive(PartialEq, Properties)]
pub(crate) struct AlertProps {
    /// What a developer would want to know. It is folded away, and need not be translated.
    #[prop_or_default]
    pub detail: Option<AttrValue>,
    #[prop_or_default]
    pub on_retry: Option<Callback<()>>,
    pub children: Html,
}

/// A screen reader speaks it as soon as it appears.
#[component]
pub(crate) fn Alert(props: &AlertProps) -> Html {
    let words = Words(use_language());
    let style = css!(
        r#"
        & {
            display: flex; flex-wrap: wrap; align-items: center; gap: var(--space-1) var(--space-3);
            padding: var(--space-2) var(--space-3); border-radius: var(--radius); background: var(--danger-wash);
        }
        & > div { flex: 1 1 11rem; min-width: 0; }
        & > button { margin-left: auto; }
        details { width: 100%; font-size: var(--small); }
        summary { padding: 0.2rem 0; cursor: pointer; }
        code { display: block; max-height: 8rem; overflow: hidden; overflow-wrap: anywhere; }
    "#
    );
    html! {
        <div class={classes!("alert", style)}>
            <div role="alert">{ props.children.clone() }</div>
            if let Some(on_retry) = &props.on_retry {
                <Button icon="restart" onclick={on_retry.reform(drop)}>{ words.try_again() }</Button>
            }
            if let Some(detail) = &props.detail {
                <details>
                    <summary>{ words.details() }</summary>
                    <code lang="en">{ detail }</code>
                </details>
            }
        </div>
    }
}
