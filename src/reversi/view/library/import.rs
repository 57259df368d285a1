//! Pasted or picked records. One game opens at once, and more are kept as a database.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::databases::{Databases, keep};
use super::shelf::use_shelf;
use crate::browser::location;
use crate::common::Params;
use crate::reversi::explorer::shelf::{Action, Shelved};
use crate::reversi::explorer::{Imported, Step};
use crate::reversi::letter::Letter;
use crate::reversi::link::ROUTE;
use crate::reversi::notation::{Fault, SIZE_LIMIT};
use crate::reversi::study::with_way_back;
use crate::reversi::view::text::Text;
use crate::settings::use_language;
use crate::widgets::{
    Alert, ImportBox, JobStatus, Muted, Progress, Upload, WorkerStatus, use_job, use_notices,
};

/// A file of nothing but bad games would otherwise fill the dialog with their faults.
const FAULTS_SHOWN: usize = 5;

#[derive(PartialEq, Properties)]
pub(super) struct ImportProps {
    pub back: Params,
    /// The player is on the way to one of the games.
    pub on_follow: Callback<()>,
}

#[component]
pub(super) fn Import(ImportProps { back, on_follow }: &ImportProps) -> Html {
    let text = Text(use_language());
    let notices = use_notices();
    let shelf = use_shelf(true);
    let job = use_job(shelf.job());
    use_effect_with(job.answer.clone().filter(|_| !job.running), {
        let (dispatch, back, on_follow) = (shelf.dispatch.clone(), back.clone(), on_follow.clone());
        move |step: &Option<Rc<Step>>| {
            let Some(step) = step.clone() else { return };
            spawn_local(async move {
                let Step::Done(imported) = &*step else { return };
                let Imported { key, database, faults, .. } = imported;
                let mut list = None;
                if let Some(link) = imported.only_game() {
                    location::go(&with_way_back(link, &back).href(ROUTE));
                    on_follow.emit(());
                } else if database.len() > 0 {
                    let is_stored = keep(key, imported.text_to_keep(), &notices, text).await;
                    list = Some(Shelved {
                        key: key.clone(),
                        database: Some(database.clone()),
                        is_stored,
                    });
                }
                dispatch.emit(Action::Read(list, faults.clone()));
            });
        }
    });
    use_effect_with(shelf.dispatch.clone(), |dispatch| {
        let dispatch = dispatch.clone();
        move || dispatch.emit(Action::Leave)
    });

    let on_uploads = shelf.dispatch.reform(|uploads: Vec<Upload>| {
        Action::Open(uploads.into_iter().map(|it| (it.name, it.bytes.into())).collect())
    });
    let on_paste = Callback::from({
        let (on_uploads, on_follow) = (on_uploads.clone(), on_follow.clone());
        move |upload: Upload| match Letter::pasted(&String::from_utf8_lossy(&upload.bytes)) {
            Some(link) => {
                location::go(&link.href(ROUTE));
                on_follow.emit(());
            }
            None => on_uploads.emit(vec![upload]),
        }
    });
    let progress = match job.answer.as_deref() {
        Some(&Step::Reading(count)) => text.read_so_far(text.games(count)),
        _ => text.reading().to_owned(),
    };
    html! {
        <>
            <ImportBox label={text.paste_record()} placeholder="f5d6c3…" limit={(SIZE_LIMIT >> 20) as u32}
                on_upload={on_paste} on_several={on_uploads} />
            if job.status != WorkerStatus::Fine {
                <JobStatus status={job.status} />
            } else if shelf.job().is_some() {
                <Muted>{ progress }</Muted>
                <Progress label={text.reading()} />
            } else if shelf.is_loading {
                <Muted>{ progress }</Muted>
            }
            if shelf.job().is_none() {
                <Faults faults={shelf.faults.clone()} />
                <Databases shelf={shelf.clone()} back={back.clone()} {on_follow} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub(in crate::reversi::view) struct FaultsProps {
    pub faults: Vec<Fault>,
}

/// The first few faults, and the last, which may be where the file was cut off.
#[component]
pub(in crate::reversi::view) fn Faults(FaultsProps { faults }: &FaultsProps) -> Html {
    let text = Text(use_language());
    let (first, later) = faults.split_at(faults.len().min(FAULTS_SHOWN));
    html! {
        if !faults.is_empty() {
            <Alert>
                for fault in first {
                    <p>{ text.fault(fault) }</p>
                }
                if let Some((last, skipped)) = later.split_last() {
                    if !skipped.is_empty() {
                        <p>{ text.more_faults(skipped.len()) }</p>
                    }
                    <p>{ text.fault(last) }</p>
                }
            </Alert>
        }
    }
}
