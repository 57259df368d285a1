//! What is being played, by whom, and whose turn it is.

use stylist::css;
use yew::prelude::*;

use crate::reversi::reducer::Game;
use crate::reversi::rules::Colour;
use crate::reversi::view::opening::OpeningName;
use crate::reversi::view::scores::{Player, Scores};
use crate::reversi::view::text::Text;
use crate::saving::GameHandle;
use crate::settings::use_language;

#[derive(PartialEq, Properties)]
pub(super) struct SummaryProps {
    pub game: GameHandle<Game>,
}

#[component]
pub(super) fn Summary(SummaryProps { game }: &SummaryProps) -> Html {
    let text = Text(use_language());
    let position = game.position();
    let title = game.challenge().map(|it| text.challenge(it)).or(game.name().map(str::to_owned));
    let player = |colour: Colour| Player {
        caption: text.player(game, colour),
        clock: game.dial(colour),
        badge: position.passed().any(|passed| passed == colour).then(|| text.pass().to_owned()),
    };
    let players: Vec<Player> = Colour::first(position.colours()).map(player).collect();
    let style = css!("overflow-wrap: anywhere; font-size: 1.1rem; text-align: center;");
    html! {
        <>
            if let Some(title) = title {
                <h2 class={classes!("reversi-title", style)}>{ title }</h2>
            }
            <Scores position={position.clone()} {players} />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct TurnLineProps {
    pub game: GameHandle<Game>,
    /// The engine can't start, so the computer isn't thinking.
    pub is_stuck: bool,
}

/// Whose turn it is, or a puzzle's task before its first move.
#[component]
pub(super) fn TurnLine(TurnLineProps { game, is_stuck }: &TurnLineProps) -> Html {
    let text = Text(use_language());
    let colour = game.position().turn().map_or("", |colour| text.colour(colour));
    let line = match game.winning_moves().filter(|_| game.played().is_empty()) {
        Some(winning_moves) => text.task(colour, winning_moves),
        None if *is_stuck && game.ticket().is_some() => text.to_move(colour),
        None => text.turn(game),
    };
    let style = css!(
        r#"
        & { display: flex; align-items: baseline; justify-content: center; gap: var(--space-3); }
        & > p { font-weight: 600; text-align: center; }
        & > .reversi-opening { flex: 1 1 0; max-width: max-content; }
        "#
    );
    let timeline = game.timeline();
    html! {
        <div class={style}>
            <p class="reversi-turn">{ line }</p>
            if !game.is_for_a_friend() {
                <OpeningName start={timeline.start().clone()} moves={timeline.played().to_vec()} />
            }
        </div>
    }
}
