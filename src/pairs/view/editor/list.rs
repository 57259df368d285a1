//! A list that is typed, pasted or picked as a file. The worker reads it again on each change.

use std::rc::Rc;

use stylist::css;
use wasm_bindgen::JsCast;
use web_sys::ClipboardEvent;
use yew::prelude::*;

use crate::common::plain_text::DecodeJob;
use crate::pairs::deck::{BadFile, MAX_FILE_MEBIBYTES, OwnDeck};
use crate::pairs::notation::{ImportJob, List, MAX_BYTES, Options, is_text};
use crate::pairs::view::text::Text;
use crate::settings::use_language;
use crate::widgets::{
    Actions, Alert, Button, ImportBox, JobStatus, Muted, TextArea, Upload, Words, WorkerStatus,
    filtered, use_change, use_job,
};

/// A text box with more bytes than this takes the browser long to lay out.
const LONGEST_SHOWN: usize = 30_000;

/// What the worker has made of a list.
#[derive(Clone, PartialEq)]
pub(super) struct ReadList {
    /// The last answer stays on show while the next is worked out, so that nothing jumps.
    pub shown: Rc<List>,
    is_current: bool,
    status: WorkerStatus,
}

impl ReadList {
    /// The pairs of the text as it stands now, once it has been read.
    pub fn pairs(&self) -> Option<&str> {
        self.is_current.then_some(&self.shown.pairs)
    }
}

#[hook]
pub(super) fn use_list(typed: &Rc<str>, options: &Options) -> ReadList {
    // A Mac may spell é or が as two characters, which would read the same and yet differ.
    let composed = use_memo(typed.clone(), |typed| {
        Rc::<str>::from(String::from(js_sys::JsString::from(&**typed).normalize("NFC")))
    });
    let job = use_job((!typed.is_empty()).then(|| ImportJob((*composed).clone(), options.clone())));
    let answer = if typed.is_empty() { Some(Rc::default()) } else { job.answer };
    let last = use_state(Rc::<List>::default);
    use_change(answer.clone(), {
        let last = last.setter();
        move |_, answer| answer.iter().for_each(|answer| last.set(answer.clone()))
    });
    ReadList {
        is_current: answer.is_some(),
        shown: answer.unwrap_or_else(|| (*last).clone()),
        status: job.status,
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct ListFieldsProps {
    pub typed: Rc<str>,
    pub list: ReadList,
    pub on_input: Callback<String>,
    /// Another list takes this one's place.
    pub on_list: Callback<String>,
    pub on_deck: Callback<OwnDeck>,
}

#[component]
pub(super) fn ListFields(props: &ListFieldsProps) -> Html {
    let text = Text(use_language());
    let file = use_list_file(&props.on_list, &props.on_deck);
    let onpaste = filtered(&props.on_list, |event: Event| {
        let pasted =
            event.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text").ok()?;
        (pasted.len() > LONGEST_SHOWN).then(|| event.prevent_default())?;
        Some(pasted)
    });
    let style = css!(
        r#"
        & { display: grid; grid-template-columns: 100%; gap: var(--space-2); }
        label > span { font-size: 0.875rem; }
        label textarea { height: 5.5rem; white-space: pre; }
        .actions > .muted { flex: 1 1 9rem; }
        "#
    );
    html! {
        <div class={style} {onpaste}>
            if props.typed.len() > LONGEST_SHOWN {
                <Actions>
                    <Muted>{ text.long_list(props.typed.len().div_ceil(1_024)) }</Muted>
                    <Button onclick={props.on_list.reform(|_| String::new())}>{ text.clear_list() }</Button>
                </Actions>
            } else {
                <TextArea label={text.list_label()} value={props.typed.clone()} placeholder={text.list_example()} on_input={&props.on_input} />
            }
            <ImportBox limit={MAX_FILE_MEBIBYTES} on_upload={file.on_upload} />
            <JobStatus status={file.status.or(props.list.status.clone())} />
            if let Some(refusal) = file.refusal {
                <Alert>{ refusal }</Alert>
            }
        </div>
    }
}

struct ListFile {
    on_upload: Callback<Upload>,
    status: WorkerStatus,
    refusal: Option<String>,
}

/// A file is a deck, or else a list, which the worker turns into text.
#[hook]
fn use_list_file(on_list: &Callback<String>, on_deck: &Callback<OwnDeck>) -> ListFile {
    let text = Text(use_language());
    let refusal = use_state(|| None::<String>);
    let undecoded = use_state(|| None::<(String, Rc<[u8]>)>);
    let decoding = use_job(undecoded.as_ref().map(|(_, bytes)| DecodeJob(bytes.clone())));
    use_change(decoding.answer, {
        let (on_list, refusal, undecoded) = (on_list.clone(), refusal.setter(), undecoded.clone());
        move |_, decoded| {
            let (Some(list), Some((name, _))) = (decoded, &*undecoded) else { return };
            match list.trim() {
                "" => refusal.set(Some(text.empty_file(name))),
                _ if is_text(list) => on_list.emit(list.to_string()),
                _ => refusal.set(Some(text.not_a_list(name))),
            }
            undecoded.set(None);
        }
    });
    let (on_deck, refuse) = (on_deck.clone(), refusal.setter());
    let on_upload = Callback::from(move |Upload { name, bytes }| {
        refuse.set(None);
        match OwnDeck::from_file(&bytes) {
            Ok(deck) => on_deck.emit(deck),
            Err(BadFile::NotADeck) if bytes.len() > MAX_BYTES => {
                refuse.set(Some(Words(text.0).file_too_large(name, MAX_BYTES >> 20)));
            }
            Err(BadFile::NotADeck) => undecoded.set(Some((name, bytes.into()))),
            Err(cause) => refuse.set(Some(text.bad_file(&name, cause))),
        }
    });
    ListFile { on_upload, status: decoding.status, refusal: (*refusal).clone() }
}
