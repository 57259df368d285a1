//! Reading an exported file, showing what it would change, and changing it.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::preview::Preview;
use super::text::Text;
use super::{formats, read_all, read_storage, write_all};
use crate::browser::clock;
use crate::browser::database::Unavailable;
use crate::common::backup::{Backup, Merge, Refusal};
use crate::common::plain_text::DecodeJob;
use crate::saving::SavingText;
use crate::settings::use_language;
use crate::shell::storage_watch::owner;
use crate::widgets::{Alert, ImportBox, JobStatus, Upload, set_to, use_job, use_notices};

/// The largest file that is imported, in mebibytes.
const LIMIT: u32 = 256;

#[derive(Clone)]
enum Step {
    Idle,
    Reading { name: String, job: DecodeJob },
    Refused { name: String, refusal: Rc<Refusal> },
    Offered { file: Rc<Backup>, merge: Rc<Merge> },
    NoRoom,
}

#[derive(PartialEq, Properties)]
pub(super) struct ImportProps {
    pub on_import: Callback<()>,
}

#[component]
pub(super) fn Import(props: &ImportProps) -> Html {
    let text = Text(use_language());
    let notices = use_notices();
    let step = use_state(|| Step::Idle);

    let (name, job) = match &*step {
        Step::Reading { name, job } => (name.clone(), Some(job.clone())),
        _ => (String::new(), None),
    };
    let decoding = use_job(job);
    let go = step.setter();
    use_effect_with(decoding.answer.clone(), move |decoded| {
        if let Some(decoded) = decoded.clone() {
            spawn_local(async move { go.set(offer(name, &decoded).await) });
        }
    });

    let go = step.setter();
    let on_upload =
        move |Upload { name, bytes }| go.set(Step::Reading { name, job: DecodeJob(bytes.into()) });
    let (go, on_import) = (step.setter(), props.on_import.clone());
    let accept = Callback::from(move |file: Rc<Backup>| {
        let (go, notices, on_import) = (go.clone(), notices.clone(), on_import.clone());
        go.set(Step::Idle);
        spawn_local(async move {
            match import(&file).await {
                Ok(()) => notices.toast(text.imported().to_owned()),
                Err(Unavailable) => go.set(Step::NoRoom),
            }
            on_import.emit(());
        });
    });

    html! {
        <>
            <ImportBox limit={LIMIT} {on_upload} />
            { match (*step).clone() {
                Step::Idle => Html::default(),
                Step::Reading { .. } => html! { <JobStatus status={decoding.status} /> },
                Step::Refused { name, refusal } => html! { <Refused {name} {refusal} /> },
                Step::NoRoom => html! { <Alert>{ text.no_room() }</Alert> },
                Step::Offered { file, merge } => html! {
                    <Preview {merge} on_accept={accept.reform(move |()| file.clone())}
                        on_close={set_to(&step, Step::Idle)} />
                },
            } }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct RefusedProps {
    name: String,
    refusal: Rc<Refusal>,
}

#[component]
fn Refused(RefusedProps { name, refusal }: &RefusedProps) -> Html {
    let text = Text(use_language());
    let (cause, detail) = match &**refusal {
        Refusal::NotABackup => (text.not_a_backup().to_owned(), None),
        Refusal::Damaged(damage) => SavingText(text.0).damage(name, damage),
        Refusal::Item(key, damage) => {
            let (cause, detail) = SavingText(text.0).damage(key, damage);
            (text.bad_item(owner(text.0, key), cause), detail.or_else(|| Some(key.clone())))
        }
    };
    html! { <Alert detail={detail.map(AttrValue::from)}>{ text.refused(name, cause) }</Alert> }
}

async fn offer(name: String, text: &str) -> Step {
    match Backup::read(text, &formats()) {
        Err(refusal) => Step::Refused { name, refusal: Rc::new(refusal) },
        Ok(file) => match plan(&file).await {
            Ok(merge) => Step::Offered { file: Rc::new(file), merge: Rc::new(merge) },
            Err(Unavailable) => Step::NoRoom,
        },
    }
}

/// A file with no decks or replays can be imported without the database.
async fn plan(file: &Backup) -> Result<Merge, Unavailable> {
    let (here, database) = read_all().await;
    if !file.database.is_empty() {
        database?;
    }
    Ok(Merge::plan(&here, file, &formats(), clock::timestamp()))
}

async fn import(file: &Backup) -> Result<(), Unavailable> {
    let storage = || {
        let here = Backup { storage: read_storage(), database: Vec::new() };
        Merge::plan(&here, file, &formats(), clock::timestamp()).changes.storage
    };
    write_all(&plan(file).await?.changes.database, storage).await.map(drop)
}
