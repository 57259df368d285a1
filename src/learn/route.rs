//! The links of `#/learn`.

use crate::common::{LinkError, Params};

pub(crate) const ROUTE: &str = "learn";

/// The name of every course's first lesson.
pub(crate) const RULES: &str = "rules";

pub(crate) fn course_href(game: &str) -> String {
    Params::default().with("game", game).href(ROUTE)
}

pub(crate) fn lesson_href(game: &str, lesson: &str) -> String {
    Params::default().with("game", game).with("lesson", lesson).href(ROUTE)
}

pub(crate) fn drills_href(game: &str, lesson: &str) -> String {
    Params::default().with("game", game).with("drills", lesson).href(ROUTE)
}

pub(crate) fn timed_href(game: &str) -> String {
    Params::default().with("game", game).with("view", "timed").href(ROUTE)
}

/// What a link can name of one course.
pub(crate) struct Outline {
    pub game: &'static str,
    pub lessons: Vec<&'static str>,
    pub has_timed_run: bool,
}

/// A `course` and a `lesson` are places in their lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    /// The lessons of one course, or of all.
    List(Option<usize>),
    Lesson {
        course: usize,
        lesson: usize,
        step: usize,
    },
    Drills {
        course: usize,
        lesson: usize,
        seed: Option<u64>,
    },
    Timed {
        course: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    NoGame,
    Unknown(String),
    NotANumber(String),
}

impl Route {
    pub fn read(link: &Params, courses: &[Outline]) -> Result<Self, LinkError<Problem>> {
        let games: Vec<&str> = courses.iter().map(|course| course.game).collect();
        let Some(course) = link.read("game", |name| place(&games, name))? else {
            return match link.only(&["lesson", "drills", "view"]).is_empty() {
                true => Ok(Self::List(None)),
                false => Err(LinkError { parameter: "game", problem: Problem::NoGame }),
            };
        };
        let Outline { lessons, has_timed_run, .. } = &courses[course];
        let views: &[&str] = if *has_timed_run { &["timed"] } else { &[] };

        if let Some(lesson) = link.read("lesson", |name| place(lessons, name))? {
            let step = link.read("step", number::<usize>)?.unwrap_or(1).saturating_sub(1);
            Ok(Self::Lesson { course, lesson, step })
        } else if let Some(after_rules) = link.read("drills", |name| place(&lessons[1..], name))? {
            Ok(Self::Drills { course, lesson: after_rules + 1, seed: link.read("seed", number)? })
        } else if link.read("view", |name| place(views, name))?.is_some() {
            Ok(Self::Timed { course })
        } else {
            Ok(Self::List(Some(course)))
        }
    }
}

fn place(names: &[&str], name: &str) -> Result<usize, Problem> {
    let place = names.iter().position(|other| other.eq_ignore_ascii_case(name));
    place.ok_or_else(|| Problem::Unknown(name.to_owned()))
}

fn number<N: std::str::FromStr>(text: &str) -> Result<N, Problem> {
    text.parse().map_err(|_| Problem::NotANumber(text.to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(href: &str) -> Result<Route, &'static str> {
        let outline =
            |game, has_timed_run| Outline { game, lessons: vec![RULES, "1-1"], has_timed_run };
        let link = Params::parse(href.split_once('?').unwrap_or_default().1);
        Route::read(&link, &[outline("go", false), outline("mines", true)])
            .map_err(|error| error.parameter)
    }

    #[test]
    fn each_link_leads_where_it_says() {
        assert_eq!(read("#/learn?utm=1"), Ok(Route::List(None)));
        assert_eq!(read(&course_href("Mines")), Ok(Route::List(Some(1))));
        assert_eq!(
            read(&lesson_href("go", "1-1")),
            Ok(Route::Lesson { course: 0, lesson: 1, step: 0 })
        );
        assert_eq!(
            read(&drills_href("go", "1-1")),
            Ok(Route::Drills { course: 0, lesson: 1, seed: None })
        );
        assert_eq!(read(&timed_href("mines")), Ok(Route::Timed { course: 1 }));
    }

    #[test]
    fn a_bad_link_names_its_parameter() {
        assert_eq!(read("?lesson=rules"), Err("game"));
        assert_eq!(read("?game=chess"), Err("game"));
        assert_eq!(read("?game=go&lesson=ko"), Err("lesson"));
        assert_eq!(read("?game=go&lesson=rules&step=x"), Err("step"));
        assert_eq!(read("?game=go&drills=rules"), Err("drills"));
        assert_eq!(read("?game=go&drills=1-1&seed=-1"), Err("seed"));
        assert_eq!(read("?game=go&view=timed"), Err("view"));
    }
}
