//! A lapse, played again on the board.

use yew::prelude::*;

use super::board::Scene;
use super::print::Printer;
use crate::common::Grid;
use crate::pairs::coach::{Lapse, LapseKind};
use crate::pairs::reducer::Side;
use crate::previous::Words;
use crate::previous::controls::{actions, button, say};

/// A replay turns the first card, turns the second, and then points at the one that had been seen.
pub(super) const STEPS: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct Replay<'a> {
    pub printer: Printer<'a>,
    pub lapses: &'a [Lapse],
    pub index: usize,
    /// How many of the [`STEPS`] are done.
    pub step: usize,
}

impl Replay<'_> {
    pub fn scene(self) -> Scene {
        let Printer { text, game, .. } = self.printer;
        let Lapse { turn, card, seen, .. } = self.lapses[self.index];
        let mut timeline = game.timeline().clone();
        timeline.seek(turn);
        let table = timeline.position();
        let mut sides =
            Grid::from_fn(table.size(), |card| table.taker(card).map_or(Side::Back, Side::Matched));
        let [first, second] = timeline.moves()[turn];
        for up in [first, second, card].into_iter().take(self.step) {
            sides[up] = Side::Front;
        }
        let pointer = (self.step == STEPS).then(|| (card, text.seen_on(seen + 1)));
        Scene { deal: game.deal_id(), sides, pointer, announcement: self.sentence() }
    }

    pub fn controls(self, show: &Callback<Option<usize>>) -> Html {
        let (text, words) = (self.printer.text, Words(self.printer.text.0));
        let go = |index: Option<usize>| show.reform(move |()| index);
        let previous = self.index.checked_sub(1);
        let next = Some(self.index + 1).filter(|&next| next < self.lapses.len());
        let buttons = vec![
            button(words.previous(), go(previous)).icon_only("back").enabled(previous.is_some()),
            button(text.replay(), go(Some(self.index))).icon_only("restart"),
            button(text.back_to_result(), go(None)).icon_only("close"),
            button(if next.is_some() { words.next() } else { text.done() }, go(next)).primary(),
        ];
        let content = [
            say("h2", "", &text.lapse_number(self.index + 1, self.lapses.len())),
            say("p", "pairs-lapse", &self.sentence()),
            actions(buttons),
        ];
        content.into_iter().collect()
    }

    fn sentence(self) -> String {
        let Self { printer, .. } = self;
        let Lapse { turn, kind, card, seen } = self.lapses[self.index];
        let [first, _] = printer.game.timeline().played()[turn];
        let (text, turn, seen, place) =
            (printer.text, turn + 1, seen + 1, printer.text.place(card));
        match kind {
            LapseKind::MissedPartner => text.missed_partner(turn, printer.name(first), place, seen),
            LapseKind::KnownSecond => text.known_second(turn, printer.name(card), place, seen),
            LapseKind::KnownFirst => text.known_first(turn, printer.name(card), place, seen),
        }
    }
}
