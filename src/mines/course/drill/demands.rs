//! What a small board must be like to be a lesson's drill. What the lesson takes for granted has
//! been played out on it.

use crate::common::Cell;
use crate::mines::coach::{Glance, Means, Odds, Reason, Sight, Step};
use crate::mines::course::Lesson;
use crate::mines::course::idea::{is_along_a_wall, proof};
use crate::mines::rules::Tile;

/// Of the unflagged covered cells, at most one in this many is right, so that a stab seldom is.
const CELLS_PER_ANSWER: usize = 3;
/// With more unflagged covered cells, mines left or numbers than these, a count is hard work.
const COUNTED_CELLS: usize = 10;
const COUNTED_MINES: u16 = 4;
const COUNTED_NUMBERS: usize = 4;
/// A smaller pocket of covered cells may be a toss-up too.
const OPEN_GROUND: usize = 6;
/// The most unflagged covered cells that a guess is chosen from.
const GUESSED_CELLS: usize = 20;
/// The best guess has at most this risk, and is safer than the next best by the margin.
const GUESS_RISK: f64 = 0.25;
const GUESS_MARGIN: f64 = 0.1;

pub(super) fn are_met(lesson: Lesson, sight: &Sight) -> bool {
    match lesson {
        Lesson::Rules => false,
        Lesson::OneNumber => frees_by_one_number(sight, 1),
        Lesson::Chords => frees_by_one_number(sight, 2),
        Lesson::MineCount => needs_the_count(sight),
        Lesson::FiftyFifty => has_one_fifty_fifty(sight),
        Lesson::Guessing => has_a_clear_guess(sight),
        _ => needs_the_pattern(lesson, sight),
    }
}

/// The hint's number frees at least this many cells, and no cell needs two numbers.
fn frees_by_one_number(sight: &Sight, least: usize) -> bool {
    let safe = Means::OneNumber.safe_cells(sight);
    are_few(&safe, sight)
        && safe == Means::MineCount.safe_cells(sight)
        && proof(sight).last().is_some_and(|step| step.safe.len() >= least)
}

/// The hint is the pattern alone, no other numbers give a way in, and every safe cell follows from it.
fn needs_the_pattern(lesson: Lesson, sight: &Sight) -> bool {
    let safe = Means::MineCount.safe_cells(sight);
    if !are_few(&safe, sight) {
        return false;
    }
    let [step] = &proof(sight)[..] else { return false };
    let is_part = |pair: &Step| pair.numbers.iter().all(|number| step.numbers.contains(number));
    Lesson::of_step(step) == Some(lesson)
        && (lesson == Lesson::CornersAndHoles || is_along_a_wall(step))
        && Glance::at(sight).pairs().iter().all(is_part)
        && step.consequences(sight) == safe
}

fn needs_the_count(sight: &Sight) -> bool {
    let cells = undecided(sight).len();
    if cells > COUNTED_CELLS || !(1..=cells / 2).contains(&Means::MineCount.safe_cells(sight).len())
    {
        return false;
    }
    let [step] = &proof(sight)[..] else { return false };
    let (Reason::CountUsedUp { left } | Reason::Count { left }) = step.reason else { return false };
    left <= COUNTED_MINES && step.numbers.len() <= COUNTED_NUMBERS
}

/// All the other covered cells are on open ground, and none has even odds: the mine count can make a
/// 50/50 of cells that the numbers alone don't.
fn has_one_fifty_fifty(sight: &Sight) -> bool {
    let Ok(odds) = Odds::of(sight) else { return false };
    let (coin, cells) = (odds.fifty_fifties(), undecided(sight));
    let others: Vec<Cell> = cells.into_iter().filter(|cell| !coin.contains(cell)).collect();
    let is_even = |&cell: &Cell| odds.probability(cell).is_some_and(|it| (it - 0.5).abs() < 1e-9);
    are_few(&coin, sight)
        && !others.iter().any(is_even)
        && pocket(coin[0], &coin).len() == coin.len()
        && others.iter().all(|&cell| pocket(cell, &others).len() >= OPEN_GROUND)
}

/// The safest cells stand well apart from the rest, and the coach would open one of them too.
fn has_a_clear_guess(sight: &Sight) -> bool {
    let cells = undecided(sight);
    let Some(odds) = Odds::of(sight).ok().filter(|_| cells.len() <= GUESSED_CELLS) else {
        return false;
    };
    let risk = |&cell: &Cell| odds.probability(cell).unwrap_or(1.0);
    let lowest = cells.iter().map(risk).fold(1.0, f64::min);
    let best: Vec<Cell> = cells.into_iter().filter(|it| risk(it) < lowest + GUESS_MARGIN).collect();
    lowest <= GUESS_RISK
        && are_few(&best, sight)
        && best.iter().all(|cell| risk(cell) - lowest < 1e-9)
        && odds.fifty_fifties().is_empty()
        && odds.best().is_some_and(|cell| best.contains(&cell))
}

fn are_few(answers: &[Cell], sight: &Sight) -> bool {
    !answers.is_empty() && answers.len() * CELLS_PER_ANSWER <= undecided(sight).len()
}

fn undecided(sight: &Sight) -> Vec<Cell> {
    sight.tiles.size().cells().filter(|&cell| sight.tiles[cell] == Tile::BLANK).collect()
}

/// Those of `cells` that can be reached from `first` without leaving them.
fn pocket(first: Cell, cells: &[Cell]) -> Vec<Cell> {
    let mut reached = vec![first];
    while let Some(&next) = cells.iter().find(|cell| {
        !reached.contains(cell) && reached.iter().any(|other| other.distance(**cell) == 1)
    }) {
        reached.push(next);
    }
    reached
}
