//! Recording finished games, and the chart of each size.

use std::rc::Rc;

use yew::prelude::*;

use super::text::{Text, decimal, signed};
use crate::browser::{clock, storage};
use crate::common::stored::Entry;
use crate::pairs::coach::par;
use crate::pairs::history::{Best, Played};
use crate::pairs::link::ROUTE;
use crate::pairs::reducer::Game;
use crate::pairs::rules::MAX_CARDS;
use crate::previous::controls::{figures, say, select};
use crate::previous::{Chart, Dialog, GameHandle, Words, minutes, record_daily, use_change};
use crate::settings::use_language;

/// How many of the latest games the chart shows, and how many the average covers.
const CHARTED: usize = 100;
const AVERAGED: usize = 10;

type History = Rc<Vec<Entry<Played>>>;

/// Records each game as it ends. It gives the history, and whether this game broke a record.
#[hook]
pub(super) fn use_history(game: &GameHandle<Game>) -> (History, bool) {
    let state = use_state(|| (Rc::new(storage::entries()), None));
    let (update, ended) = (state.setter(), game.clone());
    use_change(game.is_over(), move |_, &is_over| {
        if let (true, Some(date)) = (is_over, ended.daily_date()) {
            record_daily(ROUTE, date, true, ended.turns() as u32);
        }
        let Some(played) = Played::of(&ended) else { return };
        let mut history = storage::entries();
        let best = Best::of(&history, played.cards);
        let is_record =
            best.is_some_and(|best| played.turns < best.turns || played.time < best.time);
        history.push(Entry { at: storage::append(&played), data: played });
        update.set((Rc::new(history), is_record.then_some(ended.deal_id())));
    });
    (state.0.clone(), state.1 == Some(game.deal_id()))
}

#[derive(PartialEq, Properties)]
pub(super) struct HistoryProps {
    pub history: History,
    /// The size to show first.
    pub cards: usize,
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn HistoryDialog(props: &HistoryProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    // The size on show, and the marked game if it is not the latest.
    let shown = use_state(|| (props.cards, usize::MAX));
    let (cards, marked) = *shown;

    let is_listed = |&size: &usize| {
        size == props.cards || props.history.iter().any(|game| game.data.cards == size)
    };
    let sizes: Vec<usize> = (2..=MAX_CARDS.into()).step_by(2).filter(is_listed).collect();
    let names: Vec<String> = sizes.iter().map(|size| text.card_count(size)).collect();
    let chosen = sizes.iter().position(|&size| size == cards).unwrap_or_default();
    let show = Callback::from(move |next| shown.set(next));
    let on_pick = show.reform(move |index: usize| (sizes[index], usize::MAX));

    let games: Vec<&Entry<Played>> =
        props.history.iter().filter(|game| game.data.cards == cards).collect();
    let latest = |count| &games[games.len().saturating_sub(count)..];
    let body = Best::of(&props.history, cards).map(|best| {
        let recent = latest(AVERAGED);
        let lost = recent.iter().map(|game| game.data.lost).sum::<u32>() / recent.len() as u32;
        let totals = figures(vec![
            (text.games(), games.len().to_string().into()),
            (text.fewest_turns(), best.turns.to_string().into()),
            (text.best_time(), minutes(best.time).into()),
            (text.recent_lapses(), decimal(lost).into()),
        ]);
        let on_move = show.reform(move |index| (cards, index));
        html! { <>{ totals }{ chart(text, latest(CHARTED), marked, on_move) }</> }
    });
    html! {
        <Dialog title={words.history()} on_close={&props.on_close}>
            { select(text.size(), &names, chosen, on_pick) }
            { body.unwrap_or_else(|| say("p", "", text.no_history())) }
        </Dialog>
    }
}

/// Turns beyond perfect memory's: those lost to lapses, and those with luck counted in.
fn chart(text: Text, games: &[&Entry<Played>], marked: usize, on_move: Callback<usize>) -> Html {
    let par = par(games[0].data.cards) as i32;
    let lost: Vec<i32> = games.iter().map(|game| game.data.lost as i32).collect();
    let extra: Vec<i32> = games.iter().map(|game| game.data.turns as i32 * 10 - par).collect();
    let range = (lost.iter().chain(&extra))
        .fold((0, 10), |(low, high), &value| (value.min(low), value.max(high)));
    let marked = marked.min(games.len() - 1);
    let Entry { at, data: game } = games[marked];
    let luck = extra[marked] - lost[marked];
    let details = text.past_game(
        clock::date_in(text.0, *at),
        text.turn_count(game.turns),
        minutes(game.time),
        signed(lost[marked]),
        signed(luck),
    );
    html! {
        <>
            <Chart label={text.chart()} lines={vec![lost, extra]} {range}
                ends={(signed(range.0).into(), signed(range.1).into())} cursor={(marked, on_move)} />
            <p role="status">{ details }</p>
            { say("p", "muted", &text.chart_key(decimal(par as u32))) }
        </>
    }
}
