//! A place to paste text, or to pick or drop a file.

use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlTextAreaElement};
use yew::prelude::*;

use super::Words;
use super::controls::{alert, button, filtered, say, wrap};
use crate::browser::files;
use crate::settings::use_language;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Upload {
    /// The file's name, or nothing for pasted text.
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(PartialEq, Properties)]
pub(crate) struct ImportBoxProps {
    /// What can be pasted. Without it there is no text box, and only files are taken.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    #[prop_or_default]
    pub placeholder: AttrValue,
    /// A larger file is refused, in mebibytes.
    pub limit: u32,
    /// Whether the picker takes several files. Each is reported by itself, in order.
    #[prop_or_default]
    pub multiple: bool,
    pub on_upload: Callback<Upload>,
}

#[component]
pub(crate) fn ImportBox(props: &ImportBoxProps) -> Html {
    let words = Words(use_language());
    let text_box = use_node_ref();
    let refusal = use_state(String::new);

    let (limit, on_upload, refuse) = (props.limit, props.on_upload.clone(), refusal.setter());
    let take = Callback::from(move |picked: Vec<File>| {
        let (on_upload, refuse) = (on_upload.clone(), refuse.clone());
        spawn_local(async move {
            refuse.set(String::new());
            for file in picked {
                let name = file.name();
                if file.size() > f64::from(limit << 20) {
                    refuse.set(words.file_too_large(name, limit));
                } else if let Some(bytes) = files::read(&file).await {
                    on_upload.emit(Upload { name, bytes });
                } else {
                    refuse.set(words.file_unreadable(name));
                }
            }
        });
    });
    let (onchange, ondrop) = (take.reform(files::picked), take.reform(files::dropped));
    let ondragover = |event: DragEvent| event.prevent_default();
    let typed = text_box.clone();
    let open = filtered(&props.on_upload, move |()| {
        let bytes = typed.cast::<HtmlTextAreaElement>()?.value().into_bytes();
        Some(Upload { name: String::new(), bytes })
    });

    let buttons = html! {
        <>
            { say("span", "muted", words.or_drop()) }
            <label class="button">{ words.pick_file() }<input type="file" class="unseen" multiple={props.multiple} {onchange} /></label>
            if props.label.is_some() {
                { button(words.open(), open).primary() }
            }
        </>
    };
    html! {
        <div class="import-box" {ondrop} {ondragover}>
            if let Some(label) = &props.label {
                <label>{ label }<textarea ref={text_box} rows="5" spellcheck="false" placeholder={&props.placeholder} /></label>
            }
            { wrap("div", "actions", buttons) }
            if !refusal.is_empty() {
                { alert(&refusal) }
            }
        </div>
    }
}
