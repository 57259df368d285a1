//! What one game's reviews show, and the lessons that would help.

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use super::bars::MistakeChart;
use super::text::Text;
use crate::learn::pages::{CourseEntry, Habit};
use crate::learn::practice::{Habits, Reviewed, Series, Unreviewed};
use crate::learn::progress::Learnt;
use crate::learn::route;
use crate::saving::use_log;
use crate::settings::use_language;
use crate::widgets::{Actions, LinkButton, Section, VisuallyHidden};

const SENTENCES: usize = 3;

#[derive(PartialEq, Properties)]
pub(super) struct GameHabitsProps {
    pub course: &'static CourseEntry,
    pub waiting: Rc<Vec<Unreviewed>>,
}

#[component]
pub(super) fn GameHabits(&GameHabitsProps { course, ref waiting }: &GameHabitsProps) -> Html {
    let text = Text(use_language());
    let reviews = use_log::<Reviewed>();
    let habits = use_memo((reviews, waiting.clone()), |(reviews, waiting)| {
        Habits::of(course.game, reviews, waiting)
    });
    let games = habits.recent;
    let lately = || habits.series.iter().filter(|series| series.recently > 0);
    let habit = |series: &Series| {
        let lesson = course.find(series.lesson.as_ref()?)?;
        Some(Habit { lesson, fault: series.fault, times: series.recently, games })
    };
    let named: Vec<Habit<usize>> = lately().filter_map(habit).take(SENTENCES).collect();
    let otherwise = match lately().map(|series| series.recently).sum::<usize>() {
        _ if !named.is_empty() => None,
        _ if games == 0 && waiting.iter().any(|it| it.game == course.game) => None,
        _ if games == 0 => Some(text.no_games().to_owned()),
        0 => Some(text.no_mistakes(text.last_games(games))),
        times => Some(text.some_mistakes(times, text.last_games(games))),
    };

    let style = css!(
        r#"
        .finding { display: flex; align-items: center; gap: var(--space-3); padding: var(--space-2) 0; }
        .finding + .finding { border-top: 1px solid var(--line); }
        .finding > p { flex: 1; }
        .finding > a { flex: none; }
        & > .actions { margin: var(--space-1) 0; }
        & > .actions > * { flex: 1 1 auto; }
    "#
    );
    let names = (course.lessons)();
    html! {
        <Section class={classes!(style)} title={(course.game_name)(text.0)}>
            if let Some(sentence) = otherwise {
                <div class="finding">
                    <p>{ sentence }</p>
                    <LinkButton href={format!("#/{}", course.game)} icon="play">{ text.play() }</LinkButton>
                </div>
            }
            if !named.is_empty() {
                <ul class="habits">
                    for habit in named {
                        <li class="finding">
                            <p>{ (course.habit)(habit, text.0) }</p>
                            <LinkButton href={route::lesson_href(course.game, names[habit.lesson])}>
                                { text.lesson() }
                                <VisuallyHidden>{ ": " }{ (course.title)(habit.lesson, text.0) }</VisuallyHidden>
                            </LinkButton>
                        </li>
                    }
                </ul>
            }
            if !habits.series.is_empty() {
                <MistakeChart {course} {habits} />
            } else {
                <Offers {course} />
            }
        </Section>
    }
}

#[derive(PartialEq, Properties)]
struct OffersProps {
    course: &'static CourseEntry,
}

/// The next lesson, and the drills of the last one that was finished.
#[component]
fn Offers(&OffersProps { course }: &OffersProps) -> Html {
    let text = Text(use_language());
    let learnt = use_log::<Learnt>();
    let names = (course.lessons)();
    let is_finished = |&place: &usize| Learnt::is_in(&learnt, course.game, names[place]);
    let next = (0..names.len()).find(|place| !is_finished(place));
    // The first lesson is the rules, which have no drills.
    let drills = (1..names.len()).rfind(is_finished).unwrap_or(1);
    let title = |place| (course.title)(place, text.0);
    html! {
        <Actions>
            if let Some(next) = next {
                <LinkButton href={route::lesson_href(course.game, names[next])}>{ text.lesson_on(title(next)) }</LinkButton>
            }
            <LinkButton href={route::drills_href(course.game, names[drills])}>{ text.drills_on(title(drills)) }</LinkButton>
        </Actions>
    }
}
