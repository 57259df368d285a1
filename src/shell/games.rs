//! The list of games.
//!
//! The page's first file holds all the code that the shell can reach. So a `GameEntry` is taken
//! apart here while compiling, and its heavy fields are named only from other parts.

use yew::prelude::*;

use super::how_to_play::HowToPlay;
use crate::common::stored::Format;
use crate::common::{DailyResult, Params};
use crate::learn::pages::CourseEntry;
use crate::learn::route::course_href;
use crate::settings::use_language;
use crate::text::Language;
use crate::widgets::lazy;

pub(super) struct Game {
    pub route: &'static str,
    pub name: fn(Language) -> &'static str,
    pub blurb: fn(Language) -> &'static str,
    pub picture: fn(&str) -> String,
    pub saves: Option<&'static str>,
    pub has_lessons: bool,
    pub has_cards: bool,
    pub daily_summary: fn(Language, &DailyResult) -> String,
    /// With a callback, How to play is open, and that closes it.
    pub page: fn(Params, Option<Callback<()>>) -> Html,
}

#[derive(PartialEq, Properties)]
struct PageProps {
    params: Params,
    on_close_help: Option<Callback<()>>,
}

macro_rules! games {
    ($($game:ident),+) => {
        pub(super) const GAMES: &[Game] = &[$(Game {
            route: crate::$game::ENTRY.route,
            name: crate::$game::ENTRY.name,
            blurb: crate::$game::ENTRY.blurb,
            picture: crate::$game::ENTRY.picture,
            saves: crate::$game::ENTRY.saves,
            has_lessons: crate::$game::ENTRY.has_lessons(),
            has_cards: crate::$game::ENTRY.course.is_some(),
            daily_summary: crate::$game::ENTRY.daily_summary,
            page: |params, on_close_help| {
                #[component]
                fn Page(props: &PageProps) -> Html {
                    let page = const { crate::$game::ENTRY.page };
                    let picture = const { crate::$game::ENTRY.picture };
                    let sentences = const { crate::$game::ENTRY.how_to_play }(use_language());
                    let pictures = (1..).map(|step: u32| picture(&format!("how-{step}")));
                    let steps: Vec<_> = pictures.zip(sentences).collect();
                    let taught = const { crate::$game::ENTRY.has_lessons() };
                    let lessons = taught.then(|| course_href(const { crate::$game::ENTRY.route }));
                    html! {
                        <>
                            { page(props.params.clone()) }
                            if let Some(on_close) = &props.on_close_help {
                                <HowToPlay {steps} {lessons} {on_close} />
                            }
                        </>
                    }
                }
                lazy!($game, Page { params, on_close_help })
            },
        }),+];

        // For the settings page, in the order of `GAMES`.
        pub(super) const FORMATS: &[&[Format]] = &[$(crate::$game::ENTRY.formats),+];

        // For the pages of lessons and practice.
        pub(super) const COURSES: &[Option<CourseEntry>] = &[$(crate::$game::ENTRY.course),+];
    };
}

games!(reversi, pairs, mines, ikura);
