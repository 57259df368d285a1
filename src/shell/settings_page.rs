//! The settings page.

use yew::prelude::*;

use super::data::PlayerData;
use super::offline::OfflineStatus;
use super::text::Text;
use crate::settings::{Choices, use_settings};
use crate::text::Language;
use crate::widgets::{Section, Select, Sheet, Switch};

#[component]
pub(super) fn SettingsPage() -> Html {
    let settings = use_settings();
    let text = Text(settings.language);
    let choices = settings.choices;
    let choose = Callback::from(move |choices| settings.choose(choices));

    let languages = [text.automatic()].into_iter().chain(Language::ALL.map(Language::name));
    let on_language = choose.reform(move |index: usize| Choices {
        language: index.checked_sub(1).map(|index| Language::ALL[index]),
        ..choices
    });
    html! {
        <Sheet>
            <Section>
                <Select label={text.language()} options={languages.map(AttrValue::from).collect::<Vec<_>>()}
                    chosen={choices.language.map_or(0, |language| 1 + language as usize)} on_pick={on_language} />
                <DeviceChoice label={text.theme()} off={text.light()} on={text.dark()} value={choices.dark}
                    on_change={choose.reform(move |dark| Choices { dark, ..choices })} />
                <DeviceChoice label={text.motion()} off={text.full()} on={text.reduced()} value={choices.reduced_motion}
                    on_change={choose.reform(move |reduced_motion| Choices { reduced_motion, ..choices })} />
                <Switch label={text.sound()} checked={!choices.muted}
                    on_change={choose.reform(move |on: bool| Choices { muted: !on, ..choices })} />
            </Section>
            <PlayerData />
            // Last, since its height changes by itself and would move a button from under a finger.
            <OfflineStatus />
        </Sheet>
    }
}

#[derive(PartialEq, Properties)]
struct DeviceChoiceProps {
    label: &'static str,
    off: &'static str,
    on: &'static str,
    value: Option<bool>,
    on_change: Callback<Option<bool>>,
}

/// A setting that is off, on, or the same as the device's.
#[component]
fn DeviceChoice(props: &DeviceChoiceProps) -> Html {
    const VALUES: [Option<bool>; 3] = [None, Some(false), Some(true)];
    let names = [Text(use_settings().language).automatic(), props.off, props.on];
    html! {
        <Select label={props.label} options={names.map(AttrValue::from).to_vec()}
            chosen={VALUES.iter().position(|&value| value == props.value)}
            on_pick={props.on_change.reform(|index: usize| VALUES[index])} />
    }
}
