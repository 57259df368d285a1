//! The list of a game's longest pauses.

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use crate::mines::coach::Advice;
use crate::mines::view::text::Text;
use crate::mines::viewing::{Pattern, Pause, Viewing};
use crate::settings::use_language;
use crate::widgets::{Button, JobState, JobStatus, Muted, Section};

#[derive(PartialEq, Properties)]
pub(super) struct PausesProps {
    pub viewing: Rc<Viewing>,
    pub pauses: Rc<Vec<Pause>>,
    /// The coach's move for each of them.
    pub simplest: JobState<Vec<Advice>>,
    /// The one that is on the board.
    pub chosen: Option<usize>,
    /// It is given the pause's cursor.
    pub on_choose: Callback<usize>,
}

#[component]
pub(super) fn Pauses(props: &PausesProps) -> Html {
    let PausesProps { viewing, pauses, simplest, chosen, on_choose } = props;
    let text = Text(use_language());
    let name = |index: usize| {
        let advice = simplest.answer.as_ref()?.get(index)?;
        Some(text.pattern_name(Pattern::of(advice)?))
    };
    let together = pauses.iter().map(|pause| pause.length).sum();
    let style = css!(
        r#"
        & { gap: var(--space-1); padding: var(--space-2); }
        & > header, & > p { padding: 0 var(--space-2); }
        & > header { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; }
        h2 { font-size: 1.05rem; }
        button {
            justify-content: start; width: 100%; min-height: 2rem; padding: 0 var(--space-2);
            font-size: 0.875rem; font-variant-numeric: tabular-nums; font-weight: 400; text-align: start;
        }
        @media (pointer: coarse) {
            button { min-height: 2.75rem; }
        }
        b { flex: none; min-width: 3.25rem; font-weight: 600; }
        span { flex: 1; }
        span::first-letter { text-transform: uppercase; }
        small { flex: none; color: var(--muted); }
        "#
    );
    html! {
        <Section class={classes!("mines-pauses", style)}>
            <header>
                <h2>{ text.longest_pauses() }</h2>
                if !pauses.is_empty() {
                    <Muted>{ text.pauses_took(text.duration(together), text.duration(viewing.length())) }</Muted>
                }
            </header>
            if pauses.is_empty() {
                <Muted>{ if viewing.is_timed { text.no_pauses() } else { text.not_timed() } }</Muted>
            } else {
                <ol>
                    for (index, &Pause { cursor, from, length }) in pauses.iter().enumerate() {
                        <li>
                            <Button quiet=true pressed={*chosen == Some(index)} onclick={on_choose.reform(move |_| cursor)}>
                                <b>{ text.duration(length) }</b>
                                <span>{ name(index) }</span>
                                <small>{ text.pause_at(text.duration(from)) }</small>
                            </Button>
                        </li>
                    }
                </ol>
            }
            <JobStatus status={simplest.status.clone()} />
        </Section>
    }
}
