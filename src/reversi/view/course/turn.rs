//! The line over an exercise's board: who is who, the count, and whose turn it is.

use stylist::css;
use yew::prelude::*;

use crate::reversi::rules::{Colour, Position, Square};
use crate::reversi::view::board::Swatch;
use crate::reversi::view::text::Text;
use crate::settings::use_language;

#[derive(PartialEq, Properties)]
pub(super) struct TurnLineProps {
    pub position: Position,
    pub player: Colour,
    /// Whether the board is waiting for the player's move.
    pub is_asking: bool,
}

#[component]
pub(super) fn TurnLine(&TurnLineProps { ref position, player, is_asking }: &TurnLineProps) -> Html {
    let text = Text(use_language());
    let status = match position.turn() {
        None => text.game_ended().to_owned(),
        Some(_) if is_asking => text.your_move().to_owned(),
        Some(turn) if turn == player && position.due() == player => String::new(),
        Some(turn) if turn == position.due() => text.turn_of(text.colour(turn)),
        Some(_) => text.has_no_move(text.colour(position.due())),
    };
    let style = css!(
        r#"
        & {
            display: grid; grid-template-columns: 1fr auto 1fr; align-items: center; gap: var(--space-2);
            padding: 0 var(--space-1); font-size: 0.9375rem; white-space: nowrap;
        }
        & > span { display: flex; align-items: center; gap: 0.35rem; }
        & > span:last-child { justify-content: end; }
        & > span > .reversi-swatch { font-size: 1.125rem; }
        & > span > b { font-variant-numeric: tabular-nums; }
        & > strong { padding: 0.05rem var(--space-3); border-radius: 1rem; color: var(--muted); }
        & > .asking { background: var(--accent-wash); color: var(--accent); }
        "#
    );
    html! {
        <p class={classes!("reversi-turn", style)}>
            <Count colour={player} name={text.you()} position={position.clone()} />
            <strong class={is_asking.then_some("asking")}>{ status }</strong>
            <Count colour={player.next(2)} name={text.colour(player.next(2))} position={position.clone()} />
        </p>
    }
}

#[derive(PartialEq, Properties)]
struct CountProps {
    colour: Colour,
    name: &'static str,
    position: Position,
}

#[component]
fn Count(&CountProps { colour, name, ref position }: &CountProps) -> Html {
    html! {
        <span><Swatch {colour} />{ name }{ " " }<b>{ position.count(Square::Stone(colour)) }</b></span>
    }
}
