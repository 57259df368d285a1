use super::*;
use crate::common::{Params, Random, Timeline};
use crate::learn::{Exercise as _, Mark};
use crate::reversi::engine::{Level, native_clock};
use crate::reversi::link;
use crate::reversi::rules::{Position, Seat};

/// Black wins 13 to 0.
const WIPE_OUT: &str = "moves=e6f4e3f6g5d6e7f5c5";

fn stored(game: &Game) -> Played {
    let mut save = Revised::default();
    save.write(game);
    Played { save: save.text(), recording: None }
}

fn linked(query: &str) -> Played {
    stored(&link::read(&Params::parse(query)).unwrap())
}

/// Good play, and then a weak ending, whose cards are quick to solve.
fn spoilt_game(engine: &mut Engine, seed: u64) -> Timeline<Position> {
    let (mut timeline, mut random) = (Timeline::new(Preset::Classic.position()), Random::new(seed));
    loop {
        let position = timeline.position();
        let level = Level::new(if position.count(Square::Empty) > 12 { 7 } else { 1 });
        let Some(cell) = level.choose(engine, position, &mut random, native_clock) else {
            return timeline;
        };
        timeline.play(cell).unwrap();
    }
}

#[test]
fn the_cards_are_the_players_own_moves_from_the_gravest_and_refuse_them_in_a_mirror_too() {
    let mut engine = Engine::built_in();
    let timeline = spoilt_game(&mut engine, 1);
    let game = Game::new(timeline.clone(), vec![Seat::Computer(3), Seat::Human]);
    let mistakes = find(&mut engine, &stored(&game)).unwrap();
    let losses = mistakes.iter().map(|mistake| {
        let card = Card::read(&mistake.position).unwrap();
        assert_eq!(card.position.turn(), Some(Colour::WHITE));
        let mut turns = timeline.positions().zip(timeline.moves());
        assert!(
            turns.any(|(it, &cell)| it.board() == card.position.board() && cell == card.played)
        );

        let card = card.image(5);
        let exercise = card.exercise(&mut engine).unwrap();
        assert_eq!(exercise.mark(&[], &card.played), Some(Mark::Wrong));
        let choice = exercise.path(&[card.played])[0];
        if let Some(lesson) = Lesson::teaching(choice.reason) {
            assert_eq!(mistake.lesson.as_deref(), Some(lesson.name()));
        }
        choice.loss
    });
    let losses: Vec<i32> = losses.collect();
    assert!(losses.len() >= 2 && losses.is_sorted_by(|a, b| a >= b), "{losses:?}");
    assert!(losses.iter().all(|&loss| loss >= 6) && mistakes.iter().any(|it| it.lesson.is_some()));
}

#[test]
fn a_move_that_came_with_the_game_is_not_the_players() {
    let mut engine = Engine::built_in();
    let game = link::read(&Params::parse(&format!("{WIPE_OUT}&players=cpu3,human"))).unwrap();
    assert!(!suspects(&mut engine, &game, Colour::WHITE).is_empty());
    assert!(suspects(&mut engine, &game.starting_here(), Colour::WHITE).is_empty());
}

#[test]
fn some_games_say_nothing_about_the_player() {
    let mut engine = Engine::built_in();
    let others = ["players=cpu3,cpu3", "players=human,human", "from=view%3Dreview"];
    for query in others.map(|rest| format!("{WIPE_OUT}&{rest}")) {
        assert_eq!(find(&mut engine, &linked(&query)), None, "{query}");
    }
    assert_eq!(find(&mut engine, &linked("board=01./.../01.&moves=c1c3")), None);
    assert_eq!(find(&mut engine, &Played { save: "{".to_owned(), recording: None }), None);
}
