//! The way to take a replay to another program.

use std::rc::Rc;

use yew::prelude::*;

use super::text::Text;
use crate::browser::files;
use crate::mines::notation::write_evf;
use crate::mines::replay::Replay;
use crate::settings::use_language;
use crate::widgets::MenuItem;

#[derive(PartialEq, Properties)]
pub(super) struct ExportReplayProps {
    pub replay: Rc<Replay>,
}

#[component]
pub(super) fn ExportReplay(ExportReplayProps { replay }: &ExportReplayProps) -> Html {
    let text = Text(use_language());
    let replay = replay.clone();
    let onclick = move |_| files::download("minesweeper.evf", &write_evf(&replay));
    html! { <MenuItem icon="export" label={text.export_evf()} {onclick} /> }
}
