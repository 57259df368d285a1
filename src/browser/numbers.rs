//! Numbers as a language writes them.

use js_sys::Number;

use crate::text::Language;

pub(crate) fn grouped(count: usize, language: Language) -> String {
    Number::from(count as f64).to_locale_string(language.tag()).into()
}
