//! The time that each pattern took in a run, as bars.

use stylist::css;
use yew::prelude::*;

use crate::common::Millis;
use crate::learn::pages::CourseEntry;
use crate::learn::pages::text::Text;
use crate::learn::route;
use crate::learn::timed::Pace;
use crate::settings::use_language;
use crate::widgets::Muted;

#[derive(PartialEq, Properties)]
pub(super) struct PacesProps {
    pub course: &'static CourseEntry,
    /// The slowest first.
    pub paces: Vec<Pace>,
}

#[component]
pub(super) fn Paces(&PacesProps { course, ref paces }: &PacesProps) -> Html {
    let text = Text(use_language());
    let Some(slowest) = paces.first() else { return Html::default() };
    let title =
        |pace: &Pace| course.find(pace.lesson).map_or("", |lesson| (course.title)(lesson, text.0));
    let seconds = |time: Millis| text.seconds(format!("{}.{}", time / 1_000, time / 100 % 10));
    let details = |pace: &Pace| {
        let misses = (pace.misses > 0).then(|| text.missed(pace.misses));
        let usual = pace.usual.map(|usual| text.usually(seconds(usual)));
        misses.into_iter().chain(usual).collect::<Vec<String>>().join(" · ")
    };
    let style = css!(
        r#"
        a {
            display: grid; grid-template-columns: auto 1fr auto; align-items: baseline; gap: 0.15rem var(--space-2);
            padding: 0.4rem 0; color: inherit; text-decoration: none;
        }
        a > span { color: var(--accent); font-weight: 600; text-decoration: underline; }
        strong { font-variant-numeric: tabular-nums; }
        a > :not(span) { white-space: nowrap; }
        i { grid-column: 1 / -1; height: 0.45rem; border-radius: 0.25rem; background: var(--accent); }
        li:first-child i { background: var(--gold); }
        "#
    );
    html! {
        <>
            <p>{ text.slowest(title(slowest)) }</p>
            <ol class={classes!("paces", style)}>
                for pace in paces {
                    <li>
                        <a href={route::drills_href(course.game, pace.lesson)}>
                            <span>{ title(pace) }</span>
                            <Muted>{ details(pace) }</Muted>
                            <strong>{ seconds(pace.time) }</strong>
                            <i style={format!("width: {}%", pace.time.saturating_mul(100) / slowest.time.max(1))} />
                        </a>
                    </li>
                }
            </ol>
        </>
    }
}
