//! The game that a link asks for.

use super::deck::{Deck, MAX_NAME, MAX_ROWS, Theme, Voices, rows, tidy, write_rows};
use super::reducer::{Game, Setup};
use super::rules::{Face, MAX_CARDS, MAX_PLAYERS, Seat, layout};
use crate::common::{DailyResult, Date, LinkError, Params};
use crate::text::Language;

pub(crate) const ROUTE: &str = "pairs";

/// The parameters that Pairs reads.
pub(crate) const PARAMETERS: &[&str] = &[
    "cards", "daily", "deck", "language", "mode", "name", "names", "players", "rows", "speak",
    "theme", "words",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    /// It is not a whole number from this one to [`MAX_CARDS`].
    Number {
        least: u8,
    },
    /// No even number of the cards fills this many rows.
    RowsDontFit,
    NotAFace(String),
    NoPartner(u8),
    TooManyCards,
    NotASeat,
    TooManySeats,
    UnknownTheme,
    /// This line of a list, counted from 1, is not a pair or is one too many.
    NotAPair(usize),
    NotADate,
    UnknownMode,
    /// Only one human can play face up.
    NotAlone,
    UnknownLanguage,
    /// The deck has no drawings to name.
    NoDrawings,
    NotVoices,
}

const FACE_UP: &str = "face-up";

/// The game of a link. `seed` deals it, unless the link gives the deal itself.
pub(crate) fn read(params: &Params, seed: u64) -> Result<Game, LinkError<Problem>> {
    if let Some(date) = params.read("daily", |text| Date::parse(text).ok_or(Problem::NotADate))? {
        return Ok(Game::daily(date));
    }
    let usual = Setup::default();
    let cards = params.read("cards", |text| number(text, 2))?;
    let rows = params.read("rows", |text| number(text, 1))?;
    let faces = params.read("deck", faces)?;
    let seats = params.read("players", seats)?.unwrap_or(usual.seats);
    let theme = params.read("theme", |text| Theme::parse(text).ok_or(Problem::UnknownTheme))?;
    let words = params.read("words", words)?.filter(|_| faces.is_none());
    let name = params.get("name").filter(|_| words.is_some()).and_then(name);
    let deck = words.or(theme.map(Deck::Theme)).unwrap_or(usual.deck);
    let names = params.read("language", |text| language(text, &deck))?;
    let voices = params.read("speak", |text| Voices::parse(text).ok_or(Problem::NotVoices))?;
    let face_up = params.read("mode", |text| is_face_up(text, &seats))?.unwrap_or_default();

    let count = faces.as_ref().map(|faces| faces.len() as u8).or(cards);
    let misfit = LinkError { parameter: "rows", problem: Problem::RowsDontFit };
    let size = layout(count.unwrap_or(usual.size.area() as u8), rows).ok_or(misfit.clone())?;
    let voices = voices.unwrap_or_default();
    let setup = Setup { size, seats, deck, name, names, voices, face_up, ..Setup::default() };
    let setup = setup.with_player_names(params.get("names").unwrap_or_default().split(','));
    match faces {
        Some(faces) => Game::with_faces(setup, faces, seed).ok_or(misfit),
        None => Ok(Game::deal(setup, seed)),
    }
}

/// The link that deals a game like this. A player's pictures stay on the device, so it omits them.
pub(crate) fn write(setup: &Setup) -> Params {
    let mut params = Params::default()
        .with("cards", setup.size.area().to_string())
        .with("rows", setup.size.height.to_string())
        .with("players", Seat::write_list(&setup.seats));
    if !setup.player_names.is_empty() {
        params = params.with("names", setup.player_names.join(","));
    }
    let deck = match &setup.deck {
        Deck::Theme(theme) => ("theme", Some(theme.id())),
        Deck::Words(list) if setup.pictures.is_none() => ("words", Some(&**list)),
        _ => return params,
    };
    let voices = setup.voices.to_string();
    let options = [
        deck,
        ("name", setup.name.as_deref()),
        ("language", setup.names.map(Language::tag)),
        ("speak", (!setup.voices.is_silent()).then_some(&voices)),
        ("mode", setup.face_up.then_some(FACE_UP)),
    ];
    let given = options.into_iter().filter_map(|(name, value)| Some((name, value?)));
    given.fold(params, |params, (name, value)| params.with(name, value))
}

