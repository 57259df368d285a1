//! A card for each colour, with its count of stones.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::board::Swatch;
use super::play::ClockFace;
use super::text::Text;
use crate::reversi::reducer::Dial;
use crate::reversi::rules::{Colour, Position, Square};
use crate::settings::use_language;

/// What a colour's card says besides its name and its count.
#[derive(Clone, PartialEq)]
pub(super) struct Player {
    /// Who plays it.
    pub caption: String,
    /// A word or two on the card's edge, such as "Pass" or an accuracy.
    pub badge: Option<String>,
    pub clock: Option<Dial>,
}

#[derive(PartialEq, Properties)]
pub(super) struct ScoresProps {
    pub position: Position,
    /// One for each colour.
    pub players: Vec<Player>,
}

/// The badges are `--badge` with `--on-badge` text: by default, the colours of a warning.
#[component]
pub(super) fn Scores(ScoresProps { position, players }: &ScoresProps) -> Html {
    let text = Text(use_language());
    let many = position.colours() > 2;
    html! {
        <ul class={classes!("reversi-scores", style(), many.then_some("many"))}>
            for (colour, player) in Colour::first(position.colours()).zip(players) {
                <li class={(position.turn() == Some(colour)).then_some("to-move")}>
                    <Swatch {colour} marked={many} />
                    <strong>{ text.colour(colour) }</strong>
                    <small>{ &player.caption }</small>
                    <b>{ position.count(Square::Stone(colour)) }</b>
                    if let Some(dial) = player.clock {
                        <ClockFace {dial} />
                    }
                    if let Some(badge) = &player.badge {
                        <em>{ badge }</em>
                    }
                </li>
            }
        </ul>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        & {
            display: grid;
            grid-template-columns: repeat(2, minmax(0, 1fr));
            gap: var(--space-2);
            container-type: inline-size;
        }

        li {
            position: relative;
            display: grid;
            grid-template: "face name count" "face seat count" / auto minmax(0, 1fr) auto;
            align-items: center;
            gap: 0 clamp(0.25rem, 5cqw - 0.55rem, 0.5rem);
            padding: 0.55rem clamp(0.4rem, 3cqw, 0.7rem);
            border-radius: var(--radius-large);
            background: var(--sunken);
            font-size: clamp(0.8125rem, 4.8cqw, 1rem);
            line-height: 1.2;
            white-space: nowrap;
        }
        &.many li { padding-block: var(--space-1); }
        &.many li:has(em) { padding-top: 0.7rem; }
        .to-move {
            outline: 2px solid var(--accent);
            outline-offset: -2px;
            background: var(--accent-wash);
        }
        .reversi-swatch {
            grid-area: face;
            font-size: clamp(1.1rem, 14cqw - 1.1rem, 1.9rem);
        }
        small {
            grid-area: seat;
            overflow: hidden;
            color: var(--muted);
            font-size: 0.75rem;
            text-overflow: ellipsis;
        }
        b {
            grid-area: count;
            font-size: clamp(1.1rem, 9cqw - 0.35rem, 1.6rem);
            font-variant-numeric: tabular-nums;
        }
        [role="timer"] { grid-column: 1 / -1; padding-top: 0.15rem; font-size: 1.35rem; text-align: center; }
        em {
            position: absolute;
            top: -0.55rem;
            right: var(--space-2);
            padding: 0.08rem var(--space-2);
            border-radius: 1rem;
            background: var(--badge, var(--danger));
            color: var(--on-badge, var(--surface));
            font-size: 0.75rem;
            font-style: normal;
            font-weight: 700;
        }
        "#
    )
}
