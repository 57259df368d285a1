//! The review of a solo game: its figures, and each lapse played again on the board.

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::print::Printer;
use super::text::{Text, decimal, signed};
use crate::browser::root;
use crate::common::Cell;
use crate::pairs::coach::{Lapse, Review, Slip};
use crate::pairs::reducer::{Game, Side};
use crate::pairs::rules::{Pair, Table};
use crate::widgets::controls::{actions, button, figures, say, wrap};
use crate::widgets::{Words, use_change};

const STEP_MILLISECONDS: u32 = 700;
/// A replay turns the first card, turns the second, and then points.
const STEPS: usize = 3;

pub(super) fn summary(text: Text, review: &Review) -> Html {
    let Some((par, luck)) = review.par.zip(review.bad_luck()) else {
        return say("p", "muted", text.no_average());
    };
    let split = figures(vec![
        (text.perfect_memory(), decimal(par).into()),
        (text.lapses(), signed(review.lost as i32).into()),
        (text.luck(luck), signed(luck).into()),
    ]);
    html! { <>{ split }{ say("p", "muted", text.review_key()) }</> }
}

/// One lapse, part of the way through being played again.
pub(super) struct Replay {
    index: usize,
    count: usize,
    lapse: Lapse,
    /// The table before the lapse's turn.
    table: Table,
    pair: Pair,
    step: usize,
}

/// The lapse on show, if any, and a callback that shows the one at an index.
#[hook]
pub(super) fn use_replay(
    game: &Game,
    review: Option<&Review>,
) -> (Option<Replay>, Callback<Option<usize>>) {
    // The deal, the lapse and the step.
    let shown = use_state(|| None::<(u32, usize, usize)>);
    let advance = shown.setter();
    use_effect_with(*shown, move |shown| {
        let timer = shown.filter(|&(.., step)| step < STEPS).map(|(deal, index, step)| {
            Timeout::new(STEP_MILLISECONDS, move || advance.set(Some((deal, index, step + 1))))
        });
        move || drop(timer)
    });

    let current = shown.filter(|&(deal, ..)| deal == game.id());
    let replay = current.zip(review).and_then(|((_, index, step), review)| {
        let lapse = *review.lapses.get(index)?;
        let table = game.timeline().positions().nth(lapse.turn)?;
        let pair = game.timeline().played()[lapse.turn];
        Some(Replay { index, count: review.lapses.len(), lapse, table, pair, step })
    });
    // The result and the replay take each other's place, so the focus has to be handed over.
    use_change(replay.is_some(), |_, _| {
        if let Ok(Some(next)) = root().query_selector(".result .primary") {
            let _ = next.unchecked_into::<HtmlElement>().focus();
        }
    });
    let deal = game.id();
    (replay, Callback::from(move |index: Option<usize>| shown.set(index.map(|at| (deal, at, 0)))))
}

impl Replay {
    pub fn side(&self, card: Cell) -> Side {
        let is_up = self.pair[..self.step.min(2)].contains(&card) || self.points_at(card);
        self.table.taker(card).map_or(if is_up { Side::Front } else { Side::Back }, Side::Matched)
    }

    pub fn pointer(&self, text: Text, card: Cell) -> Option<String> {
        self.points_at(card).then(|| text.seen_on(self.lapse.seen + 1))
    }

    fn points_at(&self, card: Cell) -> bool {
        self.step == STEPS && card == self.lapse.card
    }

    pub fn sentence(&self, printer: Printer<'_>) -> String {
        let Lapse { turn, slip, card, seen } = self.lapse;
        let (text, turn, seen) = (printer.text, turn + 1, seen + 1);
        let (name, place) = (printer.name(card), text.place(card));
        match slip {
            Slip::MissedPartner => {
                text.missed_partner(turn, printer.name(self.pair[0]), place, seen)
            }
            Slip::KnownSecond => text.known_second(turn, name, place, seen),
            Slip::KnownFirst => text.known_first(turn, name, place, seen),
        }
    }

    pub fn controls(&self, printer: Printer<'_>, show: &Callback<Option<usize>>) -> Html {
        let (text, words) = (printer.text, Words(printer.text.0));
        let go = |index: Option<usize>| show.reform(move |()| index);
        let next = Some(self.index + 1).filter(|&next| next < self.count);
        let buttons = vec![
            button(words.previous(), go(self.index.checked_sub(1)))
                .icon_only("back")
                .enabled(self.index > 0),
            button(text.replay(), go(Some(self.index))).icon_only("restart"),
            button(text.back_to_result(), go(None)).icon_only("close"),
            button(if next.is_some() { words.next() } else { text.done() }, go(next)).primary(),
        ];
        let content = [
            say("h2", "", &text.lapse_number(self.index + 1, self.count)),
            say("p", "pairs-lapse", &self.sentence(printer)),
            actions(buttons),
        ];
        wrap("section", "result", content.into_iter().collect())
    }
}
