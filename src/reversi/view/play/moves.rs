//! The panel's spare height: the moves so far, or how to make the first.

use stylist::css;
use yew::prelude::*;

use crate::reversi::reducer::Game;
use crate::reversi::rules::Square;
use crate::reversi::view::move_list::MoveList;
use crate::reversi::view::text::Text;
use crate::saving::GameHandle;
use crate::settings::use_language;

#[derive(PartialEq, Properties)]
pub(super) struct MovesProps {
    pub game: GameHandle<Game>,
}

/// It never makes the panel taller than one row of moves does, and drops what then has no room.
#[component]
pub(super) fn Moves(MovesProps { game }: &MovesProps) -> Html {
    let text = Text(use_language());
    let style = css!(
        r#"
        && { flex: 1 1 0; container-type: size; --move-list-height: 100cqh; }
        &:has(table) { min-height: 3.25rem; }
        & > p { padding: 0 var(--space-4); color: var(--muted); font-size: 0.875rem; text-align: center; }
        @container (max-height: 6rem) {
            & > p { display: none; }
            .caption { display: none; }
        }
        "#
    );
    let is_first_move = game.played().is_empty() && game.is_humans_turn();
    html! {
        <div class={style}>
            if is_first_move && game.challenge().is_none() && game.position().passed().count() == 0 {
                <p>{ text.how_to_begin() }</p>
            }
            <MoveList game={(**game).clone()}
                caption={text.empty_squares(game.position().count(Square::Empty))} />
        </div>
    }
}
