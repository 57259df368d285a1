//! The options for learning words: drawings against their names, speech, and cards face up.

use yew::prelude::*;

use super::DeckChoice;
use crate::pairs::deck::{Theme, Voices};
use crate::pairs::reducer::Setup;
use crate::pairs::rules::Seat;
use crate::pairs::view::speech::{MissingVoices, VoiceFields};
use crate::pairs::view::text::Text;
use crate::settings::use_language;
use crate::text::Language;
use crate::widgets::{Muted, Segments, Select, Switch};

/// They are kept as they were set, and apply only to a deck that they suit.
#[derive(Clone, PartialEq)]
pub(super) struct Learning {
    names: Option<Language>,
    voices: Voices,
    face_up: bool,
}

impl Learning {
    pub fn of(setup: &Setup) -> Self {
        Self { names: setup.names, voices: setup.voices.clone(), face_up: setup.face_up }
    }

    /// Each deck comes with its own voices.
    pub fn for_deck(&self, deck: &DeckChoice) -> Self {
        Self {
            voices: deck.own().map(|own| own.voices.clone()).unwrap_or_default(),
            ..self.clone()
        }
    }

    pub fn is_face_up(&self, deck: &DeckChoice) -> bool {
        self.face_up && self.has_two_sides(deck)
    }

    pub fn apply(&self, deck: &DeckChoice, setup: Setup) -> Setup {
        let face_up = self.is_face_up(deck);
        let voices = match deck {
            DeckChoice::Theme(_) if !self.voices.is_silent() => self.theme_voices(deck),
            _ => self.voices.clone(),
        };
        let seats = if face_up { vec![Seat::Human] } else { setup.seats };
        Setup { names: self.names.filter(|_| is_drawn(deck)), voices, face_up, seats, ..setup }
    }

    fn has_two_sides(&self, deck: &DeckChoice) -> bool {
        match deck {
            DeckChoice::Theme(Theme::Sums | Theme::Hiragana) => true,
            DeckChoice::Theme(_) => is_drawn(deck) && self.names.is_some(),
            _ => deck.own().is_some_and(|own| !own.words.is_empty()),
        }
    }

    /// A theme has only one way to be spoken, or none.
    fn theme_voices(&self, deck: &DeckChoice) -> Voices {
        match deck {
            DeckChoice::Theme(Theme::Hiragana) => Voices([Some("ja".into()), None]),
            _ => Voices([None, self.names.filter(|_| is_drawn(deck)).map(|it| it.tag().into())]),
        }
    }
}

fn is_drawn(deck: &DeckChoice) -> bool {
    matches!(deck, DeckChoice::Theme(theme) if theme.drawings() > 0)
}

#[derive(PartialEq, Properties)]
pub(super) struct LearningFieldsProps {
    pub deck: DeckChoice,
    pub learning: Learning,
    pub on_change: Callback<Learning>,
}

#[component]
pub(super) fn LearningFields(props: &LearningFieldsProps) -> Html {
    let text = Text(use_language());
    let LearningFieldsProps { deck, learning, on_change } = props;

    let partners: Vec<_> = std::iter::once(None).chain(Language::ALL.map(Some)).collect();
    let options = Vec::from_iter(partners.iter().map(|partner| match partner {
        Some(language) => AttrValue::from(text.its_word_in(language.name())),
        None => text.same_drawing().into(),
    }));
    let chosen = partners.iter().position(|&partner| partner == learning.names);
    let now = learning.clone();
    let on_names =
        on_change.reform(move |index: usize| Learning { names: partners[index], ..now.clone() });
    let now = learning.clone();
    let on_mode =
        on_change.reform(move |index: usize| Learning { face_up: index == 1, ..now.clone() });
    let now = learning.clone();
    let on_voices = on_change.reform(move |voices| Learning { voices, ..now.clone() });

    let (theme_voices, offered) = (learning.theme_voices(deck), learning.theme_voices(deck));
    let on_speak =
        on_voices.reform(move |is_on| if is_on { offered.clone() } else { Voices::default() });
    let modes = vec![AttrValue::from(text.mode_face_down()), text.mode_face_up().into()];
    html! {
        <>
            if is_drawn(deck) {
                <Select label={text.match_drawing_with()} {options} {chosen} on_pick={on_names} />
            }
            if learning.has_two_sides(deck) {
                <Segments label={text.mode()} options={modes} chosen={usize::from(learning.face_up)} on_pick={on_mode} />
                if learning.face_up {
                    <Muted>{ text.about_face_up() }</Muted>
                }
            }
            if let Some(own) = deck.own().filter(|own| !own.words.is_empty()) {
                <VoiceFields voices={learning.voices.clone()} sides={[0, 1].map(|side| own.has_words(side))} on_change={on_voices} />
            } else if !theme_voices.is_silent() {
                <div>
                    <Switch label={text.speak_cards()} checked={!learning.voices.is_silent()} on_change={on_speak} />
                    <MissingVoices voices={theme_voices} />
                </div>
            }
        </>
    }
}
