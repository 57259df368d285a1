//! A hint's proof. The sentence of the step that the board draws is always in view.

use stylist::css;
use yew::prelude::*;

use crate::mines::coach::Advice;
use crate::mines::overlay::ShownHint;
use crate::mines::view::board::use_cramped_screen;
use crate::mines::view::text::{Term, Text};
use crate::settings::use_language;
use crate::widgets::{Glossed, IconButton};

/// As many steps as a panel beside the board has room for.
const LONGEST_LIST: usize = 3;

#[derive(PartialEq, Properties)]
pub(super) struct ProofProps {
    pub hint: ShownHint,
    pub on_step: Callback<usize>,
}

#[component]
pub(super) fn Proof(ProofProps { hint, on_step }: &ProofProps) -> Html {
    let text = Text(use_language());
    let is_cramped = use_cramped_screen();
    let Advice::Safe(steps) = &hint.advice else { return Html::default() };
    let sentences: Vec<_> = steps.iter().map(|step| text.step(hint, step)).collect();
    let current = hint.stage.step(steps.len()).unwrap_or_default();
    html! {
        if let [only] = sentences.as_slice() {
            <p><Glossed<Term> text={only.clone()} /></p>
        } else if is_cramped || steps.len() > LONGEST_LIST {
            <StepPager {sentences} {current} {on_step} />
        } else {
            <StepList {sentences} {current} {on_step} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct StepsProps {
    sentences: Vec<String>,
    /// The step that the board draws.
    current: usize,
    on_step: Callback<usize>,
}

/// One step at a time.
#[component]
fn StepPager(&StepsProps { ref sentences, current, ref on_step }: &StepsProps) -> Html {
    let text = Text(use_language());
    let style = css!(
        r#"
        & { display: flex; align-items: center; margin-block: calc(-1 * var(--space-1)); }
        b { flex: 1; color: var(--gold); font-size: var(--small); }
        "#
    );
    html! {
        <>
            <div class={classes!("pager", style)}>
                <b>{ text.step_of(current + 1, sentences.len()) }</b>
                <IconButton icon="back" label={text.words().previous()} repeats=true
                    disabled={current == 0} onclick={on_step.reform(move |_| current - 1)} />
                <IconButton icon="forward" label={text.words().next()} repeats=true
                    disabled={current + 1 == sentences.len()}
                    onclick={on_step.reform(move |_| current + 1)} />
            </div>
            <p><Glossed<Term> text={sentences[current].clone()} /></p>
        </>
    }
}

/// A button can't hold the terms of its sentence, so it lies under them and fills the step.
#[component]
fn StepList(StepsProps { sentences, current, on_step }: &StepsProps) -> Html {
    let text = Text(use_language());
    let style = css!(
        r#"
        li { position: relative; display: flex; gap: var(--space-2); padding: var(--space-1) var(--space-2); }
        li > button {
            position: absolute; inset: 0; width: 100%;
            border: 1px solid transparent; border-radius: var(--space-2); background: none; cursor: pointer;
        }
        li > button[aria-pressed="true"] { border-color: var(--gold); background: var(--surface); }
        li > b, li > p { position: relative; pointer-events: none; }
        .term, .meaning { pointer-events: auto; }
        b { color: var(--gold); }
        "#
    );
    html! {
        <ol class={style}>
            for (index, sentence) in sentences.iter().enumerate() {
                <li>
                    <button type="button" aria-label={text.step_of(index + 1, sentences.len())}
                        aria-pressed={(index == *current).to_string()}
                        onclick={on_step.reform(move |_| index)} />
                    <b aria-hidden="true">{ index + 1 }</b>
                    <p><Glossed<Term> text={sentence.clone()} /></p>
                </li>
            }
        </ol>
    }
}
