use proptest::prelude::*;

use super::*;
use crate::common::stored::{Damage, read_document, write_document};
use crate::common::{Date, Reducer, properties};
use crate::pairs::deck::{Deck, rows};
use crate::pairs::reducer::{Action, any_setup};

const VERSION_1: &str = r#"{"version":1,"playing":true,"data":{"setup":{"size":{"width":4,"height":5},"seats":["human","cpu2"],"deck":{"words":"cat\tKatze\ndog\tHund"}},"origin":"shuffled","id":7,"timeline":{"start":{"faces":"0q,1a,0a,1q","size":{"width":2,"height":2},"players":2},"moves":[[[0,0],[1,0]]],"cursor":1},"texts":["cat","Hund","Katze","dog"],"up":[[0,1],[1,1]],"clock":5200}}"#;

const VERSION_2: &str = r#"{"version":2,"data":{"setup":{"size":{"width":2,"height":1},"seats":["human"],"deck":{"words":"cat\tKatze"},"deck_key":"pairs.deck.1"},"list":"pets","origin":"shuffled","id":7,"timeline":{"start":{"faces":"0q,0a","size":{"width":2,"height":1},"players":1},"moves":[],"cursor":0},"texts":["cat","Katze"],"up":[],"clock":0}}"#;

const VERSION_3: &str = r#"{"version":3,"data":{"setup":{"size":{"width":2,"height":1},"seats":["human"],"deck":{"words":"￼1f/cat\tKatze"},"name":"Pets","pictures":"pairs.attachment.2e","voices":",de","face_up":true},"origin":"shuffled","id":7,"timeline":{"start":{"faces":"0q,0a","size":{"width":1,"height":2},"players":1},"moves":[],"cursor":0},"texts":["￼1f/cat","Katze"],"up":[],"clock":0}}"#;

fn reloaded(game: &Game) -> Game {
    read_document(&write_document(game)).unwrap()
}

fn attached(game: &Game) -> Option<Game> {
    game.reduce(Action::ListAttached { list: game.list_to_attach()?.clone(), name: "name".into() })
}

fn long_list() -> Rc<str> {
    (0..500).map(|row| format!("{row:q>80}\t{row:a>80}\n")).collect::<String>().into()
}

#[test]
fn a_version_1_save_with_two_cards_up_loads_and_settles() {
    let game: Game = read_document(VERSION_1).unwrap();
    assert_eq!(game.setup().deck, Deck::Words("cat\tKatze\ndog\tHund".into()));
    assert_eq!((game.text(Cell::new(1, 1)), game.clock().elapsed(0)), (Some("dog"), 5_200));
    assert_eq!(reloaded(&game), game);
    assert!(game.reduce(Action::Turned(game.ticket(), 0)).unwrap().is_over());
}

