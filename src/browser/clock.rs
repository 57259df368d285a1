//! The time and the date.

use wasm_bindgen::JsValue;

use super::window;
use crate::common::{Date, Millis};
use crate::text::Language;

/// The time since the page loaded. It never jumps, so it is the one for stopwatches.
pub(crate) fn now() -> Millis {
    precise_now() as Millis
}

/// [`now`], with its fraction of a millisecond.
pub(crate) fn precise_now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// The time since the start of 1970, as logs keep it.
pub(crate) fn timestamp() -> Millis {
    js_sys::Date::now() as Millis
}

/// The date where the player is.
pub(crate) fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date::new(now.get_full_year() as u16, now.get_month() as u8 + 1, now.get_date() as u8)
        .expect("the browser's date is on the calendar")
}

/// The date of a [`timestamp`], as the language writes it: `Dec 25, 2026`.
pub(crate) fn date_in(language: Language, at: Millis) -> String {
    let options = js_sys::Object::new();
    let _ = js_sys::Reflect::set(&options, &"dateStyle".into(), &"medium".into());
    let date = js_sys::Date::new(&JsValue::from_f64(at as f64));
    date.to_locale_date_string(language.tag(), &options).into()
}
