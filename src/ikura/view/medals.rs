//! Medals on the page: the next one to aim for, and the looks that they earn.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::picture;
use crate::ikura::medals::Medal;
use crate::ikura::presentation::art;
use crate::ikura::text::Text;
use crate::settings::use_language;
use crate::widgets::{Button, Dialog, Muted, Progress};

/// A shape of `prizes.svg`, which numbers them in the order of the medals.
fn prize(kind: &str, medal: Medal) -> String {
    format!("assets/ikura/prizes.svg#{kind}-{}", medal as usize + 1)
}

#[derive(PartialEq, Properties)]
struct MedalPictureProps {
    medal: Medal,
    is_earned: bool,
}

#[component]
fn MedalPicture(&MedalPictureProps { medal, is_earned }: &MedalPictureProps) -> Html {
    let style = css!(
        r#"
        & { flex: none; width: 2.25rem; height: 2.25rem; }
        &.unearned { opacity: 0.4; }
    "#
    );
    html! {
        <svg class={classes!(style, (!is_earned).then_some("unearned"))} viewBox="-20 -20 40 40" aria-hidden="true">
            <use href={prize("medal", medal)} />
        </svg>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct NextMedalProps {
    pub score: u32,
    /// What is said before the next medal is named.
    pub standing: AttrValue,
}

/// The way from a score to the medal above it.
#[component]
pub(super) fn NextMedal(&NextMedalProps { score, ref standing }: &NextMedalProps) -> Html {
    let text = Text(use_language());
    let style = css!(
        r#"
        & { display: flex; gap: var(--space-2); align-items: center; font-size: 0.875rem; line-height: 1.25; }
        & > div { display: grid; flex: 1; min-width: 0; }
    "#
    );
    let next = Medal::after(score);
    let goal = next.map(|medal| text.next_medal(text.medal(medal), medal.score()));
    html! {
        <div class={classes!("ikura-medal", style)}>
            if let Some(medal) = Medal::of(score) {
                <MedalPicture {medal} is_earned=true />
            }
            <div>
                <p><b>{ standing }</b>{ " " }{ goal.clone() }</p>
                if let Some((medal, label)) = next.zip(goal) {
                    <Progress {label} value={score as usize} max={medal.score() as usize} />
                }
            </div>
            if let Some(medal) = next {
                <MedalPicture {medal} is_earned=false />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct LooksDialogProps {
    pub best: u32,
    pub worn: Option<Medal>,
    pub on_wear: Callback<Option<Medal>>,
    pub on_close: Callback<()>,
}

/// Every medal with its look, to wear or to aim for.
#[component]
pub(super) fn LooksDialog(props: &LooksDialogProps) -> Html {
    let text = Text(use_language());
    let choice = |look: Option<Medal>| {
        let is_earned = look <= Medal::of(props.best);
        html! {
            <Button pressed={look == props.worn} disabled={!is_earned} onclick={props.on_wear.reform(move |_| look)}>
                <Portrait {look} />
                { text.look(look) }
                if let Some(medal) = look {
                    <small>
                        <MedalPicture {medal} is_earned=true />
                        { text.medal(medal) }{ " " }{ medal.score() }
                    </small>
                }
            </Button>
        }
    };
    html! {
        <Dialog title={text.medals()} on_close={&props.on_close}>
            <Muted>{ text.medals_earn_looks(text.points(props.best)) }</Muted>
            <div class={looks_style()}>
                { choice(None) }
                for medal in Medal::ALL {
                    { choice(Some(medal)) }
                }
            </div>
        </Dialog>
    }
}

fn looks_style() -> StyleSource {
    css!(
        r#"
        & { display: grid; grid-template-columns: repeat(auto-fit, minmax(max(6.25rem, 30%), 1fr)); gap: var(--space-2); }
        & > button { flex-direction: column; justify-content: start; gap: var(--space-1); padding: var(--space-2) var(--space-1); }
        && > button[aria-disabled] { background: none; border-color: var(--line); opacity: 1; }
        & > button > svg { width: 5.5rem; max-width: 100%; border-radius: var(--radius); }
        & > button[aria-disabled] > svg { filter: grayscale(1); opacity: 0.45; }
        small { font-weight: 400; }
        && small > svg { position: absolute; top: var(--space-1); right: 0; width: 2rem; height: 2rem; }
    "#
    )
}

#[derive(PartialEq, Properties)]
struct PortraitProps {
    look: Option<Medal>,
}

#[component]
fn Portrait(&PortraitProps { look }: &PortraitProps) -> Html {
    let sprite = |name| format!("assets/{}", picture(name));
    html! {
        <svg viewBox="-85 -112 170 170" aria-hidden="true">
            <rect x="-85" y="-112" width="170" height="170" fill={art::NIGHT} />
            if let Some(medal) = look {
                <use href={sprite("diner-bald")} />
                <use href={prize("look", medal)} y="-66" />
            } else {
                <use href={sprite("diner-finished")} />
            }
        </svg>
    }
}
