//! Ikura's rules and its saved game.

use parlour::common::{Date, Reducer};
use parlour::ikura::Kind::{Gold, Roe, Wasabi};
use parlour::ikura::{Action, Control, Game, Kind, World};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

fn run(world: &mut World, steps: u32, sniff: bool) {
    (0..steps).for_each(|_| world.step(Control::new(0, sniff)));
}

/// Roe that falls straight into the nose, one after another.
fn column(count: i32) -> Vec<(Kind, i32, i32)> {
    (0..count).map(|index| (Roe, 200, 280 - index * 5)).collect()
}

fn play(game: &Game, controls: Vec<Control>) -> Option<Game> {
    game.reduce(Action::Play { from: game.world().steps(), controls })
}

fn wait(game: &Game, steps: usize) -> Game {
    play(game, vec![Control::default(); steps]).unwrap()
}

fn finish(game: &Game) -> Option<Game> {
    game.reduce(Action::Finish { id: "1".into(), ended: 1, name: "はな".into() })
}

#[test]
fn a_sniff_draws_in_what_is_near_and_nothing_else() {
    let items = [(Roe, 260, 240), (Gold, 140, 240), (Roe, 330, 240)];
    for (sniff, score) in [(false, 0), (true, 60)] {
        let mut world = World::with_items(&items);
        run(&mut world, 90, sniff);
        assert_eq!(world.score(), score);
    }
}

#[test]
fn breath_runs_out_and_comes_back_only_at_rest() {
    let mut world = World::with_items(&[]);
    run(&mut world, 100, true);
    assert_eq!(world.breath(), 0);
    run(&mut world, 300, true);
    assert_eq!(world.breath(), 0);
    run(&mut world, 130, false);
    assert_eq!(world.breath(), 1000);
    run(&mut world, 1, true);
    assert_eq!(world.breath(), 990);
}

#[test]
fn catches_in_a_row_build_the_multiplier_up_to_its_limit() {
    let mut world = World::with_items(&column(9));
    run(&mut world, 60, false);
    assert_eq!((world.multiplier(), world.score()), (2, 8 * 10 + 20));

    let mut world = World::with_items(&column(80));
    run(&mut world, 500, false);
    assert_eq!(world.multiplier(), 8);
}

#[test]
fn a_spilt_handful_costs_one_step_of_the_multiplier() {
    let spilt = vec![(Roe, 20, 100), (Roe, 40, 90), (Gold, 60, 0)];
    let mut world = World::with_items(&[column(32), spilt].concat());
    run(&mut world, 200, false);
    assert_eq!(world.multiplier(), 5);
    run(&mut world, 300, false);
    assert_eq!(world.multiplier(), 4);
}

#[test]
fn wasabi_is_drawn_in_and_its_sneeze_scatters_the_roe() {
    let later = vec![(Wasabi, 240, 50), (Wasabi, 160, 50), (Roe, 220, -140)];
    let mut world = World::with_items(&[column(16), later].concat());
    run(&mut world, 200, false);
    assert_eq!(world.multiplier(), 3);
    run(&mut world, 90, true);
    assert_eq!((world.lives(), world.multiplier()), (2, 1));
    let (_, x, _) = world.items().find(|&(kind, ..)| kind == Roe).unwrap();
    assert!(x > 240, "{x}");
}

#[test]
fn the_third_sneeze_ends_the_round() {
    let mut world = World::with_items(&[280, 160, 40, -80].map(|y| (Wasabi, 200, y)));
    while world.lives() > 0 {
        assert!(!world.is_over());
        run(&mut world, 1, false);
    }
    assert!(!world.is_over(), "the last sneeze is still to come");
    run(&mut world, 40, false);
    assert!(world.is_over() && world.steps() < 600);
}

#[test]
fn a_round_lasts_sixty_seconds() {
    let mut world = World::with_items(&[]);
    run(&mut world, 3599, false);
    assert!(!world.is_over());
    run(&mut world, 5, false);
    assert_eq!((world.is_over(), world.steps()), (true, 3600));
}

#[test]
fn steps_that_another_tab_has_overtaken_do_nothing() {
    let game = wait(&Game::new(1), 60);
    assert_eq!(game.reduce(Action::Play { from: 30, controls: vec![Control::default()] }), None);
}

#[test]
fn a_round_is_finished_once_and_only_when_it_is_over() {
    let game = wait(&Game::new(1), 60);
    assert_eq!(finish(&game), None);
    let finished = finish(&wait(&game, 5_000)).unwrap();
    assert!(finished.is_finished());
    assert_eq!(finish(&finished), None);
    assert_eq!(play(&finished, vec![Control::default()]), None);
}

#[test]
fn a_daily_started_again_is_the_same_round_and_a_retry() {
    let daily = Game::for_date(Date::new(2026, 12, 25).unwrap());
    assert!(!daily.restarted(1).is_retry());
    let again = wait(&daily, 1).restarted(1);
    assert!(again.is_retry() && again.restarted(2).is_retry());
    assert_eq!(again.world(), daily.world());
    assert_eq!(wait(&Game::new(1), 1).restarted(2), Game::new(2));
}

#[test]
fn a_save_plays_its_tape_again() {
    let sample: Value = serde_json::from_str(include_str!("data/ikura/round.json")).unwrap();
    let game: Game = serde_json::from_value(json!({ "replay": sample["data"]["replay"] })).unwrap();
    assert_eq!((game.world().is_over(), game.world().score()), (true, 16_930));
}

#[test]
fn a_save_that_no_round_could_give_is_refused() {
    let read = |rules, tape, ending: Value| {
        let replay = json!({ "rules": rules, "seed": 1, "tape": tape });
        serde_json::from_value::<Game>(json!({ "replay": replay, "ending": ending })).is_ok()
    };
    assert!(read(1, "h10", Value::Null));
    assert!(!read(2, "h10", Value::Null));
    assert!(!read(1, "z10", Value::Null));
    assert!(!read(1, "h3601", Value::Null));
    assert!(!read(1, "h10", json!({ "id": "1", "ended": 1, "name": "" })));
}

/// Runs of one control each.
fn runs() -> impl Strategy<Value = Vec<Vec<Control>>> {
    let run = (-20..=20, any::<bool>(), 1..60usize);
    let run = run.prop_map(|(steer, sniff, steps)| vec![Control::new(steer, sniff); steps]);
    prop::collection::vec(run, 0..200)
}

proptest! {
    #![proptest_config(Config {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn wild_play_keeps_everything_in_the_room(seed: u64, runs in runs()) {
        let mut world = World::new(seed);
        for control in runs.concat() {
            world.step(control);
            prop_assert!((0..400).contains(&world.nose().0));
            prop_assert!(world.items().all(|(_, x, _)| (0..400).contains(&x)));
        }
    }

    #[test]
    fn a_save_opens_exactly_where_it_was(seed: u32, runs in runs()) {
        let play_on = |game: Game, run| play(&game, run).unwrap_or(game);
        let game = runs.into_iter().fold(Game::new(seed), play_on);
        let game = finish(&game).unwrap_or(game);
        let saved = serde_json::to_string(&game).unwrap();
        prop_assert_eq!(serde_json::from_str::<Game>(&saved).unwrap(), game);
    }
}
