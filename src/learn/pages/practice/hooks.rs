//! Practice's logs, as every tab's writes leave them.

use std::rc::Rc;

use yew::prelude::*;

use super::{lesson_of, routes};
use crate::browser::clock;
use crate::browser::storage::Local;
use crate::common::{DailyResult, Date};
use crate::learn::pages::CourseEntry;
use crate::learn::practice::{Answer, Card, Day, Deck, Drills, Idea, ROUTE, Unreviewed};
use crate::learn::progress::Learnt;
use crate::learn::route::RULES;
use crate::saving::{use_log, use_storage_changes};

#[hook]
pub(crate) fn use_deck(games: Vec<&'static str>) -> Rc<Deck> {
    let logs = (use_log::<Card>(), use_log::<Answer>(), games);
    use_memo(logs, |(cards, answers, games)| Deck::new(cards, answers, games))
}

#[hook]
pub(crate) fn use_unreviewed(games: Vec<&'static str>) -> Rc<Vec<Unreviewed>> {
    let changes = use_storage_changes("");
    use_memo((changes, games), |(_, games)| Unreviewed::all(&Local, games))
}

/// A day's practice. It enters the daily results as soon as its last task has an answer.
#[hook]
pub(super) fn use_day(courses: &'static [CourseEntry], date: Date) -> (Rc<Deck>, Rc<Day>) {
    let deck = use_deck(routes(courses));
    let is_closed = DailyResult::find(&use_log::<DailyResult>(), ROUTE, date).is_some();
    let sources = (deck.clone(), use_log::<Learnt>(), date, is_closed);
    let day = use_memo(sources, |(deck, learnt, ..)| {
        let idea = |it: &Learnt| Idea { game: it.game.clone(), lesson: it.lesson.clone() };
        let finished: Vec<Idea> = learnt.iter().map(|entry| idea(&entry.data)).collect();
        let exist_for = &|idea: &Idea| idea.lesson != RULES && lesson_of(courses, idea).is_some();
        let day = Day::plan(date, deck, &Drills { finished: &finished, exist_for });
        if is_closed { day.closed() } else { day }
    });
    use_effect_with(day.clone(), move |day| {
        if !is_closed {
            day.finish(&Local, clock::timestamp());
        }
    });
    (deck, day)
}
