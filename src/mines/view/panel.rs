//! The counters, the prompt, and what a screen reader hears of a move.

use yew::prelude::*;

use super::cell;
use super::look::Look;
use super::text::Text;
use crate::common::Grid;
use crate::mines::history::Summary;
use crate::mines::reducer::{Effect, Game, Source};
use crate::mines::rules::{Move, Status};
use crate::previous::Elapsed;
use crate::previous::controls::{figures, say, wrap};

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
    let last = game.last_click().and_then(|click| Some((click, looks.get(click.cell)?)));
    let Some((click, look)) = last else { return prompt(text, game).unwrap_or_default() };
    let effect = match click.effect {
        _ if game.status() != Status::Playing => {
            format!("{} ({})", outcome(text, game), text.duration(game.time().elapsed(0)))
        }
        Effect::Nothing => text.unchanged().to_owned(),
        Effect::Marked => text.left(game.position().mines_left()),
        Effect::Opened(1) if game.timeline().played().last() == Some(&Move::Open(click.cell)) => {
            String::new()
        }
        Effect::Opened(count) => text.opened(count),
    };
    let cell = format!("{}: {}.", text.cell(click.cell), cell::name(*look, text));
    text.sentences(&[&cell, &effect, verdict])
}

pub(super) fn outcome(text: Text, game: &Game) -> &'static str {
    if game.status() == Status::Won { text.won() } else { text.lost() }
}

pub(super) fn caption(text: Text, game: &Game) -> Html {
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
