//! Opening a board or a replay from elsewhere, and passing this board on.

mod found;

use std::rc::Rc;

use yew::prelude::*;

use self::found::{FoundBoard, FoundReplay};
use super::exports::BoardExports;
use crate::mines::coach::Sight;
use crate::mines::notation::{ImportJob, Imported, MAX_MEGABYTES};
use crate::mines::reducer::{Game, KnownBoard};
use crate::mines::view::summary::Prompt;
use crate::mines::view::text::Text;
use crate::saving::GameHandle;
use crate::settings::use_language;
use crate::widgets::{Alert, Dialog, ImportBox, JobStatus, Upload, use_job};

/// What the player has chosen to do with an import.
#[derive(Clone, PartialEq)]
pub(in crate::mines::view) enum Import {
    /// Play it, perhaps with the odds on.
    Board { board: KnownBoard, odds: bool },
    /// Study it.
    Position(Sight),
}

#[derive(PartialEq, Properties)]
pub(in crate::mines::view) struct BoardsProps {
    pub game: GameHandle<Game>,
    pub on_import: Callback<Import>,
    pub on_close: Callback<()>,
}

#[component]
pub(in crate::mines::view) fn BoardsDialog(props: &BoardsProps) -> Html {
    let text = Text(use_language());
    let on_close = props.on_close.clone();
    let on_import = props.on_import.reform(move |import| {
        on_close.emit(());
        import
    });
    html! {
        <Dialog title={text.boards()} on_close={&props.on_close}>
            <h3>{ text.another_board() }</h3>
            <BoardImport {on_import} />
            <h3>{ text.this_board() }</h3>
            <BoardExports game={props.game.clone()} />
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
struct BoardImportProps {
    on_import: Callback<Import>,
}

#[component]
fn BoardImport(BoardImportProps { on_import }: &BoardImportProps) -> Html {
    let text = Text(use_language());
    let upload = use_state(|| None);
    let job = use_job((*upload).clone().map(ImportJob));
    let on_upload = move |file: Upload| upload.set(Some(file.bytes));
    // A position leaves nothing to choose, so it opens as soon as it is read.
    let on_position = on_import.reform(Import::Position);
    use_effect_with(job.answer.clone(), move |answer| {
        if let Some(Ok(Imported::Position(position))) = answer.as_deref() {
            on_position.emit(position.clone());
        }
    });

    let found = match job.answer.as_deref() {
        Some(Ok(Imported::Board { layout, start, no_guess })) => {
            match KnownBoard::new(Rc::new(layout.clone()), *start) {
                Ok(board) => html! { <FoundBoard {board} no_guess={*no_guess} {on_import} /> },
                Err(error) => {
                    html! { <Alert>{ text.cannot_open(text.field_error(error)) }</Alert> }
                }
            }
        }
        Some(Ok(Imported::Replay { replay, no_guess })) => html! {
            <FoundReplay replay={Rc::new(replay.clone())} no_guess={*no_guess} {on_import} />
        },
        Some(Err(error)) => html! { <Alert>{ text.cannot_open(text.read_error(error)) }</Alert> },
        None if job.running && !job.status.is_stuck() => html! {
            <Prompt text={text.thinking()} delayed=true />
        },
        Some(Ok(Imported::Position(_))) | None => Html::default(),
    };
    html! {
        <>
            <ImportBox label={text.formats()} placeholder={"..*..\n*....\n...*."}
                limit={MAX_MEGABYTES as u32} {on_upload} />
            { found }
            <JobStatus status={job.status} />
        </>
    }
}
