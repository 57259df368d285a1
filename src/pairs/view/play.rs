//! The page of a game: it holds the state, and hands parts of it to the board and the panel.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::artwork::Artwork;
use super::board::Board;
use super::content::{ImagesAlert, use_deck_content};
use super::effects::{use_sounds, use_taps, use_timers};
use super::history::HistoryDialog;
use super::layout::Layout;
use super::learning::{use_learning, with_due};
use super::new_game::NewGameDialog;
use super::race_result::RaceResult;
use super::result::GameResult;
use super::review::{ReviewPanel, use_review};
use super::scoreboard::{Scoreboard, player_colours};
use super::sharing::{DeckBar, ShareItem};
use super::speech::{MissingVoices, use_speech};
use super::text::Text;
use crate::browser::{clock, seed};
use crate::common::Params;
use crate::pairs::challenge::Score;
use crate::pairs::deck::Deck;
use crate::pairs::history::Played;
use crate::pairs::link;
use crate::pairs::reducer::{Action, Game, Setup, Turn};
use crate::pairs::replay::Overlay;
use crate::saving::{SavedGames, use_game, use_log};
use crate::settings::use_language;
use crate::widgets::challenge::Target;
use crate::widgets::{GamePage, MenuItem, Stepper, Words, set_to};

#[derive(PartialEq, Properties)]
pub(super) struct PlayProps {
    pub link: Params,
    /// The link's own game, for when it has led to none yet.
    pub fresh: Game,
}

#[derive(Clone, Copy, PartialEq)]
enum OpenDialog {
    NewGame,
    Games,
    History,
}

