//! A hint's proof. The sentence of the step that the board draws is always in view.

use stylist::css;
use yew::prelude::*;

use crate::mines::coach::Advice;
use crate::mines::overlay::ShownHint;
use crate::mines::view::board::use_cramped_screen;
use crate::mines::view::text::Text;
use crate::settings::use_language;
use crate::widgets::IconButton;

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
            <p>{ only }</p>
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
            <p>{ &sentences[current] }</p>
        </>
    }
}

#[component]
fn StepList(StepsProps { sentences, current, on_step }: &StepsProps) -> Html {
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
            for (index, sentence) in sentences.iter().enumerate() {
                <li>
                    <button type="button" aria-pressed={(index == *current).to_string()}
                        onclick={on_step.reform(move |_| index)}>
                        <b>{ index + 1 }</b>
                        { sentence }
                    </button>
                </li>
            }
        </ol>
    }
}
