//! The drills are found with the coach's counting, and checked here by the exercise's own search
//! of layouts, which shares no code with it.

use std::collections::BTreeSet;

use super::*;
use crate::common::Grid;
use crate::learn::{Exercise as _, Lesson as _, Mark};
use crate::mines::coach::Reason;
use crate::mines::course::Diagram;
use crate::mines::course::clues::Clues;
use crate::mines::course::idea::proof;
use crate::mines::rules::{Layout, Move};
use crate::mines::viewing::Pattern;

const SEEDS: u64 = 12;

fn drills(lesson: Lesson) -> impl Iterator<Item = Exercise> {
    (0..SEEDS).map(move |seed| checked(exercise(lesson, seed).unwrap()))
}

/// What holds for every lesson: it fits a phone, its flags can be proven, and it can be solved.
fn checked(drill: Exercise) -> Exercise {
    let (board, size) = (&drill.board, drill.board.position().field().size());
    assert!(size.width.max(size.height) <= 8, "{board}");
    let mines = Clues::of(&unflagged(&drill), true).proven(true);
    let mut flags = size.cells().filter(|&cell| board.position().tiles()[cell] == Tile::FLAG);
    assert!(flags.all(|flag| mines.contains(&flag)), "{board}");
    assert_eq!(Means::MineCount.safe_cells(&board.sight()), safe(&drill, true), "{board}");
    let mut found = Vec::new();
    loop {
        let answer = drill.answer(&found).unwrap();
        match drill.mark(&found, &answer) {
            Some(Mark::Solved) => return drill,
            mark => assert_eq!(mark, Some(Mark::Right), "{board}"),
        }
        found.push(answer);
    }
}

fn unflagged(drill: &Exercise) -> Position {
    let text = drill.board.to_string().replace('F', "*");
    text.parse::<Diagram>().unwrap().position().clone()
}

fn safe(drill: &Exercise, has_counter: bool) -> Vec<Cell> {
    Clues::of(&unflagged(drill), has_counter).proven(false)
}

fn accepted(drill: &Exercise) -> Vec<Cell> {
    let cells = drill.board.position().field().size().cells();
    cells.filter(|&cell| drill.mark(&[], &Move::Open(cell)) == Some(Mark::Solved)).collect()
}

/// The one step of a drill's hint, which no single number could have spared.
fn only_step(drill: &Exercise) -> Step {
    let (board, sight) = (&drill.board, drill.board.sight());
    assert_eq!(Means::OneNumber.safe_cells(&sight), [], "{board}");
    assert_eq!(safe(drill, false), safe(drill, true), "{board}");
    let [step] = proof(&sight).try_into().unwrap();
    step
}

#[test]
fn a_seed_decides_a_drill_and_the_rules_have_none() {
    for &lesson in Lesson::ALL {
        let drill = exercise(lesson, u64::MAX);
        assert_eq!(drill.is_none(), lesson == Lesson::Rules);
        assert_eq!(drill, exercise(lesson, u64::MAX));
    }
}

#[test]
fn one_number_at_a_time_finds_every_safe_cell_of_the_first_drills() {
    for drill in drills(Lesson::OneNumber).chain(drills(Lesson::Chords)) {
        let by_one_number = Means::OneNumber.safe_cells(&drill.board.sight());
        assert_eq!(by_one_number, safe(&drill, true), "{}", drill.board);
    }
}

#[test]
fn a_patterns_drill_is_hinted_by_its_name_and_faces_every_way() {
    let mut ways = BTreeSet::new();
    for lesson in [Lesson::OneOne, Lesson::OneTwo, Lesson::OneTwoOne, Lesson::OneTwoTwoOne] {
        let mut boards = BTreeSet::new();
        for drill in drills(lesson) {
            let (step, board) = (only_step(&drill), &drill.board);
            let named = Pattern::Named { name: lesson.name(), reduced: false };
            assert_eq!(Pattern::of_step(&step), named, "{board}");
            let pairs = Glance::at(&board.sight()).pairs();
            let has_a_one_one = pairs.iter().any(|it| matches!(it.reason, Reason::Subset { .. }));
            assert_eq!(has_a_one_one, lesson == Lesson::OneOne, "{board}");
            let (first, second, wall) = (step.numbers[0], step.numbers[1], step.safe[0]);
            let is_across = first.row == second.row;
            ways.insert((
                is_across,
                if is_across { wall.row < first.row } else { wall.column < first.column },
            ));
            assert!(boards.insert(board.to_string()), "{board}");
        }
    }
    assert_eq!(ways.len(), 4);
}

#[test]
fn a_known_mines_drill_is_a_pattern_only_once_its_flags_are_taken_off() {
    for drill in drills(Lesson::KnownMines) {
        let pattern = Pattern::of_step(&only_step(&drill));
        assert!(matches!(pattern, Pattern::Named { reduced: true, .. }), "{}", drill.board);
    }
}

#[test]
fn a_corner_or_a_hole_has_a_number_with_covered_cells_on_two_sides() {
    for drill in drills(Lesson::CornersAndHoles) {
        let tiles = drill.board.sight().tiles;
        let covered = |&number: &Cell| {
            tiles.size().neighbours(number).filter(|&cell| tiles[cell] == Tile::BLANK).count()
        };
        assert!(only_step(&drill).numbers.iter().any(|it| covered(it) >= 4), "{}", drill.board);
    }
}

#[test]
fn a_mine_count_drill_cannot_be_solved_without_the_count() {
    for drill in drills(Lesson::MineCount) {
        assert!(safe(&drill, false).is_empty() && drill.counter, "{}", drill.board);
        assert_eq!(accepted(&drill), safe(&drill, true), "{}", drill.board);
    }
}

#[test]
fn a_fifty_fifty_looks_the_same_from_every_cell_that_could_be_opened() {
    for drill in drills(Lesson::FiftyFifty) {
        let (board, coin) = (&drill.board, accepted(&drill));
        assert!(safe(&drill, true).is_empty() && coin.len() >= 2, "{board}");
        let (layout, tiles) = (board.position().layout().unwrap(), board.position().tiles());
        let swapped = Grid::from_fn(layout.size(), |it| layout.is_mine(it) != coin.contains(&it));
        let swapped = Layout::new(swapped);
        assert_eq!(swapped.mine_count(), layout.mine_count(), "{board}");
        let mut others =
            layout.size().cells().filter(|&it| !coin.contains(&it) && tiles[it] != Tile::FLAG);
        assert!(others.all(|cell| swapped.count(cell) == layout.count(cell)), "{board}");
    }
}

#[test]
fn a_fifty_fifty_has_no_rival_that_the_mine_count_makes() {
    // This seed's hunt passes such a board.
    let drill = exercise(Lesson::FiftyFifty, 46).unwrap();
    let (risks, coin) = (Clues::of(drill.board.position(), true).risks(), accepted(&drill));
    let even = risks.iter().filter(|(_, risk)| risk.is_some_and(|it| it.percent() == 50));
    assert_eq!(even.count(), coin.len(), "{}", drill.board);
}

#[test]
fn a_guess_that_is_refused_is_far_riskier_than_one_that_is_accepted() {
    for drill in drills(Lesson::Guessing) {
        let (board, best) = (&drill.board, accepted(&drill));
        assert_eq!(safe(&drill, true), [], "{board}");
        let risks = Clues::of(board.position(), true).risks();
        let lowest = risks[best[0]].unwrap().percent();
        for (cell, risk) in risks.iter().filter_map(|(cell, &risk)| Some((cell, risk?))) {
            assert_eq!(risk.percent() < lowest + 10, best.contains(&cell), "{board}");
        }
    }
}
