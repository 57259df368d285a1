//! Today's dailies, and the streak.

use gloo_timers::callback::Interval;
use stylist::css;
use yew::prelude::*;

use super::text::Text;
use crate::browser::storage::Local;
use crate::browser::{clock, location};
use crate::common::saves::Saves;
use crate::common::{DailyResult, Date};
use crate::saving::{use_log, use_storage_changes};
use crate::settings::use_language;
use crate::shell::games::{GAMES, Game};
use crate::widgets::{Button, Icon, Muted, use_notices, use_visibility};

/// A timer set for midnight would be late after the device has slept, so the date is looked at often.
const DATE_CHECK_MILLISECONDS: u32 = 5_000;

#[derive(Clone, PartialEq)]
enum Standing {
    NotPlayed,
    HalfPlayed,
    /// The result, in words that spoil nothing.
    Done(String),
}

#[component]
pub(super) fn Dailies() -> Html {
    let text = Text(use_language());
    let notices = use_notices();
    let today = use_today();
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
    let lines: String = GAMES.iter().zip(standings.iter()).filter_map(line).collect();
    let report =
        format!("Parlour {today}\n{lines}{}\n{}", text.streak(streak), location::absolute(""));

    let style = css!(
        r#"
        header {
            display: flex; flex-wrap: wrap; align-items: center; gap: var(--space-1) var(--space-3);
            margin-bottom: var(--space-3);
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
                    <li><Tile name={(game.name)(text.0)} href={href(game, today)} {standing} /></li>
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
struct TileProps {
    name: &'static str,
    href: AttrValue,
    standing: Standing,
}

#[component]
fn Tile(TileProps { name, href, standing }: &TileProps) -> Html {
    let text = Text(use_language());
    let (class, icon, caption) = match standing {
        Standing::NotPlayed => (None, "calendar", text.not_played()),
        Standing::HalfPlayed => (Some("begun"), "pause", text.half_played()),
        Standing::Done(summary) => (Some("done"), "check", summary.as_str()),
    };
    let style = css!(
        r#"
        & {
            display: grid; grid-template-columns: auto minmax(0, 1fr); align-content: center; align-items: center;
            gap: 0 clamp(0.3rem, 1.6vw, 0.6rem); height: 100%;
            padding: clamp(0.45rem, 1.2vw, 0.9rem) clamp(0.4rem, 1.8vw, 1rem);
            border: 1px solid var(--line); border-radius: var(--radius);
            color: inherit; font-size: clamp(0.8125rem, 3.6vw, 1rem); text-decoration: none;
        }
        &.begun { background: var(--gold-wash); }
        &.done { background: var(--accent-wash); }
        svg { grid-row: span 2; color: var(--accent); }
        span { color: var(--muted); font-size: var(--small); }
        @media (max-width: 22rem) {
            & { grid-template-columns: 100%; }
            svg { display: none; }
        }
        @media (hover: hover) {
            &:hover { border-color: var(--accent); }
        }
    "#
    );
    html! {
        <a class={classes!("daily", class, style)} {href}>
            <Icon name={icon} />
            <strong>{ *name }</strong>
            <span>{ caption }</span>
        </a>
    }
}

/// The date, which changes if the page is left open overnight.
#[hook]
fn use_today() -> Date {
    let today = use_state_eq(clock::today);
    let setter = today.setter();
    let check = Callback::from(move |()| setter.set(clock::today()));
    use_visibility(check.reform(drop));
    use_effect_with((), move |()| {
        let timer = Interval::new(DATE_CHECK_MILLISECONDS, move || check.emit(()));
        move || drop(timer)
    });
    *today
}
