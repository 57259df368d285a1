//! A game being played: the board, the panel and the dialogs.

use std::rc::Rc;

use yew::prelude::*;

use super::board::Board;
use super::boards::BoardsDialog;
use super::coach::{sight, use_coach};
use super::dealer::Dealer;
use super::effects::{rescue_focus, use_effects, use_f2};
use super::ending::Ending;
use super::history::HistoryDialog;
use super::look::{Accent, Overlay, faces};
use super::options::OptionsDialog;
use super::panel;

use super::text::Text;
use crate::browser::{self, clock};
use crate::common::Params;
use crate::mines::coach::Sight;
use crate::mines::gesture::Press;
use crate::mines::link::{Category, ROUTE, Setup};

use crate::mines::reducer::{Action, Click, Game, Options};
use crate::mines::rules::Status;
use crate::previous::controls::{say, set_to, tool, toolbar};
use crate::previous::{GamePage, lazy, use_change, use_game, use_stored};
use crate::settings::use_language;

#[derive(PartialEq, Properties)]
pub(super) struct PlayProps {
    pub link: Params,
    /// The link's own game, for when none is saved.
    pub setup: Setup,
    /// Whether the odds show from the start.
    pub odds: bool,
    pub on_analyse: Callback<Sight>,
}

#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    Options,
    History,
    Boards,
}

#[component]
pub(super) fn Play(props: &PlayProps) -> Html {
    let text = Text(use_language());
    let words = text.words();
    let game = use_game(&props.link, || Game::new(&props.setup));
    let (options, on_options) = use_stored::<Options>();
    let flag_mode = use_state(|| false);
    let sheet = use_state(|| None);
    let overlay = use_state_eq(Overlay::default);
    let status = game.status();

    let (current, link, setup) = (game.clone(), props.link.clone(), props.setup.clone());
    let start = Callback::from(move |category: Category| {
        let next = Setup::Random(category);
        let link = if next == setup { link.clone() } else { category.to_link() };
        current.start(ROUTE, &link, Game::new(&next));
    });
    let category = match props.setup {
        Setup::Random(category) if !props.link.is_empty() => category,
        _ => game.category(),
    };
    let new_game = start.reform(move |()| category);
    use_f2(new_game.clone());

    let records = use_effects(&game);
    let show = overlay.setter();
    let on_overlay = Callback::from(move |overlay| show.set(overlay));
    let coach = use_coach(
        text,
        sight(&game),
        props.odds,
        on_overlay.clone(),
        game.callback(|()| Action::Helped),
    );
    use_change((status, overlay.spoken.clone()), |_, _| {
        rescue_focus();
    });

    let mut looks = overlay.draw(&faces(game.position()));
    let start_cell = game.start_cell();
    if let Some(cell) = start_cell.filter(|&cell| looks.size().contains(cell)) {
        looks[cell].accent = Some(Accent::Start);
    }
    let announcement = overlay
        .spoken
        .clone()
        .unwrap_or_else(|| panel::announcement(text, &game, &looks, &overlay.verdict));
    let on_press = game.callback(move |Press { intent, cell }| {
        Action::Click(
            Click { intent, cell, questions: options.questions, seed: browser::seed() },
            clock::now(),
        )
    });
    let (restart, coach_keys) = (new_game.clone(), coach.on_letter.clone());
    let on_letter =
        move |letter| if letter == 'n' { restart.emit(()) } else { coach_keys.emit(letter) };
    let board = html! {
        <Board looks={Rc::new(looks)} spotlight={overlay.spotlight().or(start_cell)} flag_mode={*flag_mode}
            on_press={(status == Status::Playing).then_some(on_press)} {on_letter} />
    };

    let top = if status == Status::Playing {
        let [hint, odds] = coach.tools;
        let flags =
            tool("flag", text.flag_mode(), set_to(&flag_mode, !*flag_mode)).pressed(*flag_mode);
        let dealer =
            |order| lazy!(extras, Dealer { game: game.clone(), order, on_start: start.clone() });
        html! {
            <>
                { panel::counters(text, &game, records) }
                { toolbar(vec![flags, hint, odds]) }
                { coach.panel }
                { game.order().map(dealer) }
                { panel::prompt(text, &game).map(|prompt| say("p", "mines-prompt", &prompt)) }
            </>
        }
    } else {
        lazy!(
            extras,
            Ending {
                game: game.clone(),
                best_time: records.best_time,
                on_again: new_game.clone(),
                on_overlay
            }
        )
    };

    let show = |next| set_to(&sheet, next);
    let tools = toolbar(vec![
        tool("restart", words.new_game(), new_game),
        tool("chart", words.history(), show(Some(Sheet::History))),
        tool("import", text.boards(), show(Some(Sheet::Boards))),
        tool("options", words.options(), show(Some(Sheet::Options))),
    ]);
    let on_close = show(None);
    let dialog = sheet.map(|sheet| match sheet {
        Sheet::Options => lazy!(
            extras,
            OptionsDialog { category, options, on_options, on_start: start, on_close }
        ),
        Sheet::History => lazy!(extras, HistoryDialog { category: game.category(), on_close }),
        Sheet::Boards => lazy!(
            extras,
            BoardsDialog { game: game.clone(), on_analyse: &props.on_analyse, on_close }
        ),
    });
    let status = match status {
        Status::Playing => "playing",
        Status::Won => "won",
        Status::Lost => "lost",
    };
    html! {
        <GamePage class={ROUTE} {status} {board} {announcement}>
            { top }
            { tools }
            { dialog }
        </GamePage>
    }
}
