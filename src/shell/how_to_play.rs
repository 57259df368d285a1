//! A game's rules, in a few illustrated steps.

use stylist::css;
use yew::prelude::*;

use super::text::Text;
use crate::settings::use_language;
use crate::widgets::{Dialog, LinkButton, Picture};

#[derive(PartialEq, Properties)]
pub(super) struct HowToPlayProps {
    /// Each is a picture's path and a sentence.
    pub steps: Vec<(String, &'static str)>,
    /// The link to the game's lessons.
    pub lessons: Option<String>,
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn HowToPlay(HowToPlayProps { steps, lessons, on_close }: &HowToPlayProps) -> Html {
    let text = Text(use_language());
    let style = css!(
        r#"
        & { display: grid; gap: var(--space-4); }
        li { display: flex; align-items: center; gap: clamp(0.6rem, 3vw, 1rem); }
        img {
            flex: none; width: min(10rem, 28vw); aspect-ratio: 4 / 3;
            border-radius: var(--radius); background: var(--tint);
        }
    "#
    );
    html! {
        <Dialog title={text.how_to_play()} {on_close}>
            <ol class={classes!("steps", style)}>
                for (picture, sentence) in steps {
                    <li>
                        <Picture path={picture.clone()} />
                        <p>{ *sentence }</p>
                    </li>
                }
            </ol>
            if let Some(href) = lessons.clone() {
                <LinkButton icon="book" {href}>{ text.lessons() }</LinkButton>
            }
        </Dialog>
    }
}
