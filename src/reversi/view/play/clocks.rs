//! The clocks of a game at one table, and the panel that faces the player across it.

use gloo_timers::callback::Timeout;
use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::browser::{clock, document};
use crate::common::Millis;
use crate::common::saves::Saved;
use crate::reversi::reducer::{Action, Dial, Game};
use crate::reversi::rules::{Colour, Square};
use crate::reversi::view::board::Swatch;
use crate::reversi::view::text::Text;
use crate::saving::GameHandle;
use crate::settings::use_language;
use crate::widgets::minutes;

/// With less time than this, a clock is marked.
const SHORT: Millis = 10_000;

/// Passes the clock on after each move, and ends the game when a flag falls.
#[hook]
pub(super) fn use_clock(game: &GameHandle<Game>) {
    let handle = game.clone();
    use_effect_with((game.id(), game.played().len()), move |_| {
        if let Some(action) = handle.on_visibility(!document().hidden(), clock::now()) {
            handle.dispatch(action);
        }
    });
    let dial = game.position().turn().and_then(|colour| game.dial(colour));
    let handle = game.clone();
    use_effect_with(dial.filter(|dial| dial.used.is_running()), move |dial| {
        let timer = dial.map(|dial| {
            let (now, left) = (clock::now(), dial.left(clock::now()));
            // A timer may fire a moment early, so it tells the time that it was set for.
            Timeout::new(left as u32, move || {
                handle.dispatch(Action::FlagFall(clock::now().max(now + left)))
            })
        });
        move || drop(timer)
    });
}

#[derive(PartialEq, Properties)]
pub(in crate::reversi::view) struct ClockFaceProps {
    pub dial: Dial,
}

/// It ticks by itself, so that the passing of time draws no board.
#[component]
pub(in crate::reversi::view) fn ClockFace(&ClockFaceProps { dial }: &ClockFaceProps) -> Html {
    let left = dial.left(clock::now());
    let refresh = use_force_update();
    use_effect(move || {
        let to_next_second = 1 + (left.saturating_sub(1) % 1_000) as u32;
        let is_ticking = dial.used.is_running() && left > 0;
        let tick = is_ticking.then(|| Timeout::new(to_next_second, move || refresh.force_update()));
        move || drop(tick)
    });
    let style = css!(
        r#"
        & { font-variant-numeric: tabular-nums; font-weight: 700; }
        &.short { color: var(--danger); }
        "#
    );
    html! {
        <span role="timer" class={classes!(style, (left < SHORT).then_some("short"))}>
            { minutes(left.next_multiple_of(1_000)) }
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct FacingProps {
    pub game: GameHandle<Game>,
}

/// White's own panel, upside down. It is drawn only on a tablet, and repeats what the page says.
#[component]
pub(super) fn Facing(FacingProps { game }: &FacingProps) -> Html {
    let text = Text(use_language());
    let is_on_turn = !game.is_over() && game.position().turn() == Some(Colour::WHITE);
    let count = |colour| game.position().count(Square::Stone(colour));
    html! {
        <div class={classes!("reversi-facing", style(), is_on_turn.then_some("to-move"))} aria-hidden="true">
            <Swatch colour={Colour::WHITE} />
            <span>
                <strong>{ game.player_name(Colour::WHITE).unwrap_or(text.colour(Colour::WHITE)) }</strong>
                <small>{ text.ending_of(game).unwrap_or_else(|| text.turn(game)) }</small>
            </span>
            if let Some(dial) = game.dial(Colour::WHITE) {
                <ClockFace {dial} />
            }
            <b>{ count(Colour::WHITE) }{ "–" }{ count(Colour::BLACK) }</b>
        </div>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        & {
            display: none; align-items: center; gap: var(--space-3); height: 4rem; padding: 0 var(--space-4);
            border-radius: var(--radius-large); background: var(--sunken); font-size: 1.6rem; rotate: 180deg;
        }
        &.to-move { outline: 2px solid var(--accent); outline-offset: -2px; background: var(--accent-wash); }
        & > span:has(strong) { display: grid; flex: 1; min-width: 0; font-size: 1rem; line-height: 1.25; }
        strong, small { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
        b { padding-left: var(--space-3); border-left: 1px solid var(--outline); font-variant-numeric: tabular-nums; }
        @media (min-width: 37rem) and (min-height: 37rem) and (pointer: coarse) {
            & { display: flex; }
        }
        @media (min-width: 37rem) and (orientation: portrait) {
            & { display: flex; position: absolute; top: 0; right: 0; left: 0; max-width: 36rem; margin: auto; }
        }
        "#
    )
}
