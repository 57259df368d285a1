//! A modal dialog. It is open for as long as it is rendered, and may hold another.

use stylist::{StyleSource, css};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::{IconButton, NoticeArea, PictureAlert, Words, filtered, use_notices};
use crate::browser::document;
use crate::settings::use_language;

#[derive(PartialEq, Properties)]
pub(crate) struct DialogProps {
    pub title: AttrValue,
    /// The player pressed Esc, the close button or the backdrop.
    pub on_close: Callback<()>,
    /// The player pressed a `submit` button, or Enter in a field. Without this, Enter presses the
    /// `primary` button.
    #[prop_or_default]
    pub on_submit: Option<Callback<()>>,
    pub children: Html,
}

#[component]
pub(crate) fn Dialog(props: &DialogProps) -> Html {
    let words = Words(use_language());
    let notices = use_notices();
    let node = use_node_ref();
    use_effect_with(node.clone(), move |node| {
        let opener = document().active_element().map(JsCast::unchecked_into::<HtmlElement>);
        let dialog = node.cast::<HtmlDialogElement>().inspect(|dialog| drop(dialog.show_modal()));
        let shown_here = notices.show_in(node.clone());
        // The browser returns the focus when a dialog closes, but not when it is removed.
        move || {
            drop(shown_here);
            dialog.inspect(HtmlDialogElement::close);
            opener.inspect(|opener| drop(opener.focus()));
        }
    });

    // The element fills the window, so a press on the element itself is one on the backdrop.
    let onmousedown = filtered(&props.on_close, own_event(&node));
    // The browser may close it unasked, as for a phone's Back button.
    let onclose = filtered(&props.on_close, own_event(&node));

    let (on_close, on_submit) = (props.on_close.clone(), props.on_submit.clone());
    let onkeydown = move |event: KeyboardEvent| {
        // Keys belong to this dialog, and not to a dialog or a game behind it.
        event.stop_propagation();
        let field = event.target_dyn_into::<Element>().filter(is_field);
        match (event.key().as_str(), field) {
            _ if event.is_composing() => {}
            // Left to the browser, one Esc can close several dialogs.
            ("Escape", _) => {
                event.prevent_default();
                on_close.emit(());
            }
            ("Enter", Some(field)) => {
                event.prevent_default();
                press_main_action(&field, on_submit.as_ref());
            }
            _ => {}
        }
    };
    let on_submit = props.on_submit.clone().unwrap_or_default();
    let onsubmit = on_submit.reform(|event: SubmitEvent| {
        event.prevent_default();
        event.stop_propagation();
    });

    html! {
        <dialog ref={&node} class={style()} aria-label={&props.title} {onmousedown} {onclose} {onkeydown}>
            <div class="window">
                <div class="title">
                    <h2>{ &props.title }</h2>
                    <IconButton icon="close" label={words.close()} onclick={props.on_close.reform(drop)} />
                </div>
                <form class="dialog-body" tabindex="0" novalidate=true {onsubmit}>
                    <PictureAlert />
                    { props.children.clone() }
                </form>
            </div>
            <NoticeArea dialog={node.clone()} />
        </dialog>
    }
}

/// Takes an event only if it is the dialog's own, and not that of something inside it.
fn own_event<E: AsRef<Event>>(dialog: &NodeRef) -> impl Fn(E) -> Option<()> + use<E> {
    let dialog = dialog.clone();
    move |event| {
        let event = event.as_ref();
        (event.target() == dialog.get().map(Into::into)).then(|| event.prevent_default())
    }
}

fn is_field(element: &Element) -> bool {
    element.matches("input:not([type=file]), select").unwrap_or(false)
}

/// A button is pressed if there is one, so that a disabled one holds the action back.
fn press_main_action(field: &Element, on_submit: Option<&Callback<()>>) -> Option<()> {
    let form = field.closest("form").ok()??;
    match (form.query_selector("[type=submit]").ok()?, on_submit) {
        (Some(button), _) => button.unchecked_into::<HtmlElement>().click(),
        (None, Some(on_submit)) => on_submit.emit(()),
        (None, None) => {
            form.query_selector(".primary").ok()??.unchecked_into::<HtmlElement>().click()
        }
    }
    Some(())
}

fn style() -> StyleSource {
    css!(
        r#"
        /* The top is left clear for toasts. Warnings come last in the markup, and are drawn first. */
        &[open] {
            display: flex; flex-direction: column-reverse; align-items: center; justify-content: center;
            width: 100%; max-width: none; height: 100%; max-height: none;
            padding: var(--bar) var(--space-2) var(--space-3); overflow: hidden;
            border: 0; background: none; color: var(--ink);
        }
        &::backdrop { background: #14110c99; }
        & > .window {
            display: flex; flex-direction: column; width: min(36rem, 100%); min-height: 0; overflow: hidden;
            border: 1px solid var(--line); border-radius: var(--radius-large);
            background: var(--surface); box-shadow: var(--shadow-high); animation: appear 200ms var(--ease);
        }
        & > .window > .title {
            display: flex; align-items: center; justify-content: space-between;
            padding: var(--space-2) var(--space-2) 0 clamp(0.75rem, 4vw, 1.25rem);
        }
        & > .window > .title > h2 { min-width: 0; }
        & > .window > form {
            display: flex; flex-direction: column; gap: var(--space-3); overflow-y: auto; outline-offset: -3px;
            padding: var(--space-2) clamp(0.75rem, 4vw, 1.25rem) 1.125rem;
        }
        :where(& > .window > form) > * { flex-shrink: 0; }
    "#
    )
}
