//! Ikura on the page.

mod buttons;
mod host;
mod medals;
mod name;
mod pad;
mod play;
mod ranking;
mod result;
mod rules;
mod saved;
mod screen;
mod sounds;
mod stage;

use yew::prelude::*;

use self::play::Play;
use super::challenge::Run;
use super::link::{Problem, ROUTE, Route};
use super::medals::Outfit;
use super::ranking::Round;
use super::reducer::Game;
use super::text::Text;
use crate::common::Params;
use crate::common::stored::{Format, Stored};
use crate::settings::current_language;
use crate::widgets::challenge::{AnswerPage, ChallengeText};
use crate::widgets::{BadLink, GameEntry, Words};

pub(crate) const ENTRY: GameEntry = GameEntry {
    route: ROUTE,
    name: |language| Text(language).name(),
    blurb: |language| Text(language).blurb(),
    picture,
    how_to_play: |language| Text(language).how_to_play(),
    page,
    saves: Some(Game::KEY),
    daily_summary: |language, result| Text(language).points(result.score),
    formats: &[Format::games::<Game>(), Format::log::<Round>(), Format::document::<Outfit>()],
    course: None,
};

/// A view or a shape of the sprite sheet, within `assets/`.
fn picture(name: &str) -> String {
    format!("ikura/sprites.svg#{name}")
}

fn page(params: Params) -> Html {
    let text = Text(current_language());
    let (by_id, debug) = (params.get("game").is_some(), params.get("debug").is_some());
    match Route::read(&params) {
        Ok(Route::Own) => html! { <Play link={Params::default()} {by_id} {debug} /> },
        Ok(Route::Given(link, given)) => html! { <Play {link} {given} {by_id} {debug} /> },
        Ok(Route::Answer(challenge, round)) => {
            let subject =
                round.date().map_or_else(|| text.same_roe().to_owned(), |date| text.daily(date));
            html! { <AnswerPage<Run> route={ROUTE} {challenge} {subject} /> }
        }
        Err(error) => {
            let problem = match error.problem {
                Problem::Date => Words(text.0).need_date(),
                Problem::Rules => text.other_rules(),
                Problem::Challenge(problem) => ChallengeText(text.0).problem(problem),
            };
            html! { <BadLink route={ROUTE} parameter={error.parameter} {problem} /> }
        }
    }
}
