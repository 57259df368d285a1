//! How today's practice went, and when the next is due.

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use super::lesson_of;
use super::text::Text;
use super::today::Stock;
use crate::common::DailyResult;
use crate::learn::pages::CourseEntry;
use crate::learn::practice::{Day, Deck, Grade, Idea, Score};
use crate::learn::route;
use crate::saving::use_log;
use crate::settings::use_language;
use crate::widgets::{Icon, ResultPanel};

#[derive(PartialEq, Properties)]
pub(super) struct SummaryProps {
    pub courses: &'static [CourseEntry],
    pub deck: Rc<Deck>,
    pub day: Rc<Day>,
    /// How the reviews are getting on.
    pub children: Html,
}

#[component]
pub(super) fn Summary(SummaryProps { courses, deck, day, children }: &SummaryProps) -> Html {
    let text = Text(use_language());
    let streak = DailyResult::streak(&use_log::<DailyResult>(), day.date);
    let Score { right, total } = day.score();
    let learnt = day.done.iter().filter(|answer| answer.has_retired_its_card()).count();
    let sentences = [
        Some(text.score(right, total)),
        (learnt > 0).then(|| text.cards_learnt(learnt)),
        (streak > 1).then(|| text.streak(streak)),
        Some(text.next_due(deck, day.date)),
    ];
    let link = |idea: &Idea| {
        let (course, place) = lesson_of(courses, idea)?;
        Some((route::lesson_href(&idea.game, &idea.lesson), (course.title)(place, text.0)))
    };
    let lessons: Vec<_> = missed_ideas(deck, day).iter().filter_map(link).collect();
    let counted = day.done.iter().filter(|answer| answer.grade != Grade::Skipped);

    let style = css!(
        r#"
        & { display: grid; gap: var(--space-2); }
        ol, ul { display: flex; flex-wrap: wrap; align-items: center; gap: var(--space-1); }
        ol > li { display: flex; padding: 0.2rem; border-radius: 50%; background: var(--accent); color: var(--on-accent); }
        ol > .missed { background: var(--surface); box-shadow: inset 0 0 0 1.5px var(--danger); color: var(--danger); }
        ol svg { width: 1.15rem; height: 1.15rem; stroke-width: 2.4; }
        ul { gap: 0 var(--space-3); }
        ul a { display: block; padding: var(--space-1) 0; font-weight: 600; }
        & > [role="status"]:has(> :empty) { position: absolute; }
    "#
    );
    html! {
        <ResultPanel title={text.done_for_today()}>
            <div class={style}>
                <ol aria-hidden="true">
                    for is_missed in counted.map(|answer| answer.grade == Grade::Missed) {
                        <li class={classes!(is_missed.then_some("missed"))}>
                            <Icon name={if is_missed { "close" } else { "check" }} />
                        </li>
                    }
                </ol>
                <p>{ text.sentences(&Vec::from_iter(sentences.into_iter().flatten())) }</p>
                if !lessons.is_empty() {
                    <ul>
                        <li>{ text.look_again() }</li>
                        for (href, title) in lessons {
                            <li><a {href}>{ title }</a></li>
                        }
                    </ul>
                }
                <Stock {deck} />
                { children.clone() }
            </div>
        </ResultPanel>
    }
}

fn missed_ideas(deck: &Deck, day: &Day) -> Vec<Idea> {
    let mut ideas = Vec::new();
    for answer in day.done.iter().filter(|answer| answer.grade == Grade::Missed) {
        let idea = deck.idea_of(&answer.task).filter(|idea| !ideas.contains(idea));
        ideas.extend(idea);
    }
    ideas
}
