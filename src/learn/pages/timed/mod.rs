//! A timed run of drills.

mod paces;

use serde::{Deserialize, Serialize};
use yew::prelude::*;

use self::paces::Paces;
use super::exercise::{ExerciseProps, Progress, Source};
use super::pinned::use_pinned;
use super::text::Text;
use super::{CourseEntry, Heading};
use crate::browser::{self, storage};
use crate::learn::timed::{self, Lap, PENALTY, ROUNDS, Run};
use crate::learn::{Recipe, route};
use crate::saving::use_log;
use crate::settings::use_language;
use crate::widgets::{Actions, Button, LinkButton, ResultPanel, Section, Sheet, minutes, set_to};

/// What a reload and Back keep of a run.
#[derive(Clone, Serialize, Deserialize)]
struct Race {
    run: Run,
    /// The first unsolved drill has had a miss.
    has_missed: bool,
}

impl Race {
    fn new(game: &str) -> Self {
        let run = Run { game: game.to_owned(), seed: browser::seed(), laps: Vec::new() };
        Self { run, has_missed: false }
    }

    fn after(mut self, lesson: &str, progress: Progress) -> Self {
        let missed = self.has_missed || !progress.is_clean();
        if progress.is_solved {
            self.run.laps.push(Lap { lesson: lesson.to_owned(), time: progress.time, missed });
        }
        Self { has_missed: missed && !progress.is_solved, ..self }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct TimedPageProps {
    pub course: &'static CourseEntry,
}

#[component]
pub(super) fn TimedPage(&TimedPageProps { course }: &TimedPageProps) -> Html {
    let text = Text(use_language());
    let state = use_pinned(|| None::<Race>);
    let drill = use_state(|| state.as_ref().map_or(0, |race| race.run.laps.len()));
    // A drill's clock starts again after a reload, so its board must be one that is new too.
    let visit = *use_memo((), |()| browser::seed());
    let total = (course.timed)().len() * ROUNDS;

    let run = state.as_ref().map(|race| race.run.clone());
    use_effect_with(run.filter(|run| run.laps.len() == total), |finished| {
        let is_new = |run: &&Run| storage::entries::<Run>().iter().all(|it| it.data != **run);
        if let Some(run) = finished.as_ref().filter(is_new) {
            storage::append(run);
        }
    });
    let on_start = Callback::from({
        let (state, drill) = (state.clone(), drill.clone());
        move |_| {
            state.set(Some(Race::new(course.game)));
            drill.set(0);
        }
    });

    let Some(race) = (*state).clone() else { return html! { <Start {course} {on_start} /> } };
    let Some(&lesson) = timed::deal(&(course.timed)(), race.run.seed).get(*drill) else {
        return html! { <Finish {course} run={race.run} {on_start} /> };
    };
    let seed = (race.run.seed ^ visit).wrapping_add(*drill as u64);
    let solved = race.run.laps.len();
    let mut caption = text.step_of(*drill + 1, total);
    // The time shows between drills, when it stands still.
    if solved > *drill {
        caption = format!("{caption} · {}", minutes(race.run.time()));
    }
    (course.exercise)(yew::props!(ExerciseProps {
        source: Source::Made(Recipe::Drill { lesson: lesson.to_owned(), seed }),
        heading: html! {
            <Heading title={text.timed_run()} {caption} progress={(solved, total)}
                leave={route::course_href(course.game)} />
        },
        next_label: if *drill + 1 == total { text.finish() } else { text.next() },
        on_next: set_to::<_, ()>(&drill, *drill + 1),
        on_progress: Callback::from(
            move |progress| state.set(Some(race.clone().after(lesson, progress)))
        ),
    }))
}

#[derive(PartialEq, Properties)]
struct StartProps {
    course: &'static CourseEntry,
    on_start: Callback<MouseEvent>,
}

#[component]
fn Start(&StartProps { course, ref on_start }: &StartProps) -> Html {
    let text = Text(use_language());
    let log = use_log::<Run>();
    let last = log.iter().map(|entry| &entry.data).rfind(|run| run.game == course.game);
    html! {
        <Sheet>
            <Section title={text.timed_run()}>
                <p>{ text.timed_rules((course.timed)().len() * ROUNDS, PENALTY / 1_000) }</p>
                <Actions>
                    <LinkButton href={route::course_href(course.game)}>{ text.all_lessons() }</LinkButton>
                    <Button primary=true icon="play" onclick={on_start}>{ text.start() }</Button>
                </Actions>
            </Section>
            if let Some(run) = last {
                <Section title={text.last_run(minutes(run.time()))}>
                    <Paces {course} paces={run.paces(&(course.timed)(), &log)} />
                </Section>
            }
        </Sheet>
    }
}

#[derive(PartialEq, Properties)]
struct FinishProps {
    course: &'static CourseEntry,
    run: Run,
    on_start: Callback<MouseEvent>,
}

#[component]
fn Finish(&FinishProps { course, ref run, ref on_start }: &FinishProps) -> Html {
    let text = Text(use_language());
    let log = use_log::<Run>();
    let actions = html! {
        <>
            <LinkButton href={route::course_href(course.game)}>{ text.all_lessons() }</LinkButton>
            <Button primary=true icon="restart" onclick={on_start}>{ text.run_again() }</Button>
        </>
    };
    html! {
        <Sheet>
            <ResultPanel title={text.run_done(run.laps.len(), minutes(run.time()))} {actions} takes_focus=true>
                <Paces {course} paces={run.paces(&(course.timed)(), &log)} />
            </ResultPanel>
        </Sheet>
    }
}
