//! The records and the chart of each size.

use yew::prelude::*;

use super::text::{Text, decimal, signed};
use crate::browser::clock;
use crate::common::stored::Entry;
use crate::pairs::coach::par;
use crate::pairs::history::{Played, Statistics, sizes};
use crate::saving::Log;
use crate::settings::use_language;
use crate::widgets::{Chart, Dialog, Figure, Figures, Muted, Select, Words, minutes};

#[derive(PartialEq, Properties)]
pub(super) struct HistoryDialogProps {
    pub history: Log<Played>,
    /// The size to show first.
    pub cards: usize,
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn HistoryDialog(props: &HistoryDialogProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let cards = use_state(|| props.cards);

    let sizes = sizes(&props.history, props.cards);
    let options: Vec<AttrValue> = sizes.iter().map(|size| text.card_count(size).into()).collect();
    let chosen = sizes.iter().position(|&size| size == *cards);
    let on_pick = {
        let cards = cards.setter();
        move |index: usize| cards.set(sizes[index])
    };
    html! {
        <Dialog title={words.history()} on_close={&props.on_close}>
            <Select label={text.size()} {options} {chosen} {on_pick} />
            if let Some(statistics) = Statistics::of(&props.history, *cards) {
                <Figures>
                    <Figure label={text.games()}>{ statistics.games }</Figure>
                    <Figure label={text.fewest_turns()}>{ statistics.best.turns }</Figure>
                    <Figure label={text.best_time()}>{ minutes(statistics.best.time) }</Figure>
                    <Figure label={text.recent_lapses()}>{ decimal(statistics.recently_lost) }</Figure>
                </Figures>
                <TurnsChart cards={*cards} games={statistics.latest} />
            } else {
                <p>{ text.no_history() }</p>
            }
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
struct TurnsChartProps {
    cards: usize,
    /// At least one.
    games: Vec<Entry<Played>>,
}

/// Turns beyond perfect memory's: those lost to lapses, and those with luck counted in.
#[component]
fn TurnsChart(&TurnsChartProps { cards, ref games }: &TurnsChartProps) -> Html {
    let text = Text(use_language());
    // A mark belongs to one size. Without one, the latest game is marked.
    let mark = use_state(|| None::<(usize, usize)>);
    let marked = mark.filter(|&(of, index)| of == cards && index < games.len());
    let marked = marked.map_or(games.len() - 1, |(_, index)| index);
    let on_mark = Callback::from(move |index| mark.set(Some((cards, index))));

    let par = par(cards);
    let lost: Vec<i32> = games.iter().map(|game| game.data.lost as i32).collect();
    let extra: Vec<i32> =
        games.iter().map(|game| game.data.turns as i32 * 10 - par as i32).collect();
    let (low, high) = (lost.iter().chain(&extra))
        .fold((0, 10), |(low, high), &value| (value.min(low), value.max(high)));
    let game = &games[marked];
    let details = text.past_game(
        clock::date_in(text.0, game.at),
        text.turn_count(game.data.turns),
        minutes(game.data.time),
        signed(lost[marked]),
        signed(extra[marked] - lost[marked]),
    );
    html! {
        <>
            <Chart label={text.chart()} lines={vec![lost, extra]} range={(low, high)}
                ends={(signed(low).into(), signed(high).into())} cursor={(marked, on_mark)} />
            <p role="status">{ details }</p>
            <Muted>{ text.chart_key(decimal(par)) }</Muted>
        </>
    }
}
