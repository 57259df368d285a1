//! A tile for each deck, with one of its cards.

use std::rc::Rc;

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::DeckChoice;
use crate::pairs::deck::{OwnDeck, Theme, rows};
use crate::pairs::view::artwork::{Artwork, CardArt, Image, artwork_style};
use crate::pairs::view::content::{Images, fetch_drawings};
use crate::pairs::view::load::use_load;
use crate::pairs::view::own_decks::DeckList;
use crate::pairs::view::text::Text;
use crate::settings::use_language;
use crate::widgets::{Button, Icon};

#[derive(PartialEq, Properties)]
pub(super) struct DeckPickerProps {
    pub decks: Rc<DeckList>,
    /// The deck of the game on the page.
    pub in_play: DeckChoice,
    pub chosen: DeckChoice,
    pub on_pick: Callback<DeckChoice>,
    pub on_new: Callback<()>,
}

#[component]
pub(super) fn DeckPicker(props: &DeckPickerProps) -> Html {
    let text = Text(use_language());
    let mut choices = Theme::ALL.map(DeckChoice::Theme).to_vec();
    choices.extend(props.decks.saved.iter().cloned().map(DeckChoice::Saved));
    for choice in [&props.in_play, &props.chosen] {
        if matches!(choice, DeckChoice::Unsaved(_)) && !choices.contains(choice) {
            choices.push(choice.clone());
        }
    }
    html! {
        <div class={classes!("pairs-decks", style(), artwork_style())} role="group" aria-label={text.deck()}>
            for choice in choices {
                <DeckTile is_chosen={choice == props.chosen} {choice} on_pick={&props.on_pick} />
            }
            <Button quiet=true onclick={props.on_new.reform(drop)}>
                <span class="pairs-sample empty"><Icon name="plus" /></span>
                { text.new_deck() }
            </Button>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct DeckTileProps {
    choice: DeckChoice,
    is_chosen: bool,
    on_pick: Callback<DeckChoice>,
}

#[component]
fn DeckTile(props: &DeckTileProps) -> Html {
    let text = Text(use_language());
    let (name, sample) = match &props.choice {
        DeckChoice::Theme(theme) => (text.theme(*theme), theme_sample(*theme, text)),
        DeckChoice::Saved(deck) => (deck.value.name.as_str(), own_sample(&deck.value, text)),
        DeckChoice::Unsaved(deck) => (deck.name.as_str(), own_sample(deck, text)),
    };
    let files = if let Image::Drawing(theme, _) = sample.image { vec![theme] } else { Vec::new() };
    let drawings = use_load(files, fetch_drawings);
    let choice = props.choice.clone();
    html! {
        <Button quiet=true pressed={props.is_chosen} onclick={props.on_pick.reform(move |_| choice.clone())}>
            <span class="pairs-sample" aria-hidden="true">
                if drawings.value.is_some() {
                    <CardArt artwork={sample} />
                } else if drawings.has_failed {
                    <CardArt artwork={initials(&sample.name)} />
                }
            </span>
            { name }
        </Button>
    }
}

fn theme_sample(theme: Theme, text: Text) -> Artwork {
    match theme {
        Theme::Numbers => Artwork::words("7"),
        Theme::Sums => Artwork::words("2+3"),
        Theme::Hiragana => Artwork::words("あ"),
        Theme::Things | Theme::Animals | Theme::Food => {
            Artwork { image: Image::Drawing(theme, 0), ..Artwork::words(text.drawing(theme, 0)) }
        }
    }
}

fn own_sample(deck: &OwnDeck, text: Text) -> Artwork {
    let first = rows(&deck.words).next().map_or("", |[side, _]| side);
    match (deck.pictures.first(), Artwork::of(first, Images::Ready(&[]), text)) {
        (Some(picture), _) => Artwork::picture(picture),
        (None, artwork) if artwork.image == Image::None => initials(&artwork.name),
        (None, drawing) => drawing,
    }
}

/// As much of a word as a tile has room for.
fn initials(word: &str) -> Artwork {
    Artwork::words(&word.chars().take(2).collect::<String>())
}

fn style() -> StyleSource {
    css!(
        r#"
        & { display: grid; grid-template-columns: repeat(auto-fill, minmax(4.25rem, 1fr)); gap: var(--space-1); }
        & > button {
            flex-direction: column; justify-content: start; gap: var(--space-1);
            padding: 0.4rem 0.1rem; font-size: 0.75rem; overflow-wrap: anywhere;
        }
        .pairs-sample {
            --type: 1.1rem;
            display: flex; align-items: center; justify-content: center; width: 2.75rem; height: 2.75rem;
            border-radius: 0.35rem; background: #fffaf0; box-shadow: 0 0 0 1px #3a2a1044;
            forced-color-adjust: none;
        }
        .pairs-sample.empty {
            border: 1.5px dashed var(--outline); background: none; box-shadow: none; forced-color-adjust: auto;
        }
        "#
    )
}
