//! The dialogs of the play page.

mod boards;
mod exports;
mod history;
mod new_game;
mod options;

pub(super) use self::boards::{BoardsDialog, Import};
pub(super) use self::history::HistoryDialog;
pub(super) use self::new_game::NewGameDialog;
pub(super) use self::options::OptionsDialog;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum OpenDialog {
    /// What a phone has no room for beside a large board.
    Menu,
    NewGame,
    Games,
    History,
    Boards,
    Options,
}
