//! The day's cards and drills, one after another.

use yew::prelude::*;

use super::hooks::use_day;
use super::place::Place;
use super::text::Text;
use super::{OVERVIEW, PracticeProps, SESSION, course_of, date_played, lesson_of};
use crate::browser::storage::Local;
use crate::browser::{clock, location};
use crate::learn::pages::exercise::{ExerciseProps, Progress, Source};
use crate::learn::pages::{CourseEntry, Heading};
use crate::learn::practice::{Answer, Deck, Grade, QUICK_SECONDS, Studied, Task};
use crate::learn::{Fault, Recipe, route};
use crate::settings::use_language;
use crate::widgets::{Muted, use_visibility};

/// Goes to the day's practice.
pub(super) fn start() {
    let Place { date, missed, .. } = Place::current(clock::today());
    Place::note(date, missed);
    location::visit(SESSION);
}

#[component]
pub(super) fn Session(&PracticeProps { courses }: &PracticeProps) -> Html {
    let text = Text(use_language());
    let place = use_state(|| Place::current(clock::today()));
    let date = place.date;
    use_visibility(Callback::from(move |is_visible| {
        if is_visible && Place::current(clock::today()).date != date {
            location::replace(OVERVIEW);
        }
    }));
    let (deck, day) = use_day(courses, date);
    let current = use_state(|| place.missed.clone().or_else(|| day.left.first().cloned()));
    let shown = (*current).clone().and_then(|task| Some((exercise(courses, &deck, &task)?, task)));
    use_effect_with(shown.is_none(), |&has_nothing| {
        if has_nothing {
            location::replace(OVERVIEW);
        }
    });
    let Some(((course, recipe), task)) = shown else { return Html::default() };

    let studied = task.card().and_then(|id| deck.find(id));
    let answered = day.done.iter().position(|answer| answer.task == task);
    let answer = answered.map(|place| day.done[place].clone());
    let record = Callback::from({
        let (deck, day, task) = (deck.clone(), day.clone(), task.clone());
        move |grade| day.answer(&Local, clock::timestamp(), &deck, task.clone(), grade)
    });
    let on_progress = Callback::from({
        let (record, task) = (record.clone(), task.clone());
        let fault = studied.and_then(|it| it.card.fault);
        move |progress: Progress| {
            Place::note(date, (!progress.is_solved).then(|| task.clone()));
            record.emit(match progress.is_clean() {
                true => Grade::of_solution(fault, progress.time),
                false => Grade::Missed,
            });
        }
    });
    let next = day.left.iter().find(|other| **other != task).cloned();
    let next_label = if next.is_some() { text.next() } else { text.finish() };
    let on_next = Callback::from(move |()| {
        // Only a task that couldn't be set up can be left without an answer.
        if answered.is_none() {
            record.emit(Grade::Skipped);
        }
        Place::note(date, None);
        match &next {
            Some(next) => current.set(Some(next.clone())),
            None => location::leave(OVERVIEW),
        }
    });

    let lesson = deck.idea_of(&task).and_then(|idea| {
        let title = (course.title)(lesson_of(courses, &idea)?.1, text.0);
        Some((title, route::lesson_href(&idea.game, &idea.lesson)))
    });
    // A card doesn't name its idea until it has been tried: in a game, nobody does.
    let (title, note) = match (&task, studied) {
        (Task::Card { image, .. }, Some(it)) => {
            let is_turned = *image > 0 && course.has_lessons;
            let note =
                answer.as_ref().map_or_else(|| text.origin(it, is_turned), |it| text.outcome(it));
            ((course.game_name)(text.0), note)
        }
        _ => (lesson.as_ref().map_or("", |(title, _)| title), text.fresh_drill().to_owned()),
    };
    let number = answered.unwrap_or(day.done.len()) + 1;
    (course.exercise)(ExerciseProps {
        source: Source::Made(recipe),
        heading: html! {
            <Heading {title} caption={text.number_of(number, day.len().max(number))}
                progress={(day.done.len(), day.len())} leave={OVERVIEW} />
        },
        on_progress,
        next_label: next_label.into(),
        on_next,
        children: html! {
            <Muted>
                { note }
                if let (Some((title, href)), Some(_)) = (lesson, answer) {
                    { " " }<a {href}>{ text.lesson_on(title) }</a>
                }
            </Muted>
        },
    })
}

fn exercise(
    courses: &'static [CourseEntry],
    deck: &Deck,
    task: &Task,
) -> Option<(&'static CourseEntry, Recipe)> {
    let (game, recipe) = match task {
        &Task::Card { id, image } => {
            let card = &deck.find(id)?.card;
            (&card.game, Recipe::Card { position: card.position.clone(), image })
        }
        Task::Drill { idea, seed } => {
            (&idea.game, Recipe::Drill { lesson: idea.lesson.clone(), seed: u64::from(*seed) })
        }
    };
    Some((course_of(courses, game)?, recipe))
}

impl Text {
    /// Where a card comes from.
    fn origin(self, Studied { card, at, .. }: &Studied, is_turned: bool) -> String {
        let game = card.from.map(|_| match date_played(self.0, *at) {
            Some(date) => self.your_game(date),
            None => self.your_earlier_game().to_owned(),
        });
        let turned = is_turned.then(|| self.turned().to_owned());
        let timed = (card.fault == Some(Fault::Slow)).then(|| self.be_quick(QUICK_SECONDS));
        self.sentences(&Vec::from_iter([game, turned, timed].into_iter().flatten()))
    }

    /// When a card that has been answered comes back.
    fn outcome(self, answer: &Answer) -> String {
        let next = match answer.due {
            Some(due) => self.comes_back(self.when(due.days_since(answer.date))),
            None => self.card_learnt().to_owned(),
        };
        match answer.grade {
            Grade::Slow => self.sentences(&[self.was_slow(QUICK_SECONDS), next]),
            _ => next,
        }
    }
}
