//! What a review finds in the whole game: the accuracies, the chart and the key moves.

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use crate::reversi::coach::{Judgement, Review};
use crate::reversi::openings::Opening;
use crate::reversi::rules::{Colour, Position, cell_name};
use crate::reversi::study::{self, StudiedGame};
use crate::reversi::view::board::Swatch;
use crate::reversi::view::move_list::Mark;
use crate::reversi::view::scores::{Player, Scores};
use crate::reversi::view::text::{Text, rated_names, signed};
use crate::settings::use_language;
use crate::widgets::{Chart, Muted, VisuallyHidden};

/// The chart shows at least this lead either way, so that a close game looks close.
const LEAST_RANGE: i32 = 12;

/// A loss of this many discs stands out.
const BLUNDER: i32 = 8;

/// The discs that a move lost, or else its rank. The best move has no mark.
pub(super) fn loss_mark(judgement: &Judgement) -> Option<Mark> {
    let (text, stands_out) = match (judgement.loss, judgement.rank) {
        (Some(loss @ 1..), _) => (signed(-loss), loss >= BLUNDER),
        (_, Some(rank @ 2..)) => (format!("#{rank}"), false),
        _ => return None,
    };
    Some(Mark { text: text.into(), stands_out })
}

#[derive(PartialEq, Properties)]
pub(super) struct PlayersProps {
    pub studied: StudiedGame,
    pub position: Position,
    #[prop_or_default]
    pub review: Option<Rc<Review>>,
}

