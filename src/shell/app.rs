//! The root component: it follows the address, and draws the top bar and the page.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::games::GAMES;
use super::home::Home;
use super::learn::{Learn, Practice};
use super::lesson_offer::LessonOffer;
use super::route::Route;
use super::settings_page::SettingsPage;
use super::text::Text;
use super::top_bar::TopBar;
use crate::browser::{document, location, sound, window};
use crate::settings::{SettingsProvider, use_language};
use crate::widgets::{
    DeadEnd, LinkButton, NoticeArea, NoticesProvider, TabStateProvider, lazy, set_to, use_change,
    use_double_click_guard, use_focus_keeper,
};

#[component]
pub(super) fn App() -> Html {
    html! {
        <SettingsProvider>
            <NoticesProvider><TabStateProvider><Frame /></TabStateProvider></NoticesProvider>
        </SettingsProvider>
    }
}

#[component]
fn Frame() -> Html {
    let text = Text(use_language());
    let hash = use_state(location::hash);
    let is_help_open = use_state(|| false);
    use_double_click_guard();
    use_focus_keeper();

    let (go, set_help_open) = (hash.setter(), is_help_open.setter());
    use_effect_with((), move |()| {
        let on_hash = EventListener::new(&window(), "hashchange", move |_| {
            set_help_open.set(false);
            go.set(location::hash());
        });
        let on_input = sound::listen();
        move || drop((on_hash, on_input))
    });
    use_change((*hash).clone(), |_, _| arrive());

    let route = Route::parse(&hash);
    let name = match route {
        Route::Settings => Some(text.settings()),
        Route::Learn(_) => Some(text.learn()),
        Route::Practice => Some(text.practice()),
        Route::Game(game, _) => Some((GAMES[game].name)(text.0)),
        Route::Home | Route::NotFound => None,
    };
    use_effect_with(name, |name| {
        document().set_title(&name.map_or("Parlour".into(), |name| format!("{name} · Parlour")));
    });

    let page = match &route {
        Route::Home => html! { <Home /> },
        Route::Settings => lazy!(extras, SettingsPage {}),
        Route::Learn(link) => lazy!(extras, Learn { link: link.clone() }),
        Route::Practice => lazy!(extras, Practice {}),
        Route::Game(game, params) => {
            (GAMES[*game].page)(params.clone(), is_help_open.then(|| set_to(&is_help_open, false)))
        }
        Route::NotFound => html! {
            <DeadEnd title={text.not_found()} cause={text.no_such_page(&*hash)}>
                <LinkButton primary=true href="#/">{ text.home() }</LinkButton>
            </DeadEnd>
        },
    };
    let on_help = matches!(route, Route::Game(..)).then(|| set_to(&is_help_open, true));
    html! {
        <>
            <TopBar title={name.unwrap_or("Parlour")} is_home={route == Route::Home} {on_help}>
                if let Route::Game(game, _) = route {
                    <LessonOffer key={game} {game} />
                }
            </TopBar>
            <aside aria-label={text.notices()}><NoticeArea /></aside>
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
