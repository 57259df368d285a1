//! Boxes, rows and kinds of text.

use stylist::css;
use yew::html::ChildrenProps;
use yew::prelude::*;

/// The `<main>` of a page that is no game: one narrow column.
#[component]
pub(crate) fn Sheet(props: &ChildrenProps) -> Html {
    let style = css!(
        r#"
        & {
            display: grid; grid-template-columns: 100%; gap: var(--space-4);
            max-width: 38rem; margin: auto; padding: var(--space-4) clamp(0.5rem, 3vw, 1rem);
        }
    "#
    );
    html! { <main class={style}>{ props.children.clone() }</main> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct SectionProps {
    #[prop_or_default]
    pub title: Option<AttrValue>,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// A raised box.
#[component]
pub(crate) fn Section(props: &SectionProps) -> Html {
    let style = css!(
        r#"
        :where(&) {
            display: grid; grid-template-columns: 100%; gap: var(--space-2);
            padding: var(--space-3) var(--space-4);
            border: 1px solid var(--line); border-radius: var(--radius-large);
            background: var(--surface); box-shadow: var(--shadow);
        }
    "#
    );
    html! {
        <section class={classes!(style, props.class.clone())}>
            if let Some(title) = &props.title {
                <h2>{ title }</h2>
            }
            { props.children.clone() }
        </section>
    }
}

/// A row of buttons that wraps, as at the foot of a dialog. The main one goes last.
#[component]
pub(crate) fn Actions(props: &ChildrenProps) -> Html {
    let style = css!(
        r#"
        & { display: flex; flex-wrap: wrap; align-items: center; justify-content: end; gap: var(--space-2); }
        &:empty { display: none; }
    "#
    );
    html! { <div class={classes!("actions", style)}>{ props.children.clone() }</div> }
}

/// A paragraph of small print.
#[component]
pub(crate) fn Muted(props: &ChildrenProps) -> Html {
    let style = css!("color: var(--muted); font-size: var(--small);");
    html! { <p class={classes!("muted", style)}>{ props.children.clone() }</p> }
}

/// Read aloud, but not drawn.
#[component]
pub(crate) fn VisuallyHidden(props: &ChildrenProps) -> Html {
    let style = css!(
        r#"
        & { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }
    "#
    );
    html! { <span class={style}>{ props.children.clone() }</span> }
}
