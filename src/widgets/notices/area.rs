//! Where notices are drawn. None of them covers a board or a game's controls: a toast lies over
//! the top bar's title, and a warning takes room of its own.

use std::rc::Rc;

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::state::{Action, State, Toast, Warning};
use super::use_notices;
use crate::settings::use_language;
use crate::widgets::{Alert, Button, IconButton, Words};

#[derive(PartialEq, Properties)]
pub(crate) struct NoticeAreaProps {
    /// The dialog that it is in, if any. Only the topmost area shows the notices.
    #[prop_or_default]
    pub dialog: Option<NodeRef>,
}

#[component]
pub(crate) fn NoticeArea(props: &NoticeAreaProps) -> Html {
    let state: State = use_context().expect("the app is inside a NoticesProvider");
    if state.dialogs.last() != props.dialog.as_ref() {
        return html! {};
    }
    html! {
        <div class={style()}>
            <div class="toasts" aria-live="polite">
                for toast in &state.toasts {
                    <ToastView key={Rc::as_ptr(toast).addr()} toast={toast.clone()} />
                }
            </div>
            for warning in &state.warnings {
                <WarningView key={warning.message.as_str()} warning={warning.clone()} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ToastProps {
    toast: Rc<Toast>,
}

#[component]
fn ToastView(ToastProps { toast }: &ToastProps) -> Html {
    let words = Words(use_language());
    let (notices, this) = (use_notices(), toast.clone());
    let end = Callback::from(move |_| notices.0.dispatch(Action::EndToast(this.clone())));
    let accept = |on_accept: &Callback<()>| {
        let on_accept = on_accept.clone();
        end.reform(move |event| {
            on_accept.emit(());
            event
        })
    };
    html! {
        <div class="toast">
            <p>{ &toast.message }</p>
            if let Some(offer) = &toast.offer {
                <Button class="accept" onclick={accept(&offer.on_accept)}>{ offer.label }</Button>
                <IconButton icon="close" label={words.dismiss()} onclick={&end} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct WarningProps {
    warning: Warning,
}

#[component]
fn WarningView(WarningProps { warning }: &WarningProps) -> Html {
    let words = Words(use_language());
    let (notices, this) = (use_notices(), warning.clone());
    let onclick = move |_| notices.0.dispatch(Action::Dismiss(this.clone()));
    html! {
        <div class="notice">
            <Alert detail={warning.detail.clone()}>{ &warning.message }</Alert>
            <IconButton icon="close" label={words.dismiss()} {onclick} />
        </div>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        & { display: grid; justify-content: center; padding: 0 var(--space-2); }
        .notice {
            display: flex; align-items: center; justify-content: space-between;
            max-width: 60rem; margin-bottom: var(--space-2); font-size: 0.875rem;
            border: 1px solid var(--danger); border-radius: var(--radius); background: var(--danger-wash);
        }
        .notice > .alert { min-width: 0; }
        .toasts {
            position: fixed; z-index: 50; inset: 0 max(12rem, 50vw - 26rem) auto; height: var(--bar);
            display: flex; align-items: center; justify-content: center; gap: var(--space-1); pointer-events: none;
        }
        .toasts > .toast {
            display: flex; align-items: center; gap: var(--space-2);
            min-width: 0; min-height: 2.5rem; padding: 0.15rem var(--space-4);
            border: 1px solid transparent; border-radius: 0.8rem; background: var(--ink); box-shadow: var(--shadow);
            color: var(--paper); font-size: 0.875rem; line-height: 1.15; animation: appear 200ms var(--ease);
        }
        .toasts > .toast:has(button) { padding-right: 0.15rem; pointer-events: auto; }
        .toast p { display: -webkit-box; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 3; }
        .toast button { flex: none; min-height: 2.1rem; color: inherit; }
        .toast .accept { padding: 0 var(--space-3); background: var(--paper); color: var(--ink); }
        .toast button.icon-only { width: 2.1rem; margin-left: -0.3rem; }
        @media (max-width: 52rem) {
            .toasts { inset: 0 var(--space-1) auto 3.3rem; justify-content: start; }
            .toasts > .toast { padding: 0.1rem 0.6rem; font-size: 0.75rem; }
            .toast .accept { padding: 0 var(--space-2); }
            /* Two share the bar, with a line each. */
            .toasts:has(.toast + .toast) { flex-direction: column; align-items: stretch; justify-content: center; gap: 2px; }
            .toasts > .toast:not(:only-child) { min-height: 1.5rem; padding-block: 0; border-block: 0; }
            .toasts > .toast:not(:only-child):has(button) { padding-right: 0; }
            .toast:not(:only-child) p { display: block; flex: 1; text-overflow: ellipsis; white-space: nowrap; }
            .toast:not(:only-child) .accept { min-height: 1.5rem; border-color: var(--ink); border-radius: 0.8rem; }
            .toasts > .toast:nth-last-child(n + 3), .toast:not(:only-child) button.icon-only { display: none; }
        }
        @media (max-width: 24rem) {
            .toasts { left: 2.5rem; }
        }
    "#
    )
}