/// The link to pass on: the day's deal, or one like this game's with its whole word `list`. A game
/// of the player's pictures has none.
pub(crate) fn share(game: &Game, list: Option<&str>) -> Option<Params> {
    match (game.daily_date(), game.setup().pictures()) {
        (Some(date), _) => Some(DailyResult::link(date)),
        (None, Some(_)) => None,
        (None, None) => Some(write(&game.whole_setup(list))),
    }
}

fn number(text: &str, least: u8) -> Result<u8, Problem> {
    let number = text.trim().parse().ok();
    number.filter(|number| (least..=MAX_CARDS).contains(number)).ok_or(Problem::Number { least })
}

fn faces(list: &str) -> Result<Vec<Face>, Problem> {
    let face = |word: &str| word.trim().parse().map_err(|_| Problem::NotAFace(word.to_owned()));
    let faces = list.split(',').map(|word| face(word).map(Face::twin));
    let faces = faces.collect::<Result<Vec<Face>, _>>()?;
    if faces.len() > MAX_CARDS.into() {
        return Err(Problem::TooManyCards);
    }
    match Face::singles(faces.iter().copied()).first() {
        Some(single) => Err(Problem::NoPartner(single.number)),
        None => Ok(faces),
    }
}

fn seats(list: &str) -> Result<Vec<Seat>, Problem> {
    let seats = Seat::parse_list(list).map_err(|_| Problem::NotASeat)?;
    if seats.len() > MAX_PLAYERS { Err(Problem::TooManySeats) } else { Ok(seats) }
}

fn name(text: &str) -> Option<std::rc::Rc<str>> {
    let name: String = tidy(text).chars().take(MAX_NAME).collect();
    (!name.is_empty()).then(|| name.into())
}

fn language(tag: &str, deck: &Deck) -> Result<Language, Problem> {
    let language = Language::from_tag(tag.trim()).ok_or(Problem::UnknownLanguage)?;
    let is_drawn = matches!(deck, Deck::Theme(theme) if theme.drawings() > 0);
    if is_drawn { Ok(language) } else { Err(Problem::NoDrawings) }
}

fn is_face_up(mode: &str, seats: &[Seat]) -> Result<bool, Problem> {
    match mode.trim().to_ascii_lowercase().as_str() {
        "face-down" => Ok(false),
        FACE_UP if seats == [Seat::Human] => Ok(true),
        FACE_UP => Err(Problem::NotAlone),
        _ => Err(Problem::UnknownMode),
    }
}

