//! What a game's view gives, in order to be taught.

use yew::prelude::*;

use super::exercise::{ExercisePage, ExerciseProps};
use super::text::Text;
use crate::browser::worker::{self, Report, Task};
use crate::learn::route::Outline;
use crate::learn::{Attempt, Course, Exercise, Fault, Lesson, Mistake, MistakesJob, Played};
use crate::text::{Glossary, Language};

/// A course's board and words.
pub(crate) trait Teacher: Course {
    /// The terms that can be tapped in its sentences.
    type Term: Glossary;
    /// It draws the right moves so far, and what a wrong one leads to.
    type Board: BaseComponent<Properties = BoardProps<Self::Exercise>>;

    /// The lessons whose drills a timed run takes. With none, the game has no timed run.
    const TIMED: &'static [Self::Lesson] = &[];

    fn title(lesson: Self::Lesson, language: Language) -> &'static str;

    /// One short line for the list of lessons.
    fn summary(lesson: Self::Lesson, language: Language) -> &'static str;

    /// A whole sentence: "You played beside an empty corner 6 times in your last 5 games."
    fn habit(habit: Habit<Self::Lesson>, language: Language) -> String;

    /// `GamePage`'s class, for a board of this shape.
    fn page_class(exercise: &Self::Exercise) -> Classes;

    /// What a drill or a card asks. A lesson has its own words.
    fn question(exercise: &Self::Exercise, language: Language) -> String;

    /// A sentence or two on the latest move: what a wrong one leads to, or why a right one is.
    /// The page has already said which it was.
    fn remark(attempt: &Attempt<Self::Exercise>, language: Language) -> Option<String>;
}

#[derive(PartialEq, Properties)]
pub(crate) struct BoardProps<E: Exercise> {
    pub attempt: Attempt<E>,
    pub on_try: Callback<E::Move>,
    /// Takes a wrong move back.
    pub on_retry: Callback<()>,
}

/// How often one kind of mistake was made lately.
#[derive(Clone, Copy)]
pub(crate) struct Habit<L> {
    pub lesson: L,
    pub fault: Fault,
    pub times: usize,
    pub games: usize,
}

impl<L> Habit<L> {
    /// Such as "twice".
    pub fn how_often(&self, language: Language) -> String {
        match self.times {
            1 => Text(language).once().to_owned(),
            2 => Text(language).twice().to_owned(),
            times => Text(language).times(times),
        }
    }
}

/// A [`Teacher`] with its types erased, so that one page can list and mix the games. A lesson is
/// its place in the course.
#[derive(Clone, Copy)]
pub(crate) struct CourseEntry {
    pub game: &'static str,
    pub game_name: fn(Language) -> &'static str,
    /// Without any it has only cards, and its games are not reviewed.
    pub has_lessons: bool,
    /// The names of its lessons, in order.
    pub lessons: fn() -> Vec<&'static str>,
    pub timed: fn() -> Vec<&'static str>,
    pub title: fn(usize, Language) -> &'static str,
    pub summary: fn(usize, Language) -> &'static str,
    pub habit: fn(Habit<usize>, Language) -> String,
    /// A whole page, with its `<main>`.
    pub exercise: fn(ExerciseProps) -> Html,
    pub asset: Option<&'static str>,
    pub recordings: Option<&'static str>,
    pub find_mistakes: fn(Played, OnMistakes) -> Task,
}

type OnMistakes = Box<dyn Fn(Report<Option<Vec<Mistake>>>)>;

impl CourseEntry {
    pub const fn of<T: Teacher>(game_name: fn(Language) -> &'static str) -> Self {
        Self {
            game: T::GAME,
            game_name,
            has_lessons: !T::Lesson::ALL.is_empty(),
            lessons: || T::Lesson::ALL.iter().map(|lesson| lesson.name()).collect(),
            timed: || T::TIMED.iter().map(|lesson| lesson.name()).collect(),
            title: |lesson, language| T::title(T::Lesson::ALL[lesson], language),
            summary: |lesson, language| T::summary(T::Lesson::ALL[lesson], language),
            habit: |Habit { lesson, fault, times, games }, language| {
                T::habit(Habit { lesson: T::Lesson::ALL[lesson], fault, times, games }, language)
            },
            exercise: |props| html! { <ExercisePage<T> ..props /> },
            asset: T::ASSET,
            recordings: T::RECORDINGS,
            find_mistakes: |played, report| worker::start(&MistakesJob::<T>::new(played), report),
        }
    }

    pub fn name(&self, lesson: usize) -> &'static str {
        (self.lessons)()[lesson]
    }

    pub(super) fn outline(&self) -> Outline {
        Outline {
            game: self.game,
            lessons: (self.lessons)(),
            has_timed_run: !(self.timed)().is_empty(),
        }
    }

    /// The place of the lesson with this name.
    pub fn find(&self, name: &str) -> Option<usize> {
        (self.lessons)().iter().position(|other| other.eq_ignore_ascii_case(name))
    }
}

impl PartialEq for CourseEntry {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game
    }
}
