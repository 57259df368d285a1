//! The small parts of the panel: the counters, the game's caption and a prompt.

use stylist::css;
use yew::prelude::*;

use super::text::{Text, or_dash};
use crate::common::{Millis, Stopwatch};
use crate::settings::use_language;
use crate::widgets::{Elapsed, Figure, Figures, Section};

#[derive(PartialEq, Properties)]
pub(super) struct CountersProps {
    pub caption: AttrValue,
    pub mines_left: i32,
    pub time: Stopwatch,
    pub best_time: Option<Millis>,
}

#[component]
pub(super) fn Counters(props: &CountersProps) -> Html {
    let text = Text(use_language());
    let words = text.words();
    html! {
        <Section class={css!("& { text-align: center; } dd { white-space: nowrap; }")}>
            <Caption text={&props.caption} />
            <Figures>
                <Figure label={text.mines()}>{ props.mines_left }</Figure>
                <Figure label={words.time()}><Elapsed watch={props.time} /></Figure>
                <Figure label={words.best()}>
                    { or_dash(props.best_time.map(|time| text.duration(time))) }
                </Figure>
            </Figures>
        </Section>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct StandingProps {
    pub caption: AttrValue,
    pub best_time: Option<Millis>,
}

/// What a bar has no room for of the [`Counters`], in one line.
#[component]
pub(super) fn Standing(StandingProps { caption, best_time }: &StandingProps) -> Html {
    let text = Text(use_language());
    let best = best_time.map(|time| format!(" · {} {}", text.words().best(), text.duration(time)));
    html! {
        <div class={css!("text-align: center;")}>
            <Caption text={format!("{caption}{}", best.unwrap_or_default())} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct CaptionProps {
    pub text: AttrValue,
}

/// The line that says what kind of game this is.
#[component]
pub(super) fn Caption(CaptionProps { text }: &CaptionProps) -> Html {
    let style = css!("color: var(--muted); font-size: var(--small); font-weight: 600;");
    html! { <p class={classes!("mines-caption", style)}>{ text }</p> }
}

#[derive(PartialEq, Properties)]
pub(super) struct PromptProps {
    pub text: AttrValue,
    /// It waits a moment before it shows, since most answers come within a frame or two.
    #[prop_or_default]
    pub delayed: bool,
}

/// A quiet line about what to do, or about what is happening.
#[component]
pub(super) fn Prompt(PromptProps { text, delayed }: &PromptProps) -> Html {
    let style = css!(
        r#"
        & {
            padding: 0 var(--space-2);
            color: var(--muted);
            font-size: 0.875rem;
            text-align: center;
        }
        &.delayed { animation: mines-wait 300ms; }
        @keyframes mines-wait {
            from { visibility: hidden; }
            to { visibility: hidden; }
        }
        "#
    );
    html! { <p class={classes!("prompt", style, delayed.then_some("delayed"))}>{ text }</p> }
}
