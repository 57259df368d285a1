//! The device's share sheet.

use js_sys::{Error, Object, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    async fn open_sheet(data: &Object) -> Result<JsValue, JsValue>;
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
    match open_sheet(&data).await {
        Ok(_) => Shared::Done,
        Err(error) if error.unchecked_ref::<Error>().name() == "AbortError" => Shared::Cancelled,
        Err(_) => Shared::Unavailable,
    }
}
