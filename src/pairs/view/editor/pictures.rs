//! The fields for a deck of pictures from the device.

use stylist::{StyleSource, css};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use crate::browser::{files, pictures};
use crate::pairs::deck::{Batch, Edit, MAX_PICTURE_MEBIBYTES, Picture, Refusal};
use crate::pairs::view::text::Text;
use crate::settings::use_language;
use crate::widgets::{Alert, FileButton, IconButton, Muted};

/// The longer side of a stored picture, in pixels: twice that of the largest card.
const SIDE: u32 = 360;

#[derive(PartialEq, Properties)]
pub(super) struct PictureFieldsProps {
    pub pictures: Vec<Picture>,
    pub batch: Batch,
    pub on_edit: Callback<Edit>,
}

#[component]
pub(super) fn PictureFields(props: &PictureFieldsProps) -> Html {
    let text = Text(use_language());
    let PictureFieldsProps { pictures, batch, on_edit } = props;
    let on_pick = use_callback(on_edit.clone(), |files: Vec<File>, on_edit| {
        on_edit.emit(Edit::FilesPicked(files.len()));
        let on_edit = on_edit.clone();
        // One at a time, since a phone has no memory for a hundred photos at full size.
        spawn_local(async move {
            for file in files {
                on_edit.emit(Edit::FileRead(file.name(), read(&file).await));
            }
        });
    });
    let ondrop = on_pick.reform(files::dropped);
    let ondragover = |event: DragEvent| event.prevent_default();

    html! {
        <div class={style()}>
            <div class="drop-area" {ondrop} {ondragover}>
                <Muted>{ text.pictures_stay() }</Muted>
                <FileButton multiple=true accept="image/*" {on_pick}>{ text.add_pictures() }</FileButton>
            </div>
            if !batch.refused.is_empty() {
                <Alert>
                    for (file, refusal) in &batch.refused {
                        <p>{ text.refusal(file, *refusal) }</p>
                    }
                </Alert>
            }
            <p role="status">
                { if batch.waiting > 0 { text.reading(batch.waiting) } else { text.pair_count(pictures.len()) } }
            </p>
            <ul class="pairs-album">
                for (index, picture) in pictures.iter().enumerate() {
                    <li>
                        <img src={picture.url.clone()} alt="" />
                        <IconButton icon="close" label={text.remove(&picture.name)}
                            onclick={on_edit.reform(move |_| Edit::RemovePicture(index))} />
                    </li>
                }
            </ul>
        </div>
    }
}

/// A small copy of the file's picture, as a `data:` URL.
async fn read(file: &File) -> Result<String, Refusal> {
    if file.size() > f64::from(MAX_PICTURE_MEBIBYTES << 20) {
        return Err(Refusal::TooLarge);
    }
    pictures::scale_down(file, SIDE).await.ok_or(Refusal::NotAPicture)
}

fn style() -> StyleSource {
    css!(
        r#"
        & { display: grid; grid-template-columns: 100%; gap: var(--space-2); }
        .alert { font-size: 0.875rem; overflow-wrap: anywhere; }
        .drop-area {
            display: grid; justify-items: center; gap: var(--space-2); padding: var(--space-3);
            border: 1.5px dashed var(--outline); border-radius: var(--radius-large); text-align: center;
        }
        ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(4.25rem, 1fr)); gap: 0.375rem; }
        li { position: relative; height: 4.5rem; border-radius: var(--space-2); background: var(--sunken); }
        img { width: 100%; height: 100%; border-radius: inherit; object-fit: contain; }
        li > button.icon-only {
            position: absolute; top: 0; right: 0; width: 1.75rem; min-height: 1.75rem;
            border-color: var(--outline); background: var(--surface);
        }
        "#
    )
}
