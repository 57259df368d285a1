//! Reversi's rules and reducer, through their public API.

mod checks;
mod puzzles;
mod reducer;
mod rules;
mod saves;

use parlour::common::{Cell, Reducer, Timeline};
use parlour::reversi::{Action, Game, Position, Seat, parse_cell};

const HUMAN: Seat = Seat::Human;
const COMPUTER: Seat = Seat::Computer(3);

fn cell(name: &str) -> Cell {
    parse_cell(name).unwrap().0
}

fn game(start: Position, seats: &[Seat]) -> Game {
    Game::new(Timeline::new(start), seats.to_vec())
}

/// The move of whoever is next, human or computer.
fn move_at(game: &Game, name: &str) -> Action {
    match game.ticket() {
        Some(ticket) => Action::Answer(ticket, cell(name)),
        None => Action::Play(cell(name)),
    }
}

fn play(game: &Game, moves: &str) -> Game {
    moves.split(' ').fold(game.clone(), |game, name| game.reduce(move_at(&game, name)).unwrap())
}
