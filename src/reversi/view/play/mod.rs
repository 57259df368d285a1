//! The page on which a game or a puzzle is played. They differ only in their seats and their goal.

mod clocks;
mod effects;
mod friends;
mod moves;
mod result;
mod summary;
mod tools;
mod warning;

use stylist::{StyleSource, css};
use yew::prelude::*;

pub(super) use self::clocks::ClockFace;
use self::clocks::{Facing, use_clock};
use self::effects::{use_help_mark, use_solved_log, use_sounds};
use self::friends::{Arrival, Send};
use self::moves::Moves;
use self::result::GameResult;
use self::summary::{Summary, TurnLine};
use self::tools::Tools;
use self::warning::{Warning, use_checker};
use super::board::Board;
use super::coach::{CoachRemarks, use_coach};
use super::computer::use_computer;
use super::library::MenuItems;
use super::new_game::NewGameDialog;
use super::text::Text;
use crate::common::Params;
use crate::reversi::letter::Letter;
use crate::reversi::link::{self, ROUTE};
use crate::reversi::reducer::{Action, Game, Options};
use crate::reversi::rules::Seat;
use crate::reversi::study::labels_of;
use crate::saving::{SavedGames, use_game_as, use_stored};
use crate::settings::use_language;
use crate::widgets::{Alert, GamePage, JobStatus, LinkButton, MenuItem, Muted, Words, set_to};

#[derive(Clone, Copy, PartialEq)]
enum OpenDialog {
    NewGame,
    Games,
}

#[derive(PartialEq, Properties)]
pub(super) struct PlayPageProps {
    pub link: Params,
    /// The link's own game, for when none is saved.
    pub fresh: Game,
    /// The link has come from a friend.
    #[prop_or_default]
    pub letter: Option<Letter>,
}

#[component]
pub(super) fn PlayPage(props: &PlayPageProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let game =
        use_game_as(&props.link, props.letter.as_ref().map(|it| it.id), || props.fresh.clone());
    let (options, _) = use_stored::<Options>();
    let dialog = use_state(|| None::<OpenDialog>);
    let position = game.position();

    let computer = use_computer(&game);
    let checker = use_checker(&game, options.warnings);
    let coach = use_coach(game.can_be_advised().then(|| position.clone()));
    use_help_mark(&game, coach.is_advising());
    use_solved_log(&game);
    use_sounds(&game);
    use_clock(&game);

    let on_pick = use_memo(options.warnings, |&is_checked| {
        game.callback(if is_checked { Action::PlayChecked } else { Action::Play })
    });
    let on_close = set_to(&dialog, None);
    let on_start = on_close.reform({
        let game = game.clone();
        move |next: Game| game.start(&link::write(&next), next)
    });
    let on_restart = Callback::from({
        let game = game.clone();
        move |()| match link::of_next_try(&game) {
            Some(link) => game.start(&link, game.next_try()),
            None if game.has_friends() => {
                game.start(&link::write(&game.next_try()), game.next_try())
            }
            None => game.restart(game.next_try()),
        }
    });

    let legal = game.playable_cells();
    let announcement = (checker.announcement(text, &game).or_else(|| coach.announcement(text)))
        .unwrap_or_else(|| text.announcement(&game, &legal));
    let overlay = checker.overlay.clone().or_else(|| coach.overlay()).unwrap_or_default();
    let is_advising = coach.is_advising();
    let is_faced = game.seats() == [Seat::Human; 2] && !options.one_sided;
    let shared = Letter::about(&game, game.id()).map_or_else(|| link::share(&game), |it| it.link());
    html! {
        <GamePage class={classes!("reversi-play", style(), is_faced.then_some("faced"), checker.is_warning.then_some("warned"))}
            status={if game.is_over() { "over" } else { "playing" }} {announcement}
            board={html! {
                <Board squares={position.board().clone()} colours={position.colours()} {legal}
                    last={game.played().last().map(|last| last.cell)} markers={options.markers}
                    {overlay} on_pick={&*on_pick} />
            }}
            summary={html! {
                <>
                    if is_faced {
                        <Facing game={game.clone()} />
                    }
                    <Summary game={game.clone()} />
                </>
            }}
            tools={html! { <Tools game={game.clone()} coach={coach.clone()} on_restart={&on_restart} /> }}
            result={game.is_over().then(|| html! {
                <GameResult game={game.clone()} on_start={&on_start} on_restart={&on_restart} />
            })}
            coach={html! {
                <>
                    // On a phone, a reason needs this line's room.
                    if !game.is_over() && !checker.is_warning && !coach.asked.hint {
                        <TurnLine game={game.clone()} is_stuck={computer.status.is_stuck()} />
                    }
                    if game.has_friends() && !game.is_over() {
                        <Send game={game.clone()} />
                    }
                    if let Some(letter) = &props.letter {
                        <Arrival game={game.clone()} letter={letter.clone()} />
                    }
                    // The coach and the computer wait for the same download, so only one says so.
                    if checker.is_warning {
                        <Warning game={game.clone()} checker={checker.clone()} />
                    } else if is_advising {
                        <CoachRemarks coach={coach.clone()} has_last={!game.played().is_empty()} />
                    } else {
                        <JobStatus status={computer.status.clone().or(checker.status.clone())} />
                    }
                    if checker.has_failed {
                        <Muted>{ text.not_checked() }</Muted>
                    }
                    if computer.weights_missing {
                        <Alert>{ text.weights_missing() }</Alert>
                    }
                </>
            }}
            on_new_game={set_to::<_, ()>(&dialog, Some(OpenDialog::NewGame))}
            menu={html! {
                <>
                    <MenuItem icon="list" label={words.games()} onclick={set_to(&dialog, Some(OpenDialog::Games))} />
                    <MenuItems game={(*game).clone()} link={shared} on_share={game.callback(|()| Action::Sent)} labels={labels_of(&game)}
                        back={way_back(&game.href())} on_help={game.callback(|()| Action::Help)}
                        on_start={&on_start} />
                </>
            }}>
            if let Some(review) = game.review() {
                <LinkButton quiet=true icon="back" href={review.href(ROUTE)}>{ text.back_to_review() }</LinkButton>
            }
            <Moves game={game.clone()} />
            if *dialog == Some(OpenDialog::NewGame) {
                <NewGameDialog game={(*game).clone()} on_start={&on_start} on_close={&on_close} />
            } else if *dialog == Some(OpenDialog::Games) {
                <SavedGames<Game> game={game.clone()} on_close={&on_close} />
            }
        </GamePage>
    }
}

/// Room for a reason on a phone. When it is turned, the panel takes the width that the board leaves.
/// A warning has buttons too, and takes the room of the count of stones.
fn style() -> StyleSource {
    css!(
        r#"
        @media (max-height: 30rem) {
            && { --panel-width: clamp(min(17.5rem, 43vw), 100vw - var(--height) - 3.5rem, 24rem); }
            &.warned > .panel > .reversi-scores { display: none; }
        }
        @media (min-width: 37rem) and (orientation: portrait) {
            &&.faced { --table-height: clamp(17.25rem, 100svh - 30rem, 100vw - 1rem); padding-top: 4.5rem; }
        }
        @media (orientation: portrait) and (max-height: 50rem) {
            &.warned > .panel > .reversi-scores { display: none; }
        }
        "#
    )
}

/// The parameters of a game's address, which a review or the editor returns to.
fn way_back(href: &str) -> Params {
    Params::parse(href.split_once('?').map_or("", |(_, query)| query))
}
