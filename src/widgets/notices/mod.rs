//! Messages about the app itself, which any component can raise with [`use_notices`].

mod area;
mod state;

use std::rc::Rc;

pub(crate) use area::NoticeArea;
use gloo_timers::callback::Timeout;
use stylist::css;
use wasm_bindgen_futures::spawn_local;
use yew::html::ChildrenProps;
use yew::prelude::*;

use self::state::{Action, Offer, State, Toast, Warning};
use super::{Dialog, Words};
use crate::browser::share::{self, Shared};
use crate::browser::{clipboard, location};
use crate::settings::{current_language, use_language};

const TOAST_MILLISECONDS: u32 = 3_000;
const OFFER_MILLISECONDS: u32 = 10_000;

/// Raises notices. It never changes, so a component that holds it is not drawn again for them.
#[derive(Clone, PartialEq)]
pub(crate) struct Notices(UseReducerDispatcher<State>);

#[hook]
pub(crate) fn use_notices() -> Notices {
    use_context().expect("the app is inside a NoticesProvider")
}

impl Notices {
    /// Shows a message for a moment.
    pub fn toast(&self, message: String) {
        self.show(Toast { message, offer: None }, TOAST_MILLISECONDS);
    }

    /// Shows a message with a button, such as Undo. It outlives the page that raised it.
    pub fn offer(&self, message: String, label: &'static str, on_accept: Callback<()>) {
        self.show(Toast { message, offer: Some(Offer { label, on_accept }) }, OFFER_MILLISECONDS);
    }

    /// Takes back the offers whose button has this label.
    pub fn withdraw(&self, label: &'static str) {
        self.0.dispatch(Action::Withdraw(label));
    }

    /// Shows a message until the player dismisses it. Its technical detail is folded away.
    pub fn warn(&self, message: String, detail: Option<String>) {
        self.0.dispatch(Action::Warn(Warning { message, detail }));
    }

    /// Copies text and says so. Where the browser won't, it shows the text instead.
    pub fn copy(&self, text: String) {
        self.copy_saying(text, Words(current_language()).copied());
    }

    fn copy_saying(&self, text: String, message: &'static str) {
        let notices = self.clone();
        spawn_local(async move {
            if clipboard::copy(&text).await {
                notices.toast(message.to_owned());
            } else {
                notices.0.dispatch(Action::ShowUncopied(Some(text.into())));
            }
        });
    }

    /// Copies the whole address of a link such as `#/mines?size=9x9`.
    pub fn share(&self, href: &str) {
        self.copy(location::absolute(href));
    }

    /// Hands such a link to the device's share sheet, or else copies it. `on_sent` hears of that,
    /// unless the player closes the sheet.
    pub fn send(&self, href: &str, on_sent: Callback<()>) {
        let (notices, url) = (self.clone(), location::absolute(href));
        spawn_local(async move {
            match share::link(&url).await {
                Shared::Cancelled => return,
                Shared::Done => {}
                Shared::Unavailable => {
                    notices.copy_saying(url, Words(current_language()).link_copied())
                }
            }
            on_sent.emit(());
        });
    }

    /// Moves the notices into a dialog until the guard is dropped. Nothing outside a modal dialog
    /// can be pressed, or is read aloud.
    pub(super) fn show_in(&self, dialog: NodeRef) -> DialogGuard {
        self.0.dispatch(Action::DialogOpened(dialog.clone()));
        DialogGuard(self.clone(), dialog)
    }

    fn show(&self, toast: Toast, milliseconds: u32) {
        let (toast, dispatcher) = (Rc::new(toast), self.0.clone());
        dispatcher.dispatch(Action::Toast(toast.clone()));
        Timeout::new(milliseconds, move || dispatcher.dispatch(Action::EndToast(toast))).forget();
    }
}

pub(super) struct DialogGuard(Notices, NodeRef);

impl Drop for DialogGuard {
    fn drop(&mut self) {
        self.0.0.dispatch(Action::DialogClosed(self.1.clone()));
    }
}

/// Holds the notices. A [`NoticeArea`] inside it draws them.
#[component]
pub(crate) fn NoticesProvider(props: &ChildrenProps) -> Html {
    let words = Words(use_language());
    let state = use_reducer(State::default);
    let dispatcher = state.dispatcher();
    let on_close = move |()| dispatcher.dispatch(Action::ShowUncopied(None));
    let copyable = css!(
        "overflow-wrap: anywhere; white-space: pre-wrap; -webkit-user-select: all; user-select: all;"
    );
    html! {
        <ContextProvider<Notices> context={Notices(state.dispatcher())}>
            <ContextProvider<State> context={(*state).clone()}>
                { props.children.clone() }
                if let Some(text) = &state.uncopied {
                    <Dialog title={words.copy_this()} {on_close}>
                        <p class={classes!("copyable", copyable)}>{ text }</p>
                    </Dialog>
                }
            </ContextProvider<State>>
        </ContextProvider<Notices>>
    }
}
