//! The page on which every exercise is played, be it a lesson's step, a drill or a card.

use std::rc::Rc;

use yew::prelude::*;

use super::solving::Solving;
use super::teacher::Teacher;
use super::text::Text;
use crate::common::Millis;
use crate::learn::{ExerciseJob, Recipe};
use crate::settings::use_language;
use crate::widgets::{Actions, Alert, Button, JobStatus, Sheet, use_job};

#[derive(Clone, PartialEq, Properties)]
pub(crate) struct ExerciseProps {
    /// With another one, the player starts afresh.
    pub source: Source,
    /// A [`Heading`](super::Heading).
    pub heading: Html,
    /// Hears of each miss, of each answer that is shown, and of the solution.
    #[prop_or_default]
    pub on_progress: Callback<Progress>,
    /// The button that follows a solution, or an exercise that can't be made.
    pub next_label: AttrValue,
    pub on_next: Callback<()>,
    /// It goes under the coach's words.
    #[prop_or_default]
    pub children: Html,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Source {
    /// A step of a lesson, with its exercise still in JSON.
    Written {
        exercise: AttrValue,
        ask: AttrValue,
        then: AttrValue,
    },
    Made(Recipe),
}

/// How a player is doing on one exercise.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    pub misses: u32,
    pub was_shown: bool,
    pub is_solved: bool,
    /// Since the exercise appeared, while the page could be seen.
    pub time: Millis,
}

impl Progress {
    pub fn is_clean(self) -> bool {
        self.misses == 0 && !self.was_shown
    }
}

#[component]
pub(super) fn ExercisePage<T: Teacher>(props: &ExerciseProps) -> Html {
    let text = Text(use_language());
    let (written, recipe) = match &props.source {
        Source::Written { exercise, .. } => (Some(exercise.clone()), None),
        Source::Made(recipe) => (None, Some(recipe.clone())),
    };
    let written = use_memo(written, |json| serde_json::from_str(json.as_ref()?).ok().map(Rc::new));
    let job = use_job(recipe.map(ExerciseJob::<T>::new));
    let exercise: Option<Rc<T::Exercise>> =
        (*written).clone().or_else(|| job.answer.as_deref()?.clone());

    match exercise {
        Some(exercise) => html! { <Solving<T> {exercise} page={props.clone()} /> },
        None => html! {
            <Sheet>
                { props.heading.clone() }
                <JobStatus status={job.status.clone()} />
                if !job.running && !job.status.is_stuck() {
                    <Alert>{ text.no_exercise() }</Alert>
                    <Actions>
                        <Button primary=true onclick={props.on_next.reform(drop)}>{ &props.next_label }</Button>
                    </Actions>
                }
            </Sheet>
        },
    }
}
