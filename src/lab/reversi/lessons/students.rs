//! Players who follow the lessons' rules of thumb, and know nothing else.
//!
//! A student gives each move the points of every lesson that it has had, and plays the move with
//! the most.

use serde_json::json;

use super::rules_of_thumb::points;
use crate::cli::io::{self, Outcome};
use crate::common::{Cell, Random};
use crate::lab::reversi::matches::{Computer, Player, Schedule, openings, play_match};
use crate::learn::Lesson as _;
use crate::reversi::course::Lesson;
use crate::reversi::course::drill::Candidate;
use crate::reversi::engine::Level;
use crate::reversi::engine::classic::Bitboard;
use crate::reversi::rules::{Colour, Position};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// How many lessons each student has had. The tenth, counting, is a search.
    #[arg(long, value_delimiter = ',', default_value = "1,3,6,9")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=9))]
    lessons: Vec<u8>,
    #[arg(long, value_delimiter = ',', default_value = "1,2,3")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=10))]
    levels: Vec<u8>,
    #[command(flatten)]
    schedule: Schedule,
}

/// Plays each student against each level, from the same openings.
pub(crate) fn run(Options { lessons, levels, schedule }: &Options) -> Outcome {
    let openings = openings(schedule);
    for &count in lessons {
        for &level in levels {
            let lessons = &Lesson::ALL[..count.into()];
            let mut student = Student { lessons, random: Random::new(schedule.seed) };
            let mut computer = Computer::new(level, Level::MILLIS, schedule);
            let tally = play_match([&mut student, &mut computer], &openings)?;
            io::print(&json!({ "lessons": count, "level": level, "result": tally.summary() }))?;
        }
    }
    Ok(())
}

struct Student {
    lessons: &'static [Lesson],
    random: Random,
}

impl Player for Student {
    fn choose(&mut self, position: &Position, colour: Colour) -> Outcome<Cell> {
        let board = Bitboard::read(position.board(), colour);
        let mut moves: Vec<Candidate> = Candidate::all(board).collect();
        self.random.shuffle(&mut moves);
        let total = |it: &&Candidate| -> i32 {
            self.lessons.iter().map(|&lesson| points(lesson, it)).sum()
        };
        Ok(moves.iter().max_by_key(total).ok_or("the game is over")?.cell())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reversi::rules::{cell_name, parse_board};

    #[test]
    fn a_student_learns_to_take_the_corner_and_not_the_most_stones() {
        let rows = ".10...../......../......../..11110./......../......../......../........";
        let position = Position::new(parse_board(rows).unwrap(), 2, Colour::BLACK).unwrap();
        let choice = |count: usize| {
            let mut student = Student { lessons: &Lesson::ALL[..count], random: Random::new(1) };
            cell_name(student.choose(&position, Colour::BLACK).unwrap())
        };
        assert_eq!([1, 2].map(choice), ["b4", "a1"]);
    }
}
