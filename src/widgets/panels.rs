//! What a game's panel says: the result, and the coach's advice.

use stylist::css;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::html::ChildrenProps;
use yew::prelude::*;

use super::{Actions, Icon};

#[derive(PartialEq, Properties)]
pub(crate) struct ResultPanelProps {
    pub title: AttrValue,
    /// Buttons, of which the last is `primary`.
    #[prop_or_default]
    pub actions: Html,
    /// Moves the keyboard to the primary button, for a board with nothing left to look at.
    #[prop_or_default]
    pub takes_focus: bool,
    #[prop_or_default]
    pub children: Html,
}

/// The end of a game. It appears beside the board, and leaves the final position in view.
#[component]
pub(crate) fn ResultPanel(props: &ResultPanelProps) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), props.takes_focus), |(node, takes_focus)| {
        let panel = node.cast::<Element>().filter(|_| *takes_focus);
        if let Some(Ok(Some(button))) = panel.map(|panel| panel.query_selector(".primary")) {
            let _ = button.unchecked_into::<HtmlElement>().focus();
        }
    });
    let style = css!(
        r#"
        & {
            display: grid; grid-template-columns: 100%; gap: var(--space-2); padding: var(--space-3) var(--space-4);
            border: 1px solid var(--accent); border-radius: var(--radius-large);
            background: var(--accent-wash); box-shadow: var(--shadow); animation: appear 300ms var(--ease);
        }
        & > h2 { font-size: 1.45rem; }
        & > .actions > * { flex: 1 1 auto; }
    "#
    );
    html! {
        <section ref={node} class={classes!("result", style)}>
            <h2>{ &props.title }</h2>
            { props.children.clone() }
            <Actions>{ props.actions.clone() }</Actions>
        </section>
    }
}

/// What the coach says about the board: a paragraph or two, and perhaps [`Actions`].
#[component]
pub(crate) fn CoachPanel(props: &ChildrenProps) -> Html {
    let style = css!(
        r#"
        & {
            display: flex; gap: var(--space-2); padding: 0.6rem var(--space-3);
            border-radius: var(--radius-large); background: var(--gold-wash);
            font-size: 0.9375rem; line-height: 1.35;
        }
        & > svg { color: var(--gold); }
        & > div { display: grid; flex: 1; grid-template-columns: 100%; gap: var(--space-1); min-width: 0; }
        h2 { font-size: 1.05rem; }
        button, .actions > a { min-height: 2.25rem; }
    "#
    );
    html! {
        <section class={classes!("coach", style)}>
            <Icon name="hint" />
            <div>{ props.children.clone() }</div>
        </section>
    }
}
