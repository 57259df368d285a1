//! The pages of `#/practice`: what is due and what the games show, and the day's practice itself.

mod bars;
mod habits;
mod hooks;
mod place;
mod reviewer;
mod session;
mod summary;
mod text;
mod today;

use yew::prelude::*;

use self::habits::GameHabits;
use self::hooks::use_day;
pub(crate) use self::hooks::{use_deck, use_unreviewed};
use self::place::Place;
pub(crate) use self::reviewer::Reviewer;
use self::reviewer::{Reviews, use_reviewer};
use self::session::Session;
use self::summary::Summary;
use self::text::Text;
use self::today::Today;
use super::CourseEntry;
use crate::browser::{clock, location};
use crate::common::Millis;
use crate::learn::practice::{Idea, Reviewed};
use crate::saving::use_log;
use crate::settings::use_language;
use crate::text::Language;
use crate::widgets::{JobStatus, Muted, Sheet, use_today};

const OVERVIEW: &str = "#/practice";
const SESSION: &str = "#/practice?start";

#[derive(PartialEq, Properties)]
pub(crate) struct PracticeProps {
    pub courses: &'static [CourseEntry],
}

#[component]
pub(crate) fn PracticePage(&PracticeProps { courses }: &PracticeProps) -> Html {
    // The shell makes the page afresh when the address changes.
    let is_started = *use_state(|| location::params().get("start").is_some());
    html! {
        if is_started {
            <Session {courses} />
        } else {
            <Overview {courses} />
        }
    }
}

#[component]
fn Overview(&PracticeProps { courses }: &PracticeProps) -> Html {
    let text = Text(use_language());
    let today = use_today();
    let (deck, day) = use_day(courses, Place::current(today).date);
    let Reviews { waiting, is_running, status } = use_reviewer(courses);
    let reviews = match waiting.len() {
        0 => String::new(),
        games if is_running => text.reviewing(games),
        games => text.not_reviewed(games),
    };
    let status = html! {
        <>
            <div role="status"><Muted>{ reviews }</Muted></div>
            <JobStatus {status} />
        </>
    };
    // The games that the player plays come first.
    let reviewed = use_log::<Reviewed>();
    let is_played = |game: &str| {
        waiting.iter().any(|it| it.game == game)
            || reviewed.iter().any(|it| it.data.game == game && it.data.mistakes.is_some())
    };
    let mut in_order = Vec::from_iter(courses.iter().filter(|course| course.has_lessons));
    in_order.sort_by_key(|course| !is_played(course.game));
    html! {
        <Sheet>
            if day.is_over() {
                <Summary {courses} {deck} {day}>{ status }</Summary>
            } else {
                <Today {deck} {day}>{ status }</Today>
            }
            for course in in_order {
                <GameHabits key={course.game} {course} waiting={waiting.clone()} />
            }
        </Sheet>
    }
}

fn routes(courses: &[CourseEntry]) -> Vec<&'static str> {
    courses.iter().map(|course| course.game).collect()
}

fn course_of(courses: &'static [CourseEntry], game: &str) -> Option<&'static CourseEntry> {
    courses.iter().find(|course| course.game == game)
}

/// An idea's course and its place there, if this release has that lesson.
fn lesson_of(
    courses: &'static [CourseEntry],
    idea: &Idea,
) -> Option<(&'static CourseEntry, usize)> {
    let course = course_of(courses, &idea.game)?;
    Some((course, course.find(&idea.lesson)?))
}

/// The date of a game. A save from before games had ids has only a rank, which would read as 1970.
fn date_played(language: Language, at: Millis) -> Option<String> {
    const DAY: Millis = 86_400_000;
    (at > DAY).then(|| clock::date_in(language, at))
}