#[test]
fn a_version_2_save_names_its_list_and_its_deck() {
    let game: Game = read_document(VERSION_2).unwrap();
    assert_eq!(game.list_name().map(|name| &**name), Some("pets"));
    assert_eq!(write_document(&game), VERSION_2.replace(r#""version":2"#, r#""version":3"#));
}

#[test]
fn a_version_3_save_has_pictures_beside_words_a_voice_and_its_own_grid() {
    let game: Game = read_document(VERSION_3).unwrap();
    assert_eq!(game.speech(Cell::new(1, 0)), Some(("Katze", "de")));
    assert_eq!(game.attachments(), ["pairs.attachment.2e"]);
    assert_eq!(write_document(&game), VERSION_3);
}

#[test]
fn a_long_list_leaves_the_save_only_once_it_is_attached() {
    let setup = Setup { deck: Deck::Words(long_list()), ..Setup::default() };
    let game = Game::deal(setup, 1);
    assert_eq!(reloaded(&game).list_to_attach(), Some(&long_list()));

    let other = Action::ListAttached { list: "a\tb".into(), name: "other".into() };
    assert_eq!(game.reduce(other), None);

    let small = reloaded(&attached(&game).unwrap());
    assert!(write_document(&small).len() < 4_000);
    assert_eq!(
        Some(small.restarted_from(Some(&long_list()), &[], 2)),
        attached(&game.restarted(2))
    );
}

#[test]
fn a_game_whose_list_is_lost_restarts_with_the_pairs_on_its_table() {
    let setup = Setup { deck: Deck::Words(long_list()), ..Setup::default() };
    let game = attached(&Game::deal(setup, 1)).unwrap();
    let sorted =
        |game: &Game| game.texts.iter().cloned().collect::<std::collections::BTreeSet<_>>();
    let again = game.restarted_from(Some("not a list"), &[], 2);
    assert_eq!((sorted(&again), again.list_name()), (sorted(&game), game.list_name()));
}

#[test]
fn a_save_names_the_attachments_that_it_needs() {
    let pictures = |name: &str| {
        Game::deal(Setup { deck: Deck::Pictures(name.into(), 3), ..Setup::default() }, 1)
    };
    assert_eq!(read_document::<Game>(VERSION_2).unwrap().attachments(), ["pets"]);
    assert_eq!(pictures("pairs.attachment.1f").attachments(), ["pairs.attachment.1f"]);
    assert_eq!(pictures("pairs.deck.5").attachments(), ["pairs.attachment.pairs.deck.5"]);
}

#[test]
fn a_daily_is_a_retry_once_any_of_its_cards_has_been_seen_in_another_game() {
    let daily = Game::daily(Date::new(2026, 12, 25).unwrap());
    let begun = daily.reduce(Action::Click(Cell::new(0, 0), 0)).unwrap();
    let is_retry = |game: Game| game.daily().unwrap().retry;
    assert!(!is_retry(daily.clone().after_seeing(&daily)) && !is_retry(daily.restarted(1)));
    assert!(is_retry(daily.clone().after_seeing(&begun)) && is_retry(begun.restarted(1)));
    assert!(is_retry(daily.clone().after_seeing(&begun.restarted(1))));
    assert!(is_retry(begun.reduce(Action::SeenElsewhere).unwrap()));
    assert_eq!(Game::deal(Setup::default(), 1).reduce(Action::SeenElsewhere), None);
}

#[test]
fn an_impossible_save_is_refused() {
    for (good, bad) in [
        ("0q,1a,0a,1q", "0q,1a,0a,2q"),
        (r#""players":2"#, r#""players":3"#),
        (r#""width":4"#, r#""width":3"#),
        (r#""up":[[0,1]"#, r#""up":[[0,0]"#),
        (r#""up":[[0,1]"#, r#""up":[[1,1]"#),
        (r#""cat","#, ""),
        (r"cat\tKatze\ndog\tHund", ""),
        ("[[[0,0],[1,0]]]", "[[[0,0],[7,0]]]"),
    ] {
        let loaded = read_document::<Game>(&VERSION_1.replace(good, bad));
        assert!(matches!(loaded, Err(Damage::Invalid(_))), "{bad}");
    }
}

proptest! {
    #![proptest_config(properties::config())]

    #[test]
    fn any_game_reloads_as_it_was(
        setup in any_setup(),
        seed: u64,
        clicks in proptest::collection::vec(0..100_usize, 0..30),
    ) {
        let mut game = Game::deal(setup, seed);
        game = attached(&game).unwrap_or(game);
        if let Deck::Words(list) = &game.setup().deck {
            prop_assert_eq!(rows(list).count(), game.pairs());
        }
        let size = game.table().size();
        for card in clicks {
            let click = Action::Click(size.cell(card % size.area()), 0);
            for action in [Action::Turned(game.ticket(), 0), click, Action::Visible(false, 0)] {
                game = game.reduce(action).unwrap_or(game);
            }
        }
        game = game.reduce(Action::TurnBack(game.ticket())).unwrap_or(game);
        prop_assert_eq!(reloaded(&game), game);
    }

    #[test]
    fn a_damaged_save_is_refused_or_can_be_restarted(
        bytes in properties::damaged(vec![VERSION_1.into(), VERSION_2.into(), VERSION_3.into()]),
    ) {
        if let Ok(game) = read_document::<Game>(&String::from_utf8_lossy(&bytes)) {
            prop_assert_eq!(game.restarted(1).pairs(), game.pairs());
        }
    }
}
