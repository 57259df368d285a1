//! A puzzle, played to the end against perfect defence.

use yew::prelude::*;

use super::board::Board;
use super::coach::use_coach;
use super::computer::{Opponent, use_computer};
use super::library::Menu;
use super::panel::{Record, seat_cards};
use super::play::use_sounds;
use super::text::Text;
use crate::browser::storage;
use crate::common::{DailyResult, Timeline};
use crate::previous::controls::{button, link, say, tool, toolbar, wrap};
use crate::previous::{
    GamePage, Words, dead_end, record_daily, use_change, use_game, use_job, use_stored,
};
use crate::reversi::coach::{Grade, Puzzle, PuzzleJob};
use crate::reversi::link::ROUTE;
use crate::reversi::reducer::{Action, Game, Options};
use crate::reversi::route::{Challenge, Solved, Study};
use crate::reversi::rules::{Colour, Seat, Square};
use crate::settings::use_language;

#[derive(PartialEq, Properties)]
pub(super) struct PuzzlePageProps {
    pub challenge: Challenge,
}

#[component]
pub(super) fn PuzzlePage(PuzzlePageProps { challenge }: &PuzzlePageProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let thought = use_job(Some(PuzzleJob(challenge.source())));
    if let Some(puzzle) = thought.answer.as_ref().and_then(|puzzles| puzzles.first()) {
        return html! { <Attempt challenge={challenge.clone()} puzzle={puzzle.clone()} /> };
    }
    if thought.running {
        return wrap("main", "sheet dead-end", say("p", "muted", text.working()));
    }
    let way_on = link("button primary", format!("#/{ROUTE}"), words.play_anyway().into());
    let cause = if thought.failed { words.worker_failed() } else { text.no_puzzle() };
    dead_end(&text.challenge(challenge), cause, way_on)
}

#[derive(PartialEq, Properties)]
struct AttemptProps {
    challenge: Challenge,
    puzzle: Puzzle,
}

#[component]
fn Attempt(AttemptProps { challenge, puzzle }: &AttemptProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let solver = puzzle.position.turn().unwrap_or(Colour::BLACK);
    let game = use_game(&challenge.link(), || {
        let mut seats = vec![Seat::Computer(10); 2];
        seats[solver.index()] = Seat::Human;
        Game::new(Timeline::new(puzzle.position.clone()), seats)
    });
    let (options, _) = use_stored::<Options>();
    let computers_trouble = use_computer(&game, Opponent::Perfect);
    let position = game.position();
    let coach = use_coach(game.is_humans_turn().then(|| position.clone()));
    use_sounds(&game);

    let (outcome, won) = (position.outcome(), game.is_won_by_a_human());
    let (finished, stones) = (challenge.clone(), position.count(Square::Stone(solver)));
    use_change(outcome.is_some(), move |_, &over| {
        if over {
            record(&finished, won, stones);
        }
    });

    let restart = game.callback(|()| Action::Restart);
    let status = match &outcome {
        None => {
            let task = text.task(text.colour(solver), puzzle.winning_moves);
            let started = game.timeline().cursor() > 0;
            say("p", "reversi-turn", &if started { text.turn(&game) } else { task })
        }
        Some(outcome) => {
            let review =
                |label: &str| link("button", Study::of_game(&game).href(ROUTE), label.into());
            let next = link(
                "button primary",
                next(challenge).link().href(ROUTE),
                text.next_puzzle().into(),
            );
            let again = button(words.try_again(), restart.clone()).primary().into();
            let ways_on =
                if won { [review(words.review()), next] } else { [review(text.show_why()), again] };
            let parts = [
                say("h2", "", if won { text.solved() } else { text.missed() }),
                say("p", "", &text.outcome(outcome, position)),
                wrap("div", "actions", ways_on.into_iter().collect()),
            ];
            wrap("section", "result", parts.into_iter().collect())
        }
    };
    let mut tools = vec![tool("restart", words.restart(), restart)];
    if allows_help(challenge) {
        tools.extend([coach.hint, coach.scores]);
    }

    let record = Record::of(game.timeline());
    let board = html! {
        <Board position={position.clone()} last={game.timeline().played().last().copied()}
            playable={game.is_humans_turn()} markers={options.markers} notes={coach.notes}
            on_pick={game.callback(Action::Play)} />
    };
    let panel = [
        say("h2", "reversi-title", &text.challenge(challenge)),
        seat_cards(text, &game, Some(text.defence())),
        status,
        computers_trouble,
        toolbar(tools),
        coach.remarks,
        record.list(text),
        html! { <Menu game={(*game).clone()} link={challenge.link()} /> },
    ];
    html! {
        <GamePage class="reversi reversi-play" status={if outcome.is_some() { "over" } else { "playing" }} {board}
            announcement={coach.announcement.unwrap_or_else(|| record.announcement(text, &game))}>
            { for panel }
        </GamePage>
    }
}

fn record(challenge: &Challenge, won: bool, stones: usize) {
    if let Challenge::Daily(date) = *challenge {
        record_daily(ROUTE, date, won, stones as u32);
    } else if won && !challenge.is_among(&storage::entries()) {
        storage::append(&Solved(challenge.link().to_string()));
    }
}

/// A daily result is compared with other people's, so the coach waits until it is in.
fn allows_help(challenge: &Challenge) -> bool {
    let Challenge::Daily(date) = *challenge else { return true };
    let results = storage::entries::<DailyResult>();
    results.iter().any(|result| result.data.game == ROUTE && result.data.date == date)
}

fn next(challenge: &Challenge) -> Challenge {
    match *challenge {
        Challenge::Numbered(grade, number) => Challenge::Numbered(grade, number % u16::MAX + 1),
        Challenge::Daily(_) | Challenge::Own(_) => {
            Challenge::next(Grade::Medium, &storage::entries()).0
        }
    }
}
