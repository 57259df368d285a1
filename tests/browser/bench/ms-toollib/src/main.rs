//! ms_toollib's answers to the lines that `lab mines` prints, for `mines-coach.mjs`.

use std::hint::black_box;
use std::time::Instant;

use ms_toollib::{cal_board_numbers, cal_probability_onboard, refresh_board};
use serde::Deserialize;
use serde_json::{Value, json};

/// ms_toollib's codes for a cell.
const COVERED: i32 = 10;
const MINE: i32 = -1;

type Board = Vec<Vec<i32>>;

#[derive(Deserialize)]
#[serde(untagged)]
enum Line {
    Layout { rows: Vec<String>, start: (usize, usize) },
    Position { rows: Vec<String>, mines: usize },
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for line in std::io::stdin().lines() {
        let answer = match serde_json::from_str(&line?)? {
            Line::Layout { rows, start } => json!({ "finishes": finishes(&rows, start) }),
            Line::Position { rows, mines } => timed_odds(&rows, mines),
        };
        println!("{answer}");
    }
    Ok(())
}

fn read(rows: &[String], cell: impl Fn(char) -> i32) -> Board {
    rows.iter().map(|row| row.chars().map(&cell).collect()).collect()
}

fn odds(board: &Board, mines: usize) -> Vec<Vec<f64>> {
    cal_probability_onboard(board, mines as f64).expect("the position is from a real game").0
}

/// The odds, and the least time of three runs, as the lab takes its own.
fn timed_odds(rows: &[String], mines: usize) -> Value {
    let board = read(rows, |cell| cell.to_digit(10).map_or(COVERED, |number| number as i32));
    let run = |_| {
        let begun = Instant::now();
        black_box(odds(black_box(&board), mines));
        begun.elapsed().as_secs_f64() * 1e3
    };
    let millis = (0..3).map(run).fold(f64::INFINITY, f64::min);
    json!({ "probability": odds(&board, mines), "millis": millis })
}

/// Whether opening only what the odds call safe clears the board.
fn finishes(rows: &[String], start: (usize, usize)) -> bool {
    let count = |board: &Board, code| board.iter().flatten().filter(|&&cell| cell == code).count();
    let mut numbers = read(rows, |cell| if cell == '*' { MINE } else { 0 });
    cal_board_numbers(&mut numbers);
    let mines = count(&numbers, MINE);
    let mut board = read(rows, |_| COVERED);
    let mut safe = vec![start];
    while !safe.is_empty() {
        if safe.iter().any(|&(row, column)| numbers[row][column] == MINE) {
            return false;
        }
        refresh_board(&numbers, &mut board, safe);
        let odds = odds(&board, mines);
        safe = (0..board.len())
            .flat_map(|row| (0..board[row].len()).map(move |column| (row, column)))
            .filter(|&(row, column)| board[row][column] == COVERED && odds[row][column] < 1e-12)
            .collect();
    }
    count(&board, COVERED) == mines
}
