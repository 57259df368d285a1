//! One lesson's drills, without end.

use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::exercise::{ExerciseProps, Progress, Source};
use super::pinned::use_pinned;
use super::text::Text;
use super::{CourseEntry, Heading};
use crate::browser;
use crate::learn::{Recipe, route};
use crate::settings::use_language;
use crate::widgets::{Muted, set_to};

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Tally {
    seed: u64,
    right: usize,
    tried: usize,
    /// Whether this drill is in the count. Its first miss or its solution puts it there.
    is_counted: bool,
}

impl Tally {
    fn after(self, progress: Progress) -> Self {
        if self.is_counted {
            return self;
        }
        let right = self.right + usize::from(progress.is_clean());
        Self { right, tried: self.tried + 1, is_counted: true, ..self }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct DrillsPageProps {
    pub course: &'static CourseEntry,
    pub lesson: usize,
    pub seed: Option<u64>,
}

#[component]
pub(super) fn DrillsPage(&DrillsPageProps { course, lesson, seed }: &DrillsPageProps) -> Html {
    let text = Text(use_language());
    let name = course.name(lesson);
    let tally =
        use_pinned(|| Tally { seed: seed.unwrap_or_else(browser::seed), ..Tally::default() });
    let next = Tally { seed: tally.seed.wrapping_add(1), is_counted: false, ..*tally };
    let caption = match tally.tried {
        0 => text.drills().to_owned(),
        tried => text.right_of(tally.right, tried),
    };
    (course.exercise)(yew::props!(ExerciseProps {
        source: Source::Made(Recipe::Drill { lesson: name.to_owned(), seed: tally.seed }),
        heading: html! {
            <Heading title={(course.title)(lesson, text.0)} {caption} leave={route::course_href(course.game)} />
        },
        next_label: text.next(),
        on_next: set_to::<_, ()>(&tally, next),
        on_progress: Callback::from(move |progress| tally.set(tally.after(progress))),
        children: html! {
            <Muted><a href={route::lesson_href(course.game, name)}>{ text.the_lesson() }</a></Muted>
        },
    }))
}
