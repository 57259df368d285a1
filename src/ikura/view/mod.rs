//! Ikura on the page.

mod buttons;
mod host;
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
use super::ranking::Round;
use super::reducer::Game;
use super::text::Text;
use crate::common::stored::{Format, Stored};
use crate::common::{Date, Params};
use crate::settings::current_language;
use crate::widgets::{BadLink, GameEntry, Words};

const ROUTE: &str = "ikura";

pub(crate) const ENTRY: GameEntry = GameEntry {
    route: ROUTE,
    name: |language| Text(language).name(),
    blurb: |language| Text(language).blurb(),
    picture,
    how_to_play: |language| Text(language).how_to_play(),
    page,
    saves: Some(Game::KEY),
    daily_summary: |language, result| Text(language).points(result.score),
    formats: &[Format::games::<Game>(), Format::log::<Round>()],
    course: None,
};

/// A view or a shape of the sprite sheet, within `assets/`.
fn picture(name: &str) -> String {
    format!("ikura/sprites.svg#{name}")
}

fn page(link: Params) -> Html {
    match link.read("daily", |date| Date::parse(date).ok_or(())) {
        Ok(daily) => {
            let has = |parameter| link.get(parameter).is_some();
            html! { <Play {daily} by_id={has("game")} debug={has("debug")} /> }
        }
        Err(error) => {
            let problem = Words(current_language()).need_date();
            html! { <BadLink route={ROUTE} parameter={error.parameter} {problem} /> }
        }
    }
}
