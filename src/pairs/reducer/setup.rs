//! What a player chooses before a deal.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::common::Size;
use crate::pairs::deck::{Deck, OwnDeck, Voices};
use crate::pairs::rules::{MAX_PLAYERS, Seat, layout};
use crate::text::Language;

/// A size, the players and a deck that can be dealt. By default, one human and 20 drawings.
///
/// ```
/// use parlour::common::Size;
/// use parlour::pairs::{Deck, Game, Seat, Setup};
///
/// let deck = Deck::Words("cat\tKatze\ndog\tHund".into());
/// let setup = Setup::new(Size::new(4, 5), vec![Seat::Human, Seat::Computer(2)], deck).unwrap();
///
/// // A deck that is too small for the size is dealt whole.
/// assert_eq!(Game::deal(setup, 7).table().size(), Size::new(2, 2));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Setup {
    pub(crate) size: Size,
    pub(crate) seats: Vec<Seat>,
    pub(crate) deck: Deck,
    /// The key of the player's own deck that `deck` is a copy of. That deck may have changed since.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) deck_key: Option<Rc<str>>,
    /// What the player's own deck is called.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) name: Option<Rc<str>>,
    /// The attachment with the pictures that a list names.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) pictures: Option<Rc<str>>,
    /// A theme's drawings match their names in this language, and not each other.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) names: Option<Language>,
    #[serde(skip_serializing_if = "Voices::is_silent")]
    pub(crate) voices: Voices,
    /// Every card shows from the start. Only one human plays so.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) face_up: bool,
}

impl Setup {
    /// `None` unless `size` is a [`layout`], there are one to four seats, and the deck has a pair.
    pub fn new(size: Size, seats: Vec<Seat>, deck: Deck) -> Option<Self> {
        let cards = u8::try_from(size.area()).ok()?;
        let possible = layout(cards, Some(size.height)) == Some(size)
            && (1..=MAX_PLAYERS).contains(&seats.len())
            && seats.iter().all(|seat| Seat::all().any(|known| known == *seat))
            && deck.pairs() > 0;
        possible.then_some(Self { size, seats, deck, ..Self::default() })
    }

    /// Whether the player's deck under `key` is the one that this was copied from. A link or a
    /// version 1 save has no key, and then it goes by the words of the game's whole `copy`.
    pub(crate) fn is_dealt_from(&self, key: &str, deck: &OwnDeck, copy: Option<&OwnDeck>) -> bool {
        match (&self.deck_key, &self.deck) {
            (Some(name), _) | (None, Deck::Pictures(name, _)) => **name == *key,
            (None, Deck::Words(_)) => copy.is_some_and(|copy| copy.words == deck.words),
            (None, Deck::Theme(_)) => false,
        }
    }

    /// The size of the table, which is smaller than the chosen one if the deck is.
    pub(crate) fn table_size(&self) -> Size {
        self.dealt_deck().fit(self.size)
    }

    /// The deck, or for a theme against its names, the list of those.
    pub(crate) fn dealt_deck(&self) -> Deck {
        match (&self.deck, self.names) {
            (Deck::Theme(theme), Some(language)) if theme.drawings() > 0 => {
                Deck::Words(theme.with_names(language).into())
            }
            _ => self.deck.clone(),
        }
    }

    /// The name of the attachment that holds the player's pictures, if the deck has any.
    pub(crate) fn pictures(&self) -> Option<&Rc<str>> {
        if let Deck::Pictures(name, _) = &self.deck { Some(name) } else { self.pictures.as_ref() }
    }
}

impl Default for Setup {
    fn default() -> Self {
        let (size, seats) = (Size::new(4, 5), vec![Seat::Human]);
        Self {
            size,
            seats,
            deck: Deck::default(),
            deck_key: None,
            name: None,
            pictures: None,
            names: None,
            voices: Voices::default(),
            face_up: false,
        }
    }
}

impl<'de> Deserialize<'de> for Setup {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Unchecked {
            size: Size,
            seats: Vec<Seat>,
            deck: Deck,
            deck_key: Option<Rc<str>>,
            name: Option<Rc<str>>,
            pictures: Option<Rc<str>>,
            names: Option<Language>,
            #[serde(default)]
            voices: Voices,
            #[serde(default)]
            face_up: bool,
        }

        let Unchecked { size, seats, deck, deck_key, name, pictures, names, voices, face_up } =
            Unchecked::deserialize(deserializer)?;
        let setup =
            Self::new(size, seats, deck).filter(|setup| !face_up || setup.seats == [Seat::Human]);
        let setup =
            setup.map(|setup| Self { deck_key, name, pictures, names, voices, face_up, ..setup });
        setup.ok_or_else(|| serde::de::Error::custom("the options make no deal"))
    }
}

/// For property tests: any size and seats, with a theme or a list of words.
#[cfg(test)]
pub(crate) fn any_setup() -> impl proptest::strategy::Strategy<Value = Setup> {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;

    use crate::pairs::deck::Theme;

    let card = r#"[ab&%+="あ]{1,2}"#;
    let list = vec((card, card).prop_map(|(a, b)| format!("{a}\t{b}")), 1..30);
    let deck = prop_oneof![
        select(Theme::ALL.to_vec()).prop_map(Deck::Theme),
        list.prop_map(|lines| Deck::Words(lines.join("\n").into())),
    ];
    let seats = vec(select(Seat::all().collect::<Vec<_>>()), 1..=MAX_PLAYERS);
    (2..=100_u8, 1..=10_u8, seats, deck).prop_filter_map("no deal", |(cards, rows, seats, deck)| {
        Setup::new(layout(cards, Some(rows))?, seats, deck)
    })
}
