//! The page on which a game is played, and on which it ends.

mod arrangement;
mod menu;
mod tools;

use std::rc::Rc;

use yew::prelude::*;

use self::arrangement::{Arrangement, use_arrangement, use_prompt_or_toast};
use self::menu::{MenuDialog, MenuItems};
use self::tools::Tools;
use super::board::{Board, use_turn, use_viewport};
use super::coach::{CoachAdvice, use_coach};
use super::dialogs::{
    BoardsDialog, HistoryDialog, Import, NewGameDialog, OpenDialog, OptionsDialog,
};
use super::no_guess::NoGuessProgress;
use super::result::GameResult;
use super::status_name;
use super::summary::{Counters, Prompt, Standing};
use super::text::Text;
use crate::browser::{self, clock, location};
use crate::common::Params;
use crate::mines::challenge::Ending;
use crate::mines::coach::{Review, Sight};
use crate::mines::gesture::Press;
use crate::mines::history::{Finished, Summary};
use crate::mines::link::ROUTE;
use crate::mines::look::faces;
use crate::mines::reducer::{Action, Category, Click, Game, KnownBoard, Options, Setup};
use crate::mines::rules::Status;
use crate::saving::{GameHandle, SavedGames, start_game, use_log, use_stored};
use crate::settings::use_language;
use crate::widgets::challenge::Target;
use crate::widgets::{GamePage, JobState, set_to};

#[derive(PartialEq, Properties)]
pub(super) struct PlayPageProps {
    pub game: GameHandle<Game>,
    /// The link that the page was opened by.
    pub link: Params,
    /// Whether the odds show from the start.
    pub odds: bool,
    pub flag_mode: bool,
    pub on_flag_mode: Callback<bool>,
    /// The coach's judgement of a finished game.
    pub judged: JobState<Review>,
    pub on_start: Callback<Category>,
    pub on_review: Callback<()>,
    pub on_replay: Callback<()>,
    /// Where the pointer is, as [`Board`] reports it.
    pub on_point: Callback<[f64; 2]>,
    pub on_analyse: Callback<Sight>,
}

