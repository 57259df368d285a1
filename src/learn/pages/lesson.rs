//! A lesson: its written steps, a few drills, and the way on.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::exercise::{ExerciseProps, Source};
use super::list::Syllabus;
use super::pinned::use_pinned;
use super::text::Text;
use super::{CourseEntry, Heading};
use crate::browser::{self, fetch, sound, storage};
use crate::common::Params;
use crate::learn::progress::Learnt;
use crate::learn::script::{self, Script};
use crate::learn::{Recipe, route};
use crate::settings::use_language;
use crate::widgets::{Actions, Alert, LinkButton, ResultPanel, Sheet, parts::Fetching, set_to};

/// How many drills end a lesson.
const DRILLS: usize = 3;

/// Only the game can read its exercises.
type AnyScript = Script<Box<RawValue>>;

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Place {
    step: usize,
    seed: u64,
}

#[derive(PartialEq, Properties)]
pub(super) struct LessonPageProps {
    pub course: &'static CourseEntry,
    pub lesson: usize,
    /// Where to begin, from 0.
    pub step: usize,
}

#[component]
pub(super) fn LessonPage(&LessonPageProps { course, lesson, step }: &LessonPageProps) -> Html {
    let text = Text(use_language());
    let name = course.name(lesson);
    let download = use_script(script::path(course.game, name));
    let place = use_pinned(|| Place { step: 0, seed: browser::seed() });
    let script = match download {
        Download::Waiting => return html! { <Fetching /> },
        Download::Failed { retry } => {
            return html! {
                <Sheet>
                    <Alert on_retry={retry}>{ text.lesson_missing() }</Alert>
                    <Actions><LinkButton href={route::course_href(course.game)}>{ text.all_lessons() }</LinkButton></Actions>
                </Sheet>
            };
        }
        Download::Here(script) => script,
    };

    let total = script.steps.len() + if name == route::RULES { 0 } else { DRILLS };
    let step = place.step.max(step.min(total - 1));
    let (source, caption) = match script.steps.get(step) {
        _ if step >= total => return html! { <LessonEnd {course} {lesson} /> },
        Some(written) => (Source::written(written, text.0), text.step_of(step + 1, total)),
        None => {
            let recipe = Recipe::Drill {
                lesson: name.to_owned(),
                seed: place.seed.wrapping_add(step as u64),
            };
            (Source::Made(recipe), text.drill_of(step + 1 - script.steps.len(), DRILLS))
        }
    };
    (course.exercise)(yew::props!(ExerciseProps {
        source,
        heading: html! {
            <Heading title={(course.title)(lesson, text.0)} {caption} progress={(step, total)}
                leave={route::course_href(course.game)} />
        },
        next_label: if step + 1 == total { text.finish() } else { text.next() },
        on_next: set_to::<_, ()>(&place, Place { step: step + 1, ..*place }),
    }))
}

#[derive(Clone)]
enum Download {
    Waiting,
    Failed { retry: Callback<()> },
    Here(Rc<AnyScript>),
}

#[hook]
fn use_script(path: String) -> Download {
    let download = use_state(|| Download::Waiting);
    let tries = use_state(|| 0_u32);
    let (setter, retry) = (download.setter(), set_to(&tries, *tries + 1));
    use_effect_with((path, *tries), move |(path, _)| {
        let path = path.clone();
        setter.set(Download::Waiting);
        spawn_local(async move {
            let script = fetch::text(&path).await.and_then(|text| serde_json::from_str(&text).ok());
            setter.set(script.map_or(Download::Failed { retry }, Download::Here));
        });
    });
    (*download).clone()
}

#[derive(PartialEq, Properties)]
struct LessonEndProps {
    course: &'static CourseEntry,
    lesson: usize,
}

#[component]
fn LessonEnd(&LessonEndProps { course, lesson }: &LessonEndProps) -> Html {
    let text = Text(use_language());
    let (game, name) = (course.game, course.name(lesson));
    use_effect_with((), move |()| {
        if !Learnt::is_in(&storage::entries(), game, name) {
            storage::append(&Learnt { game: game.to_owned(), lesson: name.to_owned() });
            sound::play(sound::FANFARE);
        }
    });
    let next = Some(lesson + 1).filter(|&next| next < (course.lessons)().len());
    let actions = html! {
        <>
            if name != route::RULES {
                <LinkButton icon="restart" href={route::drills_href(game, name)}>{ text.more_drills() }</LinkButton>
            }
            <LinkButton primary={next.is_none()} icon="play" href={Params::default().href(game)}>
                { text.play((course.game_name)(text.0)) }
            </LinkButton>
            if let Some(next) = next {
                <LinkButton primary=true href={route::lesson_href(game, course.name(next))}>
                    { text.next_lesson((course.title)(next, text.0)) }
                </LinkButton>
            }
        </>
    };
    html! {
        <Sheet>
            <ResultPanel title={text.lesson_done((course.title)(lesson, text.0))} {actions} takes_focus=true>
                <p>{ (course.summary)(lesson, text.0) }</p>
            </ResultPanel>
            <Syllabus {course} />
        </Sheet>
    }
}
