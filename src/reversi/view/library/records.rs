//! Opening records and analyses, and exporting the game on the board.

use yew::prelude::*;

use super::analyses::Analyses;
use super::export::Export;
use super::import::Import;
use crate::common::Params;
use crate::reversi::notation::ExportJob;
use crate::reversi::view::text::Text;
use crate::settings::use_language;
use crate::widgets::{Dialog, Segments};

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Import,
    Export,
    Analyses,
}

const TABS: [Tab; 3] = [Tab::Import, Tab::Export, Tab::Analyses];

#[derive(PartialEq, Properties)]
pub(super) struct RecordsDialogProps {
    pub export: ExportJob,
    pub back: Params,
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn RecordsDialog(props: &RecordsDialogProps) -> Html {
    let RecordsDialogProps { export, back, on_close } = props;
    let text = Text(use_language());
    let tab = use_state(|| Tab::Import);
    let on_pick = use_callback(tab.setter(), |index: usize, tab| tab.set(TABS[index]));
    let names = [text.import(), text.export(), text.analyses()];
    html! {
        <Dialog title={text.records()} {on_close} on_submit={Callback::noop()}>
            <Segments label={text.records()} options={names.map(AttrValue::from).to_vec()}
                chosen={*tab as usize} {on_pick} />
            if *tab == Tab::Analyses {
                <Analyses back={back.clone()} on_follow={on_close} />
            } else if *tab == Tab::Export {
                <Export job={export.clone()} />
            } else {
                <Import back={back.clone()} on_follow={on_close} />
            }
        </Dialog>
    }
}
