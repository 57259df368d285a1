//! The choices that make a new game.

use super::reducer::Game;
use super::rules::{Colour, Position, Seat};
use crate::common::{Reducer, Timeline};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setup {
    pub start: Position,
    pub name: String,
    /// One for each colour.
    pub seats: Vec<Seat>,
}

pub(crate) enum Choice {
    /// A board for the players that have been chosen.
    Board(Position),
    /// A board that comes with its own name and players.
    All(Setup),
    Seat(Colour, Seat),
    Opponent(Seat),
    OwnColour(Colour),
}

impl Setup {
    pub fn of(game: &Game) -> Self {
        let name = game.name().unwrap_or_default().to_owned();
        Self { start: game.timeline().start().clone(), name, seats: game.seats().to_vec() }
    }

    /// What to offer after a game: the same again. A puzzle is followed by the default game.
    pub fn after(game: &Game) -> Self {
        if game.challenge().is_some() { Self::of(&Game::default()) } else { Self::of(game) }
    }

    pub fn game(&self) -> Game {
        Game::new(Timeline::new(self.start.clone()), self.seats.clone()).named(&self.name)
    }

    pub fn has_board_of(&self, other: &Self) -> bool {
        self.start == other.start && self.name == other.name
    }

    /// The player's colour and their opponent, if a human is one of two players.
    pub fn one_against_one(&self) -> Option<(Colour, Seat)> {
        match self.seats[..] {
            [Seat::Human, opponent] => Some((Colour::BLACK, opponent)),
            [opponent, Seat::Human] => Some((Colour::WHITE, opponent)),
            _ => None,
        }
    }

    fn against(&self, own: Colour, opponent: Seat) -> Self {
        let mut seats = vec![opponent; 2];
        seats[own.index()] = Seat::Human;
        Self { seats, ..self.clone() }
    }
}

impl Reducer for Setup {
    type Action = Choice;

    fn reduce(&self, choice: Choice) -> Option<Self> {
        Some(match choice {
            Choice::Board(start) => Self::of(&Game::new(Timeline::new(start), self.seats.clone())),
            Choice::All(setup) => setup,
            Choice::Seat(colour, seat) => {
                let mut next = self.clone();
                *next.seats.get_mut(colour.index())? = seat;
                next
            }
            Choice::Opponent(opponent) => self.against(self.one_against_one()?.0, opponent),
            Choice::OwnColour(own) => self.against(own, self.one_against_one()?.1),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reversi::rules::Preset;

    fn after(choices: impl IntoIterator<Item = Choice>) -> Game {
        let first = Setup::after(&Game::default().named("Mine"));
        choices.into_iter().fold(first, |setup, choice| setup.reduce(choice).unwrap()).game()
    }

    #[test]
    fn the_opponent_takes_the_colour_that_the_player_leaves() {
        let game = after([Choice::OwnColour(Colour::WHITE), Choice::Opponent(Seat::Computer(7))]);
        assert_eq!(game.seats(), [Seat::Computer(7), Seat::Human]);
        assert_eq!(game.name(), Some("Mine"));
    }

    #[test]
    fn another_board_keeps_the_players_but_not_the_name() {
        let game = after([Choice::Opponent(Seat::Human), Choice::Board(Preset::Trio.position())]);
        assert_eq!(game.seats(), [Seat::Human, Seat::Human, Seat::Computer(3)]);
        assert_eq!(game.name(), None);
    }
}
