//! The pages of `#/learn` and `#/practice`.

mod drills;
mod exercise;
mod heading;
mod lesson;
mod list;
mod pinned;
mod practice;
mod solving;
mod talk;
mod teacher;
mod text;
mod timed;

use yew::prelude::*;

use self::drills::DrillsPage;
use self::heading::Heading;
use self::lesson::LessonPage;
use self::list::ListPage;
pub(crate) use self::practice::{PracticePage, Reviewer, use_deck, use_unreviewed};
pub(crate) use self::teacher::{BoardProps, CourseEntry, Habit, Teacher};
use self::text::Text;
use self::timed::TimedPage;
use super::route::{Outline, ROUTE, Route};
use crate::common::Params;
use crate::settings::use_language;
use crate::widgets::{DeadEnd, LinkButton, Words};

#[derive(PartialEq, Properties)]
pub(crate) struct LearnPageProps {
    pub courses: &'static [CourseEntry],
    pub link: Params,
}

#[component]
pub(crate) fn LearnPage(&LearnPageProps { courses, ref link }: &LearnPageProps) -> Html {
    let (text, words) = (Text(use_language()), Words(use_language()));
    let outlines: Vec<Outline> = courses.iter().map(CourseEntry::outline).collect();
    match Route::read(link, &outlines) {
        Ok(Route::List(None)) => html! { <ListPage {courses} /> },
        Ok(Route::List(Some(course))) => html! { <ListPage courses={&courses[course..=course]} /> },
        Ok(Route::Lesson { course, lesson, step }) => {
            html! { <LessonPage course={&courses[course]} {lesson} {step} /> }
        }
        Ok(Route::Drills { course, lesson, seed }) => {
            html! { <DrillsPage course={&courses[course]} {lesson} {seed} /> }
        }
        Ok(Route::Timed { course }) => html! { <TimedPage course={&courses[course]} /> },
        Err(error) => html! {
            <DeadEnd title={words.bad_link()} cause={words.bad_parameter(error.parameter, text.problem(&error.problem))}>
                <LinkButton primary=true href={Params::default().href(ROUTE)}>{ text.all_lessons() }</LinkButton>
            </DeadEnd>
        },
    }
}
