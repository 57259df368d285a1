//! The history of each size: its records, a chart of wins and the latest games.

use yew::prelude::*;

use super::panel::or_dash;
use super::text::{Text, hundredths};
use crate::browser::{clock, storage};
use crate::common::stored::Entry;
use crate::mines::history::{Finished, Summary, categories};
use crate::mines::link::Category;
use crate::previous::controls::{figures, say, select, wrap};
use crate::previous::{Chart, Dialog};
use crate::settings::use_language;

const WINS_CHARTED: usize = 50;
const GAMES_LISTED: usize = 10;

#[derive(PartialEq, Properties)]
pub(super) struct HistoryProps {
    /// The one to show first.
    pub category: Category,
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn HistoryDialog(props: &HistoryProps) -> Html {
    let text = Text(use_language());
    let entries = use_memo((), |()| storage::entries::<Finished>());
    let chosen = use_state(|| 0);
    let mut categories = categories(&entries);
    categories.retain(|&other| other != props.category);
    categories.insert(0, props.category);
    let names: Vec<String> = categories.iter().map(|&category| text.category(category)).collect();
    let category = categories[*chosen];
    let latest: Vec<_> =
        entries.iter().rev().filter(|entry| entry.data.category == category).collect();
    let choose = chosen.setter();

    html! {
        <Dialog title={text.words().history()} on_close={&props.on_close}>
            { select(text.level(), &names, *chosen, Callback::from(move |index| choose.set(index))) }
            if latest.is_empty() {
                { say("p", "mines-prompt", text.no_games()) }
            } else {
                { records(text, Summary::of(&entries, category)) }
                { chart(text, &latest) }
                { table(text, &latest) }
            }
        </Dialog>
    }
}

fn records(text: Text, summary: Summary) -> Html {
    let count = |count: usize| Html::from(count.to_string());
    let records = figures(vec![
        (text.games(), count(summary.games)),
        (text.win_rate(), or_dash(summary.win_rate().map(|percent| format!("{percent}%")))),
        (text.streak(), count(summary.streak)),
        (text.words().best(), or_dash(summary.best_time.map(|time| text.duration(time)))),
        (text.best_speed(), or_dash(summary.best_speed.map(hundredths))),
        (text.best_streak(), count(summary.best_streak)),
    ]);
    wrap("div", "mines-records", records)
}

fn chart(text: Text, latest: &[&Entry<Finished>]) -> Option<Html> {
    let wins = latest.iter().filter(|entry| entry.data.won).take(WINS_CHARTED);
    let mut times: Vec<i32> = wins.map(|entry| entry.data.score.time.min(1 << 30) as i32).collect();
    times.reverse();
    let seconds = times.iter().max()? / 1_000 + 1;
    let label = text.win_times(times.len());
    let ends = (text.seconds(0).into(), format!("{} · {label}", text.seconds(seconds)).into());
    Some(html! { <Chart {label} lines={vec![times]} range={(0, seconds * 1_000)} {ends} /> })
}

fn table(text: Text, latest: &[&Entry<Finished>]) -> Html {
    let row = |tag, cells: [&str; 6]| {
        wrap("tr", "", cells.into_iter().map(|cell| say(tag, "", cell)).collect())
    };
    let heading = row(
        "th",
        [text.date(), text.outcome(), text.words().time(), "3BV", "3BV/s", text.efficiency()],
    );
    let game = |&&Entry { at, data: Finished { won, helped, score, .. } }: &&Entry<Finished>| {
        let outcome = match (won, helped) {
            (true, false) => text.a_win(),
            (true, true) => text.a_helped_win(),
            (false, _) => text.a_loss(),
        };
        row(
            "td",
            [
                &clock::date_in(text.0, at),
                outcome,
                &text.duration(score.time),
                &score.bbbv.to_string(),
                &score.speed().map(hundredths).unwrap_or_default(),
                &score.efficiency().map(|percent| format!("{percent}%")).unwrap_or_default(),
            ],
        )
    };
    let rows = std::iter::once(heading).chain(latest.iter().take(GAMES_LISTED).map(game));
    wrap("table", "mines-games", wrap("tbody", "", rows.collect()))
}
