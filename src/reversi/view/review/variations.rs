//! An analysis in a Yew reducer. Its variations are stored on every change, and follow other tabs.

use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use super::place::pinned_path;
use crate::browser::clock;
use crate::browser::storage::{self, Local};
use crate::common::Reducer;
use crate::common::stored::Stored;
use crate::reversi::study::analysis::{Action, Analysis};
use crate::reversi::study::kept_analysis::{self, KeptAnalysis};
use crate::reversi::study::{StudiedGame, lines};

struct State(Rc<Analysis>);

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        self.0.reduce(action).map_or(self, |analysis| Rc::new(Self(Rc::new(analysis))))
    }
}

/// The analysis as of this render, and the way to act on it. It is a cheap prop.
#[derive(Clone)]
pub(super) struct AnalysisHandle {
    analysis: Rc<Analysis>,
    on_action: Callback<Action>,
}

#[hook]
pub(super) fn use_analysis(studied: &StudiedGame, linked: &Analysis) -> AnalysisHandle {
    let state = use_reducer(|| {
        // The link's cursor may lie in a variation that only the stored lines have.
        let linked_path = || lines::read_one(linked.game(), studied.link.get("at")?).ok();
        let place = pinned_path(linked).or_else(linked_path).map(Action::GoTo);
        let actions = [stored_lines(studied)].into_iter().chain(place);
        State(Rc::new(actions.fold(linked.clone(), |it, action| it.reduce(action).unwrap_or(it))))
    });
    use_effect_with((), {
        let (dispatcher, studied) = (state.dispatcher(), studied.clone());
        move |()| {
            let follow = move || dispatcher.dispatch(stored_lines(&studied));
            let listeners = storage::watch(KeptAnalysis::KEY, follow);
            move || drop(listeners)
        }
    });
    let on_action = use_callback((), {
        let (state, studied) = (state.clone(), studied.clone());
        move |action, ()| dispatch(&state, &studied, action)
    });
    AnalysisHandle { analysis: state.0.clone(), on_action }
}

fn stored_lines(studied: &StudiedGame) -> Action {
    Action::Replace(kept_analysis::load(&Local, studied))
}

/// It stores at once. An effect would run only after the render, and the page may be gone by then.
fn dispatch(state: &UseReducerHandle<State>, studied: &StudiedGame, action: Action) {
    if !Analysis::is_play(&action) {
        return state.dispatch(action);
    }
    // A handle holds on to every state that is read through it, so this reads through a copy.
    let written = || state.clone().0.written();
    state.dispatch(stored_lines(studied));
    let before = written();
    state.dispatch(action);
    let after = written();
    if after != before {
        kept_analysis::store(&Local, clock::timestamp(), studied, after);
    }
}

impl AnalysisHandle {
    pub fn callback<T>(&self, action: impl Fn(T) -> Action + 'static) -> Callback<T> {
        self.on_action.reform(action)
    }
}

impl Deref for AnalysisHandle {
    type Target = Analysis;

    fn deref(&self) -> &Analysis {
        &self.analysis
    }
}

impl PartialEq for AnalysisHandle {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.analysis, &other.analysis)
    }
}
