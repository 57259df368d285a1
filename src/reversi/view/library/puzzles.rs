//! The way in to the puzzles: today's, the next of each grade, and the player's missed wins.

use yew::prelude::*;

use super::row;
use crate::browser::{clock, storage};
use crate::previous::controls::{alert, link, say, wrap};
use crate::previous::{Words, use_job};
use crate::reversi::coach::{Grade, Puzzle, PuzzleJob, Source};
use crate::reversi::history::Finished;
use crate::reversi::link::ROUTE;
use crate::reversi::reducer::Challenge;
use crate::reversi::rules::{Colour, Square};
use crate::reversi::view::board::Thumbnail;
use crate::reversi::view::text::Text;
use crate::settings::use_language;

/// How many of the latest games are searched for missed wins.
const GAMES_SEARCHED: usize = 30;

#[component]
pub(super) fn PuzzleList() -> Html {
    let text = Text(use_language());
    let solved = storage::entries();
    let search = use_memo((), |()| own_games());
    let thought = use_job((*search).clone());

    let daily = Challenge::Daily(clock::today());
    let mut rows = vec![row(daily.link().href(ROUTE), text.daily(), text.daily_detail(), "")];
    for grade in Grade::ALL {
        let (next, count) = Challenge::next(grade, &solved);
        let count = if count > 0 { text.solved_count(count) } else { String::new() };
        rows.push(row(
            next.link().href(ROUTE),
            &text.challenge(&next),
            &text.grade_detail(grade.empties()),
            &count,
        ));
    }

    let tile = |Puzzle { position, .. }: &Puzzle| {
        let challenge =
            Some(Challenge::Own(position.clone())).filter(|own| !own.is_among(&solved))?;
        let parts = [
            html! { <Thumbnail squares={position.board().clone()} /> },
            text.empty_squares(position.count(Square::Empty)).into(),
        ];
        Some(link("tool", challenge.link().href(ROUTE), parts.into_iter().collect()))
    };
    let tiles: Vec<Html> =
        thought.answer.iter().flat_map(|puzzles| puzzles.iter()).filter_map(tile).collect();
    let missed = if thought.failed {
        alert(Words(text.0).worker_failed())
    } else if tiles.is_empty() {
        say("p", "muted", if thought.running { text.working() } else { text.no_missed_wins() })
    } else {
        wrap("div", "reversi-presets", tiles.into_iter().collect())
    };
    let parts = [
        say("p", "muted", text.puzzles_blurb()),
        wrap("ul", "reversi-rows", rows.into_iter().collect()),
        say("h3", "", text.missed_wins()),
        missed,
    ];
    parts.into_iter().collect()
}

/// The search through each colour that a human has played lately, the latest game first.
fn own_games() -> Option<PuzzleJob> {
    let mut games = Vec::new();
    let entries = storage::entries::<Finished>();
    for game in entries.iter().rev().take(GAMES_SEARCHED).filter_map(|entry| entry.data.game()) {
        let humans = Colour::first(2).filter(|colour| game.seats()[colour.index()].is_human());
        games.extend(humans.map(|colour| (game.timeline().clone(), colour)));
    }
    (!games.is_empty()).then_some(PuzzleJob(Source::Games(games)))
}
