use super::*;
use crate::common::{Params, Random, Timeline};
use crate::learn::{Exercise as _, Mark};
use crate::reversi::engine::{Level, native_clock};
use crate::reversi::link;
use crate::reversi::rules::{Seat, cell_name};

/// White is wiped out in nine moves, by its own last one.
const WIPE_OUT: &str = "moves=e6f4e3f6g5d6e7f5c5";

fn stored(game: &Game) -> Played {
    let mut save = Revised::default();
    save.write(game);
    Played { save: save.text(), recording: None }
}

fn linked(query: &str) -> Played {
    stored(&link::read(&Params::parse(query)).unwrap())
}

fn card(mistake: &Mistake) -> Card {
    Card::read(&mistake.position).unwrap()
}

#[test]
fn a_weak_players_cards_are_their_own_moves_and_refuse_them_in_a_mirror_too() {
    let (mut engine, mut random) = (Engine::built_in(), Random::new(1));
    let (level, mut timeline) = (Level::new(2), Timeline::new(Preset::Classic.position()));
    while let Some(cell) = level.choose(&mut engine, timeline.position(), &mut random, native_clock)
    {
        timeline.play(cell).unwrap();
    }
    let game = Game::new(timeline.clone(), vec![Seat::Human]);
    let mistakes = find(&mut engine, &stored(&game)).unwrap();
    assert!((2..=MOST_MISTAKES).contains(&mistakes.len()), "{mistakes:?}");
    for Card { position, played } in mistakes.iter().map(card) {
        assert_eq!(position.turn(), Some(Colour::BLACK));
        let mut turns = timeline.positions().zip(timeline.moves());
        assert!(turns.any(|(it, &cell)| it.board() == position.board() && cell == played));
    }

    let [gravest, least] = [&mistakes[0], &mistakes[mistakes.len() - 1]].map(|mistake| {
        let card = card(mistake).image(5);
        let exercise = card.exercise(&mut engine).unwrap();
        assert_eq!(exercise.mark(&[], &card.played), Some(Mark::Wrong));
        let choice = exercise.path(&[card.played])[0];
        assert_eq!(Lesson::teaching(choice.reason).map(Lesson::name), mistake.lesson.as_deref());
        choice.loss
    });
    assert!(gravest > least && least >= 6, "{gravest} and {least}");
}

#[test]
fn the_move_that_allows_a_wipe_out_is_the_gravest() {
    let played = linked(&format!("{WIPE_OUT}&players=cpu3,human"));
    let mistakes = find(&mut Engine::built_in(), &played).unwrap();
    assert_eq!(cell_name(card(&mistakes[0]).played), "f5");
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