/// Who played, where, how accurately, and how it ended if the board doesn't show that.
#[component]
pub(super) fn Players(PlayersProps { studied, position, review }: &PlayersProps) -> Html {
    let text = Text(use_language());
    let labels = studied.labels();
    let occasion = studied.game.name().map_or_else(|| text.occasion(&labels), str::to_owned);
    let result = labels.result.map(|result| text.game_result(result, studied.game.position()));
    let names = rated_names(&labels);
    let player = |colour: Colour| Player {
        caption: match studied.seats() {
            Some(_) => text.player(&studied.game, colour),
            None => names.get(colour.index()).cloned().unwrap_or_default(),
        },
        clock: None,
        badge: review.as_ref().and_then(|it| Some(text.accuracy(it.accuracy[colour.index()]?))),
    };
    let style = css!(
        r#"
        & { --badge: var(--accent); --on-badge: var(--on-accent); }
        & > p { max-height: 2.6em; overflow: hidden; line-height: 1.3; overflow-wrap: anywhere; }
        & > .result { font-size: var(--small); font-weight: 600; }
        & > .reversi-scores { margin-top: 0.45rem; }
        "#
    );
    html! {
        <div class={classes!("reversi-players", style)}>
            if !occasion.is_empty() {
                <Muted>{ occasion }</Muted>
            }
            if let Some(result) = result {
                <p class="result">{ result }</p>
            }
            <Scores position={position.clone()} players={Vec::from_iter(Colour::first(position.colours()).map(player))} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct LeadChartProps {
    pub review: Rc<Review>,
    pub cursor: usize,
    /// The places of the player's own mistakes.
    pub own: Vec<usize>,
    pub on_seek: Callback<usize>,
}

/// A mistake is marked on the position before it, which is where a click on the mark leads.
#[component]
pub(super) fn LeadChart(LeadChartProps { review, cursor, own, on_seek }: &LeadChartProps) -> Html {
    let text = Text(use_language());
    let range = review.chart.iter().fold(LEAST_RANGE, |range, lead| range.max(lead.abs()));
    let end = |colour| AttrValue::from(format!("{} +{range}", text.colour(colour)));
    let foot = if review.accuracy.len() == 2 { end(Colour::WHITE) } else { signed(-range).into() };
    let others = Vec::from_iter(study::mistakes(review).filter(|index| !own.contains(index)));
    let own_label = if others.is_empty() { text.a_mistake() } else { text.your_mistake() };
    let marks = vec![(own_label.into(), own.clone()), (text.their_mistake().into(), others)];
    html! {
        <Chart {marks} label={if review.forecast { text.forecast() } else { text.stone_lead() }}
            lines={vec![review.chart.clone()]} range={(-range, range)} ends={(foot, end(Colour::BLACK))}
            cursor={(*cursor, on_seek.clone())} />
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct BookLineProps {
    pub studied: StudiedGame,
    pub review: Rc<Review>,
    pub on_seek: Callback<usize>,
}

/// The game's opening, and where it left the book. A click goes there.
#[component]
pub(super) fn BookLine(BookLineProps { studied, review, on_seek }: &BookLineProps) -> Html {
    let text = Text(use_language());
    let (game, length) = (studied.game.timeline(), review.moves_in_book());
    let style = css!(
        r#"
        & {
            flex: none; min-height: 2rem; padding: 0.15rem var(--space-2); border: 0; border-radius: var(--radius);
            background: var(--tint); font-size: var(--small); line-height: 1.25; cursor: pointer;
        }
        "#
    );
    html! {
        if length > 0 {
            <button type="button" class={classes!("reversi-book", style)} onclick={on_seek.reform(move |_| length)}>
                if let Some(opening) = Opening::reached(game.start(), game.played()) {
                    <b>{ opening.name(text.0) }</b>{ " · " }
                }
                { text.end_of_book(review) }
            </button>
        }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct KeyMovesProps {
    pub review: Rc<Review>,
    pub selected: Option<usize>,
    pub on_seek: Callback<usize>,
}

#[component]
pub(super) fn KeyMoves(KeyMovesProps { review, selected, on_seek }: &KeyMovesProps) -> Html {
    let text = Text(use_language());
    let style = css!(
        r#"
        h2 { color: var(--muted); font: 500 var(--small) / 1.6 var(--sans); }
        ol { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 0.25rem; }
        button {
            position: relative; display: flex; flex-wrap: wrap; place-content: center; align-items: center;
            gap: 0 0.2rem; width: 100%; height: 100%; min-height: 2.5rem; padding: 0 0.2rem;
            border: 0; border-radius: var(--radius);
            background: var(--tint); font-size: 0.875rem; line-height: 1.2; white-space: nowrap; cursor: pointer;
        }
        button[aria-current] { background: var(--accent-wash); box-shadow: inset 0 0 0 2px var(--accent); }
        small { font-size: 0.75rem; }
        b { font-weight: 600; }
        .blunder { color: var(--danger); font-weight: 700; }
        @media (forced-colors: active) {
            button[aria-current] { border: 3px solid Highlight; }
        }
        "#
    );
    html! {
        <section class={classes!("reversi-key-moves", style)}>
            if review.key_moves.is_empty() {
                <h2>{ text.no_mistakes() }</h2>
            } else {
                <h2>{ text.key_moves() }</h2>
                <ol>
                    for &index in &review.key_moves {
                        <KeyMove number={index + 1} judgement={review.moves[index].clone()}
                            is_current={Some(index) == *selected} onclick={on_seek.reform(move |_| index)} />
                    }
                </ol>
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct KeyMoveProps {
    number: usize,
    judgement: Judgement,
    is_current: bool,
    onclick: Callback<MouseEvent>,
}

#[component]
fn KeyMove(KeyMoveProps { number, judgement, is_current, onclick }: &KeyMoveProps) -> Html {
    let text = Text(use_language());
    html! {
        <li>
            <button type="button" aria-current={is_current.then_some("step")} {onclick}>
                <small>{ number }</small>
                <Swatch colour={judgement.colour} />
                <VisuallyHidden>{ text.colour(judgement.colour) }</VisuallyHidden>
                <span>{ cell_name(judgement.played) }</span>
                if let Some(mark) = loss_mark(judgement) {
                    <b class={mark.stands_out.then_some("blunder")}>{ mark.text }</b>
                }
            </button>
        </li>
    }
}
