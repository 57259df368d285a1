//! The fields for a list of pairs, which the worker reads again as it is typed.

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use crate::common::plain_text::DecodeJob;
use crate::pairs::deck::rows;
use crate::pairs::notation::{ImportJob, List, MAX_BYTES, is_text};
use crate::pairs::view::text::Text;
use crate::settings::use_language;
use crate::widgets::{
    Alert, ImportBox, JobStatus, TextArea, Upload, WorkerStatus, use_change, use_job,
};

const PREVIEWED_PAIRS: usize = 3;

/// What the worker has made of a list.
#[derive(Clone, PartialEq)]
pub(super) struct ReadList {
    /// The last answer stays on show while the next is worked out, so that nothing jumps.
    shown: Rc<List>,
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
pub(super) fn use_list(typed: &str) -> ReadList {
    // A Mac may spell é or が as two characters, which would read the same and yet differ.
    let composed = String::from(js_sys::JsString::from(typed).normalize("NFC"));
    let job = use_job((!typed.is_empty()).then(|| ImportJob(composed.into_bytes())));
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
    pub typed: AttrValue,
    pub list: ReadList,
    pub on_input: Callback<String>,
}

#[component]
pub(super) fn ListFields(props: &ListFieldsProps) -> Html {
    let text = Text(use_language());
    // The last file's name and bytes. It stays here while it is decoded, and if it is no text.
    let upload = use_state(|| None::<(String, Rc<[u8]>)>);
    let decoding = use_job(upload.as_ref().map(|(_, bytes)| DecodeJob(bytes.clone())));
    let on_input = {
        let upload = upload.setter();
        props.on_input.reform(move |typed: String| {
            upload.set(None);
            typed
        })
    };
    use_change(decoding.answer.clone(), {
        let on_input = on_input.clone();
        move |_, file| {
            if let Some(file) = file.as_deref().filter(|file| is_text(file)) {
                on_input.emit(file.clone());
            }
        }
    });
    let is_refused = decoding.answer.as_deref().is_some_and(|file| !is_text(file));
    let refused = upload.as_ref().filter(|_| is_refused).map(|(name, _)| text.not_a_list(name));
    let on_upload = move |Upload { name, bytes }| upload.set(Some((name, bytes.into())));

    let list = &props.list.shown;
    let warnings: Vec<String> = (refused.into_iter())
        .chain(list.warnings.iter().map(|warning| text.warning(warning)))
        .chain((list.more_warnings > 0).then(|| text.more_warnings(list.more_warnings)))
        .collect();
    let style = css!(
        r#"
        & { display: grid; grid-template-columns: 100%; gap: var(--space-2); }
        label > span, .alert { font-size: 0.875rem; }
        textarea { white-space: pre; }
        .pairs-preview li { display: flex; gap: var(--space-1); margin-top: var(--space-1); }
        .pairs-preview span {
            flex: 1; padding: var(--space-1) var(--space-2); border-radius: var(--space-2);
            background: var(--sunken); font-size: var(--small); overflow-wrap: anywhere;
        }
        "#
    );
    html! {
        <div class={style}>
            <TextArea label={text.list_label()} value={&props.typed} placeholder={text.list_example()} {on_input} />
            <ImportBox limit={(MAX_BYTES >> 20) as u32} {on_upload} />
            <JobStatus status={decoding.status.or(props.list.status.clone())} />
            if !warnings.is_empty() {
                <Alert>
                    for warning in warnings {
                        <p>{ warning }</p>
                    }
                </Alert>
            }
            <p role="status">{ text.pair_count(rows(&list.pairs).count()) }</p>
            <ul class="pairs-preview">
                for [question, answer] in rows(&list.pairs).take(PREVIEWED_PAIRS) {
                    <li><span>{ question }</span><span>{ answer }</span></li>
                }
            </ul>
        </div>
    }
}
