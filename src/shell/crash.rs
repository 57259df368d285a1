//! What a panic looks like.

use crate::browser::document;

/// After a panic Yew can't be trusted to draw, so the message is plain markup in `index.html`.
/// This writes the cause there, and `assets/scripts/boot.js` shows it when the wasm stops.
pub(super) fn install() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        if let Some(cause) = document().get_element_by_id("crash-cause") {
            cause.set_text_content(Some(&panic.to_string()));
        }
    }));
}
