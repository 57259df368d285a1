use super::*;
use crate::common::stored::write_document;
use crate::common::{Cell, Random, Reducer};
use crate::mines::coach::{Glance, Means, Odds, Sight};
use crate::mines::course::idea::proof;
use crate::mines::course::{Diagram, Exercise};
use crate::mines::recording::Finish;
use crate::mines::recording::tests::played;
use crate::mines::{Action, Category, Click, Field, Intent, Setup, Tile};

/// The first click shows a wall of `11211`, and nothing else.
const WALL: &str = "layout=*...*/.*.*./...../.....&start=3,2";
/// Once the 1-2-1's middle cell is open, the rest takes one number at a time.
const NARROW: &str = "layout=.../*.*/.../...&start=3,1";

fn saved(game: &Game) -> Played {
    let mut save = Revised::default();
    save.write(game);
    Played { save: save.text(), recording: None }
}

fn opened(link: &str, clicks: &[(u8, u8, Millis)]) -> Game {
    let clicks = clicks.iter().map(|&(row, column, time)| (Intent::Open, row, column, time));
    played(link, &clicks.collect::<Vec<_>>())
}

fn mistake(fault: Fault, lesson: &str, position: &str) -> Mistake {
    Mistake { lesson: Some(lesson.to_owned()), fault, position: position.to_owned() }
}

#[test]
fn the_click_that_lost_comes_before_a_guess_that_came_off() {
    let game = opened(WALL, &[(3, 2, 0), (0, 3, 500), (1, 1, 900)]);
    let expected = [
        mistake(Fault::Wrong, "1-2-1", "*..2*/.*.*./11211/00000"),
        mistake(Fault::Wrong, "1-2-1", "*...*/.*.*./11211/00000"),
    ];
    assert_eq!(find(&saved(&game)).unwrap(), expected);
}

#[test]
fn a_pause_counts_only_if_it_is_long_for_this_player_and_no_absence() {
    let after = |pause, pace| {
        let rest = [(0, 0, pause + pace), (0, 1, pause + 2 * pace), (0, 2, pause + 3 * pace)];
        let clicks = [&[(3, 1, 0), (1, 1, pause)][..], &rest].concat();
        find(&saved(&opened(NARROW, &clicks))).unwrap()
    };
    assert_eq!(after(9_000, 700), [mistake(Fault::Slow, "1-2-1", ".../*.*/121/000")]);
    assert_eq!(after(3_000, 300), []);
    assert_eq!(after(9_000, 6_000), []);
    assert_eq!(after(200_000, 700), []);
}

#[test]
fn a_pause_that_ends_in_a_wrong_click_is_one_mistake() {
    let game = played(
        NARROW,
        &[
            (Intent::Open, 3, 1, 0),
            (Intent::Mark, 0, 0, 300),
            (Intent::Mark, 0, 0, 600),
            (Intent::Open, 1, 0, 9_000),
        ],
    );
    assert_eq!(find(&saved(&game)).unwrap(), [mistake(Fault::Wrong, "1-2-1", ".../*.*/121/000")]);
}

#[test]
fn a_guess_on_a_board_that_was_seen_may_be_memory() {
    let lost = opened(WALL, &[(3, 2, 0), (1, 1, 500)]);
    let again =
        [(0, 3), (1, 3)].iter().fold(lost.reduce(Action::Undo(600)).unwrap(), |game, &at| {
            game.reduce(Action::Click(Click::new(Intent::Open, Cell::new(at.0, at.1)), 700))
                .unwrap()
        });
    assert_eq!(find(&saved(&again)).unwrap().len(), 1);
}

#[test]
fn a_game_that_is_unfinished_or_unreadable_says_nothing() {
    assert_eq!(find(&saved(&opened(WALL, &[(3, 2, 0)]))), None);
    assert_eq!(find(&Played { save: "{".to_owned(), recording: Some("[".to_owned()) }), None);
}

/// A player who knows one number at a time, and otherwise opens any covered cell beside a number.
fn careless_game(field: Field, seed: u64) -> Game {
    let (mut random, size) = (Random::new(seed), field.size());
    let mut game = Game::new(&Setup::Random(Category { field, no_guess: false }));
    let mut cells = vec![Cell::new(4, 4)];
    while game.status() == Status::Playing {
        for cell in cells {
            if game.position().tiles()[cell] == Tile::BLANK {
                let click = Click { seed, ..Click::new(Intent::Open, cell) };
                game = game.reduce(Action::Click(click, 0)).unwrap();
            }
        }
        let sight = Sight::of(game.position());
        let is_open = |cell| matches!(sight.tiles[cell], Tile::Open(_));
        cells = Means::OneNumber.safe_cells(&sight);
        if cells.is_empty() {
            let mines = Glance::at(&sight).mines();
            let covered = size.cells().filter(|&it| !is_open(it) && !mines.contains(&it));
            let (near, far): (Vec<_>, _) =
                covered.partition(|&it| size.neighbours(it).any(is_open));
            cells.extend(random.pick(&near).or(far.first()));
        }
    }
    game
}

#[test]
fn a_loss_that_was_undone_is_read_from_the_recording() {
    let lost = careless_game(Field::EXPERT, 1);
    let recording = Recording { path: Track::default(), finish: Finish::of(&lost, 0) };
    let undone = saved(&lost.reduce(Action::Undo(0)).unwrap());
    let mistakes = find(&Played { recording: Some(write_document(&recording)), ..undone }).unwrap();
    assert!(!mistakes.is_empty());
    assert_eq!(Some(mistakes), find(&saved(&lost)));
}

#[test]
fn every_wrong_click_of_a_real_game_gets_a_card_with_its_lesson() {
    let (mut count, mut same_lesson) = (0, 0);
    for seed in 0..40 {
        let game = careless_game([Field::INTERMEDIATE, Field::EXPERT][seed as usize % 2], seed);
        let viewing = Viewing::of_game(&game, &Track::default()).unwrap();
        let mistakes = find(&saved(&game)).unwrap();
        assert_eq!(mistakes.len(), wrong_clicks(&viewing).len(), "seed {seed}");
        for Mistake { lesson, position, .. } in mistakes {
            let board: Diagram = position.parse().unwrap();
            let sight = board.sight();
            let is_guess = Odds::of(&sight).unwrap().safe_cells().next().is_none();
            let taught =
                if is_guess { Some(Lesson::Guessing) } else { Lesson::of_proof(&proof(&sight)) };
            assert!(Exercise::card(board).is_some(), "{position}");
            count += 1;
            same_lesson += usize::from(taught.map(Lesson::name) == lesson.as_deref());
        }
    }
    assert!(count >= 30 && same_lesson * 10 >= count * 9, "{same_lesson} of {count}");
}
