use super::Kind::{Gold, Roe, Wasabi};
use super::*;
use crate::common::{Date, Random};

fn run(world: &mut World, steps: u32, sniff: bool) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..steps {
        world.step(Control::new(0, sniff));
        events.extend(&world.events);
    }
    events
}

/// Roe that falls straight into the nose, one after another.
fn column(count: i32) -> Vec<(Kind, i32, i32)> {
    (0..count).map(|index| (Roe, 200, 280 - index * 5)).collect()
}

#[test]
fn a_sniff_draws_in_what_is_near_and_nothing_else() {
    let things = [(Roe, 260, 240), (Gold, 140, 240), (Roe, 330, 240)];
    for (sniff, score) in [(false, 0), (true, 60)] {
        let mut world = World::staged(&things);
        run(&mut world, 90, sniff);
        assert_eq!(world.score, score);
    }
}

#[test]
fn breath_runs_out_and_comes_back_at_rest() {
    let mut world = World::staged(&[]);
    assert_eq!(run(&mut world, 101, true), [Event::Winded]);
    run(&mut world, 300, true);
    assert!(matches!(world.face.nose, Nose::Winded(_)));
    run(&mut world, 130, false);
    assert_eq!((world.face.breath, world.face.nose), (Face::FULL_BREATH, Nose::Resting));
}

#[test]
fn catches_in_a_row_build_the_multiplier_up_to_its_limit() {
    let mut world = World::staged(&column(9));
    run(&mut world, 60, false);
    assert_eq!((world.combo.multiplier, world.score), (2, 8 * 10 + 20));

    let mut world = World::staged(&column(80));
    run(&mut world, 500, false);
    assert_eq!(world.combo.multiplier, Combo::HIGHEST);
}

#[test]
fn a_spilt_handful_costs_one_step_of_the_multiplier() {
    let mut world = World::staged(&[(Roe, 20, 300), (Roe, 40, 290), (Gold, 60, 100)]);
    world.combo.multiplier = 5;
    run(&mut world, 300, false);
    assert_eq!(world.combo.multiplier, 4);
}

#[test]
fn wasabi_is_drawn_in_and_its_sneeze_scatters_the_roe() {
    let mut world = World::staged(&[(Wasabi, 240, 250), (Wasabi, 160, 250), (Roe, 220, 60)]);
    world.combo.multiplier = 5;
    assert!(run(&mut world, 90, true).contains(&Event::Sneezed));
    assert_eq!((world.lives, world.combo.multiplier), (2, 1));
    let roe = world.things.iter().find(|thing| thing.kind == Roe).unwrap();
    assert!(roe.at.x > 240 * UNIT, "{roe:?}");
}

#[test]
fn the_third_sneeze_ends_the_round() {
    let mut world = World::staged(&[280, 160, 40, -80].map(|y| (Wasabi, 200, y)));
    let sneezes = run(&mut world, 600, false).into_iter().filter(|event| *event == Event::Sneezed);
    assert_eq!((sneezes.count(), world.lives), (3, 0));
    assert!(world.is_over() && world.steps < 600);
}

#[test]
fn a_round_lasts_sixty_seconds() {
    let mut world = World::staged(&[]);
    run(&mut world, 3599, false);
    assert!(!world.is_over());
    run(&mut world, 5, false);
    assert_eq!((world.is_over(), world.steps), (true, 3600));
}

/// Everything that a seed serves, with its step.
fn served(seed: u64) -> Vec<(u32, Thing)> {
    let mut kitchen = Kitchen::new(seed);
    let serve = |step| {
        let mut things = Vec::new();
        kitchen.serve(step, &mut things);
        things.into_iter().map(move |thing| (step, thing))
    };
    (0..ROUND_STEPS).flat_map(serve).collect()
}

#[test]
fn a_round_starts_without_wasabi_and_grows_busier() {
    for seed in 0..50 {
        let served = served(seed);
        let during = |steps: std::ops::Range<u32>| {
            served.iter().filter(move |(step, _)| steps.contains(step)).map(|(_, thing)| thing)
        };
        assert!(during(0..300).all(|thing| thing.kind != Wasabi), "seed {seed}");
        assert!(during(2400..3600).count() > during(0..1200).count() * 3 / 2, "seed {seed}");
    }
}

#[test]
fn a_date_always_serves_the_same_round() {
    let served = served(Date::parse("2026-12-25").unwrap().seed());
    let digest = served.iter().fold(0u32, |digest, (step, thing)| {
        let parts = [*step, thing.kind.points(), thing.at.x as u32, thing.at.y as u32];
        parts.iter().fold(digest, |digest, part| digest.wrapping_mul(31).wrapping_add(*part))
    });
    assert_eq!((served.len(), digest), (292, 1_788_545_172));
}

#[test]
fn wild_play_keeps_everything_in_the_room() {
    for seed in 0..20 {
        let (mut world, mut random) = (World::new(seed), Random::new(seed));
        while !world.is_over() {
            let control = Control::new(random.below(41) as i32 - 20, random.below(2) == 0);
            for _ in 0..20 {
                world.step(control);
                assert!((0..WIDTH).contains(&world.face.x));
                assert!(world.things.iter().all(|thing| (0..WIDTH * UNIT).contains(&thing.at.x)));
            }
        }
    }
}
