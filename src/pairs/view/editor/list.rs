//! The fields for a list of pairs, which is read again as it is typed.

use wasm_bindgen::prelude::*;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::common::plain_text;
use crate::pairs::deck::rows;
use crate::pairs::notation::{ImportJob, MAX_BYTES, is_text};
use crate::pairs::view::text::Text;
use crate::previous::controls::{alert, say, wrap};
use crate::previous::{ImportBox, Upload, Words, use_job};
use crate::text::Language;

/// The fields, and the pairs that they hold. There are none while the list is being read.
#[hook]
pub(super) fn use_list(text: Text, original: &str) -> (Html, String) {
    // The text, and the name of the last file if it was refused.
    let typed = use_state(|| (original.to_owned(), None));
    let (source, refused) = (*typed).clone();
    // A Mac may spell é or が as two characters, which would read the same and yet differ.
    let composed = String::from(js_sys::JsString::from(source.as_str()).normalize("NFC"));
    let thought = use_job((!source.is_empty()).then(|| ImportJob(composed.into_bytes())));
    // The last answer stays on show while the next is worked out, so that nothing jumps.
    let last = use_mut_ref(|| None);
    if !thought.running {
        last.replace(thought.answer.clone());
    }
    let list = last.borrow().clone().unwrap_or_default();

    let mut warnings: Vec<String> = refused.iter().map(|name| text.not_a_list(name)).collect();
    warnings.extend(list.warnings.iter().map(|warning| text.warning(warning)));
    warnings.extend((list.more_warnings > 0).then(|| text.more_warnings(list.more_warnings)));
    warnings.extend(thought.failed.then(|| Words(text.0).worker_failed().to_owned()));

    let retype = typed.setter();
    let oninput = move |event: InputEvent| {
        retype.set((event.target_unchecked_into::<HtmlTextAreaElement>().value(), None));
    };
    let on_upload = move |Upload { name, bytes }| {
        let file = decode(&bytes, text.0);
        typed.set(if is_text(&file) { (file, None) } else { (typed.0.clone(), Some(name)) });
    };
    let pair =
        |row: [&str; 2]| wrap("li", "", row.iter().map(|card| say("span", "", card)).collect());
    let fields = html! {
        <>
            <label>
                { say("span", "muted", text.list_label()) }
                <textarea rows="6" spellcheck="false" placeholder={text.list_example()} value={source} {oninput} />
            </label>
            <ImportBox limit={(MAX_BYTES >> 20) as u32} {on_upload} />
            { (!warnings.is_empty()).then(|| alert(&warnings.join("\n"))) }
            <p role="status">{ text.pair_count(rows(&list.pairs).count()) }</p>
            { wrap("ul", "pairs-preview", rows(&list.pairs).take(3).map(pair).collect()) }
        </>
    };
    (
        wrap("div", "pairs-fields", fields),
        thought.answer.map(|list| list.pairs.clone()).unwrap_or_default(),
    )
}

/// Like [`plain_text::decode`], but Excel in Japan and Korea saves in a code page of its own.
fn decode(bytes: &[u8], language: Language) -> String {
    #[wasm_bindgen]
    extern "C" {
        type TextDecoder;
        #[wasm_bindgen(constructor)]
        fn new(encoding: &str) -> TextDecoder;
        #[wasm_bindgen(method)]
        fn decode(this: &TextDecoder, bytes: &[u8]) -> String;
    }
    let local = (str::from_utf8(bytes).is_err() && !bytes.contains(&0))
        .then(|| TextDecoder::new(language.pick("windows-1252\0shift_jis\0euc-kr")).decode(bytes));
    let is_marked = bytes.starts_with(&[0xFF, 0xFE]) || bytes.starts_with(&[0xFE, 0xFF]);
    let local = local.filter(|text| !is_marked && !text.contains(char::REPLACEMENT_CHARACTER));
    plain_text::decode(local.as_ref().map_or(bytes, String::as_bytes))
}
