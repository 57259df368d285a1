//! Where the editor gets a board from: a kept board, a preset, or a pasted array.

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use crate::browser::storage;
use crate::common::stored::Entry;
use crate::reversi::editor::{Draft, Kept};
use crate::reversi::notation::ImportJob;
use crate::reversi::rules::Preset;
use crate::reversi::view::library::Faults;
use crate::reversi::view::setup::{BoardChoice, BoardChoices};
use crate::reversi::view::text::Text;
use crate::saving::{SavingText, use_log};
use crate::settings::use_language;
use crate::widgets::{Dialog, IconButton, ImportBox, JobStatus, Upload, use_job, use_notices};

#[derive(PartialEq, Properties)]
pub(super) struct OpenBoardDialogProps {
    /// A board that has no seats of its own takes this one's.
    pub draft: Rc<Draft>,
    pub on_open: Callback<Draft>,
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn OpenBoardDialog(props: &OpenBoardDialogProps) -> Html {
    let OpenBoardDialogProps { draft, on_open, on_close } = props;
    let text = Text(use_language());
    let kept = use_log::<Kept>();
    let pasted = use_state(|| None::<ImportJob>);
    let job = use_job((*pasted).clone());

    let on_open = on_open.clone();
    let open = on_close.reform(move |board| on_open.emit(board));
    let record = job.answer.as_ref().and_then(|found| found.records.first());
    use_effect_with(record.map(|record| record.timeline().position().clone()), {
        let (open, draft) = (open.clone(), draft.clone());
        move |position| {
            if let Some(position) = position {
                open.emit(draft.seated_at(position.clone()));
            }
        }
    });
    let on_upload = move |upload: Upload| pasted.set(Some(ImportJob(vec![upload.bytes.into()])));
    let open_preset = |preset: Preset| {
        let draft = draft.clone();
        open.reform(move |()| draft.seated_at(preset.position()))
    };
    html! {
        <Dialog title={text.open_board()} {on_close}>
            <ImportBox label={text.paste_array()} placeholder="[[-2, -1, -1],\n [-1,  0,  1]]" limit=1 {on_upload} />
            <JobStatus status={job.status.clone()} />
            if let Some(found) = &job.answer {
                <Faults faults={found.faults.clone()} />
            }
            <h3>{ text.boards() }</h3>
            <BoardChoices>
                for entry in kept.iter().rev() {
                    <KeptBoard key={entry.at} entry={entry.clone()} on_open={&open} />
                }
                for preset in Preset::ALL {
                    <BoardChoice name={text.preset(preset)} start={preset.position()} on_pick={open_preset(preset)} />
                }
            </BoardChoices>
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
struct KeptBoardProps {
    entry: Entry<Kept>,
    on_open: Callback<Draft>,
}

#[component]
fn KeptBoard(KeptBoardProps { entry, on_open }: &KeptBoardProps) -> Html {
    let language = use_language();
    let (text, saving) = (Text(language), SavingText(language));
    let notices = use_notices();
    let Kept(board) = &entry.data;
    let name = text.kept_name(board).to_owned();
    let on_pick = {
        let board = board.clone();
        on_open.reform(move |()| board.clone())
    };
    let delete = {
        let (entry, message) = (entry.clone(), saving.deleted(&name));
        move |_| {
            storage::discard::<Kept>(entry.at);
            let entry = entry.clone();
            let bring_back = Callback::from(move |()| storage::restore(&entry));
            notices.offer(message.clone(), saving.bring_back(), bring_back);
        }
    };
    let style = css!(
        r#"
        & { display: grid; grid-template: 1fr auto / 100%; }
        && > .icon-only { width: 100%; min-height: 2rem; color: var(--muted); }
        "#
    );
    html! {
        <div class={style}>
            <BoardChoice name={name.clone()} start={board.game.position().clone()} {on_pick} />
            <IconButton icon="trash" label={text.delete_board(&name)} onclick={delete} />
        </div>
    }
}
