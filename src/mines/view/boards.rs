//! Sharing and exporting this board, and opening one from elsewhere.

use std::rc::Rc;

use yew::prelude::*;

use super::text::Text;
use crate::browser::{files, location};
use crate::common::{Cell, Params};
use crate::mines::coach::Sight;
use crate::mines::link::{Category, KnownBoard, ROUTE};
use crate::mines::notation::{ImportJob, Imported, MAX_MEGABYTES, write_mbf, write_text};
use crate::mines::reducer::{Action, Game, Source};
use crate::mines::rules::Layout;
use crate::previous::controls::{actions, alert, button, figures, say, wrap};
use crate::previous::{Dialog, GameHandle, ImportBox, Upload, copy, share, use_job};
use crate::settings::use_language;

#[derive(PartialEq, Properties)]
pub(super) struct BoardsProps {
    pub game: GameHandle<Game>,
    pub on_analyse: Callback<Sight>,
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn BoardsDialog(props: &BoardsProps) -> Html {
    let text = Text(use_language());
    let upload = use_state(|| None);
    let import = use_job((*upload).clone().map(ImportJob));
    let on_upload = Callback::from(move |file: Upload| upload.set(Some(file.bytes)));
    let position = match import.answer.as_deref() {
        Some(Ok(Imported::Position(position))) => Some(position.clone()),
        _ => None,
    };
    let on_analyse = props.on_analyse.clone();
    use_effect_with(position, move |position| {
        position.iter().for_each(|position| on_analyse.emit(position.clone()))
    });

    let found = match import.answer.as_deref() {
        Some(Ok(Imported::Board { layout, start, no_guess })) => {
            Some(imported(text, layout, *start, *no_guess, &props.on_close))
        }
        Some(Err(error)) => Some(alert(&text.cannot_open(text.read_error(error)))),
        _ if import.failed => Some(alert(text.words().worker_failed())),
        _ => import.running.then(|| say("p", "mines-prompt slow", text.thinking())),
    };
    html! {
        <Dialog title={text.boards()} on_close={&props.on_close}>
            { say("h3", "", text.another_board()) }
            <ImportBox label={text.formats()} placeholder={"..*..\n*....\n...*."} limit={MAX_MEGABYTES as u32} {on_upload} />
            { found }
            { say("h3", "", text.this_board()) }
            { exports(text, &props.game) }
        </Dialog>
    }
}

/// Copies a link to the game's board. A daily board's link is its date, which spoils nothing.
pub(super) fn share_board(game: &Game) {
    let link = match game.source() {
        Source::Daily(date) => Some(Params::default().with("daily", date)),
        _ => game.board().map(|board| board.to_link()),
    };
    link.inspect(|link| share(&link.href(ROUTE)));
}

fn exports(text: Text, game: &GameHandle<Game>) -> Html {
    let Some(layout) = game.position().layout() else {
        return say("p", "muted", text.no_mines_yet());
    };
    let export = |label, write: fn(&Game, &Layout)| {
        let (game, layout) = (game.clone(), layout.clone());
        button(
            label,
            Callback::from(move |()| {
                write(&game, &layout);
                game.dispatch(Action::Helped);
            }),
        )
    };
    let buttons = actions(vec![
        export(text.copy_link(), |game, _| share_board(game)),
        export(text.copy_text(), |_, layout| copy(write_text(layout))),
        export(text.save_text(), |_, layout| {
            files::download("minesweeper.txt", write_text(layout).as_bytes())
        }),
        export(text.save_mbf(), |_, layout| files::download("minesweeper.mbf", &write_mbf(layout))),
    ]);
    let warning =
        (game.is_under_way() && !game.is_helped()).then(|| say("p", "muted", text.export_spoils()));
    wrap("div", "mines-exports", std::iter::once(buttons).chain(warning).collect())
}

/// The board opens as a link, so the game in progress is kept.
fn imported(
    text: Text,
    layout: &Layout,
    start: Option<Cell>,
    no_guess: bool,
    on_close: &Callback<()>,
) -> Html {
    let board = match KnownBoard::new(Rc::new(layout.clone()), start) {
        Ok(board) => board,
        Err(error) => return alert(&text.cannot_open(text.field_error(error))),
    };
    let clearing = layout.clearing();
    let open = |label, link: Params| {
        button(label, on_close.reform(move |()| location::go(&link.href(ROUTE))))
    };
    let content = [
        say("h3", "", &text.category(Category { field: board.field(), no_guess })),
        figures(vec![
            ("3BV", clearing.bbbv.to_string().into()),
            (text.openings(), clearing.openings.to_string().into()),
        ]),
        actions(vec![
            open(text.analyse(), board.to_link().with("odds", "1")),
            open(text.play(), board.to_link()).primary(),
        ]),
    ];
    html! { <div class="box" role="status">{ for content }</div> }
}
