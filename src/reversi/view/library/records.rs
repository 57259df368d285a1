//! Opening records, and exporting the game on the board.

use yew::prelude::*;

use super::export::Export;
use super::import::{Import, record_href};
use crate::browser::location;
use crate::common::Params;
use crate::reversi::notation::{ExportJob, Labels};
use crate::reversi::opened_files::OpenedFiles;
use crate::reversi::reducer::Game;
use crate::reversi::view::text::Text;
use crate::settings::use_language;
use crate::widgets::{Dialog, Segments, filtered, use_tab_reducer};

#[derive(PartialEq, Properties)]
pub(super) struct RecordsDialogProps {
    pub game: Game,
    pub labels: Labels,
    pub back: Params,
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn RecordsDialog(props: &RecordsDialogProps) -> Html {
    let RecordsDialogProps { game, labels, back, on_close } = props;
    let text = Text(use_language());
    let is_exporting = use_state(|| false);
    // A file's list is still there after a look at one of its games.
    let (files, _) = use_tab_reducer::<OpenedFiles>();

    let first_match = files.matches().next().map(|record| record_href(record, back));
    let open = on_close.reform(|href: String| location::go(&href));
    let on_submit = filtered(&open, move |()| first_match.clone());
    let on_pick =
        use_callback(is_exporting.setter(), |tab, is_exporting| is_exporting.set(tab == 1));
    html! {
        <Dialog title={text.records()} {on_close} {on_submit}>
            <Segments label={text.records()} options={vec![text.import().into(), text.export().into()]}
                chosen={usize::from(*is_exporting)} {on_pick} />
            if *is_exporting {
                <Export job={ExportJob { game: game.timeline().clone(), labels: labels.clone() }} />
            } else {
                <Import back={back.clone()} on_follow={on_close} />
            }
        </Dialog>
    }
}
