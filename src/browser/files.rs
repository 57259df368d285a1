//! Files on the player's device.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, DragEvent, Event, File, FileList, HtmlAnchorElement, HtmlInputElement, Url};

use super::document;

/// The files of a file input's `change` event.
pub(crate) fn picked(event: Event) -> Vec<File> {
    let Some(input) = event.target().map(JsCast::unchecked_into::<HtmlInputElement>) else {
        return Vec::new();
    };
    let files = listed(input.files());
    // Otherwise picking the same file again, once it is mended, would report nothing.
    input.set_value("");
    files
}

/// The files of a `drop` event. Dropped text is left to the browser.
pub(crate) fn dropped(event: DragEvent) -> Vec<File> {
    let files = listed(event.data_transfer().and_then(|transfer| transfer.files()));
    if !files.is_empty() {
        event.prevent_default();
    }
    files
}

fn listed(list: Option<FileList>) -> Vec<File> {
    list.map(|list| (0..).map_while(|index| list.get(index)).collect()).unwrap_or_default()
}

pub(crate) async fn read(file: &File) -> Option<Vec<u8>> {
    let buffer = JsFuture::from(file.array_buffer()).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}

/// Hands the player a file to save.
pub(crate) fn download(name: &str, bytes: &[u8]) {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)));
    let url = blob.and_then(|blob| Url::create_object_url_with_blob(&blob));
    let (Ok(url), Ok(link)) = (url, document().create_element("a")) else { return };
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // Safari reads the blob only once the player has agreed to the download.
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&url))).forget();
}
