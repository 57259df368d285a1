//! The root component: it follows the address, and draws the top bar and the page.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::games::GAMES;
use super::home::Home;
use super::how_to_play::HowToPlay;
use super::settings_page::SettingsPage;
use super::text::Text;
use super::troubles;
use crate::browser::{document, location, sound, window};
use crate::common::Params;
use crate::settings::{Choices, SettingsProvider, use_settings};
use crate::widgets::controls::{button, icon, link, picture, say, set_to, wrap};
use crate::widgets::{Notices, dead_end, lazy, use_change};

enum Route {
    Home,
    Settings,
    /// A place in `GAMES`.
    Game(usize, Params),
    NotFound,
}

impl Route {
    fn parse(hash: &str) -> Self {
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        match path.trim_matches('/') {
            "" => Self::Home,
            "settings" => Self::Settings,
            route => match GAMES.iter().position(|game| game.route.eq_ignore_ascii_case(route)) {
                Some(game) => Self::Game(game, Params::parse(query)),
                None => Self::NotFound,
            },
        }
    }
}

#[component]
pub(super) fn App() -> Html {
    html! { <SettingsProvider><Frame /></SettingsProvider> }
}

#[component]
fn Frame() -> Html {
    let settings = use_settings();
    let text = Text(settings.language);
    let hash = use_state(location::hash);
    let explaining = use_state(|| false);

    let (go, explain) = (hash.setter(), explaining.setter());
    use_effect_with((), move |()| {
        troubles::watch();
        let on_hash = EventListener::new(&window(), "hashchange", move |_| {
            explain.set(false);
            go.set(location::hash());
        });
        let on_input = sound::listen();
        move || drop((on_hash, on_input))
    });
    use_change((*hash).clone(), |_, _| arrive());

    let route = Route::parse(&hash);
    let (title, page) = match &route {
        Route::Home => ("Parlour", html! { <Home /> }),
        Route::Settings => (text.settings(), lazy!(extras, SettingsPage {})),
        Route::Game(game, params) => {
            ((GAMES[*game].name)(settings.language), (GAMES[*game].page)(params.clone()))
        }
        Route::NotFound => {
            let way_on = link("button primary", "#/".into(), text.home().into());
            ("Parlour", dead_end(text.not_found(), &text.no_such_page(&*hash), way_on))
        }
    };
    use_effect_with(title, |&title| {
        document().set_title(&if title == "Parlour" {
            title.into()
        } else {
            format!("{title} · Parlour")
        });
    });

    let labelled = |name, label| html! { <>{ icon(name) }{ say("span", "", label) }</> };
    let muted = settings.choices.muted;
    let mute =
        Callback::from(move |()| settings.choose(Choices { muted: !muted, ..settings.choices }));
    let bar = html! {
        <>
            if matches!(route, Route::Home) {
                { picture("icon.svg") }
            } else {
                { link("icon-button", "#/".into(), labelled("back", text.home())) }
            }
            <h1 tabindex="-1">{ title }</h1>
            if let Route::Game(game, _) = route {
                { button(text.how_to_play(), set_to(&explaining, true)).icon_only("help") }
                if *explaining {
                    { lazy!(extras, HowToPlay { game, on_close: set_to(&explaining, false) }) }
                }
            }
            { button(text.mute(), mute).icon_only(if muted { "muted" } else { "sound" }).pressed(muted) }
            { link("icon-button", "#/settings".into(), labelled("settings", text.settings())) }
        </>
    };
    html! {
        <>
            { wrap("header", "bar", bar) }
            <aside class="notices" aria-label={text.notices()}><Notices /><crate::previous::Notices /></aside>
            // The key makes each link's page afresh, which ends the last one's timers and jobs.
            <div class="page">{ for [html! { <key={(*hash).clone()}>{ page }</> }] }</div>
        </>
    }
}

/// Does what loading a new page would: back to the top, with a screen reader at the heading.
fn arrive() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
    let is_lost = document()
        .active_element()
        .is_none_or(|focus| focus.closest("main").is_ok_and(|main| main.is_none()));
    if let (true, Ok(Some(heading))) = (is_lost, document().query_selector("h1")) {
        let _ = heading.unchecked_into::<HtmlElement>().focus();
    }
}
