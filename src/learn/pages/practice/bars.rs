//! A chart of each kind of mistake: a row for the kind, and a bar for each game.

use std::rc::Rc;

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::date_played;
use super::text::Text;
use crate::learn::pages::CourseEntry;
use crate::learn::practice::{Habits, Series, Trend};
use crate::learn::{Fault, route};
use crate::settings::use_language;
use crate::widgets::Muted;

#[derive(PartialEq, Properties)]
pub(super) struct MistakeChartProps {
    pub course: &'static CourseEntry,
    pub habits: Rc<Habits>,
}

#[component]
pub(super) fn MistakeChart(&MistakeChartProps { course, ref habits }: &MistakeChartProps) -> Html {
    let text = Text(use_language());
    let games = habits.played.len();
    // All rows share one scale, on which a single mistake is never a full bar.
    let most = habits.series.iter().flat_map(|series| &series.counts).fold(3, |a, &b| b.max(a));
    let date = |at: Option<&u64>| date_played(text.0, *at?);
    let caption = match date(habits.played.first()).zip(date(habits.played.last())) {
        Some((first, last)) if first == last => text.dated(text.games_charted(games), last),
        Some((first, last)) => text.dated(text.games_charted(games), text.dates(first, last)),
        None => text.games_charted(games),
    };
    let has_trend = habits.series.iter().any(|series| series.trend.is_some());
    html! {
        <figure class={classes!("mistakes", style())} style={format!("--most:{most}")}>
            <figcaption>
                <h3>{ text.mistakes_by_game() }</h3>
                <Muted>{ caption }</Muted>
            </figcaption>
            <ul>
                for series in &habits.series {
                    <Row {course} series={series.clone()} />
                }
            </ul>
            if !has_trend {
                <Muted>{ if games < Trend::FEWEST_GAMES { text.too_few_games() } else { text.no_trend() } }</Muted>
            }
        </figure>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    course: &'static CourseEntry,
    series: Series,
}

#[component]
fn Row(RowProps { course, series }: &RowProps) -> Html {
    let text = Text(use_language());
    let lesson = series.lesson.as_ref().and_then(|name| Some((name, course.find(name)?)));
    let title = lesson.map_or(text.other_mistakes(), |(_, place)| (course.title)(place, text.0));
    let title = match series.fault {
        Fault::Wrong => title.to_owned(),
        Fault::Slow => text.pauses(title),
    };
    let counts: Vec<String> = series.counts.iter().map(u8::to_string).collect();
    html! {
        <li>
            if let Some((name, _)) = lesson {
                <a class="kind" href={route::lesson_href(course.game, name)}>{ title }</a>
            } else {
                <span class="kind">{ title }</span>
            }
            <div class="bars" role="img" aria-label={text.counts(counts.join(", "))}>
                for &count in &series.counts {
                    <span style={format!("--count:{count}")}>
                        if count > 0 {
                            { count }
                        }
                    </span>
                }
            </div>
            if let Some(Trend { games, before, since }) = series.trend {
                <p class="trend">
                    if since < before {
                        { text.fewer(since, games, before) }
                    } else {
                        { text.more(since, games, before) }
                    }
                </p>
            }
        </li>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        & { display: grid; gap: var(--space-2); padding: var(--space-2) 0 var(--space-1); }
        ul { display: grid; gap: var(--space-1); }
        li {
            display: grid; grid-template-columns: 100%; align-items: center; gap: 0 var(--space-3);
            padding: var(--space-1) var(--space-3) var(--space-2); border-radius: var(--radius); background: var(--paper);
        }
        .kind { justify-self: start; padding: 0.2rem 0; font-size: 0.875rem; font-weight: 600; line-height: 1.3; }
        .bars { display: flex; gap: 2px; height: 2.5rem; }
        .bars > span {
            display: flex; flex: 0 1 2.5rem; flex-direction: column; justify-content: end; min-width: 0;
            color: var(--muted); font-size: 0.6875rem; line-height: 1.2; text-align: center; white-space: nowrap;
        }
        .bars > span::after {
            content: ""; height: calc(2px + 1.5rem * var(--count) / var(--most));
            border-radius: 3px 3px 0 0; background: var(--gold); forced-color-adjust: none;
        }
        .bars > span:empty::after { background: var(--outline); opacity: 0.5; }
        .trend { grid-column: 1 / -1; padding-top: var(--space-1); font-size: var(--small); }
        @media (min-width: 34rem) {
            li { grid-template-columns: 10rem minmax(0, 1fr); }
        }
    "#
    )
}
