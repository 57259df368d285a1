//! Drills. Random boards are played by logic until a lesson's idea turns up, and a small board is
//! cut out around it. `docs/minesweeper-lessons.md` says what each lesson asks of that.

mod demands;
mod game;
#[cfg(test)]
mod tests;

use super::cut::{Window, diagram, exhaust, flag};
use super::{Exercise, Lesson, Task};
use crate::common::{Cell, Random, Size};
use crate::mines::coach::{Glance, Means, Odds, Risk, Sight, Step};
use crate::mines::rules::{Field, Position, Tile};

const SIDES: [u8; 4] = [5, 6, 7, 8];
/// How many cuts are tried around one place. The rim of most spoils the idea or adds another.
const CUTS_TRIED: usize = 12;

pub(super) fn exercise(lesson: Lesson, seed: u64) -> Option<Exercise> {
    let board = diagram(&generate(lesson, seed)?)?;
    let task = match lesson {
        Lesson::Chords => Task::Chord,
        Lesson::FiftyFifty => Task::FiftyFifty(Odds::of(&board.sight()).ok()?.fifty_fifties()),
        Lesson::Guessing => Task::Guess,
        _ => Task::Open,
    };
    Some(Exercise::made(board, task))
}

/// The position that this seed gives a lesson. The rules have none.
pub(crate) fn generate(lesson: Lesson, seed: u64) -> Option<Position> {
    let field = match lesson {
        Lesson::Rules => return None,
        Lesson::KnownMines | Lesson::FiftyFifty | Lesson::Guessing => Field::EXPERT,
        _ => Field::INTERMEDIATE,
    };
    let mut random = Random::new(seed);
    // Or else one seed would give every lesson the same boards.
    let mut random = Random::new(random.next_u64() ^ lesson as u64);
    loop {
        let mut positions = game::played(field, taken_for_granted(lesson), &mut random);
        random.shuffle(&mut positions);
        if let Some(drill) = positions.iter().find_map(|it| cut_from(it, lesson, &mut random)) {
            return Some(drill);
        }
    }
}

fn cut_from(position: &Position, lesson: Lesson, random: &mut Random) -> Option<Position> {
    let places = places(&Sight::of(position), lesson);
    let place = random.pick(&places)?;
    (0..CUTS_TRIED).find_map(|_| {
        let size = Size::new(*random.pick(&SIDES)?, *random.pick(&SIDES)?);
        let windows = Window::all_around(place, size, position.field().size());
        let mut cut = random.pick(&windows)?.cut(position)?;
        if let Some(means) = taken_for_granted(lesson) {
            exhaust(&mut cut, means);
        }
        let mines = flags(&Sight::of(&cut), lesson, random);
        flag(&mut cut, mines);
        demands::are_met(lesson, &Sight::of(&cut)).then_some(cut)
    })
}

/// The cells of each place on a whole board that may make a drill.
fn places(sight: &Sight, lesson: Lesson) -> Vec<Vec<Cell>> {
    let numbers = |steps: Vec<Step>, lesson| {
        let taught = steps.into_iter().filter(|step| Lesson::of_step(step) == Some(lesson));
        taught.map(|step| step.numbers).collect()
    };
    match lesson {
        Lesson::Rules | Lesson::OneNumber | Lesson::Chords => {
            numbers(Glance::at(sight).satisfied_numbers(), Lesson::OneNumber)
        }
        Lesson::OneOne | Lesson::OneTwo | Lesson::CornersAndHoles => {
            numbers(Glance::at(sight).pairs(), lesson)
        }
        Lesson::OneTwoOne | Lesson::OneTwoTwoOne => numbers(Glance::at(sight).patterns(), lesson),
        Lesson::KnownMines => {
            let glance = Glance::at(sight);
            numbers([glance.patterns(), glance.pairs()].concat(), lesson)
        }
        Lesson::FiftyFifty => {
            let cells = Odds::of(sight).map(|odds| odds.fifty_fifties()).unwrap_or_default();
            cells.into_iter().map(|cell| vec![cell]).collect()
        }
        Lesson::MineCount | Lesson::Guessing => {
            let (size, mines) = (sight.tiles.size(), Glance::at(sight).mines());
            let is_open = |cell| matches!(sight.tiles[cell], Tile::Open(_));
            let undecided = size.cells().filter(|&cell| !is_open(cell) && !mines.contains(&cell));
            let frontier = undecided.filter(|&cell| size.neighbours(cell).any(is_open));
            frontier.map(|cell| vec![cell]).collect()
        }
    }
}

/// The mines that a drill shows flagged. Each can be proven.
fn flags(sight: &Sight, lesson: Lesson, random: &mut Random) -> Vec<Cell> {
    match lesson {
        Lesson::OneNumber => Vec::new(),
        Lesson::Chords if random.below(2) == 0 => Vec::new(),
        Lesson::FiftyFifty | Lesson::Guessing => {
            let Ok(odds) = Odds::of(sight) else { return Vec::new() };
            sight.tiles.size().cells().filter(|&cell| odds.risk(cell) == Risk::Mine).collect()
        }
        _ => Glance::at(sight).mines(),
    }
}

/// What has been played out before a lesson's drill begins.
fn taken_for_granted(lesson: Lesson) -> Option<Means> {
    match lesson {
        Lesson::Rules | Lesson::OneNumber | Lesson::Chords => None,
        Lesson::MineCount => Some(Means::AllNumbers),
        Lesson::FiftyFifty | Lesson::Guessing => Some(Means::MineCount),
        _ => Some(Means::OneNumber),
    }
}
