//! A finished game: its figures and its verdict, or its review.

use yew::prelude::*;

use super::boards::share_board;
use super::look::{Overlay, use_overlay};
use super::panel::{caption, or_dash, outcome};
use super::review::{review, review_job};
use super::text::{Text, hundredths};
use crate::browser::clock;
use crate::common::Millis;
use crate::mines::reducer::{Action, Game};
use crate::mines::rules::Status;
use crate::previous::controls::{actions, button, figures, say, set_to, wrap};
use crate::previous::{GameHandle, use_job};
use crate::settings::use_language;

#[derive(PartialEq, Properties)]
pub(super) struct EndingProps {
    pub game: GameHandle<Game>,
    pub best_time: Option<Millis>,
    pub on_again: Callback<()>,
    pub on_overlay: Callback<Overlay>,
}

#[component]
pub(super) fn Ending(props: &EndingProps) -> Html {
    let text = Text(use_language());
    let (words, game) = (text.words(), &props.game);
    let click = use_state(|| None);
    let summary = use_memo((game.clone(), props.best_time, text), |(game, best, text)| {
        summary(*text, game, *best)
    });
    let judged = use_job(review_job(game)).answer;
    let verdict = judged
        .as_ref()
        .and_then(|judged| judged.verdict)
        .map(|verdict| text.verdict(verdict))
        .unwrap_or_default();

    let go_to = click.setter();
    let go_to = Callback::from(move |click| go_to.set(click));
    let reviewed = judged
        .as_deref()
        .zip(*click)
        .and_then(|(judged, click)| review(text, game, judged, click, &go_to));
    let (panel, overlay) = reviewed.unwrap_or_else(|| {
        let won = game.status() == Status::Won;
        let shared = game.clone();
        let buttons = actions(vec![
            button(words.review(), set_to(&click, Some(if won { 0 } else { usize::MAX })))
                .enabled(judged.is_some()),
            if won {
                button(words.share(), Callback::from(move |()| share_board(&shared)))
            } else {
                button(words.undo(), game.callback(|()| Action::Undo(clock::now())))
            },
            button(text.retry(), game.callback(|()| Action::Retry)),
            button(words.play_again(), props.on_again.clone()).primary(),
        ]);
        let content = [(*summary).clone(), say("p", "mines-verdict", &verdict), buttons];
        let panel = wrap(
            "section",
            if won { "result" } else { "result lost" },
            content.into_iter().collect(),
        );
        (panel, Overlay { verdict, ..Overlay::default() })
    });
    use_overlay(overlay, &props.on_overlay);
    panel
}

fn summary(text: Text, game: &Game, best_time: Option<Millis>) -> Html {
    let score = game.score();
    let is_best =
        best_time == Some(score.time) && game.status() == Status::Won && game.is_for_the_record();
    let bbbv = match game.position().layout().filter(|_| game.status() == Status::Lost) {
        Some(layout) => format!("{}/{}", score.bbbv, layout.clearing().bbbv),
        None => score.bbbv.to_string(),
    };
    let content = [
        say(
            "h2",
            "",
            &text.sentences(&[outcome(text, game), if is_best { text.new_best() } else { "" }]),
        ),
        caption(text, game),
        figures(vec![
            (text.words().time(), text.duration(score.time).into()),
            ("3BV", bbbv.into()),
            ("3BV/s", or_dash(score.speed().map(hundredths))),
            (text.efficiency(), or_dash(score.efficiency().map(|percent| format!("{percent}%")))),
        ]),
    ];
    content.into_iter().collect()
}
