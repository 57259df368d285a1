//! Keys that work wherever the focus is.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::{document, window};

pub(crate) struct Shortcut {
    key: &'static str,
    repeats: bool,
    on_press: Callback<()>,
}

impl Shortcut {
    /// `key` is as `KeyboardEvent.key` names it, in either case: `n`, `F2`, `ArrowLeft`.
    pub fn new(key: &'static str, on_press: Callback<()>) -> Self {
        Self { key, repeats: false, on_press }
    }

    /// Makes it act again and again while the key is held.
    pub fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }
}

/// Listens for `shortcuts` on the whole page. They give way to an open dialog, to Ctrl, Alt and
/// Meta, to a field's own keys, and to whatever has used the key already, as a board does an arrow.
#[hook]
pub(crate) fn use_shortcuts(shortcuts: Vec<Shortcut>) {
    let latest = use_mut_ref(Vec::new);
    latest.replace(shortcuts);
    use_effect_with((), move |()| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener =
            EventListener::new_with_options(&window(), "keydown", options, move |event| {
                let Some(event) = event.dyn_ref::<KeyboardEvent>().filter(|event| is_free(event))
                else {
                    return;
                };
                let key = event.key();
                let on_press = (latest.borrow().iter())
                    .find(|shortcut| {
                        shortcut.key.eq_ignore_ascii_case(&key)
                            && (shortcut.repeats || !event.repeat())
                    })
                    .map(|shortcut| shortcut.on_press.clone());
                if let Some(on_press) = on_press {
                    event.prevent_default();
                    on_press.emit(());
                }
            });
        move || drop(listener)
    });
}

fn is_free(event: &KeyboardEvent) -> bool {
    let owners = match event.key().as_str() {
        " " | "Enter" => "a, button, summary, input:not([type=range]), select, textarea",
        "Escape" => "input:not([type=range], [type=checkbox]), textarea",
        letter if letter.len() == 1 => "input:not([type=range], [type=checkbox]), select, textarea",
        _ => "input:not([type=checkbox]), select, textarea",
    };
    let is_owned =
        event.target_dyn_into::<Element>().is_some_and(|target| target.matches(owners) == Ok(true));
    let has_modifier = event.ctrl_key() || event.alt_key() || event.meta_key();
    let is_in_dialog = matches!(document().query_selector("dialog[open]"), Ok(Some(_)));
    !(is_owned || has_modifier || is_in_dialog || event.default_prevented())
}
