//! The page on which every exercise is played, be it a lesson's step, a drill or a card.

use std::rc::Rc;

use serde_json::value::RawValue;
use yew::prelude::*;

use super::solving::Solving;
use super::teacher::Teacher;
use super::text::Text;
use crate::common::Millis;
use crate::learn::script::{Step, Words};
use crate::learn::{ExerciseJob, Recipe};
use crate::settings::use_language;
use crate::text::Language;
use crate::widgets::{
    Actions, Alert, Button, JobStatus, Muted, Sheet, WorkerStatus, use_job, use_preload,
};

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

impl Source {
    pub fn written(step: &Step<Box<RawValue>>, language: Language) -> Self {
        let said = |words: &Words| words.said_in(language).to_owned().into();
        Self::Written {
            exercise: step.exercise.get().to_owned().into(),
            ask: said(&step.ask),
            then: said(&step.then),
        }
    }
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

    // The drills that end a lesson then have their engine at once.
    use_preload(true, T::ASSET);

    // The last exercise stays while the next is made, so that the board doesn't blink.
    let last = use_mut_ref(|| None::<(Rc<T::Exercise>, Source)>);
    if let Some(exercise) = exercise {
        last.replace(Some((exercise.clone(), props.source.clone())));
        return html! { <Solving<T> {exercise} page={props.clone()} /> };
    }
    let is_thinking = job.running && job.status == WorkerStatus::Fine;
    if let Some((exercise, source)) = last.borrow().clone().filter(|_| is_thinking) {
        let page = ExerciseProps {
            source,
            on_progress: Callback::noop(),
            on_next: Callback::noop(),
            ..props.clone()
        };
        return html! { <Solving<T> {exercise} {page} /> };
    }
    last.take();
    html! {
        <Sheet>
            { props.heading.clone() }
            <JobStatus status={job.status.clone()} />
            if is_thinking {
                <Muted>{ text.setting_up() }</Muted>
            } else if !job.running && !job.status.is_stuck() {
                <Alert>{ text.no_exercise() }</Alert>
                <Actions>
                    <Button primary=true onclick={props.on_next.reform(drop)}>{ &props.next_label }</Button>
                </Actions>
            }
        </Sheet>
    }
}