#[component]
pub(super) fn Play(props: &PlayProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let game = use_game(&props.link, || props.fresh.clone());
    let content = use_deck_content(&game);
    let history = use_log::<Played>();
    let review = use_review(&game);
    let dialog = use_state(|| None::<OpenDialog>);
    let room = use_state_eq(|| None);
    use_timers(&game);
    use_sounds(&game);
    use_speech(&game);
    use_learning(&game);

    // A card whose props are equal is not drawn again, so its callback has to stay the same one.
    let on_turned = use_memo((), |()| game.callback(|ticket| Action::Turned(ticket, clock::now())));
    let on_pick = use_taps(&game);
    let on_restart = {
        let (game, list) = (game.clone(), content.list.clone());
        Callback::from(move |()| {
            let next = with_due(|due| game.restarted_from(list.as_deref(), due, seed()));
            // A finished daily stays where its link leads.
            if next.daily_date() == game.daily_date() {
                game.restart(next);
            } else {
                game.start(&link::write(next.setup()), next);
            }
        })
    };
    let on_deal = {
        let game = game.clone();
        Callback::from(move |setup: Setup| {
            game.start(&link::write(&setup), with_due(|due| Game::deal_due(setup, due, seed())));
        })
    };
    let on_room = use_callback(room.setter(), |measured, room| room.set(measured));
    let on_close = set_to(&dialog, None);

    let setup = game.setup();
    let artworks = Artwork::of_cards(&game, content.images(), text);
    let (sides, overlay, announcement) = match &review.replay {
        Some(replay) => (replay.sides(), replay.overlay(), text.replayed_turn(replay, &artworks)),
        None => (game.sides(), Overlay::default(), text.announcement(&game, &artworks)),
    };
    let board = html! {
        <Board
            deal_id={game.deal_id()}
            {sides}
            artworks={artworks.clone()}
            {overlay}
            players={text.seat_names(&game)}
            is_face_up={setup.face_up}
            is_wrong={matches!(game.turn(), Turn::Missed(_))}
            is_playable={game.is_humans_turn()}
            awaited={game.awaited().filter(|_| !game.is_following())}
            {on_pick}
            {on_room}
            on_turned={&*on_turned}
        />
    };
    let (is_own, is_wordy) = (!matches!(setup.deck, Deck::Theme(_)), !game.texts().is_empty());
    let summary = html! {
        <>
            if let Some(room) = room.filter(|_| is_wordy) {
                <Layout game={game.clone()} setup={game.whole_setup(content.list.as_deref())} {artworks} {room} on_deal={&on_deal} />
            }
            if is_own {
                <DeckBar game={game.clone()} content={content.clone()} />
            }
            if review.replay.is_none() {
                <Scoreboard game={game.clone()} history={history.clone()} />
            }
        </>
    };
    let tools = review.replay.as_ref().map(|replay| {
        html! {
            <Stepper cursor={replay.cursor()} length={replay.length()}
                on_seek={&review.on_seek} on_close={&review.on_close} />
        }
    });
    let result = game.is_over().then(|| match &review.replay {
        Some(replay) => html! {
            <ReviewPanel replay={replay.clone()} sentence={announcement.clone()}
                on_seek={&review.on_seek} on_close={&review.on_close} />
        },
        None if setup.face_up => html! {
            <RaceResult game={game.clone()} content={content.clone()} on_deal={&on_deal} on_play_again={&on_restart} />
        },
        None => html! {
            <GameResult game={game.clone()} history={history.clone()}
                on_review={&review.on_open} on_play_again={&on_restart} />
        },
    });
    let open = |which| set_to::<_, MouseEvent>(&dialog, Some(which));
    let menu = html! {
        <>
            <MenuItem icon="list" label={words.games()} onclick={open(OpenDialog::Games)} />
            <MenuItem icon="chart" label={words.history()} onclick={open(OpenDialog::History)} />
            <ShareItem game={game.clone()} content={content.clone()} />
            <MenuItem icon="restart" label={words.restart()} onclick={on_restart.reform(drop)} />
        </>
    };

    html! {
        <GamePage
            class={classes!(page_style(), player_colours(), is_own.then_some("own"), is_wordy.then_some("with-words"), game.target().map(|_| "challenged"), format!("seats-{}", setup.seats.len()))}
            status={if game.is_over() { "over" } else { "playing" }}
            on_new_game={set_to::<_, ()>(&dialog, Some(OpenDialog::NewGame))}
            {announcement} {board} {summary} {tools} {result} {menu}
        >
            if let Some(target) = game.target().filter(|_| !game.is_over()) {
                <Target<Score> target={target.clone()} retry={game.is_retry()} />
            }
            <ImagesAlert content={content.clone()} />
            if !setup.voices.is_silent() {
                <MissingVoices voices={setup.voices.clone()} />
            }
            if *dialog == Some(OpenDialog::NewGame) {
                <NewGameDialog game={game.clone()} {content} {on_deal} on_close={&on_close} />
            } else if *dialog == Some(OpenDialog::Games) {
                <SavedGames<Game> game={game.clone()} on_close={&on_close} />
            } else if *dialog == Some(OpenDialog::History) {
                <HistoryDialog {history} cards={game.table().size().area()} on_close={&on_close} />
            }
        </GamePage>
    }
}

/// On a tall screen, the cloth takes the height that is left during play. It keeps that height
/// when the game ends, so the result comes right below it.
fn page_style() -> StyleSource {
    css!(
        r#"
        & {
            --extra: calc(var(--seats, 0rem) + var(--deck, 0rem) + var(--alert, 0rem) + var(--target, 0rem));
            --table-height: min(100svh - 16.5rem - var(--extra), 160vw);
        }
        &.seats-2 { --seats: 3.75rem; }
        &.seats-3, &.seats-4 { --seats: 7.25rem; }
        &.challenged { --target: 4.25rem; }
        .result > h2, .pairs-turn { overflow-wrap: anywhere; }
        &.own { --deck: 2.75rem; }
        &:has(.panel > .alert) { --alert: 7rem; }
        &:has(.wide), &.with-words { --aspect: 1.7; }
        @media not all and (min-aspect-ratio: 6 / 5) and (min-width: 34rem) {
            & > .panel > .result, & > .panel > .stepper { order: -1; }
            .result > .figures + .muted { order: 1; }
        }
        "#
    )
}
