//! Unicode's tables, which the browser has and the page would otherwise have to download.

use js_sys::{JsString, RegExp};

/// Letters whose mark is part of their shape, so that Unicode doesn't take them apart.
const JOINED: [(char, &str); 6] =
    [('Ø', "O"), ('Ł', "L"), ('Đ', "D"), ('Ħ', "H"), ('Æ', "AE"), ('Œ', "OE")];

/// The text in capitals, without accents or differences of width, for comparing in a search.
pub(crate) fn folded(text: &str) -> String {
    let apart = JsString::from(text).normalize("NFKD").to_upper_case();
    let bare = String::from(apart.replace_by_pattern(&RegExp::new(r"\p{Mn}", "gu"), ""));
    JOINED.iter().fold(bare, |text, &(joined, plain)| text.replace(joined, plain))
}
