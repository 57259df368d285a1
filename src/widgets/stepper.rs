//! Looking through a game: a [`Study`] as a hook, and the buttons and keys that step through it.

use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use super::{IconButton, Shortcut, Toolbar, Words, filtered, use_shortcuts};
use crate::common::study::{Action, Study};
use crate::common::{Reducer, Rules};
use crate::settings::use_language;

#[derive(PartialEq, Properties)]
pub(crate) struct StepperProps {
    /// How many moves are on the board.
    pub cursor: usize,
    /// How many moves there are.
    pub length: usize,
    /// The cursors that are worth a stop, in rising order, if not all of them are.
    #[prop_or_default]
    pub stops: Option<Rc<[usize]>>,
    pub on_seek: Callback<usize>,
    /// Leaves the review.
    pub on_close: Callback<()>,
    /// More [`IconButton`]s for the same bar.
    #[prop_or_default]
    pub children: Html,
}

/// First, Previous, Next and Last. The arrows, Home and End press them from anywhere but a board
/// or a field. On a board, `,` and `.` step, and `<` and `>` go to the ends. Close, or Esc, leaves.
#[component]
pub(crate) fn Stepper(props: &StepperProps) -> Html {
    let words = Words(use_language());
    let (cursor, length) = (props.cursor, props.length);
    let [first, previous, next, last] = match &props.stops {
        Some(stops) => {
            let before = &stops[..stops.partition_point(|&stop| stop < cursor)];
            let after = &stops[stops.partition_point(|&stop| stop <= cursor)..];
            [before.first(), before.last(), after.first(), after.last()].map(|stop| stop.copied())
        }
        None => [0, cursor.saturating_sub(1), length.min(cursor + 1), length]
            .map(|stop| (stop != cursor).then_some(stop)),
    };
    let seek = |stop: Option<usize>| filtered(&props.on_seek, move |()| stop);

    let keys = [
        (["Home", "<"], first),
        (["ArrowLeft", ","], previous),
        (["ArrowRight", "."], next),
        (["End", ">"], last),
    ];
    let shortcuts =
        keys.map(|(keys, stop)| keys.map(|key| Shortcut::new(key, seek(stop)).repeating()));
    let escape = Shortcut::new("Escape", props.on_close.clone());
    use_shortcuts(shortcuts.into_iter().flatten().chain([escape]).collect());

    let buttons = [
        ("first", words.first(), first),
        ("back", words.previous(), previous),
        ("forward", words.next(), next),
        ("last", words.last(), last),
    ];
    html! {
        <div class="stepper" role="group" aria-label={words.steps()}>
            <Toolbar>
                for (icon, label, stop) in buttons {
                    <IconButton {icon} {label} repeats=true disabled={stop.is_none()} onclick={seek(stop).reform(drop)} />
                }
                { props.children.clone() }
                <IconButton icon="close" label={words.close()} onclick={props.on_close.reform(drop)} />
            </Toolbar>
        </div>
    }
}

/// The study as of this render, and the way to act on it. Two handles are equal if they hold the
/// very same state, so a handle is a cheap prop.
pub(crate) struct StudyHandle<G: Rules, N = ()> {
    study: Rc<Study<G, N>>,
    on_action: Callback<Action<G::Move, N>>,
}

/// Holds a study, which `start` makes once. To study another game, give the component a new `key`.
#[hook]
pub(crate) fn use_study<G, N, F>(start: F) -> StudyHandle<G, N>
where
    G: Rules + 'static,
    G::Move: PartialEq,
    N: Clone + 'static,
    F: FnOnce() -> Study<G, N>,
{
    let state = use_reducer(|| State(Rc::new(start())));
    let on_action = use_callback(state.dispatcher(), |action, state| state.dispatch(action));
    StudyHandle { study: state.0.clone(), on_action }
}

struct State<G: Rules, N>(Rc<Study<G, N>>);

impl<G: Rules<Move: PartialEq>, N: Clone> Reducible for State<G, N> {
    type Action = Action<G::Move, N>;

    fn reduce(self: Rc<Self>, action: Self::Action) -> Rc<Self> {
        self.0.reduce(action).map_or(self, |study| Rc::new(Self(Rc::new(study))))
    }
}

impl<G: Rules + 'static, N: 'static> StudyHandle<G, N> {
    pub fn callback<T>(&self, action: impl Fn(T) -> Action<G::Move, N> + 'static) -> Callback<T> {
        self.on_action.reform(action)
    }

    /// For a [`Stepper`], a chart or a list of moves.
    pub fn on_seek(&self) -> Callback<usize> {
        self.callback(Action::Seek)
    }
}

impl<G: Rules, N> Deref for StudyHandle<G, N> {
    type Target = Study<G, N>;

    fn deref(&self) -> &Study<G, N> {
        &self.study
    }
}

impl<G: Rules, N> Clone for StudyHandle<G, N> {
    fn clone(&self) -> Self {
        Self { study: self.study.clone(), on_action: self.on_action.clone() }
    }
}

impl<G: Rules, N> PartialEq for StudyHandle<G, N> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.study, &other.study)
    }
}
