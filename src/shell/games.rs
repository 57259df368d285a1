//! The list of games.
//!
//! Each page of the shell gets only the fields of a `GameEntry` that it uses, since it fetches
//! the code of whatever it can reach.

use yew::prelude::*;

use crate::common::stored::Format;
use crate::common::{DailyResult, Params};
use crate::text::Language;
use crate::widgets::lazy;

pub(super) struct Game {
    pub route: &'static str,
    pub name: fn(Language) -> &'static str,
    pub page: fn(Params) -> Html,
}

/// What only the home page needs.
pub(super) struct Cover {
    pub blurb: fn(Language) -> &'static str,
    pub in_progress: fn() -> Option<Params>,
    pub daily_summary: fn(Language, &DailyResult) -> String,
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
            page: |params| {
                #[component]
                fn Page(props: &PageProps) -> Html {
                    (const { crate::$game::ENTRY.page })(props.params.clone())
                }
                lazy!($game, Page { params })
            },
        }),+];

        // These are in the order of `GAMES`.
        pub(super) const COVERS: &[Cover] = &[$(Cover {
            blurb: crate::$game::ENTRY.blurb,
            in_progress: crate::$game::ENTRY.in_progress,
            daily_summary: crate::$game::ENTRY.daily_summary,
        }),+];
        pub(super) const RULES: &[fn(Language) -> Vec<&'static str>] = &[$(crate::$game::ENTRY.how_to_play),+];
        pub(super) const FORMATS: &[&[Format]] = &[$(crate::$game::ENTRY.formats),+];
    };
}

games!(reversi, pairs, mines, ikura);
