//! A place to paste text, or to pick or drop a file.

use stylist::css;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use super::{Actions, Alert, Button, FileButton, Muted, TextArea, Words, filtered};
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
    pub on_upload: Callback<Upload>,
    /// With this the picker takes several files, and reports them here together.
    #[prop_or_default]
    pub on_several: Option<Callback<Vec<Upload>>>,
}

#[component]
pub(crate) fn ImportBox(props: &ImportBoxProps) -> Html {
    let words = Words(use_language());
    let pasted = use_state(String::new);
    let refusal = use_state(String::new);

    let (limit, refuse) = (props.limit, refusal.setter());
    let on_last = filtered(&props.on_upload, |mut uploads: Vec<Upload>| uploads.pop());
    let on_read = props.on_several.clone().unwrap_or(on_last);
    let take = Callback::from(move |picked: Vec<File>| {
        let (on_read, refuse) = (on_read.clone(), refuse.clone());
        spawn_local(async move {
            refuse.set(String::new());
            let mut uploads = Vec::new();
            for file in picked {
                let name = file.name();
                if file.size() > f64::from(limit << 20) {
                    refuse.set(words.file_too_large(name, limit));
                } else if let Some(bytes) = files::read(&file).await {
                    uploads.push(Upload { name, bytes });
                } else {
                    refuse.set(words.file_unreadable(name));
                }
            }
            if !uploads.is_empty() {
                on_read.emit(uploads);
            }
        });
    });
    let ondrop = take.reform(files::dropped);
    let ondragover = |event: DragEvent| event.prevent_default();
    let on_input = use_callback(pasted.setter(), |text, pasted| pasted.set(text));
    let text = pasted.clone();
    let open = props
        .on_upload
        .reform(move |_| Upload { name: String::new(), bytes: text.as_bytes().to_vec() });

    let style = css!(
        r#"
        & {
            display: grid; grid-template-columns: 100%; gap: var(--space-3); padding: var(--space-3);
            border: 1.5px dashed var(--outline); border-radius: var(--radius);
        }
        .muted { flex: 1 1 14rem; }
    "#
    );
    html! {
        <div class={classes!("import-box", style)} {ondrop} {ondragover}>
            if let Some(label) = &props.label {
                <TextArea {label} value={(*pasted).clone()} placeholder={&props.placeholder} {on_input} />
            }
            <Actions>
                <Muted>{ words.or_drop() }</Muted>
                <FileButton multiple={props.on_several.is_some()} on_pick={take}>{ words.pick_file() }</FileButton>
                if props.label.is_some() {
                    <Button primary=true onclick={open}>{ words.open() }</Button>
                }
            </Actions>
            if !refusal.is_empty() {
                <Alert>{ (*refusal).clone() }</Alert>
            }
        </div>
    }
}
