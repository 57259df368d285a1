//! How to play, in the panel.

use stylist::css;
use yew::prelude::*;

use super::picture;
use crate::ikura::text::Text;
use crate::settings::use_language;
use crate::widgets::Picture;

#[component]
pub(super) fn Rules() -> Html {
    let text = Text(use_language());
    let style = css!(
        r#"
        & > li {
            display: flex; gap: var(--space-3); align-items: center; margin-top: var(--space-2);
            font-size: 0.875rem; line-height: 1.3;
        }
        img { flex: none; width: 6.5rem; aspect-ratio: 4 / 3; border-radius: var(--radius); }
    "#
    );
    html! {
        <ol class={classes!("ikura-rules", style)}>
            for (step, sentence) in (1..).zip(text.how_to_play()) {
                <li>
                    <Picture path={picture(&format!("how-{step}"))} />
                    <p>{ sentence }</p>
                </li>
            }
        </ol>
    }
}
