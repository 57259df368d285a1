//! The home page: the games, and today's dailies.

use yew::prelude::*;

use super::games::{GAMES, Game};
use super::text::Text;
use crate::browser::{clock, location, slots, storage};
use crate::common::{DailyResult, Params};
use crate::previous::controls::{button, icon, link, picture, say, wrap};
use crate::previous::{copy, use_visibility};
use crate::settings::use_language;

#[component]
pub(super) fn Home() -> Html {
    let text = Text(use_language());
    // An installed app can sit on this page overnight.
    let refresh = use_force_update();
    use_visibility(Callback::from(move |_| refresh.force_update()));

    let cards = GAMES.iter().map(|game| card(game, text)).collect();
    wrap(
        "main",
        "home",
        html! {
            <>
                { say("p", "tagline", text.tagline()) }
                { wrap("ul", "covers", cards) }
                { dailies(text) }
            </>
        },
    )
}

fn card(game: &Game, text: Text) -> Html {
    let in_progress = game.saves.and_then(slots::in_progress);
    let action = match in_progress {
        Some(_) => say("span", "button primary", text.resume()),
        None => say("span", "button", text.play()),
    };
    let content = html! {
        <>
            { picture(&format!("{}/cover.svg", game.route)) }
            { say("h2", "", (game.name)(text.0)) }
            { say("p", "", (game.blurb)(text.0)) }
            { action }
        </>
    };
    wrap("li", "", link("cover", in_progress.unwrap_or_default().href(game.route), content))
}

fn dailies(text: Text) -> Html {
    let today = clock::today();
    let results = storage::entries::<DailyResult>();
    let streak = DailyResult::streak(&results, today);

    let mut lines = Vec::new();
    let mut daily = |game: &Game| {
        let name = (game.name)(text.0);
        let result = results
            .iter()
            .map(|entry| &entry.data)
            .find(|result| result.game == game.route && result.date == today);
        let summary = result.map(|result| (game.daily_summary)(text.0, result));
        lines.extend(summary.as_ref().map(|summary| format!("{name}: {summary}\n")));
        let content = html! {
            <>
                { icon(if result.is_some() { "check" } else { "calendar" }) }
                { say("strong", "", name) }
                { say("span", "", summary.as_deref().unwrap_or(text.not_played())) }
            </>
        };
        let href = Params::default().with("daily", today.to_string()).href(game.route);
        wrap("li", "", link(if result.is_some() { "daily done" } else { "daily" }, href, content))
    };
    let list: Html = GAMES.iter().map(&mut daily).collect();

    let report = format!(
        "Parlour {today}\n{}{}\n{}",
        lines.concat(),
        text.streak(streak),
        location::absolute("")
    );
    let heading = html! {
        <>
            { say("h2", "", text.today()) }
            { say("span", "muted", &clock::date_in(text.0, clock::timestamp())) }
            if streak > 0 {
                { say("span", "streak", &text.streak(streak)) }
            }
            if !lines.is_empty() {
                { button(text.copy_results(), Callback::from(move |()| copy(report.clone()))).icon("copy") }
            }
        </>
    };
    wrap(
        "section",
        "dailies",
        html! { <>{ wrap("div", "heading", heading) }{ wrap("ul", "", list) }</> },
    )
}
