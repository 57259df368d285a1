//! Finished games, the results by level, and the level to try next.

use yew::prelude::*;

use super::{PAGE, row, rows};
use crate::browser::{clock, storage};
use crate::common::stored::Entry;
use crate::previous::controls::{self, button, say, wrap};
use crate::reversi::history::{self, Finished, Suggestion};
use crate::reversi::link::{self, ROUTE};
use crate::reversi::reducer::Game;
use crate::reversi::study::Study;
use crate::reversi::view::open_fresh;
use crate::reversi::view::text::Text;
use crate::settings::use_language;

#[derive(PartialEq, Properties)]
pub(super) struct HistoryProps {
    pub game: Game,
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn HistoryList(props: &HistoryProps) -> Html {
    let text = Text(use_language());
    let entries = use_memo((), |()| storage::entries::<Finished>());
    let shown = use_state(|| PAGE);

    let entry = |entry: &Entry<Finished>| {
        let game = entry.data.game()?;
        let seats: Vec<String> =
            game.seats().iter().map(|&seat| text.seat(seat, game.seats())).collect();
        let stones: Vec<String> = entry.data.end.iter().map(usize::to_string).collect();
        let date = clock::date_in(text.0, entry.at);
        Some(row(Study::of_game(&game).href(ROUTE), &seats.join(" – "), &date, &stones.join("–")))
    };
    let start = props.on_close.reform(|game: Game| open_fresh(&link::write(&game), &game));
    let so_far = (props.game.is_in_progress() && props.game.allows_help()).then(|| {
        controls::link(
            "button",
            Study::of_game(&props.game).href(ROUTE),
            text.review_so_far().into(),
        )
    });
    let parts = [
        so_far.unwrap_or_default(),
        if entries.is_empty() {
            say("p", "muted", text.no_games_yet())
        } else {
            results(text, &entries)
        },
        suggestion(text, Suggestion::after(&entries), &props.game, start),
        rows(
            text,
            entries.iter().rev().take(*shown).filter_map(entry).collect(),
            entries.len(),
            &shown,
        ),
    ];
    parts.into_iter().collect()
}

fn results(text: Text, entries: &[Entry<Finished>]) -> Html {
    let played = (1..).zip(history::results(entries)).filter(|(_, counts)| *counts != [0; 3]);
    let line = |(level, counts): (usize, [usize; 3])| {
        let counts = counts.into_iter().map(|count| say("td", "", &count.to_string()));
        wrap("tr", "", std::iter::once(say("th", "", &text.level(level))).chain(counts).collect())
    };
    let lines: Vec<Html> = played.map(line).collect();
    if lines.is_empty() {
        return Html::default();
    }
    let head =
        wrap("tr", "", text.result_columns().split(',').map(|name| say("th", "", name)).collect());
    wrap(
        "table",
        "reversi-results",
        wrap("tbody", "", std::iter::once(head).chain(lines).collect()),
    )
}

/// Offers a game at another level, with the player in the colour that they have in `game`.
pub(in crate::reversi::view) fn suggestion(
    text: Text,
    suggestion: Option<Suggestion>,
    game: &Game,
    start: Callback<Game>,
) -> Html {
    let Some(suggestion @ Suggestion { from, to }) = suggestion else { return Html::default() };
    let advice = if to > from {
        text.move_up(history::STREAK, from)
    } else {
        text.move_down(history::STREAK, from)
    };
    let next = suggestion.game(game);
    let parts = [
        say("p", "", &advice),
        button(&text.try_level(to), start.reform(move |()| next.clone())).into(),
    ];
    wrap("div", "reversi-suggestion", parts.into_iter().collect())
}
