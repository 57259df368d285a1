//! The parts of a review: the chart, the key moves, the list of losses and the marks on the board.

use yew::prelude::*;

use crate::browser::document;
use crate::common::{Cell, Timeline};
use crate::previous::Chart;
use crate::previous::controls::{say, wrap};
use crate::reversi::coach::{Judgement, Review};
use crate::reversi::rules::{Colour, Position, cell_name};
use crate::reversi::view::board::Swatch;
use crate::reversi::view::text::Text;
use crate::reversi::view::text::signed;

/// The chart shows at least this lead either way, so that a close game looks close.
const LEAST_RANGE: i32 = 12;

/// A loss of this many discs stands out in the list.
const BLUNDER: i32 = 8;

pub(super) fn chart(text: Text, review: &Review, cursor: usize, seek: &Callback<usize>) -> Html {
    let range = review.chart.iter().fold(LEAST_RANGE, |range, lead| range.max(lead.abs()));
    let end = |colour| AttrValue::from(format!("{} +{range}", text.colour(colour)));
    let foot = if review.accuracy.len() == 2 { end(Colour::WHITE) } else { signed(-range).into() };
    html! {
        <Chart label={if review.forecast { text.forecast() } else { text.stone_lead() }}
            lines={vec![review.chart.clone()]} range={(-range, range)} ends={(foot, end(Colour::BLACK))}
            cursor={Some((cursor, seek.clone()))} />
    }
}

pub(super) fn key_moves(
    text: Text,
    review: &Review,
    cursor: usize,
    seek: &Callback<usize>,
) -> Html {
    let key_move = |&index: &usize| {
        let judgement = &review.moves[index];
        step(text, (index, judgement.colour, judgement.played), Some(judgement), cursor, seek)
    };
    let parts = if review.key_moves.is_empty() {
        [say("h2", "", text.no_mistakes()), Html::default()]
    } else {
        [
            say("h2", "", text.key_moves()),
            wrap("ol", "", review.key_moves.iter().map(key_move).collect()),
        ]
    };
    wrap("section", "reversi-key-moves", parts.into_iter().collect())
}

pub(super) fn move_list(
    text: Text,
    game: &Timeline<Position>,
    review: Option<&Review>,
    seek: &Callback<usize>,
) -> Html {
    let turns = game.positions().zip(game.moves()).enumerate();
    let items = turns.filter_map(|(index, (position, &cell))| {
        let judgement = review.map(|review| &review.moves[index]);
        Some(step(text, (index, position.turn()?, cell), judgement, game.cursor(), seek))
    });
    wrap("ol", "reversi-losses", items.collect())
}

/// Scrolls the list, and nothing around it, so that the current move shows.
pub(super) fn reveal_current_move() -> Option<()> {
    let current = document().query_selector(".reversi-losses [aria-current]").ok()??;
    let list = current.closest("ol").ok()??;
    let (inner, outer) = (current.get_bounding_client_rect(), list.get_bounding_client_rect());
    let (above, below) = (inner.top() - outer.top(), inner.bottom() - outer.bottom());
    list.scroll_by_with_x_and_y(0.0, above.min(0.0) + below.max(0.0));
    Some(())
}

/// A button that goes to a move, with its loss.
fn step(
    text: Text,
    (index, colour, cell): (usize, Colour, Cell),
    judgement: Option<&Judgement>,
    cursor: usize,
    seek: &Callback<usize>,
) -> Html {
    let loss = match judgement.map(|judgement| (judgement.loss, judgement.rank)) {
        Some((Some(loss @ 1..), _)) => {
            say("b", if loss >= BLUNDER { "blunder" } else { "" }, &signed(-loss))
        }
        Some((_, Some(rank @ 2..))) => say("b", "", &format!("#{rank}")),
        _ => Html::default(),
    };
    let number = say("small", "", &(index + 1).to_string());
    let parts = [
        number,
        html! { <Swatch {colour} /> },
        say("span", "unseen", text.colour(colour)),
        say("span", "", &cell_name(cell)),
        loss,
    ];
    let button = html! {
        <button type="button" aria-current={(index == cursor).then_some("step")} onclick={seek.reform(move |_| index)}>
            { for parts }
        </button>
    };
    wrap("li", "", button)
}
