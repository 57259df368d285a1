//! The dialogs of the play page.

mod boards;
mod exports;
mod history;
mod new_game;

pub(super) use self::boards::{BoardsDialog, Import};
pub(super) use self::history::HistoryDialog;
pub(super) use self::new_game::NewGameDialog;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum OpenDialog {
    NewGame,
    Games,
    History,
    Boards,
}
