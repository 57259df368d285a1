//! What the coach says: a hint, its proof, and the key to the odds.

use stylist::css;
use yew::prelude::*;

use super::CoachProps;
use super::proof::Proof;
use crate::mines::coach::Advice;
use crate::mines::help::Stage;
use crate::mines::overlay::ShownHint;
use crate::mines::view::summary::Prompt;
use crate::mines::view::text::{Term, Text};
use crate::settings::use_language;
use crate::widgets::{Alert, Button, CoachPanel, Glossed, JobStatus};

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
                if let Some(warning) = text.warning(hint) {
                    <p class="warning"><Glossed<Term> text={warning} /></p>
                }
                if hint.step().is_some() {
                    <Proof hint={hint.clone()} {on_step} />
                } else {
                    <div class="advice">
                        <p><Glossed<Term> text={text.advice(hint)} /></p>
                        if matches!(hint.advice, Advice::Safe(_)) {
                            <Button repeats=true onclick={on_more.reform(drop)}>{ more }</Button>
                        }
                    </div>
                }
            </CoachPanel>
        </div>
    }
}
