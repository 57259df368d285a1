//! A modal dialog. It is open for as long as it is rendered.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::Words;
use super::controls::{button, filtered, say, wrap};
use crate::browser::document;
use crate::settings::use_language;

#[derive(PartialEq, Properties)]
pub(crate) struct DialogProps {
    pub title: AttrValue,
    /// The player pressed Esc, the close button or the backdrop.
    pub on_close: Callback<()>,
    pub children: Html,
}

#[component]
pub(crate) fn Dialog(props: &DialogProps) -> Html {
    let words = Words(use_language());
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let opener = document().active_element().map(JsCast::unchecked_into::<HtmlElement>);
        let dialog = node.cast::<HtmlDialogElement>().inspect(|dialog| drop(dialog.show_modal()));
        // The browser returns the focus when a dialog closes, but not when it is removed.
        move || {
            dialog.inspect(HtmlDialogElement::close);
            opener.inspect(|opener| drop(opener.focus()));
        }
    });

    // The body fills the dialog, so a press on the dialog itself is one on its backdrop.
    let dialog = node.clone();
    let onmousedown = filtered(&props.on_close, move |event: MouseEvent| {
        (event.target() == dialog.get().map(Into::into)).then(|| event.prevent_default())
    });
    // A file picker inside also sends `cancel`, which bubbles.
    let dialog = node.clone();
    let oncancel = filtered(&props.on_close, move |event: Event| {
        (event.target() == dialog.get().map(Into::into)).then_some(())
    });
    // Keys belong to the dialog, and not to the game's shortcuts behind it.
    let onkeydown = |event: KeyboardEvent| event.stop_propagation();

    let heading = html! {
        <>
            { say("h2", "", &props.title) }
            { button(words.close(), props.on_close.clone()).icon_only("close") }
        </>
    };
    html! {
        <dialog ref={node} aria-label={&props.title} {onmousedown} {oncancel} {onkeydown}>
            { wrap("div", "dialog-heading", heading) }
            <div class="dialog-body" tabindex="0">{ props.children.clone() }</div>
        </dialog>
    }
}
