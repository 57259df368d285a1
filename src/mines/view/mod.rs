//! Minesweeper on the page.

mod advice;
mod analysis;
mod board;
mod boards;
mod cell;
mod coach;
mod dealer;
mod effects;
mod ending;
mod history;
mod look;
mod options;
mod panel;
mod play;
mod pointer;
mod review;
mod text;
mod zoom;

use yew::prelude::*;

use self::analysis::Analysis;
use self::play::Play;
use self::text::Text;
use super::history::Finished;
use super::link::{PARAMETERS, ROUTE, Setup};
use super::reducer::{Game, Options};
use crate::common::Params;
use crate::common::stored::{Format, Stored};
use crate::previous::{GameEntry, bad_link, lazy};
use crate::settings::use_language;

pub(crate) const ENTRY: GameEntry = GameEntry {
    route: ROUTE,
    name: |language| Text(language).name(),
    blurb: |language| Text(language).blurb(),
    picture: |name| format!("mines/{name}.svg"),
    how_to_play: |language| Text(language).how_to_play(),
    page: |params| html! { <Page {params} /> },
    saves: Some(Game::KEY),
    daily_summary: |language, result| Text(language).daily_summary(result),
    formats: &[
        Format::document::<Game>(),
        Format::document::<Options>(),
        Format::log::<Finished>(),
    ],
};

#[derive(PartialEq, Properties)]
struct PageProps {
    params: Params,
}

#[component]
fn Page(PageProps { params }: &PageProps) -> Html {
    let language = use_language();
    let imported = use_state(|| None);
    let show = imported.setter();
    let show = Callback::from(move |position| show.set(position));
    match (Setup::from_link(params), (*imported).clone()) {
        (Err(error), _) => {
            bad_link(language, ROUTE, error.parameter, &Text(language).problem(error.problem))
        }
        (_, Some(position)) => {
            lazy!(extras, Analysis { position, on_close: show.reform(|()| None) })
        }
        (Ok(setup), None) => html! {
            <Play link={params.only(PARAMETERS)} {setup} odds={params.get("odds") == Some("1")}
                on_analyse={show.reform(Some)} />
        },
    }
}
