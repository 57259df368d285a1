//! What a challenge shows: its target, both results, and the way to send one.

mod results;
mod send;
mod text;

use stylist::css;
use yew::prelude::*;

pub(crate) use self::results::{AnswerPage, BothResults};
pub(crate) use self::send::SendResult;
pub(crate) use self::text::ChallengeText;
use super::Icon;
use crate::common::challenge::{Attempt, Outcome};
use crate::settings::use_language;
use crate::text::Language;

/// An outcome in a player's words.
pub(crate) trait Described: Outcome {
    /// A few words at most: `12.34 s`, `530 points`.
    fn figure(&self, language: Language) -> String;

    /// What else the other player should know, such as `with help`.
    fn remark(&self, _language: Language) -> Option<String> {
        None
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct TargetProps<O: Described> {
    pub target: Attempt<O>,
    /// Whether this device's player has seen the board before.
    pub retry: bool,
}

/// Who has set what result to beat. It shows during play.
#[component]
pub(crate) fn Target<O: Described>(TargetProps { target, retry }: &TargetProps<O>) -> Html {
    let text = ChallengeText(use_language());
    let style = css!(
        r#"
        & {
            display: flex; gap: var(--space-2); align-items: center; padding: var(--space-1) var(--space-3);
            border-radius: var(--radius); background: var(--gold-wash); font-size: 0.875rem; line-height: 1.25;
        }
        & > svg { color: var(--gold); }
        & > p:not(:last-child) { flex: 1; min-width: 0; }
        & > p:last-child { text-align: right; }
        span, small, strong { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
        strong { font-size: 1.05rem; font-variant-numeric: tabular-nums; line-height: 1.1; }
    "#
    );
    html! {
        <div class={classes!("target", style)}>
            <Icon name="flag" />
            <p>
                <span>{ text.title(target) }</span>
                if *retry {
                    <small>{ text.your_second_try() }</small>
                }
            </p>
            <p>
                <small>{ text.to_beat() }</small>
                <strong>{ target.outcome.figure(text.0) }</strong>
                <small>{ text.remarks(target) }</small>
            </p>
        </div>
    }
}
