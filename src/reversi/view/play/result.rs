//! The end of a game or a puzzle, and what to do next.

use yew::prelude::*;

use super::friends::Send;
use super::way_back;
use crate::browser::storage::Local;
use crate::common::Params;
use crate::common::saves::{Progress, Saves};
use crate::common::stored::Stored;
use crate::reversi::coach::{PuzzleJob, Source};
use crate::reversi::history::{Finished, Suggestion};
use crate::reversi::link::ROUTE;
use crate::reversi::puzzles::Solved;
use crate::reversi::reducer::{Challenge, Game};
use crate::reversi::study::StudiedGame;
use crate::reversi::view::suggestion::LevelSuggestion;
use crate::reversi::view::text::Text;
use crate::saving::{GameHandle, use_log, use_storage_changes};
use crate::settings::use_language;
use crate::widgets::{Button, LinkButton, ResultPanel, Words, use_job};

#[derive(PartialEq, Properties)]
pub(super) struct GameResultProps {
    pub game: GameHandle<Game>,
    pub on_start: Callback<Game>,
    pub on_restart: Callback<()>,
}

#[component]
pub(super) fn GameResult(GameResultProps { game, on_start, on_restart }: &GameResultProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let outcome = text.ending_of(game).unwrap_or_default();
    let review = StudiedGame::of_game(game).with("back", way_back(&game.href()).to_string());
    let restart = on_restart.reform(drop);
    match game.challenge() {
        None => html! {
            <ResultPanel title={outcome} actions={html! {
                <>
                    <LinkButton href={review.href(ROUTE)}>{ words.review() }</LinkButton>
                    if !game.needs_sending() {
                        <Button primary=true onclick={restart}>{ words.play_again() }</Button>
                    }
                </>
            }}>
                if game.has_friends() {
                    <Send game={game.clone()} />
                }
                <Streak game={game.clone()} {on_start} />
            </ResultPanel>
        },
        Some(challenge) if game.is_solved() => html! {
            <ResultPanel title={text.solved()} actions={html! {
                <>
                    <LinkButton href={review.href(ROUTE)}>{ words.review() }</LinkButton>
                    <NextPuzzle after={challenge.clone()} />
                </>
            }}>
                <p>{ outcome }</p>
            </ResultPanel>
        },
        Some(_) => html! {
            <ResultPanel title={text.missed()} actions={html! {
                <>
                    <ShowWhy game={game.clone()} {review} />
                    <Button primary=true onclick={restart}>{ words.try_again() }</Button>
                </>
            }}>
                <p>{ outcome }</p>
            </ResultPanel>
        },
    }
}

#[derive(PartialEq, Properties)]
struct StreakProps {
    game: GameHandle<Game>,
    on_start: Callback<Game>,
}

/// Offers another level, if this game's result made a streak.
#[component]
fn Streak(StreakProps { game, on_start }: &StreakProps) -> Html {
    let history = use_log::<Finished>();
    let up_to_this_game = history.position_of(game.id()).map(|last| &history[..=last]);
    html! {
        if let Some(suggestion) = up_to_this_game.and_then(|history| Suggestion::made_by(game, history)) {
            <LevelSuggestion {suggestion} game={(**game).clone()} {on_start} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct ShowWhyProps {
    game: GameHandle<Game>,
    review: Params,
}

/// Opens the review of a lost puzzle at the move that lost it. Until the solver has found that
/// move, the review picks its own.
#[component]
fn ShowWhy(ShowWhyProps { game, review }: &ShowWhyProps) -> Html {
    let text = Text(use_language());
    let job = use_job(Some(PuzzleJob(Source::Attempt(game.timeline().clone()))));
    let slip = job.answer.as_ref().and_then(|found| found.first());
    let at = slip.and_then(|slip| game.timeline().positions().position(|it| it == slip.position));
    let link = at.map_or(review.clone(), |at| review.clone().with("at", at.to_string()));
    html! { <LinkButton href={link.href(ROUTE)}>{ text.show_why() }</LinkButton> }
}

#[derive(PartialEq, Properties)]
struct NextPuzzleProps {
    after: Challenge,
}

#[component]
fn NextPuzzle(props: &NextPuzzleProps) -> Html {
    let text = Text(use_language());
    let changes = use_storage_changes(Game::KEY);
    let saves = use_memo(changes, |_| Saves::of::<Game>(&Local).all());
    let is_begun =
        |link: &Params| saves.iter().any(|it| it.is_from(link) && it.progress() != Progress::Fresh);
    let next = props.after.successor(&use_log::<Solved>(), is_begun);
    html! { <LinkButton primary=true href={next.link().href(ROUTE)}>{ text.next_puzzle() }</LinkButton> }
}
