//! The list of games.
//!
//! The page's first file holds all the code that the shell can reach. So a `GameEntry` is taken
//! apart here while compiling, and its heavy fields are named only from other parts.

use yew::prelude::*;

use crate::common::stored::Format;
use crate::common::{DailyResult, Params};
use crate::text::Language;
use crate::widgets::lazy;

pub(super) struct Game {
    pub route: &'static str,
    pub name: fn(Language) -> &'static str,
    pub blurb: fn(Language) -> &'static str,
    pub saves: Option<&'static str>,
    pub daily_summary: fn(Language, &DailyResult) -> String,
    pub page: fn(Params) -> Html,
}

#[derive(PartialEq, Properties)]
struct PageProps {
    params: Params,
}

macro_rules! games {
    ($($game:ident),+) => {
        pub(super) const GAMES: &[Game] = &[$(Game {
            route: crate::$game::ENTRY.route,
            name: crate::$game::ENTRY.name,
            blurb: crate::$game::ENTRY.blurb,
            saves: crate::$game::ENTRY.saves,
            daily_summary: crate::$game::ENTRY.daily_summary,
            page: |params| {
                #[component]
                fn Page(props: &PageProps) -> Html {
                    (const { crate::$game::ENTRY.page })(props.params.clone())
                }
                lazy!($game, Page { params })
            },
        }),+];

        // For the part `extras`, in the order of `GAMES`.
        pub(super) const RULES: &[fn(Language) -> Vec<&'static str>] = &[$(crate::$game::ENTRY.how_to_play),+];
        pub(super) const FORMATS: &[&[Format]] = &[$(crate::$game::ENTRY.formats),+];
    };
}

games!(reversi, pairs, mines, ikura);
