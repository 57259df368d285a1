//! A buzz that the hand feels.

use super::window;

/// Safari has no such call, and stays still.
pub(crate) fn vibrate(milliseconds: u32) {
    let navigator = window().navigator();
    if js_sys::Reflect::has(&navigator, &"vibrate".into()) == Ok(true) {
        navigator.vibrate_with_duration(milliseconds);
    }
}
