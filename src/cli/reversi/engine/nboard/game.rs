//! The game as NBoard counts it, in which a pass is a move, and its clocks.

use crate::reversi::engine::classic::vector::{Kernel, Scalar};
use crate::reversi::engine::classic::{Bitboard, square_of};
use crate::reversi::engine::is_classic;
use crate::reversi::notation;
use crate::reversi::rules::{Colour, parse_cell};

/// A move gets this long even when the clock has run out, since NBoard plays on.
const LEAST_SECONDS: f64 = 0.1;

pub(super) struct Game {
    /// The start, and the board after each move, as the side to move sees it.
    pub boards: Vec<Bitboard>,
    first: Colour,
    /// Each colour's, if the game is timed.
    clocks: [Option<Clock>; 2],
}

/// In seconds.
#[derive(Clone, Copy)]
struct Clock {
    left: f64,
    increment: f64,
}

impl Default for Game {
    fn default() -> Self {
        Self { boards: vec![Bitboard::START], first: Colour::BLACK, clocks: [None; 2] }
    }
}

impl Game {
    pub fn read(ggf: &str) -> Result<Self, String> {
        let found = notation::read(&[ggf]);
        let Some(record) = found.records.first() else {
            return Err(found.faults.iter().map(ToString::to_string).collect());
        };
        let timeline = record.timeline();
        let start = timeline.start();
        if !is_classic(start) {
            return Err("the engine needs a board of 8 by 8".into());
        }
        let boards = vec![Bitboard::read(start.board(), start.due())];
        let mut game = Self { boards, first: start.due(), ..Self::default() };
        record.moves.iter().for_each(|&cell| game.place(square_of(cell)));
        // The record has neither the clocks, nor a pass after its last move.
        let mut ends_with_pass = false;
        for (key, value) in notation::properties(ggf) {
            match key {
                "TI" => game.clocks = [Clock::read(value); 2],
                "TB" => game.clocks[0] = Clock::read(value),
                "TW" => game.clocks[1] = Clock::read(value),
                "B" | "W" => {
                    game.charge(if key == "B" { Colour::BLACK } else { Colour::WHITE }, value);
                    ends_with_pass = is_pass(value);
                }
                _ => {}
            }
        }
        if ends_with_pass {
            game.boards.push(game.board().pass());
        }
        Ok(game)
    }

    pub fn board(&self) -> Bitboard {
        self.boards[self.boards.len() - 1]
    }

    /// Plays `F5` or `PA`, which may have `/score/seconds` after it. A pass may be left out.
    pub fn play(&mut self, text: &str) -> Result<(), String> {
        let board = self.board();
        let must_pass = Scalar.moves(board) == 0;
        if is_pass(text) && must_pass {
            self.boards.push(board.pass());
        } else {
            let moves = Scalar.moves(if must_pass { board.pass() } else { board });
            let cell =
                parse_cell(text).map(|(cell, _)| cell).filter(|it| it.row < 8 && it.column < 8);
            let square = cell.map(square_of).filter(|square| moves >> square & 1 == 1);
            self.place(square.ok_or_else(|| format!("the move \"{text:.20}\" is not legal"))?);
        }
        self.charge(self.turn().next(2), text);
        Ok(())
    }

    /// The time that the side to move can spend on this move.
    pub fn seconds(&self) -> f64 {
        let to_come = f64::from(self.board().empties() / 2 + 2);
        let share = |clock: Clock| (clock.left / to_come).max(LEAST_SECONDS);
        self.clocks[self.turn().index()].map_or(f64::INFINITY, share)
    }

    fn turn(&self) -> Colour {
        if self.boards.len() % 2 == 1 { self.first } else { self.first.next(2) }
    }

    fn place(&mut self, square: usize) {
        if Scalar.moves(self.board()) == 0 {
            self.boards.push(self.board().pass());
        }
        self.boards.push(Scalar.play(self.board(), square));
    }

    fn charge(&mut self, colour: Colour, step: &str) {
        if let Some(clock) = &mut self.clocks[colour.index()] {
            clock.left += clock.increment - step.split('/').nth(2).map_or(0.0, seconds);
        }
    }
}

impl Clock {
    /// `15:00/0:05/2:00` is the time, an increment, and an extension that already loses the game.
    fn read(text: &str) -> Option<Self> {
        let mut parts = text.split('/').map(seconds);
        let left = parts.next().filter(|&left| left > 0.0)?;
        Some(Self { left, increment: parts.next().unwrap_or_default() })
    }
}

/// Reads `1:02:03.5`, with or without hours and minutes.
fn seconds(text: &str) -> f64 {
    let parts = text.split(',').next().unwrap_or_default().split(':');
    parts.fold(0.0, |sum, part| sum * 60.0 + part.trim().parse().unwrap_or(0.0))
}

fn is_pass(step: &str) -> bool {
    let name = step.split(['/', ' ']).next().unwrap_or_default();
    ["pa", "pass", "ps"].iter().any(|pass| name.eq_ignore_ascii_case(pass))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_gets_a_share_of_what_is_left_on_its_own_clock() {
        let mut game = Game::read("(;GM[Othello]TI[1:10//2:00]B[F5//8]W[d6/0.5/39];)").unwrap();
        assert_eq!(game.seconds(), 62.0 / 31.0);
        game.play("C3//100").unwrap();
        assert_eq!(game.seconds(), 31.0 / 30.0);
        game.play("D3").unwrap();
        assert_eq!(game.seconds(), LEAST_SECONDS);
        assert_eq!(Game::read("(;GM[Othello]TI[0];)").unwrap().seconds(), f64::INFINITY);
    }
}
