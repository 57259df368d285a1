//! Messages about the app itself, which any code can raise.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::controls::{alert, button, say, wrap};
use super::{Dialog, Words};
use crate::browser::{clipboard, document, location};
use crate::settings::{current_language, use_language};

const TOAST_MILLISECONDS: u32 = 2_500;

#[derive(Default)]
struct Board {
    warnings: Vec<String>,
    toast: Option<(String, Timeout)>,
    /// Text that the clipboard refused, for the player to copy.
    uncopied: Option<String>,
    refresh: Option<UseForceUpdateHandle>,
}

thread_local! {
    static BOARD: RefCell<Board> = RefCell::default();
}

fn change(edit: &dyn Fn(&mut Board)) {
    BOARD.with_borrow_mut(edit);
    // It may be raised in the middle of a render.
    spawn_local(async {
        BOARD
            .with_borrow(|board| board.refresh.clone())
            .inspect(UseForceUpdateHandle::force_update);
    });
}

/// Shows a message until the player dismisses it.
pub(crate) fn warn(message: &str) {
    change(&|board| {
        board.warnings.retain(|other| other != message);
        board.warnings.push(message.to_owned());
    });
}

/// Shows a message for a moment.
pub(crate) fn toast(message: &str) {
    let clear = || change(&|board| board.toast.iter_mut().for_each(|(message, _)| message.clear()));
    change(&|board| {
        board.toast = Some((message.to_owned(), Timeout::new(TOAST_MILLISECONDS, clear)))
    });
}

/// Copies text and says so. Where the browser won't, it shows the text instead.
pub(crate) fn copy(text: String) {
    spawn_local(async move {
        if clipboard::copy(&text).await {
            toast(Words(current_language()).copied());
        } else {
            change(&|board| board.uncopied = Some(text.clone()));
        }
    });
}

/// Copies the whole address of a link such as `#/mines?size=9x9`.
pub(crate) fn share(href: &str) {
    copy(location::absolute(href));
}

#[component]
pub(crate) fn Notices() -> Html {
    let words = Words(use_language());
    let refresh = use_force_update();
    BOARD.with_borrow_mut(|board| {
        board.refresh = Some(refresh);
        let warning = |message: &String| {
            let dismissed = message.clone();
            let dismiss = move |()| change(&|board| board.warnings.retain(|other| *other != dismissed));
            let close = button(words.dismiss(), dismiss.into()).icon_only("close");
            wrap("div", "notice", html! { <>{ alert(message) }{ close }</> })
        };
        let message = board.toast.as_ref().map_or("", |(message, _)| message);
        let toast = html! { <div class="toast" aria-live="polite">{ message }</div> };
        // A modal dialog covers everything outside itself, and hides it from screen readers.
        let dialog = document().query_selector("dialog[open]").ok().flatten();
        html! {
            <>
                { for board.warnings.iter().map(warning) }
                { match dialog.filter(|_| !message.is_empty()) {
                    Some(dialog) => create_portal(toast, dialog),
                    None => toast,
                } }
                if let Some(text) = &board.uncopied {
                    <Dialog title={words.copy_this()} on_close={|()| change(&|board| board.uncopied = None)}>
                        { say("p", "copyable", text) }
                    </Dialog>
                }
            </>
        }
    })
}
