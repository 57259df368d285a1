//! What the coach's marks on the board mean.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::text::Text;
use crate::reversi::overlay::{Annotation, Overlay};
use crate::settings::use_language;

#[derive(PartialEq, Properties)]
pub(super) struct LegendProps {
    pub overlay: Overlay,
    /// Whether the board has a ring on its last move.
    #[prop_or_default]
    pub has_last: bool,
}

/// Names the marks that are on the board, and no others. A screen reader hears them on the squares.
#[component]
pub(super) fn Legend(LegendProps { overlay, has_last }: &LegendProps) -> Html {
    let text = Text(use_language());
    let has = |is: fn(Annotation) -> bool| overlay.annotations().iter().any(|&(_, it)| is(it));
    let has_line = has(|it| matches!(it, Annotation::Step(2, _)));
    let steps = if has_line { text.key_line() } else { text.key_move() };
    let entries = [
        ("key-step", steps, has(|it| matches!(it, Annotation::Step(..)))),
        ("key-best", text.key_best(), has(|it| it == Annotation::Best)),
        ("key-marked", text.key_marked(), has(|it| it == Annotation::Marked)),
        ("key-last", text.key_last(), *has_last),
    ];
    html! {
        <ul class={classes!("reversi-legend", style())} aria-hidden="true">
            for (class, meaning, _) in entries.into_iter().filter(|&(.., is_drawn)| is_drawn) {
                <li><i {class} />{ meaning }</li>
            }
        </ul>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        & { display: flex; flex-wrap: wrap; gap: 0.15rem var(--space-3); color: var(--muted); font-size: 0.75rem; }
        &:empty { display: none; }
        li { display: flex; align-items: center; gap: 0.3rem; }
        i {
            position: relative; flex: none; width: 1.125rem; height: 1.125rem;
            border-radius: 3px; background: #1d7650; forced-color-adjust: none;
        }
        i::after { content: ""; position: absolute; inset: 2px; }
        .key-step::after {
            content: "1"; border-radius: 50%; background: #191b1f; color: #fff;
            font: 700 0.625rem / 0.875rem var(--sans); text-align: center;
        }
        .key-best::after {
            background: #ffd45e;
            clip-path: polygon(50% 0, 63% 34%, 100% 37%, 71% 60%, 81% 96%, 50% 76%, 19% 96%, 29% 60%, 0 37%, 37% 34%);
        }
        .key-marked::after { inset: 0; border: 2.5px solid #ffab5e; background: #ffab5e3d; }
        .key-last::after { border: 2px solid #ffd45e; border-radius: 50%; }
        "#
    )
}