fn words(list: &str) -> Result<Deck, Problem> {
    let mut lines = list.trim_end_matches('\n').split('\n').enumerate();
    match lines.find(|&(index, line)| index >= MAX_ROWS || rows(line).next().is_none()) {
        Some((index, _)) => Err(Problem::NotAPair(index + 1)),
        None => Ok(Deck::Words(write_rows(rows(list)).into())),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::common::{Size, properties};
    use crate::pairs::reducer::any_setup;

    fn open(query: &str) -> Result<Game, LinkError<Problem>> {
        read(&Params::parse(query), 1)
    }

    #[test]
    fn a_link_deals_whole_columns() {
        for (query, width, height) in [
            ("", 4, 5),
            ("cards=21&rows=5", 4, 5),
            ("cards=15&rows=5", 2, 5),
            ("cards=20&rows=3", 6, 3),
            ("rows=4", 5, 4),
            ("cards=36", 6, 6),
            ("cards=50&deck=0,1,1,0", 2, 2),
        ] {
            assert_eq!(open(query).unwrap().table().size(), Size::new(width, height), "{query}");
        }
    }

    #[test]
    fn a_given_deck_is_laid_in_reading_order() {
        let game = open("deck=0,7,7,0&rows=1&players=human,cpu4").unwrap();
        assert_eq!(game.table().faces().values(), [0, 7, 7, 0].map(Face::twin));
        assert_eq!(game.setup().seats, [Seat::Human, Seat::Computer(4)]);
    }

    #[test]
    fn a_bad_parameter_is_named() {
        for (query, parameter, problem) in [
            ("cards=1", "cards", Problem::Number { least: 2 }),
            ("cards=101", "cards", Problem::Number { least: 2 }),
            ("cards=many", "cards", Problem::Number { least: 2 }),
            ("rows=0", "rows", Problem::Number { least: 1 }),
            ("cards=4&rows=3", "rows", Problem::RowsDontFit),
            ("deck=0,1,0,1,2,2&rows=4", "rows", Problem::RowsDontFit),
            ("deck=0,1,0", "deck", Problem::NoPartner(1)),
            ("deck=0,-1", "deck", Problem::NotAFace("-1".into())),
            ("deck=", "deck", Problem::NotAFace(String::new())),
            (&format!("deck=0{}", ",0".repeat(101)), "deck", Problem::TooManyCards),
            ("players=human,cpu5", "players", Problem::NotASeat),
            ("players=cpu1,cpu1,cpu1,cpu1,cpu1", "players", Problem::TooManySeats),
            ("theme=cars", "theme", Problem::UnknownTheme),
            ("words=a%09b%0Ac", "words", Problem::NotAPair(2)),
            ("words=", "words", Problem::NotAPair(1)),
            ("mode=fast", "mode", Problem::UnknownMode),
            ("mode=face-up&players=human,cpu1", "mode", Problem::NotAlone),
            ("language=de", "language", Problem::UnknownLanguage),
            ("language=en&theme=sums", "language", Problem::NoDrawings),
            ("speak=en,de,fr", "speak", Problem::NotVoices),
            ("daily=2026-02-30", "daily", Problem::NotADate),
        ] {
            assert_eq!(open(query).err(), Some(LinkError { parameter, problem }), "{query}");
        }
    }

    #[test]
    fn a_shared_list_arrives_as_it_was_written() {
        let list = "<b>1+1</b>\t2 & 100%\nいくら, #1?\t=roe";
        let setup = Setup {
            deck: Deck::Words(list.into()),
            name: Some("Week 1 & 2".into()),
            voices: Voices::parse(",ja-JP").unwrap(),
            face_up: true,
            ..Setup::default()
        };
        let game = open(&write(&setup).to_string()).unwrap();
        assert_eq!(game.setup(), &setup);
        assert_eq!(game.table().size().area(), 4);
    }

    #[test]
    fn several_humans_have_names_that_links_saves_and_restarts_keep() {
        let long = "あ".repeat(40);
        let game =
            open(&format!("players=human,cpu1,human,human&names=+Ada%0A,Hal,{long},,Eve")).unwrap();
        assert_eq!(game.setup().player_names, ["Ada", "", "あ".repeat(30).as_str()]);

        let linked = open(&write(game.setup()).to_string()).unwrap();
        let saved: Game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
        for kept in [linked, saved, game.restarted(2)] {
            assert_eq!(kept.setup(), game.setup());
        }
        assert_eq!(game.setup().clone().with_player_names(["Lee, Jo"]).player_names, ["Lee Jo"]);
        assert!(open("players=human,cpu1&names=Ada").unwrap().setup().player_names.is_empty());
    }

    proptest! {
        #![proptest_config(properties::config())]

        #[test]
        fn any_setup_survives_its_link(setup in any_setup()) {
            let game = open(&write(&setup).to_string()).unwrap();
            prop_assert_eq!(game.setup(), &setup);
        }

        #[test]
        fn any_link_is_refused_by_name_or_deals_a_game_that_can_be_saved(
            query in "((cards|rows|deck)=[0-9,]{0,3}&|players=(human|cpu[0-5],?){1,5}&|words=([ab ]{0,2}%0[9A]){0,6}&){0,3}",
        ) {
            match open(&query) {
                Ok(game) => {
                    let save = serde_json::to_string(&game).unwrap();
                    prop_assert_eq!(serde_json::from_str::<Game>(&save).unwrap(), game);
                }
                Err(error) => prop_assert!(query.contains(error.parameter)),
            }
        }
    }
}
