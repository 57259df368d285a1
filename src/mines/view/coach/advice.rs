//! What the coach says: a hint, its proof, and the key to the odds.

use stylist::css;
use yew::prelude::*;

use super::CoachProps;
use crate::mines::coach::{Advice, Step};
use crate::mines::help::Stage;
use crate::mines::overlay::ShownHint;
use crate::mines::view::summary::Prompt;
use crate::mines::view::text::Text;
use crate::settings::use_language;
use crate::widgets::{Alert, Button, CoachPanel, JobStatus};

#[component]
pub(in crate::mines::view) fn CoachAdvice(CoachProps { coach }: &CoachProps) -> Html {
    let text = Text(use_language());
    html! {
        <>
            if let Some(hint) = coach.hint.clone() {
                <HintPanel {hint} on_more={&coach.on_hint} on_step={&coach.on_step} />
            }
            if let Some(odds) = &coach.odds {
                <Prompt text={if odds.exact { text.odds_key() } else { text.odds_estimated() }} />
            }
            if let Some(cause) = coach.impossible {
                <Alert>{ text.cannot_be(text.impossible(cause)) }</Alert>
            }
            if coach.is_thinking && !coach.worker.is_stuck() {
                <Prompt text={text.thinking()} delayed=true />
            }
            <JobStatus status={coach.worker.clone()} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct HintPanelProps {
    hint: ShownHint,
    on_more: Callback<()>,
    on_step: Callback<usize>,
}

#[component]
fn HintPanel(HintPanelProps { hint, on_more, on_step }: &HintPanelProps) -> Html {
    let text = Text(use_language());
    let steps = if let Advice::Safe(steps) = &hint.advice { steps.as_slice() } else { &[] };
    let more = if hint.stage == Stage::Whether { text.where_button() } else { text.why_button() };
    let style = css!(
        r#"
        .warning { color: var(--danger); font-weight: 600; }
        .advice { display: flex; align-items: center; gap: var(--space-2); }
        .advice > p { flex: 1; }
        "#
    );
    html! {
        <div class={classes!("mines-hint", style)}>
            <CoachPanel>
                if let Some(flag) = hint.bad_flag {
                    <p class="warning">{ text.bad_flag(flag) }</p>
                }
                if let Some(current) = hint.stage.step(steps.len()) {
                    <Proof steps={steps.to_vec()} {current} {on_step} />
                } else {
                    <div class="advice">
                        <p>{ text.advice(hint) }</p>
                        if !steps.is_empty() {
                            <Button onclick={on_more.reform(drop)}>{ more }</Button>
                        }
                    </div>
                }
            </CoachPanel>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ProofProps {
    steps: Vec<Step>,
    /// The step that the board draws.
    current: usize,
    on_step: Callback<usize>,
}

#[component]
fn Proof(ProofProps { steps, current, on_step }: &ProofProps) -> Html {
    let text = Text(use_language());
    if let [only] = steps.as_slice() {
        return html! { <p>{ text.step(only) }</p> };
    }
    let style = css!(
        r#"
        button {
            display: flex;
            gap: var(--space-2);
            width: 100%;
            padding: var(--space-1) var(--space-2);
            border: 1px solid transparent;
            border-radius: var(--space-2);
            background: none;
            text-align: start;
            cursor: pointer;
        }
        button[aria-pressed="true"] { border-color: var(--gold); background: var(--surface); }
        b { color: var(--gold); }
        "#
    );
    html! {
        <ol class={style}>
            for (index, step) in steps.iter().enumerate() {
                <li>
                    <button type="button" aria-pressed={(index == *current).to_string()}
                        onclick={on_step.reform(move |_| index)}>
                        <b>{ index + 1 }</b>
                        { text.step(step) }
                    </button>
                </li>
            }
        </ol>
    }
}
