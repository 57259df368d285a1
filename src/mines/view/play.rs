//! A game being played: the board, the panel and the dialogs.

use std::rc::Rc;

use yew::prelude::*;

use super::board::Board;
use super::boards::{BoardsDialog, share_board};
use super::coach::{sight, use_coach};
use super::dealer::use_dealer;
use super::effects::{rescue_focus, use_effects, use_f2};
use super::history::HistoryDialog;
use super::look::{Accent, faces};
use super::options::OptionsDialog;
use super::panel;
use super::review::{review, review_job};
use super::text::Text;
use crate::browser::{self, clock};
use crate::common::Params;
use crate::mines::coach::Sight;
use crate::mines::gesture::Press;
use crate::mines::link::{Category, ROUTE, Setup};

use crate::mines::reducer::{Action, Click, Game, Options};
use crate::mines::rules::Status;
use crate::settings::use_language;
use crate::widgets::controls::{button, say, set_to, tool, toolbar};
use crate::widgets::{GamePage, use_change, use_game, use_job, use_stored};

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
    let (options, set_options) = use_stored::<Options>();
    let flag_mode = use_state(|| false);
    let sheet = use_state(|| None);
    let reviewed_click = use_state_eq(|| None);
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
    let dealing = use_dealer(text, &game, &start);
    let coach = use_coach(text, sight(&game), props.odds);
    let judged = use_job(review_job(&game));
    let (helped, end_review) = (game.clone(), reviewed_click.setter());
    use_effect_with((coach.is_helping, status), move |&(is_helping, _)| {
        end_review.set(None);
        if is_helping {
            helped.dispatch(Action::Helped);
        }
    });

    let go_to = reviewed_click.setter();
    let go_to = Callback::from(move |click| go_to.set(click));
    let judged = judged.answer.as_deref();
    let verdict = judged
        .and_then(|judged| judged.verdict)
        .map(|verdict| text.verdict(verdict))
        .unwrap_or_default();
    let reviewed = judged
        .zip(*reviewed_click)
        .and_then(|(judged, click)| review(text, &game, judged, click, &go_to));
    let (shown, remarks) = match &reviewed {
        Some((position, remarks)) => (position, remarks),
        None => (game.position(), &coach.remarks),
    };
    let mut looks = remarks.draw(&faces(shown), coach.risks());
    let start_cell = game.start_cell();
    if let Some(cell) = start_cell {
        looks[cell].accent = Some(Accent::Start);
    }
    let announcement = remarks
        .spoken
        .clone()
        .unwrap_or_else(|| panel::announcement(text, &game, &looks, &verdict));

    use_change((status, reviewed.is_some(), remarks.spoken.clone()), |_, _| {
        rescue_focus();
    });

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
        <Board looks={Rc::new(looks)} spotlight={remarks.spotlight().or(start_cell)} flag_mode={*flag_mode}
            on_press={(status == Status::Playing).then_some(on_press)} {on_letter} />
    };

    let mut blocks = remarks.panel.clone();
    let is_reviewing = reviewed.is_some();
    if status == Status::Playing {
        let (is_on, [hint, odds]) = (*flag_mode, coach.tools);
        let flags = tool("flag", text.flag_mode(), set_to(&flag_mode, !is_on)).pressed(is_on);
        blocks.insert(0, panel::counters(text, &game, records));
        blocks.insert(1, toolbar(vec![flags, hint, odds]));
        blocks.extend(
            dealing.or_else(|| Some(say("p", "mines-prompt", &panel::prompt(text, &game)?))),
        );
    } else if !is_reviewing {
        let first = if status == Status::Lost { usize::MAX } else { 0 };
        let shared = game.clone();
        let buttons = vec![
            button(words.review(), go_to.reform(move |()| Some(first))).enabled(judged.is_some()),
            match status {
                Status::Lost => {
                    button(words.undo(), game.callback(|()| Action::Undo(clock::now())))
                }
                _ => button(words.share(), Callback::from(move |()| share_board(&shared))),
            },
            button(text.retry(), game.callback(|()| Action::Retry)),
            button(words.play_again(), new_game.clone()).primary(),
        ];
        blocks.push(panel::result(text, &game, records, &verdict, buttons));
    }

    let show = |next| set_to(&sheet, next);
    let tools = toolbar(vec![
        tool("restart", words.new_game(), new_game),
        tool("chart", words.history(), show(Some(Sheet::History))),
        tool("import", text.boards(), show(Some(Sheet::Boards))),
        tool("options", words.options(), show(Some(Sheet::Options))),
    ]);
    let on_close = show(None);
    let dialog = sheet.map(|sheet| match sheet {
        Sheet::Options => html! { <OptionsDialog {category} {options} on_options={set_options} on_start={start} {on_close} /> },
        Sheet::History => html! { <HistoryDialog category={game.category()} {on_close} /> },
        Sheet::Boards => html! { <BoardsDialog game={game.clone()} on_analyse={&props.on_analyse} {on_close} /> },
    });
    let status = match status {
        Status::Playing => "playing",
        Status::Won => "won",
        Status::Lost => "lost",
    };
    html! {
        <GamePage class={ROUTE} {status} {board} {announcement}>
            { Html::from_iter(blocks) }
            { tools }
            { dialog }
        </GamePage>
    }
}
