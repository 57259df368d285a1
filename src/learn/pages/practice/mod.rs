//! The day's practice.

use yew::prelude::*;

use super::CourseEntry;
use crate::widgets::Sheet;

#[derive(PartialEq, Properties)]
pub(crate) struct PracticePageProps {
    pub courses: &'static [CourseEntry],
}

#[component]
pub(crate) fn PracticePage(_: &PracticePageProps) -> Html {
    html! { <Sheet><p /></Sheet> }
}
