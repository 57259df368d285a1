//! Today's dailies, and the streak.

use stylist::css;
use yew::prelude::*;

use super::learning::Practice;
use super::text::Text;
use super::tile::{Mood, Tile};
use crate::browser::storage::Local;
use crate::browser::{clock, location};
use crate::common::saves::Saves;
use crate::common::{DailyResult, Date};
use crate::saving::{use_log, use_storage_changes};
use crate::settings::use_language;
use crate::shell::games::{GAMES, Game};
use crate::shell::text::Text as ShellText;
use crate::widgets::{Button, Muted, use_notices};

#[derive(Clone, PartialEq)]
enum Standing {
    NotPlayed,
    HalfPlayed,
    /// The result, in words that spoil nothing.
    Done(String),
}

#[derive(PartialEq, Properties)]
pub(super) struct DailiesProps {
    pub today: Date,
    pub practice: Practice,
}

#[component]
pub(super) fn Dailies(&DailiesProps { today, practice }: &DailiesProps) -> Html {
    let text = Text(use_language());
    let notices = use_notices();
    let results = use_log::<DailyResult>();
    let streak = DailyResult::streak(&results, today);
    let changes = use_storage_changes("");
    let standings = use_memo((today, text.0, results.clone(), changes), |_| {
        let standing = |game: &Game| {
            Standing::of(game, DailyResult::find(&results, game.route, today), today, text)
        };
        GAMES.iter().map(standing).collect::<Vec<_>>()
    });

    let line = |(game, standing): (&Game, &Standing)| match standing {
        Standing::Done(summary) => Some(format!("{}: {summary}\n", (game.name)(text.0))),
        Standing::NotPlayed | Standing::HalfPlayed => None,
    };
    let mut lines: String = GAMES.iter().zip(standings.iter()).filter_map(line).collect();
    if let Practice::Done(score) = practice {
        let name = ShellText(text.0).practice();
        lines += &format!("{name}: {}\n", text.score(score.right, score.total));
    }
    let report =
        format!("Parlour {today}\n{lines}{}\n{}", text.streak(streak), location::absolute(""));

    let style = css!(
        r#"
        header {
            display: flex; flex-wrap: wrap; align-items: center; gap: var(--space-1) var(--space-3);
            margin-bottom: clamp(0.5rem, 1.2vw, 0.75rem);
        }
        header > button { margin-left: auto; }
        .streak {
            padding: 0.15rem 0.65rem; border-radius: 1rem;
            background: var(--gold-wash); color: var(--gold); font-size: var(--small); font-weight: 600;
        }
    "#
    );
    html! {
        <section class={classes!("dailies", style)}>
            <header>
                <h2>{ text.today() }</h2>
                <Muted>{ clock::date_in(text.0, clock::timestamp()) }</Muted>
                if streak > 0 {
                    <span class="streak">{ text.streak(streak) }</span>
                }
                if !lines.is_empty() {
                    <Button icon="copy" onclick={move |_| notices.copy(report.clone())}>{ text.copy_results() }</Button>
                }
            </header>
            <ul>
                for (game, standing) in GAMES.iter().zip(standings.iter().cloned()) {
                    <li><Daily name={(game.name)(text.0)} href={href(game, today)} {standing} /></li>
                }
            </ul>
        </section>
    }
}

impl Standing {
    fn of(game: &Game, result: Option<&DailyResult>, today: Date, text: Text) -> Self {
        let link = DailyResult::link(today);
        let is_begun = |kind| {
            Saves { store: &Local, kind }
                .all()
                .iter()
                .any(|it| it.is_from(&link) && it.is_unfinished())
        };
        match result.map(|result| (result.retry, (game.daily_summary)(text.0, result))) {
            Some((false, summary)) => Self::Done(summary),
            Some((true, summary)) => Self::Done(text.retry(summary)),
            None if game.saves.is_some_and(is_begun) => Self::HalfPlayed,
            None => Self::NotPlayed,
        }
    }
}

/// The daily's own link leads to its latest try, so a finished one is opened by id.
fn href(game: &Game, today: Date) -> String {
    let link = DailyResult::link(today);
    let finished =
        game.saves.and_then(|kind| Saves { store: &Local, kind }.first_finished_from(&link));
    finished.map_or_else(|| link.href(game.route), |save| save.href())
}

#[derive(PartialEq, Properties)]
struct DailyProps {
    name: &'static str,
    href: AttrValue,
    standing: Standing,
}

#[component]
fn Daily(DailyProps { name, href, standing }: &DailyProps) -> Html {
    let text = Text(use_language());
    let (mood, icon, caption) = match standing {
        Standing::NotPlayed => (Mood::Plain, "calendar", text.not_played()),
        Standing::HalfPlayed => (Mood::Waiting, "pause", text.half_played()),
        Standing::Done(summary) => (Mood::Done, "check", summary.as_str()),
    };
    html! { <Tile class="daily" {href} {mood} {icon} name={*name} caption={caption.to_owned()} /> }
}
