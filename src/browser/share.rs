//! The device's share sheet.

use js_sys::{Error, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_sheet(data: &Object) -> Result<Promise, JsValue>;
}

pub(crate) enum Shared {
    Done,
    Cancelled,
    /// The device has no share sheet, or wouldn't open it.
    Unavailable,
}

pub(crate) async fn link(url: &str) -> Shared {
    let data = Object::new();
    let _ = Reflect::set(&data, &"url".into(), &url.into());
    let Ok(sheet) = open_sheet(&data) else { return Shared::Unavailable };
    match JsFuture::from(sheet).await {
        Ok(_) => Shared::Done,
        Err(error) if error.unchecked_ref::<Error>().name() == "AbortError" => Shared::Cancelled,
        Err(_) => Shared::Unavailable,
    }
}
