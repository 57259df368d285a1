//! Hands the games' courses to the pages that teach them. Only these pages name the courses, so
//! their code is fetched with them.

use std::sync::OnceLock;

use yew::prelude::*;

use super::games::COURSES;
use crate::common::Params;
use crate::learn::pages::{CourseEntry, LearnPage, PracticePage, Reviewer};

fn courses() -> &'static [CourseEntry] {
    static ALL: OnceLock<Vec<CourseEntry>> = OnceLock::new();
    ALL.get_or_init(|| COURSES.iter().flatten().copied().collect())
}

fn courses_with_lessons() -> &'static [CourseEntry] {
    static TAUGHT: OnceLock<Vec<CourseEntry>> = OnceLock::new();
    TAUGHT.get_or_init(|| courses().iter().copied().filter(|course| course.has_lessons).collect())
}

#[derive(PartialEq, Properties)]
pub(super) struct LearnProps {
    pub link: Params,
}

#[component]
pub(super) fn Learn(LearnProps { link }: &LearnProps) -> Html {
    html! { <LearnPage courses={courses_with_lessons()} link={link.clone()} /> }
}

#[component]
pub(super) fn Practice() -> Html {
    html! { <PracticePage courses={courses()} /> }
}

#[derive(PartialEq, Properties)]
pub(super) struct ReviewsProps {
    pub on_change: Callback<bool>,
}

#[component]
pub(super) fn Reviews(ReviewsProps { on_change }: &ReviewsProps) -> Html {
    html! { <Reviewer courses={courses()} {on_change} /> }
}
