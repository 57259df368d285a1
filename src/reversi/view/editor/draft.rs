//! The drawing in a Yew reducer, saved on every change.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::storage::{self, Local};
use crate::common::stored::Stored;
use crate::common::{Params, Reducer};
use crate::reversi::editor::{Action, Draft, drafts};
use crate::reversi::reducer::Game;

struct State(Rc<Draft>);

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        self.0.reduce(action).map_or(self, |draft| Rc::new(Self(Rc::new(draft))))
    }
}

/// What was last drawn at `link`, in this tab or another. One Undo leads from there to `fresh`.
#[hook]
pub(super) fn use_draft(link: Params, fresh: &Game) -> (Rc<Draft>, Callback<Action>) {
    let state = use_reducer(|| {
        let fresh = Draft::new(fresh, fresh.name().unwrap_or_default());
        let saved =
            drafts::load(&Local, &link).and_then(|it| fresh.reduce(Action::Open(it.into())));
        State(Rc::new(saved.unwrap_or(fresh)))
    });
    // The board that this tab last read or wrote, so that it neither echoes nor follows itself.
    let stored = use_mut_ref(|| state.0.link());

    use_effect_with(state.0.clone(), {
        let (link, stored) = (link.clone(), stored.clone());
        move |draft| {
            if stored.replace(draft.link()) != draft.link() {
                drafts::save(&Local, &link, draft);
            }
        }
    });
    let dispatcher = state.dispatcher();
    use_effect_with((), move |()| {
        let listeners = storage::watch(Draft::KEY, move || {
            let Some(theirs) = drafts::load(&Local, &link) else { return };
            if stored.replace(theirs.link()) != theirs.link() {
                dispatcher.dispatch(Action::Open(theirs.into()));
            }
        });
        move || drop(listeners)
    });
    (state.0.clone(), use_callback(state.dispatcher(), |action, state| state.dispatch(action)))
}
