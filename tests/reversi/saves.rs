use parlour::common::{Date, Reducer};
use parlour::reversi::{Action, Challenge, Game, Preset};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::rules::position;
use crate::{HUMAN, game, play};

const VERSION_1: &str = r#"{"timeline":{"start":{"board":"01./.../01.","colours":2,"turn":0},"moves":[[0,2],[2,2]],"cursor":1},"seats":["human","cpu3"]}"#;

fn reloaded(game: &Game) -> Game {
    serde_json::from_str(&serde_json::to_string(game).unwrap()).unwrap()
}

#[test]
fn a_save_of_version_1_opens() {
    let undone = play(&game(position("01./.../01."), &[HUMAN]), "c1 c3").reduce(Action::Undo);
    assert_eq!(serde_json::from_str(VERSION_1).ok(), undone);
}

#[test]
fn an_impossible_save_is_refused() {
    for (good, bad) in [(r#","cpu3""#, ""), ("[2,2]", "[9,9]"), (r#""turn":0"#, r#""turn":5"#)] {
        let read = serde_json::from_str::<Game>(&VERSION_1.replace(good, bad));
        assert!(read.unwrap_err().is_data(), "{bad}");
    }
}

#[test]
fn a_puzzle_comes_back_as_a_puzzle() {
    let daily = Challenge::Daily(Date::new(2026, 12, 25).unwrap());
    let retry = play(&Game::puzzle(daily, position("01."), 1), "c1").restarted();
    assert_eq!(reloaded(&retry), retry);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 32,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_game_comes_back_as_it_was_saved(
        preset in select(&Preset::ALL),
        name in "\\PC{0,12}",
        steps in prop::collection::vec((0..11, any::<Index>()), 0..40),
    ) {
        let mut game = game(preset.position(), &[HUMAN]).named(&name);
        for (kind, choice) in steps {
            let legal = game.position().legal_moves();
            let action = match (kind, game.ticket()) {
                (0, _) => Action::Undo,
                (1, _) => Action::Redo,
                (2, _) => Action::Help,
                (3, _) => Action::PlayOn,
                (4 | 5, _) => {
                    Action::Checked { position: game.position().clone(), is_costly: kind == 4 }
                }
                _ if legal.is_empty() => break,
                (6, None) => Action::PlayChecked(*choice.get(&legal)),
                (_, Some(ticket)) => Action::Answer(ticket, *choice.get(&legal)),
                (_, None) => Action::Play(*choice.get(&legal)),
            };
            game = game.reduce(action).unwrap_or(game);
        }
        prop_assert_eq!(reloaded(&game), game);
    }
}
