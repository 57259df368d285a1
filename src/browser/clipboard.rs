//! Copying text.

use wasm_bindgen_futures::JsFuture;

use super::window;

/// Whether the text was copied. A page on plain HTTP has no clipboard, and a player may refuse it.
pub(crate) async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}
