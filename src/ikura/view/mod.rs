//! Ikura on the page.

mod host;
mod panel;
mod play;
mod ranking;
mod sounds;

use yew::prelude::*;

use self::play::Play;
use super::ranking::Round;
use super::text::Text;
use crate::common::stored::Format;
use crate::common::{Date, Params};
use crate::previous::{GameEntry, Words, bad_link};
use crate::settings::current_language;

const ROUTE: &str = "ikura";

pub(crate) const ENTRY: GameEntry = GameEntry {
    route: ROUTE,
    name: |language| Text(language).name(),
    blurb: |language| Text(language).blurb(),
    picture: |name| format!("ikura/{name}.svg"),
    how_to_play: |language| Text(language).how_to_play(),
    page,
    saves: None,
    daily_summary: |language, result| Text(language).points(result.score),
    formats: &[Format::log::<Round>()],
};

fn page(link: Params) -> Html {
    match link.read("daily", |date| Date::parse(date).ok_or(())) {
        Ok(daily) => html! { <Play {daily} debug={link.get("debug").is_some()} /> },
        Err(error) => {
            let language = current_language();
            bad_link(language, ROUTE, error.parameter, Words(language).need_date())
        }
    }
}
