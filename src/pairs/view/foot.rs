//! The foot of a long dialog.

use stylist::css;
use yew::html::ChildrenProps;
use yew::prelude::*;

/// It stays in view while the rest scrolls.
#[component]
pub(super) fn DialogFoot(props: &ChildrenProps) -> Html {
    let style = css!(
        r#"
        & {
            position: sticky; bottom: -1.125rem; margin-bottom: -1.125rem; padding: var(--space-2) 0;
            border-top: 1px solid var(--line); background: var(--surface);
        }
        form:has(> &) { scroll-padding-bottom: 7rem; }
        & > .actions { gap: 0 var(--space-1); }
        [role="status"] { flex: 1 1 auto; }
        .actions > .quiet { padding: 0 var(--space-2); }
        "#
    );
    html! { <div class={style}>{ props.children.clone() }</div> }
}
