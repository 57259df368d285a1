//! The history of each size: its records, its averages, a chart of wins and its games.

mod games;

use stylist::css;
use yew::prelude::*;

use self::games::GameLists;
use crate::common::Millis;
use crate::mines::history::{Finished, Summary, average, categories};
use crate::mines::reducer::Category;
use crate::mines::view::summary::Prompt;
use crate::mines::view::text::{Text, hundredths, or_dash, percent};
use crate::saving::Log;
use crate::settings::use_language;
use crate::widgets::{Chart, Dialog, Figure, Figures, Select};

const WINS_CHARTED: usize = 50;
/// How many wins each average is of.
const AVERAGES: [usize; 3] = [5, 12, 100];

#[derive(PartialEq, Properties)]
pub(in crate::mines::view) struct HistoryProps {
    pub entries: Log<Finished>,
    /// The one to show first.
    pub category: Category,
    pub on_close: Callback<()>,
}

#[component]
pub(in crate::mines::view) fn HistoryDialog(props: &HistoryProps) -> Html {
    let text = Text(use_language());
    let chosen = use_state(|| props.category);
    let mut categories = categories(&props.entries);
    categories.retain(|&other| other != props.category);
    categories.insert(0, props.category);
    let options: Vec<AttrValue> = categories.iter().map(|&it| text.category(it).into()).collect();
    let index = categories.iter().position(|category| *category == *chosen);

    let latest = props.entries.iter().rev().filter(|entry| entry.data.category == *chosen);
    let wins = latest.filter(|entry| entry.data.won).take(WINS_CHARTED);
    let times: Vec<_> = wins.map(|entry| entry.data.score.time).collect();
    let summary = Summary::of(&props.entries, *chosen);
    let averages = AVERAGES.map(|count| average(&props.entries, *chosen, count));
    let category = *chosen;
    let on_pick = move |index: usize| chosen.set(categories[index]);
    html! {
        <Dialog title={text.words().history()} on_close={&props.on_close}>
            <Select label={text.level()} {options} chosen={index} {on_pick} />
            if summary.games == 0 {
                <Prompt text={text.no_games()} />
            } else {
                <Records {summary} {averages} />
                <WinChart {times} />
                <GameLists entries={props.entries.clone()} {category} />
            }
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
struct RecordsProps {
    summary: Summary,
    averages: [Option<Millis>; AVERAGES.len()],
}

#[component]
fn Records(&RecordsProps { summary, averages }: &RecordsProps) -> Html {
    let text = Text(use_language());
    let style = css!(
        r#"
        .figures { display: grid; grid-template-columns: repeat(3, 1fr); gap: var(--space-2); }
        .figures dt { text-wrap: balance; }
        .figures dd { font-size: clamp(1.1rem, 5vw, 1.4rem); }
        "#
    );
    html! {
        <div class={classes!("mines-records", style)}>
            <Figures>
                <Figure label={text.games()}>{ summary.games }</Figure>
                <Figure label={text.win_rate()}>{ or_dash(summary.win_rate().map(percent)) }</Figure>
                <Figure label={text.streak()}>{ summary.streak }</Figure>
                <Figure label={text.words().best()}>
                    { or_dash(summary.best_time.map(|time| text.duration(time))) }
                </Figure>
                <Figure label={text.best_speed()}>
                    { or_dash(summary.best_speed.map(hundredths)) }
                </Figure>
                <Figure label={text.best_streak()}>{ summary.best_streak }</Figure>
                for (count, time) in AVERAGES.into_iter().zip(averages) {
                    <Figure label={text.average_of(count)}>{ or_dash(time.map(|time| text.duration(time))) }</Figure>
                }
                <Figure label={text.losses_by_error()}>{ summary.errors }</Figure>
                <Figure label={text.losses_by_luck()}>{ summary.bad_luck }</Figure>
                if summary.unjudged() > 0 {
                    <Figure label={text.losses_unjudged()}>{ summary.unjudged() }</Figure>
                }
            </Figures>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct WinChartProps {
    /// The latest first.
    times: Vec<Millis>,
}

#[component]
fn WinChart(WinChartProps { times }: &WinChartProps) -> Html {
    let text = Text(use_language());
    let line: Vec<i32> = times.iter().rev().map(|&time| time.min(1 << 30) as i32).collect();
    let Some(longest) = line.iter().max() else { return Html::default() };
    let seconds = longest / 1_000 + 1;
    let label = text.win_times(line.len());
    let ends = (text.seconds(0).into(), format!("{} · {label}", text.seconds(seconds)).into());
    html! { <Chart {label} lines={vec![line]} range={(0, seconds * 1_000)} {ends} /> }
}
