//! The figures, the piles, and what a screen reader is told.

use yew::prelude::*;

use super::print::Printer;
use super::text::Text;
use crate::pairs::history::Best;
use crate::pairs::reducer::{Game, Turn};
use crate::pairs::rules::Player;
use crate::previous::controls::{figures, say, wrap};
use crate::previous::{Elapsed, Words, minutes};

pub(super) fn progress(text: Text, game: &Game, best: Option<Best>) -> Html {
    let words = Words(text.0);
    let table = game.table();
    let pairs = table.size().area() / 2;
    let mut shown = vec![
        (text.turns(), game.turns().to_string().into()),
        (text.pairs(), format!("{}/{pairs}", pairs - table.pairs_left()).into()),
        (words.time(), html! { <Elapsed watch={game.clock()} /> }),
    ];
    if let Some(best) = best.filter(|_| game.counts()) {
        let best = [text.turn_count(best.turns), minutes(best.time)];
        shown.push((words.best(), best.iter().map(|line| say("small", "", line)).collect()));
    }
    wrap("div", "box pairs-progress", figures(shown))
}

/// Each seat, with its pile.
pub(super) fn piles(text: Text, game: &Game) -> Html {
    let table = game.table();
    let seat = |player: Player| {
        let score = table.score(player);
        let is_due = table.turn() == Some(player);
        html! {
            <li data-player={(player.0 + 1).to_string()} aria-current={is_due.then_some("true")}>
                { say("strong", "", &text.player(game, player)) }
                { wrap("span", "pairs-pile", (0..score).map(|_| say("i", "", "")).collect()) }
                { say("b", "", &score.to_string()) }
            </li>
        }
    };
    wrap("ul", "pairs-seats", table.players().map(seat).collect())
}

/// The card that has just come up, or how the turn ended. It names no card that is face down.
pub(super) fn announcement(printer: Printer<'_>) -> String {
    let Printer { text, game, .. } = printer;
    let table = game.table();
    if let Some(&card) = game.unsettled().last() {
        return text.turned(text.place(card), printer.name(card));
    }
    let mut sentences = Vec::new();
    if let Some(&pair) = game.timeline().played().last() {
        let [first, second] = pair.map(|card| printer.name(card));
        if let Turn::Missed(_) = game.turn() {
            sentences.push(text.missed(first, second));
        } else if table.matches(pair) {
            sentences.push(text.matched(first, second, table.pairs_left()));
        }
    }
    if game.is_over() || !game.is_solo() {
        sentences.push(text.status(game));
    }
    sentences.join(" ")
}
