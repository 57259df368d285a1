//! The coach at work: a position with what it says there, each a link to the real thing.

use stylist::css;
use yew::prelude::*;

use super::text::Text;
use crate::settings::use_language;
use crate::widgets::Picture;

const REVIEW: &str = "#/reversi?view=review&moves=f5f6e6f4g7d6g4g6c3f7c5c6e3h4d7c7e7h8&at=4";
const LESSON: &str = "#/learn?game=mines&lesson=1-2-1";

/// A phone has room for only the first.
#[component]
pub(super) fn Examples() -> Html {
    let text = Text(use_language());
    let style = css!(
        r#"
        & { display: grid; grid-auto-columns: minmax(0, 1fr); grid-auto-flow: column; gap: var(--gap); }
        a {
            display: grid; grid-template-columns: auto minmax(0, 1fr); align-items: center; gap: 0.1rem var(--space-3);
            padding: var(--space-2); border-radius: var(--radius-large); background: var(--gold-wash);
            color: inherit; font-size: clamp(var(--small), 1.3vw, 1rem); line-height: 1.3; text-decoration: none;
        }
        img { grid-row: span 2; width: clamp(4rem, 7vw, 5rem); aspect-ratio: 1; border-radius: var(--radius); }
        span { align-self: end; }
        strong { align-self: start; color: var(--accent); font-size: var(--small); text-decoration: underline; }
        @media (max-width: 46rem) {
            a + a { display: none; }
        }
        "#
    );
    html! {
        <section class={classes!("examples", style)} aria-label={text.coach_at_work()}>
            <a href={REVIEW}>
                <Picture path="reversi/coach.svg" />
                <span>{ text.x_square() }</span>
                <strong>{ text.see_review() }</strong>
            </a>
            <a href={LESSON}>
                <Picture path="mines/coach.svg" />
                <span>{ text.one_two_one() }</span>
                <strong>{ text.try_pattern() }</strong>
            </a>
        </section>
    }
}
