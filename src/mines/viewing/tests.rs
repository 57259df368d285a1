use proptest::prelude::*;

use super::*;
use crate::common::job::{Job, JobContext};
use crate::common::revision::Revised;
use crate::common::{Cell, Reducer, properties};
use crate::mines::Intent::{Chord, Mark, MarkOrChord, Open};
use crate::mines::coach::{Advice, Risk};
use crate::mines::overlay::{Annotation, Overlay};
use crate::mines::recording::tests::{path, played};
use crate::mines::{Action, Click};

const WALL: &str = "layout=*.*/.../...";

fn viewed(game: &Game) -> Viewing {
    Viewing::of_game(game, &Track::default()).unwrap()
}

fn reloaded(game: &Game) -> Game {
    let mut save = Revised::default();
    save.write(game);
    save.read().unwrap()
}

fn simplest(viewing: &Viewing) -> Vec<Advice> {
    let mut simplest = Vec::new();
    let context = JobContext { asset: None, now: || 0.0 };
    viewing.pauses_job(&viewing.pauses()).run(&context, &mut |advice| simplest = advice);
    simplest
}

fn patterns(viewing: &Viewing) -> Vec<Option<Pattern>> {
    simplest(viewing).iter().map(Pattern::of).collect()
}

#[test]
fn each_click_is_replayed_at_its_time_on_the_games_clock() {
    let game = played(WALL, &[(Mark, 0, 0, 10), (Open, 2, 1, 1_000), (Chord, 1, 1, 1_300)]);
    let game = reloaded(&game.reduce(Action::Visible(false, 1_500)).unwrap());
    assert_eq!(Viewing::of_game(&game, &Track::default()), None);

    let win = Action::Click(Click::new(Open, Cell::new(0, 1)), 200);
    let viewing = viewed(&game.reduce(Action::Visible(true, 0)).unwrap().reduce(win).unwrap());
    let clicks: Vec<_> = viewing.playback.clicks.iter().map(|it| (it.time, it.wasted)).collect();
    assert_eq!(clicks, [(0, false), (0, false), (300, true), (700, false)]);
    assert_eq!(viewing.stops(), [0, 300, 700]);
}

#[test]
fn a_game_that_was_begun_with_no_times_can_still_be_reviewed() {
    let begun = played(WALL, &[(Open, 2, 1, 0)]);
    let old: Game = serde_json::from_str(&serde_json::to_string(&begun).unwrap()).unwrap();
    let won = old.reduce(Action::Click(Click::new(Open, Cell::new(0, 1)), 900)).unwrap();
    let viewing = viewed(&won);
    assert_eq!((viewing.is_timed, viewing.pauses()), (false, vec![]));
    assert_eq!(Some(viewing.review_job()), won.review_job());
}

#[test]
fn the_pointer_rests_then_glides_and_clicks_where_it_was() {
    let game = played(WALL, &[(Open, 2, 1, 0), (Open, 0, 1, 1_100)]);
    let viewing = Viewing::of_game(&game, &path(&[(100, 40), (1_000, 20), (5_000, 0)])).unwrap();
    let across = |from, to| viewing.trail(from, to).iter().map(|at| at.x).collect::<Vec<_>>();
    assert_eq!((across(500, 800), across(50, 950)), (vec![40], vec![40, 30]));
    assert_eq!(viewing.trail(9_000, 9_000), [Point { x: 20, y: 0 }]);
}

#[test]
fn the_longest_pause_comes_first_with_its_pattern() {
    let clicks = [(Open, 2, 1, 0), (Chord, 1, 1, 900), (Mark, 0, 0, 3_000), (Open, 0, 1, 3_400)];
    let viewing = viewed(&played(WALL, &clicks));
    let pauses = [(2, 0, 3_000), (3, 3_000, 400)];
    assert_eq!(
        viewing.pauses(),
        pauses.map(|(cursor, from, length)| Pause { cursor, from, length })
    );
    let named = Pattern::Named { name: "1-2-1", reduced: false };
    assert_eq!(patterns(&viewing), [Some(named), Some(Pattern::OneNumber)]);
}

#[test]
fn a_pause_rings_the_number_that_finds_a_mine_as_well_as_the_one_that_uses_it() {
    let viewing =
        viewed(&played("layout=.*..*", &[(Open, 0, 0, 0), (Open, 0, 2, 9), (Open, 0, 3, 900)]));
    let Overlay { mut annotations, .. } = Overlay::of_simplest(&simplest(&viewing)[0]);
    annotations.retain(|&(_, annotation)| annotation == Annotation::Clue);
    assert_eq!(annotations, [0, 2].map(|column| (Cell::new(0, column), Annotation::Clue)));
}

#[test]
fn a_pause_with_nothing_safe_was_a_guess() {
    let viewing = viewed(&played("layout=*./../..", &[(Open, 2, 0, 0), (Open, 0, 0, 800)]));
    assert_eq!(patterns(&viewing), [Some(Pattern::Guess(Risk::Percent(50)))]);
}

#[test]
fn a_playhead_keeps_to_its_speed_and_stops_at_the_end() {
    use Control::*;
    let after = |controls: &[Control]| {
        let next = |head: Playhead, &control| head.reduce(control).unwrap_or(head);
        let head = controls.iter().fold(Playhead::new(1_000), next);
        (head.time(), head.is_playing)
    };
    assert_eq!(after(&[Speed(25), Advance(2), Advance(2)]), (1, true));
    assert_eq!(after(&[Advance(100), Pause, Advance(100)]), (100, false));
    assert_eq!(after(&[Seek(5_000)]), (1_000, false));
    assert_eq!(after(&[Speed(400), Advance(300)]), (1_000, false));
    assert_eq!(after(&[Speed(400), Advance(300), Play, Advance(10)]), (40, true));
}

proptest! {
    #![proptest_config(properties::config())]

    #[test]
    fn any_game_is_replayed_to_its_own_end_through_undos_and_reloads(
        clicks in prop::collection::vec(
            (prop::sample::select(&[Open, Chord, Mark, MarkOrChord][..]), 0..4u8, 0..5u8),
            1..60,
        ),
    ) {
        let mut game = played("size=5x4&mines=4", &[]);
        for (now, (intent, row, column)) in (0..).step_by(70).zip(clicks) {
            let click = Action::Click(Click::new(intent, Cell::new(row, column)), now);
            game = game.reduce(click).or_else(|| game.reduce(Action::Undo(now))).unwrap_or(game);
            if let Some(viewing) = Viewing::of_game(&reloaded(&game), &path(&[(90, 3)])) {
                prop_assert!(viewing.is_timed);
                prop_assert_eq!(viewing.playback.timeline.position(), game.position());
                prop_assert_eq!(viewing.length(), game.score().time);
            }
        }
    }
}
