//! Pictures from the device.

use stylist::css;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use crate::browser::{files, pictures};
use crate::pairs::deck::{Batch, Edit, MAX_PICTURE_MEBIBYTES, Refusal, Slot};
use crate::pairs::view::text::Text;
use crate::settings::use_language;
use crate::widgets::{Actions, Alert, Button, FileButton, Muted};

/// The longer side of a stored picture, in pixels: twice that of the usual card at its largest.
const SIDE: u32 = 360;

#[derive(PartialEq, Properties)]
pub(super) struct PictureFieldsProps {
    pub batch: Batch,
    /// Whether a picture has nothing beside it.
    pub can_name: bool,
    pub on_edit: Callback<Edit>,
}

/// Adds a row for each of many pictures.
#[component]
pub(super) fn PictureFields(props: &PictureFieldsProps) -> Html {
    let text = Text(use_language());
    let PictureFieldsProps { batch, can_name, on_edit } = props;
    let on_pick =
        use_callback(on_edit.clone(), |files, on_edit| read_pictures(files, None, on_edit));
    let ondrop = on_pick.reform(files::dropped);
    let ondragover = |event: DragEvent| event.prevent_default();
    let style = css!(
        r#"
        & { display: grid; gap: var(--space-2); padding: var(--space-3); border: 1.5px dashed var(--outline); border-radius: var(--radius); }
        .muted { flex: 1 1 11rem; }
        "#
    );
    html! {
        <>
            <div class={classes!("drop-area", style)} {ondrop} {ondragover}>
                <Actions>
                    <Muted>{ text.pictures_stay() }</Muted>
                    if *can_name {
                        <Button onclick={on_edit.reform(|_| Edit::NamePictures)}>{ text.use_file_names() }</Button>
                    }
                    <FileButton multiple=true accept="image/*" {on_pick}>{ text.add_pictures() }</FileButton>
                </Actions>
            </div>
            if !batch.refused.is_empty() {
                <Alert>
                    for (file, refusal) in &batch.refused {
                        <p>{ text.refusal(file, *refusal) }</p>
                    }
                </Alert>
            }
        </>
    }
}

pub(super) fn read_pictures(files: Vec<File>, slot: Option<Slot>, on_edit: &Callback<Edit>) {
    on_edit.emit(Edit::FilesPicked(files.len()));
    let on_edit = on_edit.clone();
    // One at a time, since a phone has no memory for a hundred photos at full size.
    spawn_local(async move {
        for file in files {
            on_edit.emit(Edit::FileRead(file.name(), read(&file).await, slot));
        }
    });
}

/// A small copy of the file's picture, as a `data:` URL.
async fn read(file: &File) -> Result<String, Refusal> {
    if file.size() > f64::from(MAX_PICTURE_MEBIBYTES << 20) {
        return Err(Refusal::TooLarge);
    }
    pictures::scale_down(file, SIDE).await.ok_or(Refusal::NotAPicture)
}
