//! A timed run of drills.

mod paces;

use gloo_timers::callback::Timeout;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use self::paces::Paces;
use super::exercise::{ExerciseProps, Progress, Source};
use super::pinned::use_pinned;
use super::text::Text;
use super::{CourseEntry, Heading};
use crate::browser::{self, storage};
use crate::learn::route;
use crate::learn::timed::{self, Lap, PENALTY, ROUNDS, Run};
use crate::saving::use_log;
use crate::settings::use_language;
use crate::widgets::{Actions, Button, LinkButton, ResultPanel, Section, Sheet, minutes, set_to};

/// How long a right answer stays in view. No clock runs meanwhile.
const PAUSE_MILLISECONDS: u32 = 700;

#[derive(Clone, Serialize, Deserialize)]
struct Race {
    run: Run,
    /// The drill on the board.
    drill: usize,
    /// It has had a miss, which a reload doesn't forgive.
    has_missed: bool,
    /// Its lap is in the run.
    is_solved: bool,
}

impl Race {
    fn new(game: &str) -> Self {
        let run = Run { game: game.to_owned(), seed: browser::seed(), laps: Vec::new() };
        Self { run, drill: 0, has_missed: false, is_solved: false }
    }

    fn after(mut self, lesson: &str, progress: Progress) -> Self {
        self.has_missed |= !progress.is_clean();
        if progress.is_solved && !self.is_solved {
            self.run.laps.push(Lap {
                lesson: lesson.to_owned(),
                time: progress.time,
                missed: self.has_missed,
            });
            self.is_solved = true;
        }
        self
    }

    fn next(self) -> Self {
        Self { drill: self.drill + 1, has_missed: false, is_solved: false, ..self }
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
    let on_next = set_to(&state, (*state).clone().map(Race::next));
    // After a miss, the player reads why and moves on when they are ready.
    let moves_on = state.as_ref().filter(|race| race.is_solved && !race.has_missed);
    use_effect_with(moves_on.map(|race| race.drill), {
        let on_next = on_next.clone();
        move |drill| {
            let timer = drill.map(|_| Timeout::new(PAUSE_MILLISECONDS, move || on_next.emit(())));
            move || drop(timer)
        }
    });

    let setter = state.setter();
    let on_start = Callback::from(move |_| setter.set(Some(Race::new(course.game))));
    let Some(race) = (*state).clone() else { return html! { <Start {course} {on_start} /> } };
    let drills = timed::deal(&(course.timed)(), race.run.seed);
    let Some((lesson, recipe)) = drills.get(race.drill).cloned() else {
        return html! { <Finish {course} run={race.run} {on_start} /> };
    };
    let caption =
        format!("{} · {}", text.step_of(race.drill + 1, drills.len()), minutes(race.run.time()));
    (course.exercise)(yew::props!(ExerciseProps {
        source: Source::Made(recipe),
        heading: html! {
            <Heading title={text.timed_run()} {caption} progress={(race.drill, drills.len())}
                leave={route::course_href(course.game)} />
        },
        next_label: text.next(),
        on_next,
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
    use_effect_with(run.clone(), |run| {
        let is_new = storage::entries::<Run>().iter().all(|entry| entry.data.seed != run.seed);
        if is_new && !run.laps.is_empty() {
            storage::append(run);
        }
    });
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
