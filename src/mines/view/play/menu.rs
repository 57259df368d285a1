//! What lies at the foot of the panel, and the dialog that holds it where there is only a bar.

use yew::prelude::*;

use crate::mines::view::dialogs::OpenDialog;
use crate::mines::view::text::Text;
use crate::settings::use_language;
use crate::widgets::{Button, Dialog, Menu, MenuItem};

#[derive(PartialEq, Properties)]
pub(super) struct MenuItemsProps {
    pub on_open: Callback<OpenDialog>,
    pub on_restart: Callback<()>,
}

#[component]
pub(super) fn MenuItems(MenuItemsProps { on_open, on_restart }: &MenuItemsProps) -> Html {
    let text = Text(use_language());
    let words = text.words();
    let open = |dialog| on_open.reform(move |_| dialog);
    html! {
        <>
            <MenuItem icon="list" label={words.games()} onclick={open(OpenDialog::Games)} />
            <MenuItem icon="chart" label={words.history()} onclick={open(OpenDialog::History)} />
            <MenuItem icon="import" label={text.boards()} onclick={open(OpenDialog::Boards)} />
            <MenuItem icon="options" label={text.options()} onclick={open(OpenDialog::Options)} />
            <MenuItem icon="restart" label={words.restart()} onclick={on_restart.reform(drop)} />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct MenuDialogProps {
    pub on_open: Callback<OpenDialog>,
    pub on_restart: Callback<()>,
    pub on_close: Callback<()>,
    /// What the bar leaves out of the game's summary.
    pub children: Html,
}

#[component]
pub(super) fn MenuDialog(props: &MenuDialogProps) -> Html {
    let MenuDialogProps { on_open, on_restart, on_close, children } = props;
    let text = Text(use_language());
    html! {
        <Dialog title={text.menu()} {on_close}>
            { children.clone() }
            <Button primary=true icon="plus" onclick={on_open.reform(|_| OpenDialog::NewGame)}>
                { text.words().new_game() }
            </Button>
            <Menu><MenuItems {on_open} {on_restart} /></Menu>
        </Dialog>
    }
}
