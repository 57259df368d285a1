use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Deserialize;

use super::layout::Clearing;
use super::*;
use crate::common::{Cell, Random, Rules, Size};

fn laid(layout: Layout) -> Position {
    let mut position = Position::new(layout.field().unwrap());
    position.play(&Move::Lay(Rc::new(layout))).unwrap();
    position
}

fn step(text: &str) -> Move {
    Move::try_from(text.to_owned()).unwrap()
}

fn played(layout: &str, moves: &str) -> Position {
    let mut position = laid(Layout::parse(layout).unwrap());
    moves.split_whitespace().for_each(|text| position.play(&step(text)).unwrap());
    position
}

fn shown(position: &Position) -> String {
    position.tiles().write('/', |tile| match tile {
        Tile::Covered(None) => '.',
        Tile::Covered(Some(Mark::Flag)) => 'F',
        Tile::Covered(Some(Mark::Question)) => '?',
        Tile::Open(count) => char::from(b'0' + count),
        Tile::Exploded => '*',
    })
}

fn field(width: u8, height: u8, mines: usize) -> Field {
    Field::new(Size::new(width, height), mines).unwrap()
}

#[test]
fn bbbv_and_openings_match_the_known_answers() {
    #[derive(Deserialize)]
    struct Known {
        rows: Vec<String>,
        bbbv: usize,
        openings: usize,
    }

    for line in include_str!("../../../tests/data/mines/boards.jsonl").lines() {
        let Known { rows, bbbv, openings } = serde_json::from_str(line).unwrap();
        let layout = Layout::parse(&rows.join("/")).unwrap();
        assert_eq!(layout.clearing(), Clearing { openings, bbbv }, "{line}");
    }
}

#[test]
fn each_needed_click_clears_one_of_the_bbbv() {
    let mut random = Random::new(1);
    for _ in 0..20 {
        let layout =
            Layout::random(Field::BEGINNER, Cell::new(0, 0), FirstClick::Safe, &mut random);
        let mut position = laid(layout.clone());
        let mut safe: Vec<Cell> = layout.size().cells().filter(|&c| !layout.is_mine(c)).collect();
        safe.sort_by_key(|&cell| layout.count(cell));
        let mut clicks = 0;
        for cell in safe {
            clicks += usize::from(position.play(&Move::Open(cell)).is_ok());
            assert_eq!(layout.cleared(&|cell| position.tiles()[cell] != Tile::BLANK).bbbv, clicks);
        }
        assert_eq!((position.status(), clicks), (Status::Won, layout.clearing().bbbv));
    }
}

#[test]
fn the_first_click_opens_an_area_exactly_where_the_density_allows() {
    let mut random = Random::new(2);
    for mines in 1..20 {
        let field = field(5, 4, mines);
        for start in field.size().cells() {
            let layout = Layout::random(field, start, FirstClick::Opening, &mut random);
            let fits = mines + field.size().neighbours(start).count() < 20;
            assert_eq!(layout.field(), Ok(field));
            assert!(!layout.is_mine(start));
            assert_eq!(layout.count(start) == 0, fits, "{layout}");
        }
    }
}

#[test]
fn every_layout_is_equally_likely() {
    let mut random = Random::new(3);
    let mut counts = BTreeMap::new();
    for _ in 0..10_000 {
        let layout = Layout::random(field(3, 2, 2), Cell::new(0, 1), FirstClick::Safe, &mut random);
        *counts.entry(layout.to_string()).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 10);
    assert!(counts.values().all(|count| (890..1110).contains(count)), "{counts:?}");
}

#[test]
fn a_flood_spares_both_marks() {
    assert_eq!(shown(&played("..../..../...*", "f0,3 q2,0 o0,0")), "000F/0011/?01.");
}

#[test]
fn a_marked_cell_does_not_open() {
    let mut position = played("..*", "f0,0 q0,1");
    assert_eq!(position.play(&step("o0,0")), Err(IllegalMove::NoEffect));
    assert_eq!(position.play(&step("o0,1")), Err(IllegalMove::NoEffect));
}

#[test]
fn a_chord_needs_exactly_as_many_flags_as_its_number() {
    for flags in ["", "q0,0", "f0,0 f0,1"] {
        let mut position = played("*../.../..*", &format!("o1,0 {flags}"));
        assert_eq!(position.play(&step("c1,0")), Err(IllegalMove::NoEffect), "{flags}");
    }
    assert_eq!(shown(&played("*../.../..*", "o1,0 f0,0 q0,1 c1,0")), "F?./12./01.");
}

#[test]
fn a_chord_with_a_wrong_flag_loses() {
    let position = played("*./..", "o1,1 f0,1 c1,1");
    assert_eq!((shown(&position).as_str(), position.status()), ("*F/11", Status::Lost));
}

#[test]
fn a_chord_on_a_zero_opens_what_a_flag_kept_from_the_flood() {
    assert_eq!(shown(&played("....*", "f0,2 o0,0")), "00F..");
    assert_eq!(played("....*", "f0,2 o0,0 q0,2 x0,2 c0,1").status(), Status::Won);
}

#[test]
fn the_largest_flood_finishes() {
    let start = Cell::new(50, 50);
    let layout =
        Layout::random(field(100, 100, 1), start, FirstClick::Opening, &mut Random::new(4));
    let mut position = laid(layout);
    position.play(&Move::Open(start)).unwrap();
    // A mine one step from a corner hides three cells from the flood.
    assert!(position.opened() >= 9_996);
}

#[test]
fn nothing_is_played_after_a_win_or_a_loss() {
    for (end, status) in [("o0,0 o0,2", Status::Won), ("o0,1", Status::Lost)] {
        let mut position = played(".*.*", end);
        assert_eq!(position.status(), status);
        for text in ["o0,3", "f0,3", "c0,0"] {
            assert_eq!(position.play(&step(text)), Err(IllegalMove::GameOver));
        }
    }
}

#[test]
fn the_counter_counts_flags_but_not_question_marks() {
    assert_eq!(played("...*", "f0,0 f0,1 q0,2").mines_left(), -1);
    assert_eq!(played("...*", "o0,0").mines_left(), 0);
}

#[test]
fn the_mines_are_laid_once_and_must_fit() {
    let mut position = Position::new(field(3, 1, 1));
    assert_eq!(position.play(&step("o0,0")), Err(IllegalMove::NoMinesYet));
    assert_eq!(position.play(&step("l.**")), Err(IllegalMove::Layout));
    assert_eq!(position.play(&step("l..*")), Ok(()));
    assert_eq!(position.play(&step("l*..")), Err(IllegalMove::Layout));
    assert_eq!(position.play(&step("f1,0")), Err(IllegalMove::OffBoard));
}

#[test]
fn a_move_is_written_as_it_was_read() {
    for text in ["l.*/..", "o3,14", "c0,0", "f99,99", "q1,2", "x1,2"] {
        assert_eq!(String::from(step(text)), text);
    }
    for text in ["", "o", "z1,1", "o1", "é1,1", "l.x"] {
        assert!(Move::try_from(text.to_owned()).is_err(), "{text}");
    }
}
