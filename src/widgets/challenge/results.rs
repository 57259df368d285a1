//! A challenge's two results, side by side.

use std::cmp::Ordering;

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::{ChallengeText, Described};
use crate::common::challenge::{Attempt, Challenge};
use crate::settings::use_language;
use crate::widgets::{Actions, Icon, LinkButton, Section, Sheet, Words};

#[derive(PartialEq, Properties)]
pub(crate) struct BothResultsProps<O: Described> {
    pub target: Attempt<O>,
    pub answer: Attempt<O>,
    /// Whether the answer came in a link, and isn't the game on this page.
    #[prop_or_default]
    pub is_received: bool,
}

#[component]
pub(crate) fn BothResults<O: Described>(props: &BothResultsProps<O>) -> Html {
    let BothResultsProps { target, answer, is_received } = props;
    let text = ChallengeText(use_language());
    let name_or = |attempt: &Attempt<O>, nameless: &str| {
        if attempt.name.is_empty() { nameless.to_owned() } else { attempt.name.clone() }
    };
    let challenger = name_or(target, text.challenger());
    let replier = name_or(answer, if *is_received { text.replier() } else { text.you() });
    let order = answer.outcome.compare(&target.outcome);
    let verdict = match order {
        Ordering::Equal => text.tie().to_owned(),
        Ordering::Less => text.won_by(text.wins(&challenger), target),
        Ordering::Greater if *is_received => text.won_by(text.wins(&replier), answer),
        Ordering::Greater => text.won_by(text.you_win().to_owned(), answer),
    };
    let side = |name: String, attempt: &Attempt<O>, has_won: bool| {
        html! {
            <div class={classes!(has_won.then_some("winner"))}>
                <dt>
                    if has_won {
                        <Icon name="star" />
                    }
                    <bdi>{ name }</bdi>
                </dt>
                <dd>
                    <strong>{ attempt.outcome.figure(text.0) }</strong>
                    <small>{ text.remarks(attempt) }</small>
                </dd>
            </div>
        }
    };
    html! {
        <div class={classes!("both-results", style())}>
            <p>{ verdict }</p>
            <dl>
                { side(challenger, target, order.is_lt()) }
                { side(replier, answer, order.is_gt()) }
            </dl>
        </div>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        & { display: grid; grid-template-columns: 100%; gap: var(--space-1); }
        & > p { font-weight: 600; }
        dl { display: flex; gap: var(--space-2); line-height: 1.25; text-align: center; }
        dl > div {
            flex: 1 1 0; min-width: 0; padding: var(--space-1) var(--space-2);
            border: 1px solid var(--line); border-radius: var(--radius); background: var(--surface);
        }
        dl > .winner { border-color: var(--gold); background: var(--gold-wash); }
        dt { display: flex; gap: var(--space-1); align-items: center; justify-content: center; font-size: 0.875em; }
        dt > svg { width: 1.1em; height: 1.1em; color: var(--gold); }
        bdi { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
        strong { font-size: 1.1em; font-variant-numeric: tabular-nums; }
        small { display: block; font-size: 0.75em; }
    "#
    )
}

#[derive(PartialEq, Properties)]
pub(crate) struct AnswerPageProps<O: Described> {
    pub route: &'static str,
    pub challenge: Challenge<O>,
    /// What was played: `Expert`, `Daily round, 2026-12-25`.
    pub subject: AttrValue,
}

/// What an answer's link opens. It shows nothing of the board, and stores nothing.
#[component]
pub(crate) fn AnswerPage<O: Described>(props: &AnswerPageProps<O>) -> Html {
    let AnswerPageProps { route, challenge, subject } = props;
    let text = ChallengeText(use_language());
    let Some(answer) = &challenge.answer else { return Html::default() };
    let rematch = challenge.rematch();
    let style = css!(
        r#"
        & { margin-top: 8vh; }
        & > p { color: var(--muted); }
        & > .both-results { gap: var(--space-3); margin-block: var(--space-2); font-size: clamp(1rem, 4vw, 1.25rem); }
        & > .both-results > dl > div { padding-block: var(--space-4); }
        & > .actions > a { flex: 1 1 auto; }
    "#
    );
    html! {
        <Sheet>
            <Section class={style} title={text.answer_title(answer)}>
                <p>{ subject }</p>
                <BothResults<O> target={challenge.target.clone()} answer={answer.clone()} is_received=true />
                <Actions>
                    <LinkButton href={rematch.link().href(route)}>
                        { text.try_to_beat(rematch.target.outcome.figure(text.0)) }
                    </LinkButton>
                    <LinkButton primary=true href={format!("#/{route}")}>{ Words(text.0).play_anyway() }</LinkButton>
                </Actions>
            </Section>
        </Sheet>
    }
}
