//! The scores and the move list.

use yew::prelude::*;

use super::stone::face;
use super::text::Text;
use crate::common::{Cell, Timeline};
use crate::previous::controls::{say, wrap};
use crate::reversi::reducer::Game;
use crate::reversi::rules::{Colour, Position, Seat, Square, cell_name};

/// What a colour's card says besides its name and its count.
pub(super) struct Card {
    pub caption: String,
    pub badge: Option<String>,
}

pub(super) fn cards(text: Text, position: &Position, describe: &dyn Fn(Colour) -> Card) -> Html {
    let card = |colour: Colour| {
        let Card { caption, badge } = describe(colour);
        let parts = [
            face(colour),
            say("strong", "", text.colour(colour)),
            say("small", "", &caption),
            say("b", "", &position.count(Square::Stone(colour)).to_string()),
            badge.map(|badge| say("em", "", &badge)).unwrap_or_default(),
        ];
        wrap(
            "li",
            if position.turn() == Some(colour) { "to-move" } else { "" },
            parts.into_iter().collect(),
        )
    };
    let class =
        if position.colours() > 2 { "reversi-scores many-colours" } else { "reversi-scores" };
    wrap("ul", class, Colour::first(position.colours()).map(card).collect())
}

/// The cards of a game in play. The computer may go by a name in place of its level.
pub(super) fn seat_cards(text: Text, game: &Game, computer: Option<&str>) -> Html {
    let (position, seats) = (game.position(), game.seats());
    cards(text, position, &|colour| Card {
        caption: match (seats[colour.index()], computer) {
            (Seat::Computer(_), Some(name)) => name.to_owned(),
            (seat, _) => text.seat(seat, seats),
        },
        badge: position.passed().any(|passed| passed == colour).then(|| text.pass().to_owned()),
    })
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
