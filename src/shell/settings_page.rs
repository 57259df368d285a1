//! The settings page.

use yew::prelude::*;

use super::data::PlayerData;
use super::text::Text;
use crate::settings::{Choices, use_settings};
use crate::text::Language;
use crate::widgets::controls::{select, switch, wrap};

/// The order of the options of a setting that can follow the device.
const THREE_WAYS: [Option<bool>; 3] = [None, Some(false), Some(true)];

#[component]
pub(super) fn SettingsPage() -> Html {
    let settings = use_settings();
    let text = Text(settings.language);
    let choices = settings.choices;
    let choose = Callback::from(move |choices| settings.choose(choices));

    let languages: Vec<&str> =
        [text.automatic()].into_iter().chain(Language::ALL.map(Language::name)).collect();
    let language = choose.reform(move |index: usize| Choices {
        language: index.checked_sub(1).map(|index| Language::ALL[index]),
        ..choices
    });
    let theme = choose.reform(move |index: usize| Choices { dark: THREE_WAYS[index], ..choices });
    let motion =
        choose.reform(move |index: usize| Choices { reduced_motion: THREE_WAYS[index], ..choices });
    let sound = choose.reform(move |on: bool| Choices { muted: !on, ..choices });
    let place = |choice: Option<bool>| choice.map_or(0, |on| 1 + usize::from(on));

    let fields = [
        select(
            text.language(),
            &languages,
            choices.language.map_or(0, |language| 1 + language as usize),
            language,
        ),
        select(
            text.theme(),
            &[text.automatic(), text.light(), text.dark()],
            place(choices.dark),
            theme,
        ),
        select(
            text.motion(),
            &[text.automatic(), text.full(), text.reduced()],
            place(choices.reduced_motion),
            motion,
        ),
        switch(text.sound(), !choices.muted, sound),
    ];
    wrap(
        "main",
        "sheet",
        html! { <>{ wrap("section", "box", fields.into_iter().collect()) }<PlayerData /></> },
    )
}
