//! Speech, with the device's own voices. A voice that would send the text to a server is never used.

use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::window;
use crate::text::Language;

/// The tags of the languages that can be spoken, such as `de-DE`.
pub(crate) fn languages() -> Vec<Rc<str>> {
    let mut tags = Vec::new();
    for tag in voices().iter().map(|voice| Rc::from(tag_of(voice))) {
        if !tags.contains(&tag) {
            tags.push(tag);
        }
    }
    tags
}

/// A browser may find its voices only some time after it is first asked for them.
pub(crate) fn on_languages(mut changed: impl FnMut() + 'static) -> Option<EventListener> {
    let synthesis = synthesis()?;
    Some(EventListener::new(&synthesis, "voiceschanged", move |_| changed()))
}

/// The place among `tags` of that very language or, failing that, of another country's form of it.
pub(crate) fn closest(tags: &[impl AsRef<str>], wanted: &str) -> Option<usize> {
    let language = |tag: &str| tag.split('-').next().unwrap_or_default().to_ascii_lowercase();
    let exact = tags.iter().position(|tag| tag.as_ref().eq_ignore_ascii_case(wanted));
    exact.or_else(|| tags.iter().position(|tag| language(tag.as_ref()) == language(wanted)))
}

/// Says it after what is being said. With no voice for the language it says nothing, since the
/// browser's default voice may be a server's.
pub(crate) fn say(words: &str, tag: &str) -> Option<()> {
    let voices = voices();
    let voice = &voices[closest(&Vec::from_iter(voices.iter().map(tag_of)), tag)?];
    let utterance = SpeechSynthesisUtterance::new_with_text(words).ok()?;
    utterance.set_voice(Some(voice));
    utterance.set_lang(&tag_of(voice));
    synthesis()?.speak(&utterance);
    Some(())
}

pub(crate) fn stop() {
    synthesis().inspect(|synthesis| synthesis.cancel());
}

/// What the page's `language` calls the language with this tag.
pub(crate) fn language_name(tag: &str, language: Language) -> String {
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = Intl)]
        type DisplayNames;
        #[wasm_bindgen(constructor, catch, js_namespace = Intl)]
        fn new(locales: &Array, options: &Object) -> Result<DisplayNames, JsValue>;
        #[wasm_bindgen(method, catch)]
        fn of(this: &DisplayNames, tag: &str) -> Result<Option<String>, JsValue>;
    }
    let options = Object::new();
    let _ = Reflect::set(&options, &"type".into(), &"language".into());
    let _ = Reflect::set(&options, &"languageDisplay".into(), &"standard".into());
    let names = DisplayNames::new(&Array::of1(&language.tag().into()), &options);
    names.and_then(|names| names.of(tag)).ok().flatten().unwrap_or_else(|| tag.to_owned())
}

/// Some browsers inside other apps have none.
fn synthesis() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|synthesis| synthesis.is_object())
}

fn voices() -> Vec<SpeechSynthesisVoice> {
    let all = synthesis().map(|synthesis| synthesis.get_voices().to_vec()).unwrap_or_default();
    let voices = all.into_iter().map(SpeechSynthesisVoice::unchecked_from_js);
    let (usual, others): (Vec<_>, Vec<_>) =
        voices.filter(SpeechSynthesisVoice::local_service).partition(SpeechSynthesisVoice::default);
    usual.into_iter().chain(others).collect()
}

/// Android writes `de_DE`, and may add a script after `#`.
fn tag_of(voice: &SpeechSynthesisVoice) -> String {
    let tag = voice.lang().replace('_', "-");
    tag.split("-#").next().unwrap_or_default().to_owned()
}
