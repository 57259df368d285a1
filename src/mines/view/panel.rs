//! The counters, the result, and what a screen reader hears of a move.

use yew::prelude::*;

use super::cell;
use super::look::Look;
use super::text::{Text, hundredths};
use crate::common::Grid;
use crate::mines::history::Summary;
use crate::mines::reducer::{Effect, Game, Source};
use crate::mines::rules::{Move, Status};
use crate::widgets::Elapsed;
use crate::widgets::controls::{Button, actions, figures, say, wrap};

/// A figure that may not exist yet.
pub(super) fn or_dash(figure: Option<String>) -> Html {
    figure.unwrap_or_else(|| "–".to_owned()).into()
}

pub(super) fn counters(text: Text, game: &Game, records: Summary) -> Html {
    let words = text.words();
    let counters = figures(vec![
        (text.mines(), game.position().mines_left().to_string().into()),
        (words.time(), html! { <Elapsed watch={game.time()} /> }),
        (words.best(), or_dash(records.best_time.map(|time| text.duration(time)))),
    ]);
    wrap("section", "box", [caption(text, game), counters].into_iter().collect())
}

/// `verdict` says whether a loss was an error or bad luck.
pub(super) fn result(
    text: Text,
    game: &Game,
    records: Summary,
    verdict: &str,
    buttons: Vec<Button>,
) -> Html {
    let won = game.status() == Status::Won;
    let score = game.score();
    let is_best = game.finished().is_some_and(|game| game.can_set_record())
        && records.best_time == Some(score.time);
    let total = game.position().layout().map_or(0, |layout| layout.clearing().bbbv);
    let content = [
        say(
            "h2",
            "",
            &text.sentences(&[outcome(text, game), if is_best { text.new_best() } else { "" }]),
        ),
        caption(text, game),
        figures(vec![
            (text.words().time(), text.duration(score.time).into()),
            ("3BV", if won { total.to_string() } else { format!("{}/{total}", score.bbbv) }.into()),
            ("3BV/s", or_dash(score.speed().map(hundredths))),
            (text.efficiency(), or_dash(score.efficiency().map(|percent| format!("{percent}%")))),
        ]),
        say("p", "mines-verdict", verdict),
        actions(buttons),
    ];
    wrap("section", if won { "result" } else { "result lost" }, content.into_iter().collect())
}

/// How to begin, until the game has begun.
pub(super) fn prompt(text: Text, game: &Game) -> Option<String> {
    let position = game.position();
    if position.opened() > 0 || game.status() != Status::Playing || game.order().is_some() {
        return None;
    }
    Some(match (position.layout(), game.start_cell()) {
        (None, _) => text.first_is_safe().to_owned(),
        (_, Some(cell)) => text.start_on_mark(text.cell(cell)),
        (_, None) => text.first_can_lose().to_owned(),
    })
}

pub(super) fn announcement(text: Text, game: &Game, looks: &Grid<Look>, verdict: &str) -> String {
    let Some(click) = game.last_click() else { return prompt(text, game).unwrap_or_default() };
    let effect = match click.effect {
        _ if game.status() != Status::Playing => {
            format!("{} ({})", outcome(text, game), text.duration(game.score().time))
        }
        Effect::Nothing => text.unchanged().to_owned(),
        Effect::Marked => text.left(game.position().mines_left()),
        Effect::Opened(1) if game.timeline().played().last() == Some(&Move::Open(click.cell)) => {
            String::new()
        }
        Effect::Opened(count) => text.opened(count),
    };
    let cell = format!("{}: {}.", text.cell(click.cell), cell::name(looks[click.cell], text));
    text.sentences(&[&cell, &effect, verdict])
}

fn outcome(text: Text, game: &Game) -> &'static str {
    if game.status() == Status::Won { text.won() } else { text.lost() }
}

fn caption(text: Text, game: &Game) -> Html {
    let name = match game.source() {
        Source::Daily(date) => text.daily(date),
        _ => text.category(game.category()),
    };
    let is_practice = game.is_helped() || game.source() == Source::Known;
    say(
        "p",
        "mines-caption muted",
        &if is_practice { format!("{name} · {}", text.no_record()) } else { name },
    )
}
