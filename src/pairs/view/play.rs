//! The page of a game: it holds the state, and hands parts of it to the board and the panel.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::artwork::Artwork;
use super::board::Board;
use super::content::{ImagesAlert, use_deck_content};
use super::effects::{use_sounds, use_timers};
use super::history::HistoryDialog;
use super::new_game::NewGameDialog;
use super::result::GameResult;
use super::review::{ReviewPanel, use_review};
use super::scoreboard::{Scoreboard, player_colours};
use super::text::Text;
use crate::browser::{clock, seed};
use crate::common::Params;
use crate::pairs::deck::Deck;
use crate::pairs::history::Played;
use crate::pairs::link::{self, ROUTE};
use crate::pairs::reducer::{Action, Game};
use crate::pairs::replay::Overlay;
use crate::saving::{SavedGames, use_game, use_log};
use crate::settings::use_language;
use crate::widgets::{GamePage, MenuItem, Stepper, Words, set_to, use_notices};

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
    let notices = use_notices();
    let game = use_game(&props.link, || props.fresh.clone());
    let content = use_deck_content(&game);
    let history = use_log::<Played>();
    let review = use_review(&game);
    let dialog = use_state(|| None::<OpenDialog>);
    use_timers(&game);
    use_sounds(&game);

    // A card whose props are equal is not drawn again, so its callback has to stay the same one.
    let on_turned = use_memo((), |()| game.callback(|ticket| Action::Turned(ticket, clock::now())));
    let on_pick = game.callback(|card| Action::Click(card, clock::now()));
    let on_restart = {
        let (game, list) = (game.clone(), content.list.clone());
        Callback::from(move |()| {
            let next = game.restarted_from(list.as_deref(), seed());
            // A finished daily stays where its link leads.
            if next.daily_date() == game.daily_date() {
                game.restart(next);
            } else {
                game.start(&link::write(next.setup()), next);
            }
        })
    };
    let on_close = set_to(&dialog, None);

    let artworks = Artwork::of_cards(&game, content.images(), text);
    let (sides, overlay, announcement) = match &review.replay {
        Some(replay) => (replay.sides(), replay.overlay(), text.replayed_turn(replay, &artworks)),
        None => (game.sides(), Overlay::default(), text.announcement(&game, &artworks)),
    };
    let board = html! {
        <Board
            deal_id={game.deal_id()}
            {sides}
            {artworks}
            {overlay}
            seats={game.setup().seats.clone()}
            is_wordy={matches!(game.setup().deck, Deck::Words(_))}
            is_playable={game.is_humans_turn()}
            awaited={game.awaited().filter(|_| !game.is_following())}
            {on_pick}
            on_turned={&*on_turned}
        />
    };
    let summary = (review.replay.is_none())
        .then(|| html! { <Scoreboard game={game.clone()} history={history.clone()} /> });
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
            if let Some(link) = link::share(&game, content.list.as_deref()) {
                <MenuItem icon="link" label={words.share()} onclick={move |_| notices.share(&link.href(ROUTE))} />
            }
            <MenuItem icon="restart" label={words.restart()} onclick={on_restart.reform(drop)} />
        </>
    };

    html! {
        <GamePage
            class={classes!(page_style(), player_colours())}
            status={if game.is_over() { "over" } else { "playing" }}
            on_new_game={set_to::<_, ()>(&dialog, Some(OpenDialog::NewGame))}
            {announcement} {board} {summary} {tools} {result} {menu}
        >
            <ImagesAlert content={content.clone()} />
            if *dialog == Some(OpenDialog::NewGame) {
                <NewGameDialog game={game.clone()} {content} on_close={&on_close} />
            } else if *dialog == Some(OpenDialog::Games) {
                <SavedGames<Game> game={game.clone()} on_close={&on_close} />
            } else if *dialog == Some(OpenDialog::History) {
                <HistoryDialog {history} cards={game.table().size().area()} on_close={&on_close} />
            }
        </GamePage>
    }
}

/// On a tall screen, the cloth takes the height that is left.
fn page_style() -> StyleSource {
    css!(
        r#"
        & {
            --extra: calc(var(--seats, 0rem) + var(--result, 0rem) + var(--alert, 0rem));
            --table-height: min(100svh - 16.5rem - var(--extra), 160vw);
        }
        &[data-status="over"] { --result: 12.5rem; }
        &:has(.pairs-seats) { --seats: 3.75rem; }
        &:has(.pairs-seats > :nth-child(3)) { --seats: 7.25rem; }
        &[data-status="over"]:has(.pairs-seats) { --result: 7rem; }
        &:has(.panel > .alert) { --alert: 7rem; }
        &:has(.wide) { --aspect: 1.7; }
        "#
    )
}
