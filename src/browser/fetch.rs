//! Small files of the site's own.

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, RequestInit, Response};

use super::{STALL_MILLISECONDS, root, window};

/// A file's text, or `None` if it is missing or takes as long as a stalled download.
pub(crate) async fn text(path: &str) -> Option<String> {
    let options = RequestInit::new();
    options.set_signal(Some(&AbortSignal::timeout_with_f64(STALL_MILLISECONDS)));
    // The build's name keeps an earlier build's copy in the browser's cache from answering.
    let url = format!("{path}?build={}", root().get_attribute("data-build")?);
    let response = JsFuture::from(window().fetch_with_str_and_init(&url, &options)).await.ok()?;
    let response = Some(response.unchecked_into::<Response>()).filter(Response::ok)?;
    JsFuture::from(response.text().ok()?).await.ok()?.as_string()
}
