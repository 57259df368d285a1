//! What a player chooses before a deal.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::common::Size;
use crate::pairs::deck::{Deck, OwnDeck, Voices, tidy};
use crate::pairs::rules::{MAX_PLAYERS, Seat, layout};
use crate::text::Language;

pub(crate) const LONGEST_PLAYER_NAME: usize = 30;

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
    /// In the order of the seats, up to the last that has one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) player_names: Vec<String>,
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

    /// The same, with a name or an empty one for each seat in turn. Only those that
    /// [can be named](Self::can_name) keep theirs.
    pub(crate) fn with_player_names<'a>(self, names: impl IntoIterator<Item = &'a str>) -> Self {
        let names = names.into_iter().take(self.seats.len()).enumerate();
        let mut player_names = Vec::from_iter(names.map(|(place, name)| {
            if Self::can_name(&self.seats, place) { player_name(name) } else { String::new() }
        }));
        while player_names.pop_if(|name| name.is_empty()).is_some() {}
        Self { player_names, ..self }
    }

    /// Whether the seat at `place` is one of several humans.
    pub(crate) fn can_name(seats: &[Seat], place: usize) -> bool {
        seats[place].is_human() && seats.iter().filter(|seat| seat.is_human()).count() > 1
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
        let deck = self.dealt_deck();
        if self.face_up { deck.fit_face_up(self.size) } else { deck.fit(self.size) }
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

/// One short line, with no comma to split it in a link and nothing that could reorder a sentence.
fn player_name(typed: &str) -> String {
    let is_dropped =
        |symbol| matches!(symbol, ',' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let name: String =
        tidy(&typed.replace(is_dropped, " ")).chars().take(LONGEST_PLAYER_NAME).collect();
    name.trim_end().to_owned()
}

impl Default for Setup {
    fn default() -> Self {
        let (size, seats) = (Size::new(4, 5), vec![Seat::Human]);
        Self {
            size,
            seats,
            player_names: Vec::new(),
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
            #[serde(default)]
            player_names: Vec<String>,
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

        let Unchecked {
            size,
            seats,
            player_names,
            deck,
            deck_key,
            name,
            pictures,
            names,
            voices,
            face_up,
        } = Unchecked::deserialize(deserializer)?;
        let setup =
            Self::new(size, seats, deck).filter(|setup| !face_up || setup.seats == [Seat::Human]);
        let setup =
            setup.map(|setup| Self { deck_key, name, pictures, names, voices, face_up, ..setup });
        let setup = setup.map(|it| it.with_player_names(player_names.iter().map(String::as_str)));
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