#[component]
pub(super) fn PlayPage(props: &PlayPageProps) -> Html {
    let PlayPageProps { game, judged, on_start, on_review, on_replay, .. } = props;
    let text = Text(use_language());
    let (options, on_options) = use_stored::<Options>();
    let flag_mode = props.flag_mode;
    let dialog = use_state(|| None);
    let (category, is_playing) = (game.category(), game.status() == Status::Playing);
    let size = category.field.size();
    let (arrangement, turn, viewport) = (use_arrangement(size), use_turn(size), use_viewport());

    let history = use_log::<Finished>();
    let records = use_memo((history.clone(), category), |(log, kind)| Summary::of(log, *kind));

    let coach = use_coach(game.sight(), props.odds);
    let on_helped = game.callback(|()| Action::Helped);
    use_effect_with((coach.is_helping(), game.id()), move |&(is_helping, _)| {
        if is_helping {
            on_helped.emit(());
        }
    });

    // A hint has its own words for a mark that is in the way.
    let blocked = text.blocked_click(game, turn).filter(|_| !coach.warns());
    let blocked = use_prompt_or_toast(arrangement, game.last_click().map(|it| it.number), blocked);
    let verdict = judged.answer.as_ref().and_then(|review| review.verdict);
    let announcement = text.announcement(game, coach.hint.as_ref(), blocked.clone(), verdict, turn);
    let on_press = game.callback(move |Press { intent, cell }| {
        let click = Click { intent, cell, questions: options.questions, seed: browser::seed() };
        Action::Click(click, clock::now())
    });
    let on_close: Callback<()> = set_to(&dialog, None);
    let on_restart = on_close.reform({
        let game = game.clone();
        move |()| game.restart(game.restarted())
    });
    let on_import = Callback::from({
        let (game, link) = (game.clone(), props.link.clone());
        let (on_odds, on_analyse) = (coach.on_odds.clone(), props.on_analyse.clone());
        move |import| match import {
            Import::Board { board, odds } => {
                play_board(&game, &link, board, odds);
                on_odds.emit(odds);
            }
            Import::Position(position) => on_analyse.emit(position),
        }
    });
    let on_open = use_callback(dialog.setter(), |next, dialog| dialog.set(Some(next)));

    let board = html! {
        <Board faces={Rc::new(faces(game.position()))}
            overlay={Rc::new(coach.overlay().with_start(game))}
            viewport={&viewport} zoom_buttons={arrangement == Arrangement::Panel}
            on_press={is_playing.then_some(on_press)} on_point={&props.on_point} {flag_mode} {options} />
    };
    let (mines_left, time) = (game.position().mines_left(), game.time());
    let counters = html! {
        <Counters caption={text.caption(game)} {mines_left} {time} best_time={records.best_time} />
    };
    let summary = (is_playing && arrangement == Arrangement::Panel).then(|| counters.clone());
    let tools = html! {
        <Tools {arrangement} {is_playing} {mines_left} {time} {viewport} coach={&coach} {flag_mode}
            on_flag_mode={&props.on_flag_mode} on_menu={on_open.reform(|()| OpenDialog::Menu)} />
    };
    let result = (!is_playing).then(|| {
        html! {
            <GameResult game={game.clone()} history={history.clone()} {verdict}
                worker={judged.status.clone()} {on_review} {on_replay}
                on_play_again={on_start.reform(move |()| category)} />
        }
    });
    let has_foot = arrangement != Arrangement::BarOnly;
    let on_new_game = has_foot.then(|| on_open.reform(|()| OpenDialog::NewGame));
    let menu =
        has_foot.then(|| html! { <MenuItems on_open={&on_open} on_restart={&on_restart} /> });
    html! {
        <GamePage class={arrangement.class(size)} status={status_name(game.status())}
            {announcement} {board} {summary} {tools} {result} {on_new_game} {menu}
            coach={html! { <CoachAdvice {coach} /> }}>
            if let Some(target) = game.target().filter(|_| is_playing) {
                <Target<Ending> target={target.clone()} retry={game.is_retry()} />
            }
            if let Some(ticket) = game.ticket() {
                <NoGuessProgress game={game.clone()} {ticket} {on_start} />
            } else if let Some(prompt) = blocked.or_else(|| text.prompt(game, turn)) {
                <Prompt text={prompt} />
            }
            if is_playing && arrangement == Arrangement::Bar {
                <Standing caption={text.caption(game)} best_time={records.best_time} />
            }
            if *dialog == Some(OpenDialog::Menu) {
                <MenuDialog {on_open} {on_restart} {on_close}>{ counters }</MenuDialog>
            } else if *dialog == Some(OpenDialog::NewGame) {
                <NewGameDialog {category} {options} {on_options} {on_start} {on_close} />
            } else if *dialog == Some(OpenDialog::Options) {
                <OptionsDialog {options} {on_options} {on_close} />
            } else if *dialog == Some(OpenDialog::Games) {
                <SavedGames<Game> game={game.clone()} {on_close} />
            } else if *dialog == Some(OpenDialog::History) {
                <HistoryDialog entries={history} {category} {on_close} />
            } else if *dialog == Some(OpenDialog::Boards) {
                <BoardsDialog game={game.clone()} {on_import} {on_close} />
            }
        </GamePage>
    }
}

/// Starts a new game on an imported board, under the board's own link.
fn play_board(current: &GameHandle<Game>, here: &Params, board: KnownBoard, odds: bool) {
    let link = board.to_link();
    let game = Game::new(&Setup::Known(board));
    if link == *here {
        return current.restart(game);
    }
    start_game(&link, &game);
    if odds {
        location::replace(&link.with("odds", "1").href(ROUTE));
    }
}
