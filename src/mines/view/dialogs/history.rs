//! The history of each size: its records, a chart of wins and the latest games.

use stylist::css;
use yew::prelude::*;

use crate::browser::clock;
use crate::common::Millis;
use crate::common::stored::Entry;
use crate::mines::history::{Finished, Summary, categories};
use crate::mines::reducer::Category;
use crate::mines::view::summary::Prompt;
use crate::mines::view::text::{Text, hundredths, or_dash, percent};
use crate::saving::Log;
use crate::settings::use_language;
use crate::widgets::{Chart, Dialog, Figure, Figures, Select};

const WINS_CHARTED: usize = 50;
const GAMES_LISTED: usize = 10;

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
    let games: Vec<_> = latest.clone().take(GAMES_LISTED).cloned().collect();
    let wins = latest.filter(|entry| entry.data.won).take(WINS_CHARTED);
    let times: Vec<_> = wins.map(|entry| entry.data.score.time).collect();
    let summary = Summary::of(&props.entries, *chosen);
    let on_pick = move |index: usize| chosen.set(categories[index]);
    html! {
        <Dialog title={text.words().history()} on_close={&props.on_close}>
            <Select label={text.level()} {options} chosen={index} {on_pick} />
            if games.is_empty() {
                <Prompt text={text.no_games()} />
            } else {
                <Records {summary} />
                <WinChart {times} />
                <GameTable {games} />
            }
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
struct RecordsProps {
    summary: Summary,
}

#[component]
fn Records(&RecordsProps { summary }: &RecordsProps) -> Html {
    let text = Text(use_language());
    let style = css!(
        r#"
        .figures { display: grid; grid-template-columns: repeat(3, 1fr); gap: var(--space-2); }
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

#[derive(PartialEq, Properties)]
struct GameTableProps {
    games: Vec<Entry<Finished>>,
}

#[component]
fn GameTable(GameTableProps { games }: &GameTableProps) -> Html {
    let text = Text(use_language());
    let outcome = |game: &Finished| match (game.won, game.helped) {
        (true, false) => text.a_win(),
        (true, true) => text.a_helped_win(),
        (false, _) => text.a_loss(),
    };
    let style = css!(
        r#"
        & {
            width: 100%;
            border-collapse: collapse;
            font-size: var(--small);
            font-variant-numeric: tabular-nums;
        }
        th, td { padding: 0.3rem 0.15rem; border-bottom: 1px solid var(--line); text-align: start; }
        tr > :nth-child(n + 3) { text-align: end; white-space: nowrap; }
        @media (max-width: 28rem) {
            tr > :last-child { display: none; }
        }
        "#
    );
    html! {
        <table class={style}>
            <thead>
                <tr>
                    <th>{ text.date() }</th>
                    <th>{ text.outcome() }</th>
                    <th>{ text.words().time() }</th>
                    <th>{ "3BV" }</th>
                    <th>{ "3BV/s" }</th>
                    <th>{ text.efficiency() }</th>
                </tr>
            </thead>
            <tbody>
                for Entry { at, data: game, .. } in games {
                    <tr>
                        <td>{ clock::date_in(text.0, *at) }</td>
                        <td>{ outcome(game) }</td>
                        <td>{ text.duration(game.score.time) }</td>
                        <td>{ game.score.bbbv }</td>
                        <td>{ game.score.speed().map(hundredths) }</td>
                        <td>{ game.score.efficiency().map(percent) }</td>
                    </tr>
                }
            </tbody>
        </table>
    }
}
