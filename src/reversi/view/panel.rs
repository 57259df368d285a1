//! The scores and the move list.

use yew::prelude::*;

use super::stone::face;
use super::text::Text;
use crate::common::{Cell, Timeline};
use crate::reversi::reducer::Game;
use crate::reversi::rules::{Colour, Position, Seat, Square, cell_name};
use crate::widgets::controls::{say, wrap};

/// A card for each seat, and the count of empty squares.
pub(super) fn scores(text: Text, game: &Game) -> Html {
    let position = game.position();
    let card = |(colour, &seat): (Colour, &Seat)| {
        let content = html! {
            <>
                { face(colour) }
                { say("strong", "", text.colour(colour)) }
                { say("small", "", &text.seat(seat, game.seats())) }
                { say("b", "", &position.count(Square::Stone(colour)).to_string()) }
                if position.passed().any(|passed| passed == colour) {
                    { say("em", "", text.pass()) }
                }
            </>
        };
        wrap("li", if position.turn() == Some(colour) { "to-move" } else { "" }, content)
    };
    let cards = Colour::first(position.colours()).zip(game.seats()).map(card).collect();
    wrap(
        "ul",
        if position.colours() > 2 { "reversi-scores many-colours" } else { "reversi-scores" },
        cards,
    )
}

/// The turns so far, with the passes that the rules imply.
pub(super) struct Record {
    turns: Vec<Turn>,
    empty_squares: usize,
}

enum Turn {
    Move { number: usize, colour: Colour, cell: Cell, flips: usize },
    Pass(Colour),
}

impl Record {
    pub fn of(timeline: &Timeline<Position>) -> Self {
        let mut turns = Vec::new();
        for (index, position) in timeline.positions().take(timeline.cursor() + 1).enumerate() {
            turns.extend(position.passed().map(Turn::Pass));
            if let (Some(colour), Some(&cell)) = (position.turn(), timeline.played().get(index)) {
                let flips = position.flips(cell, colour).count();
                turns.push(Turn::Move { number: index + 1, colour, cell, flips });
            }
        }
        Self { turns, empty_squares: timeline.position().count(Square::Empty) }
    }

    pub fn list(&self, text: Text) -> Html {
        let item = |turn: &Turn| {
            let (number, colour, name) = match *turn {
                Turn::Move { number, colour, cell, .. } => {
                    (number.to_string(), colour, cell_name(cell))
                }
                Turn::Pass(colour) => (String::new(), colour, text.pass().to_owned()),
            };
            let content = [
                say("small", "", &number),
                face(colour),
                say("span", "unseen", text.colour(colour)),
                name.into(),
            ];
            wrap("li", "", content.into_iter().collect())
        };
        let heading = html! { <>{ say("h2", "", text.moves()) }{ say("span", "", &text.empty_squares(self.empty_squares)) }</> };
        html! {
            <section class="reversi-moves">
                { wrap("div", "heading", heading) }
                <div class="scroller" tabindex="0" role="group" aria-label={text.moves()}>
                    { wrap("ol", "", self.turns.iter().map(item).collect()) }
                </div>
            </section>
        }
    }

    /// The last move, the score, any passes, and what can be done now.
    pub fn announcement(&self, text: Text, game: &Game) -> String {
        let position = game.position();
        let last_move = self.turns.iter().rev().find_map(|turn| match *turn {
            Turn::Move { colour, cell, flips, .. } => {
                Some(text.played(text.colour(colour), cell_name(cell), flips))
            }
            Turn::Pass(_) => None,
        });
        let count = |colour| text.count(text.colour(colour), position.count(Square::Stone(colour)));
        let mut sentences = Vec::from_iter(last_move);
        sentences.extend(Colour::first(position.colours()).map(count));
        sentences.push(
            position
                .outcome()
                .map_or_else(|| text.turn(game), |outcome| text.outcome(&outcome, position)),
        );
        if game.is_humans_turn() {
            let names: Vec<String> = position.legal_moves().into_iter().map(cell_name).collect();
            sentences.push(text.can_play(names.join(", ")));
        }
        sentences.join(" ")
    }
}
