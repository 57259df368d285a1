//! Saying the cards aloud, and choosing the languages for that.

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use super::text::Text;
use crate::browser::speech::{self, closest, language_name};
use crate::pairs::deck::Voices;
use crate::pairs::reducer::Game;
use crate::saving::GameHandle;
use crate::settings::{use_language, use_settings};
use crate::widgets::{Muted, Select, use_change};

/// Says each card as it is turned.
#[hook]
pub(super) fn use_speech(game: &GameHandle<Game>) {
    let is_audible = !use_settings().choices.muted && !game.is_following();
    use_effect_with(is_audible, |_| speech::stop);
    let game = game.clone();
    let moment = ((game.id(), game.turns()), game.unsettled().to_vec());
    use_change(moment, move |(turn_before, up_before), (turn, up)| {
        let is_new = |card| turn != turn_before || !up_before.contains(card);
        for (place, card) in up.iter().enumerate().filter(|(_, card)| is_audible && is_new(card)) {
            let Some((words, tag)) = game.speech(*card) else { continue };
            // A turn's second card waits for its first, and quick play leaves no queue behind.
            if place == 0 || game.speech(up[0]).is_none() {
                speech::stop();
            }
            speech::say(words, tag);
        }
    });
}

/// The tags of the languages that this device can speak.
#[hook]
pub(super) fn use_spoken_languages() -> Rc<Vec<Rc<str>>> {
    let languages = use_state(|| Rc::new(speech::languages()));
    let setter = languages.setter();
    use_effect_with((), |()| {
        let update = move || setter.set(Rc::new(speech::languages()));
        update();
        let listener = speech::on_languages(update);
        move || drop(listener)
    });
    (*languages).clone()
}

#[derive(PartialEq, Properties)]
pub(super) struct MissingVoicesProps {
    pub voices: Voices,
}

/// Names each of these languages that the device can't speak.
#[component]
pub(super) fn MissingVoices(MissingVoicesProps { voices }: &MissingVoicesProps) -> Html {
    let text = Text(use_language());
    let spoken = use_spoken_languages();
    let missing = voices.0.iter().flatten().filter(|tag| closest(&spoken, tag).is_none());
    let mut names: Vec<String> = missing.map(|tag| language_name(tag, text.0)).collect();
    names.dedup();
    html! {
        if !names.is_empty() {
            <Muted>{ text.no_voice_for(names.join(", ")) }</Muted>
        }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct VoiceFieldsProps {
    pub voices: Voices,
    /// Which sides have words.
    pub sides: [bool; 2],
    pub on_change: Callback<Voices>,
}

#[component]
pub(super) fn VoiceFields(
    VoiceFieldsProps { voices, sides, on_change }: &VoiceFieldsProps,
) -> Html {
    let text = Text(use_language());
    let spoken = use_spoken_languages();
    if spoken.is_empty() && voices.is_silent() {
        return html! { <Muted>{ text.no_voices() }</Muted> };
    }
    // A deck may come with a language that this device lacks, and keeps it.
    let mut languages: Vec<(String, Rc<str>)> = Vec::new();
    for tag in spoken.iter().chain(voices.0.iter().flatten()) {
        let language = (language_name(tag, text.0), tag.clone());
        if let Err(place) = languages.binary_search(&language) {
            languages.insert(place, language);
        }
    }
    let (names, tags): (Vec<AttrValue>, Vec<Option<Rc<str>>>) =
        std::iter::once((text.not_spoken().into(), None))
            .chain(languages.into_iter().map(|(name, tag)| (name.into(), Some(tag))))
            .unzip();
    let field = |side: usize| {
        let chosen = tags.iter().position(|tag| *tag == voices.0[side]);
        let (voices, tags) = (voices.clone(), tags.clone());
        let on_pick = on_change.reform(move |index: usize| voices.with(side, tags[index].clone()));
        html! { <Select label={text.speak_side(side + 1)} options={names.clone()} {chosen} {on_pick} /> }
    };
    html! {
        <div class={css!("display: grid; grid-template-columns: 100%; row-gap: var(--space-2);")}>
            { for (0..2).filter(|&side| sides[side] || voices.0[side].is_some()).map(field) }
            <MissingVoices voices={voices.clone()} />
        </div>
    }
}
