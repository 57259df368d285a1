//! The player's choices joined with the device's, and applied to the page.

use gloo_events::EventListener;
use web_sys::MediaQueryList;
use yew::html::ChildrenProps;
use yew::prelude::*;

use super::Choices;
use crate::browser::{root, sound, storage, window};
use crate::common::stored::Stored;
use crate::text::Language;

const DARK: &str = "(prefers-color-scheme: dark)";
const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";

#[derive(Clone, PartialEq)]
pub(crate) struct Settings {
    pub language: Language,
    pub reduced_motion: bool,
    pub choices: Choices,
}

impl Settings {
    /// Every tab follows, this one included.
    pub fn choose(&self, choices: Choices) {
        storage::save(&choices);
    }
}

#[hook]
pub(crate) fn use_settings() -> Settings {
    use_context().expect("the app is inside a SettingsProvider")
}

#[hook]
pub(crate) fn use_language() -> Language {
    use_settings().language
}

/// The page's language, for code that runs outside a component.
pub(crate) fn current_language() -> Language {
    root().get_attribute("lang").and_then(|tag| Language::from_tag(&tag)).unwrap_or_default()
}

#[component]
pub(crate) fn SettingsProvider(props: &ChildrenProps) -> Html {
    let load = || storage::load::<Choices>().unwrap_or_default();
    let state = use_state_eq(load);
    let setter = state.setter();
    let refresh = use_force_update();
    use_effect_with((), move |()| {
        let watch = |query| {
            let refresh = refresh.clone();
            media(query)
                .map(|list| EventListener::new(&list, "change", move |_| refresh.force_update()))
        };
        let listeners = [watch(DARK), watch(REDUCED_MOTION)];
        // Either may have changed between the first render and this effect.
        refresh.force_update();
        setter.set(load());
        let writes = storage::watch(Choices::KEY, move || setter.set(load()));
        move || drop((listeners, writes))
    });

    let choices = *state;
    let device = |query| media(query).is_some_and(|list| list.matches());
    let language = choices.language.unwrap_or_else(device_language);
    let dark = choices.dark.unwrap_or_else(|| device(DARK));
    let reduced_motion = choices.reduced_motion.unwrap_or_else(|| device(REDUCED_MOTION));

    use_effect(move || {
        sound::set_muted(choices.muted);
        for (name, value) in [
            ("lang", language.tag()),
            ("data-theme", if dark { "dark" } else { "light" }),
            ("data-motion", if reduced_motion { "reduced" } else { "full" }),
        ] {
            let _ = root().set_attribute(name, value);
        }
    });

    let context = Settings { language, reduced_motion, choices };
    html! { <ContextProvider<Settings> {context}>{ props.children.clone() }</ContextProvider<Settings>> }
}

fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok()?
}

fn device_language() -> Language {
    let tags = window().navigator().languages();
    tags.iter().find_map(|tag| Language::from_tag(&tag.as_string()?)).unwrap_or_default()
}
