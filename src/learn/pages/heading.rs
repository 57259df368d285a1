//! What an exercise belongs to, and how far that has come.

use stylist::css;
use yew::prelude::*;

use super::text::Text;
use crate::settings::use_language;
use crate::widgets::{IconLink, Muted, Progress};

#[derive(PartialEq, Properties)]
pub(super) struct HeadingProps {
    pub title: AttrValue,
    /// Such as "3 of 7".
    pub caption: AttrValue,
    /// How many are done, and of how many. Drills have no end.
    #[prop_or_default]
    pub progress: Option<(usize, usize)>,
    /// Where the cross leads.
    pub leave: AttrValue,
}

#[component]
pub(super) fn Heading(props: &HeadingProps) -> Html {
    let text = Text(use_language());
    let style = css!(
        r#"
        & { display: grid; grid-template-columns: minmax(0, 1fr) auto auto; align-items: center; gap: 0 var(--space-2); }
        & > h2 { padding-left: var(--space-1); font-size: 1.15rem; }
        & > progress {
            grid-column: 1 / -1; height: 0.375rem; overflow: hidden; appearance: none;
            border: 0; border-radius: 1rem; background: var(--line);
        }
        & > progress::-webkit-progress-bar { background: none; }
        & > progress::-webkit-progress-value { background: var(--accent); }
        & > progress::-moz-progress-bar { background: var(--accent); }
        "#
    );
    html! {
        <header class={style}>
            <h2>{ &props.title }</h2>
            <Muted>{ &props.caption }</Muted>
            <IconLink icon="close" label={text.leave()} href={&props.leave} />
            if let Some((value, max)) = props.progress {
                <Progress label={&props.title} {value} {max} />
            }
        </header>
    }
}
