//! The pad that one thumb plays on.

use stylist::css;
use yew::prelude::*;

use crate::ikura::text::Text;
use crate::settings::use_language;

/// Two lanes of equal height: a thumb moves in both, and sniffs in the upper. It shows only on a
/// touch screen.
#[component]
pub(super) fn TouchPad() -> Html {
    let text = Text(use_language());
    let style = css!(
        r#"
        & {
            display: none; flex: 1 1 auto; grid-template-rows: 1fr 1fr; min-height: min(12rem, 20svh); overflow: hidden;
            border: 1px solid var(--outline); border-radius: var(--radius-large); font-weight: 600;
            touch-action: none; -webkit-touch-callout: none; -webkit-user-select: none; user-select: none;
        }
        & > p {
            display: flex; gap: var(--space-4); align-items: center; justify-content: center;
            background: var(--sunken); pointer-events: none;
        }
        & > p:first-child { border-bottom: 2px dashed var(--outline); background: var(--gold-wash); }
        & > p::before, & > p::after {
            width: 0.8rem; height: 0.8rem; border: solid var(--muted); border-width: 3px 0 0 3px;
            content: ""; rotate: 45deg;
        }
        & > p:last-child::before { rotate: -45deg; }
        & > p:last-child::after { rotate: 135deg; }
        @media (any-pointer: coarse) {
            & { display: grid; }
        }
    "#
    );
    html! {
        <div class={classes!("ikura-pad", style)} data-stage="pad">
            <p>{ text.pad_sniff() }</p>
            <p>{ text.pad_move() }</p>
        </div>
    }
}
