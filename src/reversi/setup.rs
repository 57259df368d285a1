//! The choices that make a new game.

use super::openings::Given;
use super::reducer::{DEFAULT_OPPONENT, Game, TimeControl};
use super::rules::{Colour, Position, Preset, Seat};
use crate::common::{Random, Reducer, Timeline};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setup {
    pub start: Position,
    pub name: String,
    /// One for each colour.
    pub seats: Vec<Seat>,
    /// Its moves are played before the players take over.
    pub opening: Option<Given>,
    /// These two count only if several people play.
    pub names: [String; Colour::COUNT],
    pub clock: Option<TimeControl>,
}

pub(crate) enum Choice {
    /// A board for the players that have been chosen.
    Board(Position),
    /// A board that comes with its own name and players.
    All(Box<Setup>),
    Seat(Colour, Seat),
    Opponent(Seat),
    OwnColour(Colour),
    Opening(Option<Given>),
    Name(Colour, String),
    Clock(Option<TimeControl>),
}

impl Setup {
    pub fn of(game: &Game) -> Self {
        let name = game.name().unwrap_or_default().to_owned();
        let start = game.timeline().start().clone();
        let opening = Given::of(game.next_try().timeline()).filter(|_| game.review().is_none());
        let names =
            std::array::from_fn(|it| game.player_names().get(it).cloned().unwrap_or_default());
        Self {
            start,
            name,
            seats: game.seats().to_vec(),
            opening,
            names,
            clock: game.time_control(),
        }
    }

    /// What to offer after a game: the same again. A puzzle is followed by the default game.
    pub fn after(game: &Game) -> Self {
        if game.challenge().is_some() { Self::of(&Game::default()) } else { Self::of(game) }
    }

    /// The seed picks a random opening.
    pub fn game(&self, seed: u64) -> Game {
        let given = self.opening.map(|opening| opening.timeline(&mut Random::new(seed)));
        let timeline = given.unwrap_or_else(|| Timeline::new(self.start.clone()));
        let game = Game::new(timeline, self.seats.clone()).named(&self.name).starting_here();
        if !self.has_several_people() {
            return game;
        }
        let names = self.names.iter().zip(&self.seats);
        let names = names.map(|(name, seat)| if seat.is_person() { name.as_str() } else { "" });
        game.with_player_names(names).timed(self.clock)
    }

    pub fn has_several_people(&self) -> bool {
        self.seats.iter().filter(|seat| seat.is_person()).count() > 1
    }

    /// Whom the player mostly faces: a friend if there is one, else a human, else a computer.
    pub fn company(&self) -> Seat {
        let computer = self.seats.iter().copied().find(|seat| !seat.is_person());
        match computer {
            _ if self.seats.contains(&Seat::Friend) => Seat::Friend,
            Some(computer) if !self.has_several_people() => computer,
            _ => Seat::Human,
        }
    }

    pub fn has_openings(&self) -> bool {
        self.start == Preset::Classic.position()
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
        let mut seats = vec![opponent; self.seats.len()];
        seats[own.index()] = Seat::Human;
        let mut names = self.names.clone();
        names.swap(own.index(), self.own_colour().index());
        Self { seats, names, ..self.clone() }
    }

    fn own_colour(&self) -> Colour {
        self.seats
            .iter()
            .position(|seat| seat.is_human())
            .and_then(Colour::new)
            .unwrap_or(Colour::BLACK)
    }
}

impl Reducer for Setup {
    type Action = Choice;

    fn reduce(&self, choice: Choice) -> Option<Self> {
        Some(match choice {
            Choice::Board(start) => {
                let mut seats = self.seats.clone();
                seats.resize(
                    start.colours(),
                    Some(self.company()).filter(|it| it.is_person()).unwrap_or(DEFAULT_OPPONENT),
                );
                Self { start, seats, name: String::new(), opening: None, ..self.clone() }
            }
            Choice::All(setup) => *setup,
            Choice::Seat(colour, seat) => {
                let mut next = self.clone();
                *next.seats.get_mut(colour.index())? = seat;
                next
            }
            Choice::Opponent(opponent) => self.against(self.own_colour(), opponent),
            Choice::OwnColour(own) => self.against(own, self.one_against_one()?.1),
            Choice::Name(colour, name) => {
                let mut next = self.clone();
                next.names[colour.index()] = name;
                next
            }
            Choice::Clock(clock) => Self { clock, ..self.clone() },
            Choice::Opening(_) if !self.has_openings() => return None,
            Choice::Opening(opening) => Self { opening, ..self.clone() },
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reversi::openings::Opening;
    use crate::text::Language;

    fn after(choices: impl IntoIterator<Item = Choice>) -> Game {
        let first = Setup::after(&Game::default().named("Mine"));
        choices.into_iter().fold(first, |setup, choice| setup.reduce(choice).unwrap()).game(1)
    }

    #[test]
    fn the_opponent_takes_the_colour_that_the_player_leaves() {
        let game = after([Choice::OwnColour(Colour::WHITE), Choice::Opponent(Seat::Computer(7))]);
        assert_eq!(game.seats(), [Seat::Computer(7), Seat::Human]);
        assert_eq!(game.name(), Some("Mine"));
    }

    #[test]
    fn a_chosen_opening_is_played_restarted_and_offered_again_but_only_on_its_board() {
        let tiger =
            Opening::all().find(|it| it.name(Language::English) == "Tiger").map(Given::Named);
        let game = after([Choice::Opening(tiger), Choice::OwnColour(Colour::WHITE)]);
        assert_eq!(game.played().len(), 5);
        assert_eq!(game.next_try(), game);
        assert!(!game.can_undo());
        assert_eq!(Setup::after(&game).opening, tiger);

        let game = after([Choice::Opening(tiger), Choice::Board(Preset::Trio.position())]);
        assert!(game.played().is_empty());
        assert_eq!(Setup::after(&game).reduce(Choice::Opening(tiger)), None);
    }

    #[test]
    fn a_random_opening_is_followed_by_another() {
        let game = after([Choice::Opening(Some(Given::Balanced))]);
        let next = Setup::after(&game).game(2);
        assert_eq!([game.played().len(), next.played().len()], [8, 8]);
        assert_ne!(game.position(), next.position());
    }

    #[test]
    fn names_follow_their_players_and_friends_fill_a_larger_board() {
        let choices = || {
            [
                Choice::Opponent(Seat::Friend),
                Choice::Name(Colour::BLACK, "Ada".into()),
                Choice::OwnColour(Colour::WHITE),
            ]
        };
        let game = after(choices().into_iter().chain([Choice::Board(Preset::Trio.position())]));
        assert_eq!(game.seats(), [Seat::Friend, Seat::Human, Seat::Friend]);
        assert_eq!(game.player_names(), ["", "Ada"]);
        let alone = after(choices().into_iter().chain([Choice::Opponent(Seat::Computer(2))]));
        assert!(alone.player_names().is_empty());
    }

    #[test]
    fn another_board_keeps_the_players_but_not_the_name() {
        let game = after([Choice::Opponent(Seat::Human), Choice::Board(Preset::Trio.position())]);
        assert_eq!(game.seats(), [Seat::Human; 3]);
        assert_eq!(game.name(), None);
    }
}
