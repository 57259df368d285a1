//! What the coach says during an exercise. It keeps its height, so the buttons keep their places.

use stylist::css;
use yew::prelude::*;

use crate::widgets::Icon;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mood {
    Asking,
    Wrong,
    Right,
    Solved,
}

#[derive(PartialEq, Properties)]
pub(super) struct TalkProps {
    pub mood: Mood,
    pub verdict: &'static str,
    pub sentence: Html,
    /// Buttons.
    pub children: Html,
}

#[component]
pub(super) fn Talk(props: &TalkProps) -> Html {
    let (mood, icon) = match props.mood {
        Mood::Asking => ("asking", "hint"),
        Mood::Wrong => ("wrong", "close"),
        Mood::Right => ("right", "check"),
        Mood::Solved => ("solved", "check"),
    };
    let style = css!(
        r#"
        & {
            display: grid; grid-template: 1fr auto / auto minmax(0, 1fr); gap: var(--space-2); min-height: 10.5rem;
            padding: var(--space-3); border-radius: var(--radius-large); background: var(--gold-wash); line-height: 1.35;
        }
        & > svg { color: var(--gold); }
        &[data-mood="wrong"] { background: var(--danger-wash); }
        &[data-mood="wrong"] > svg { color: var(--danger); }
        &[data-mood="right"], &[data-mood="solved"] { background: var(--accent-wash); }
        &[data-mood="right"] > svg, &[data-mood="solved"] > svg { color: var(--accent); }
        & > div { display: flex; grid-column: 1 / -1; gap: var(--space-2); }
        & > div > .primary { flex: 1; }
        "#
    );
    html! {
        <section class={classes!("talk", style)} data-mood={mood}>
            <Icon name={icon} />
            <p><strong>{ props.verdict }</strong>{ " " }{ props.sentence.clone() }</p>
            <div>{ props.children.clone() }</div>
        </section>
    }
}
