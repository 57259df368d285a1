//! A game as JSON, which is what a save holds.

use parlour::mines::Status;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const VERSION_1: &str = concat!(
    r#"{"timeline":{"start":[3,1,1],"moves":["l.*.","o0,0","f0,1"],"cursor":3},"#,
    r#""source":"known","no_guess":false,"start":[0,0],"time":250,"clicks":2,"helped":false}"#
);

#[test]
fn a_game_is_still_written_as_version_1_was() {
    let board = KnownBoard::new(layout(".*."), Some(Cell::new(0, 0))).unwrap();
    let game = after(Game::new(&Setup::Known(board)), [open(0, 0), click(Intent::Mark, 0, 1, 250)]);
    assert_eq!(serde_json::to_string(&game).unwrap(), VERSION_1);
}

#[test]
fn a_save_of_an_impossible_game_is_refused() {
    assert!(serde_json::from_str::<Game>(VERSION_1).is_ok());
    for (good, bad) in [("f0,1", "f0,0"), ("[3,1,1]", "[3,1,2]"), ("[3,1,1]", "[0,0,1]")] {
        assert!(serde_json::from_str::<Game>(&VERSION_1.replace(good, bad)).is_err(), "{bad}");
    }
}

/// Some of them fall outside a board of 6×5.
fn any_click() -> impl Strategy<Value = Click> {
    let intents = &[Intent::Open, Intent::Chord, Intent::Mark, Intent::MarkOrChord][..];
    (prop::sample::select(intents), 0..6u8, 0..7u8, any::<bool>(), any::<u64>()).prop_map(
        |(intent, row, column, questions, seed)| Click {
            intent,
            cell: Cell::new(row, column),
            questions,
            seed,
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_game_loads_as_it_was_left_and_finishes_for_the_history_once(
        steps in prop::collection::vec((any_click(), any::<bool>()), 1..80),
    ) {
        let mut game = random(6, 5, 5);
        let mut results = 0;
        for (now, (click, undoes)) in (0..).zip(steps) {
            game = match game.status() {
                Status::Playing => game.reduce(Action::Click(click, now)).unwrap_or(game),
                Status::Lost if undoes => after(game, [Action::Undo(now)]),
                Status::Lost | Status::Won => game.retried().unwrap(),
            };
            results += usize::from(game.finished().is_some());

            let loaded: Game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
            prop_assert_eq!(loaded.position(), game.position());
            prop_assert_eq!(loaded.score(), game.score());
            prop_assert_eq!(loaded.finished(), game.finished());
            prop_assert_eq!(loaded.can_set_record(), game.can_set_record());
        }
        prop_assert!(results <= 1);
    }
}
