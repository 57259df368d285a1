//! The move at the cursor, what the coach thinks of it, and the ways to play on from there.

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use crate::reversi::coach::Review;
use crate::reversi::link::ROUTE;
use crate::reversi::rules::Position;
use crate::reversi::study;
use crate::reversi::view::text::Text;
use crate::settings::use_language;
use crate::widgets::{Actions, Button, LinkButton, Section, StudyHandle};

#[derive(PartialEq, Properties)]
pub(super) struct VerdictProps {
    pub study: StudyHandle<Position>,
    pub review: Option<Rc<Review>>,
    pub on_retry: Callback<()>,
}

#[component]
pub(super) fn Verdict(VerdictProps { study, review, on_retry }: &VerdictProps) -> Html {
    let text = Text(use_language());
    let review = review.as_deref();
    let judgement = review.and_then(|review| study::judgement(study, review));
    let puzzle = review.and_then(|review| study::missed_win(study, review));
    let is_mistake = judgement.is_some_and(|judgement| judgement.explanation.is_some());
    // It has room for most verdicts, so that what lies below it holds still while stepping.
    let style = css!(
        r#"
        & {
            display: flex; flex-direction: column; gap: var(--space-1); min-height: 5.25rem;
            padding: var(--space-2) var(--space-3); font-size: 0.9375rem; line-height: 1.3;
        }
        &.reviewed { min-height: 9rem; }
        & > h2 { font-size: 1.05rem; }
        & > .actions { margin-top: auto; }
        & > .actions > * { flex: 1 1 auto; min-height: 2.25rem; padding-inline: var(--space-2); }
        "#
    );
    html! {
        <Section class={classes!("reversi-verdict", style, review.map(|_| "reviewed"))} title={text.step_heading(study)}>
            if let Some(judgement) = judgement {
                <p>{ text.verdict(judgement) }</p>
            } else if study.next_move().is_none() && study.length() > 0 {
                <p>{ text.how_to_step() }</p>
            }
            <Actions>
                if let Some(puzzle) = puzzle {
                    <LinkButton href={puzzle.link().href(ROUTE)}>{ text.as_puzzle() }</LinkButton>
                }
                if study.position().turn().is_some() {
                    <Button primary={is_mistake} onclick={on_retry.reform(drop)}>
                        { if study.next_move().is_some() { text.retry() } else { text.play_on() } }
                    </Button>
                }
            </Actions>
        </Section>
    }
}
