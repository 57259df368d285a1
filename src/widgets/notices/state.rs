//! The notices that are showing.

use std::rc::Rc;

use yew::prelude::*;

const MOST_OFFERS: usize = 2;

#[derive(Clone, Default, PartialEq)]
pub(super) struct State {
    /// Oldest first. Two toasts may read alike, so each is known by its pointer.
    pub toasts: Vec<Rc<Toast>>,
    pub warnings: Vec<Warning>,
    /// Text that the clipboard refused, for the player to copy.
    pub uncopied: Option<AttrValue>,
    /// The open dialogs, with the topmost last.
    pub dialogs: Vec<NodeRef>,
}

#[derive(PartialEq)]
pub(super) struct Toast {
    pub message: String,
    pub offer: Option<Offer>,
}

#[derive(PartialEq)]
pub(super) struct Offer {
    pub label: &'static str,
    pub on_accept: Callback<()>,
}

#[derive(Clone, PartialEq)]
pub(super) struct Warning {
    pub message: String,
    pub detail: Option<String>,
}

pub(super) enum Action {
    Toast(Rc<Toast>),
    EndToast(Rc<Toast>),
    Withdraw(&'static str),
    Warn(Warning),
    Dismiss(Warning),
    ShowUncopied(Option<AttrValue>),
    DialogOpened(NodeRef),
    DialogClosed(NodeRef),
}

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut state = Rc::unwrap_or_clone(self);
        match action {
            Action::Toast(toast) => state.add(toast),
            Action::EndToast(toast) => state.toasts.retain(|other| !Rc::ptr_eq(other, &toast)),
            Action::Withdraw(label) => {
                state
                    .toasts
                    .retain(|toast| toast.offer.as_ref().is_none_or(|it| it.label != label));
            }
            Action::Warn(warning) => {
                state.warnings.retain(|other| other.message != warning.message);
                state.warnings.push(warning);
            }
            Action::Dismiss(warning) => state.warnings.retain(|other| *other != warning),
            Action::ShowUncopied(text) => state.uncopied = text,
            Action::DialogOpened(dialog) => state.dialogs.push(dialog),
            Action::DialogClosed(dialog) => state.dialogs.retain(|other| *other != dialog),
        }
        Rc::new(state)
    }
}

impl State {
    /// There is room for one plain toast, and for [`MOST_OFFERS`] offers.
    fn add(&mut self, toast: Rc<Toast>) {
        if toast.offer.is_some() {
            let offers = self.toasts.iter().filter(|other| other.offer.is_some()).count();
            let oldest = self.toasts.iter().position(|other| other.offer.is_some());
            if let Some(oldest) = oldest.filter(|_| offers == MOST_OFFERS) {
                self.toasts.remove(oldest);
            }
        } else {
            self.toasts.retain(|other| other.offer.is_some());
        }
        self.toasts.push(toast);
    }
}
