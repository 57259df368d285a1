//! Reversi's pages, and the links that lead to them.

use serde::{Deserialize, Serialize};

use super::coach::{Grade, Source};
use super::link::{self, Problem};
use super::notation::{Labels, Record};
use super::reducer::Game;
use super::rules::{Colour, Position, Seat};
use crate::common::stored::{self, Entry, Logged, Stored};
use crate::common::{Date, LinkError, Params, Timeline};

#[rustfmt::skip]
pub(crate) const PARAMETERS: &[&str] = &[
    "board", "players", "turn", "moves", "name", "from",
    "view", "black", "white", "event", "date",
    "puzzle", "number", "daily",
];

/// The parameters that spell a named board with its seats.
pub(crate) const BOARD: &[&str] = &["board", "players", "turn", "name"];

/// The parameters that spell a game without its players.
const UNSEATED: &[&str] = &["board", "turn", "moves"];

const GRADES: [&str; 3] = ["easy", "medium", "hard"];

/// Who answers a player that tries a move in someone else's game.
const SPARRING_PARTNER: Seat = Seat::Computer(6);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Route {
    Play(Game),
    Study(Study),
    Editor(Game),
    Puzzle(Challenge),
}

impl Route {
    pub fn read(params: &Params) -> Result<Self, LinkError<Problem>> {
        if let Some(date) = params.read("daily", |text| Date::parse(text).ok_or(Problem::Date))? {
            return Ok(Self::Puzzle(Challenge::Daily(date)));
        }
        let game = link::read(params)?;
        let number = params.read("number", |text| {
            text.parse().ok().filter(|&number| number > 0).ok_or(Problem::Number)
        })?;
        let puzzle =
            params.read("puzzle", |text| match GRADES.iter().position(|&g| g == text) {
                Some(grade) => Ok(Challenge::Numbered(Grade::ALL[grade], number.unwrap_or(1))),
                None if text == "own" => Ok(Challenge::Own(game.position().clone())),
                None => Err(Problem::OneOf("easy, medium, hard, own")),
            })?;
        if let Some(challenge) = puzzle {
            return Ok(Self::Puzzle(challenge));
        }
        Ok(match params.get("view") {
            None => Self::Play(game),
            Some("editor") => Self::Editor(game),
            Some("review" | "replay") => Self::Study(Study { game, link: params.clone() }),
            Some(_) => {
                let problem = Problem::OneOf("review, replay, editor");
                return Err(LinkError { parameter: "view", problem });
            }
        })
    }
}

/// A game that is looked at and never changed. Its link holds all of it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Study {
    pub game: Game,
    pub link: Params,
}

impl Study {
    /// The link that reviews a game as far as it has been played.
    pub fn of_game(game: &Game) -> Params {
        link::write(game).with("view", "review")
    }

    /// The link that shows a record, with the coach still quiet.
    pub fn of_record(record: &Record) -> Params {
        let game = Game::new(record.timeline(), Vec::new());
        let Labels { black, white, event, date } = &record.labels;
        let labels = [("black", black), ("white", white), ("event", event), ("date", date)];
        let labels = labels.into_iter().filter(|(_, label)| !label.is_empty());
        let link = link::write(&game).only(UNSEATED).with("view", "replay");
        labels.fold(link, |link, (name, label)| link.with(name, label.clone()))
    }

    pub fn wants_review(&self) -> bool {
        self.link.get("view") == Some("review")
    }

    /// Who sat where, if the game was played here.
    pub fn seats(&self) -> Option<&[Seat]> {
        self.link.get("players").map(|_| self.game.seats())
    }

    pub fn labels(&self) -> Labels {
        if self.seats().is_some() {
            return self.game.labels();
        }
        let label = |name| self.link.get(name).unwrap_or_default().to_owned();
        let (black, white) = (label("black"), label("white"));
        Labels { black, white, event: label("event"), date: label("date") }
    }

    /// The colours that humans played, if the game was played here.
    pub fn own_colours(&self) -> Vec<Colour> {
        let seats = Colour::first(Colour::COUNT).zip(self.seats().unwrap_or_default());
        seats.filter(|(_, seat)| seat.is_human()).map(|(colour, _)| colour).collect()
    }

    /// A game that goes on after this many moves, and its link. The link names the study too,
    /// which gives a way back and a slot that is never the original game's.
    pub fn retry(&self, moves: usize) -> (Params, Game) {
        let original = self.game.timeline();
        let mut timeline = Timeline::new(original.start().clone());
        for &cell in &original.moves()[..moves] {
            timeline.play(cell).expect("the moves were legal before");
        }
        let mut seats = vec![SPARRING_PARTNER; original.start().colours()];
        seats[timeline.position().turn().map_or(0, Colour::index)] = Seat::Human;
        let own = self.seats().filter(|seats| seats.contains(&Seat::Human));
        let game = Game::new(timeline, own.map_or(seats, <[Seat]>::to_vec));
        (link::write(&game).with("from", self.link.to_string()), game)
    }
}

/// The name of a puzzle.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Challenge {
    Numbered(Grade, u16),
    Daily(Date),
    /// A win that the player missed.
    Own(Position),
}

impl Challenge {
    pub fn source(&self) -> Source {
        match *self {
            // The high bits keep the grades apart from each other and from the dates.
            Self::Numbered(grade, number) => {
                Source::Seed(grade, (grade as u64 + 1) << 32 | u64::from(number))
            }
            Self::Daily(date) => Source::Seed(Grade::Medium, date.seed()),
            Self::Own(ref position) => Source::Position(position.clone()),
        }
    }

    pub fn link(&self) -> Params {
        let link = Params::default();
        match *self {
            Self::Numbered(grade, number) => {
                link.with("puzzle", GRADES[grade as usize]).with("number", number.to_string())
            }
            Self::Daily(date) => link.with("daily", date.to_string()),
            Self::Own(ref position) => {
                let game = Game::new(Timeline::new(position.clone()), Vec::new());
                link::write(&game).only(UNSEATED).with("puzzle", "own")
            }
        }
    }

    /// The puzzle after the highest that has been solved in a grade, and how many have been.
    pub fn next(grade: Grade, solved: &[Entry<Solved>]) -> (Self, usize) {
        let numbers = solved.iter().filter_map(|entry| {
            let link = Params::parse(&entry.data.0);
            let number = link.get("number")?.parse::<u16>().ok();
            number.filter(|_| link.get("puzzle") == Some(GRADES[grade as usize]))
        });
        let (count, highest) = numbers.fold((0, 0), |(count, top), n| (count + 1, n.max(top)));
        (Self::Numbered(grade, highest % u16::MAX + 1), count)
    }

    pub fn is_among(&self, solved: &[Entry<Solved>]) -> bool {
        let link = self.link().to_string();
        solved.iter().any(|entry| entry.data.0 == link)
    }
}

/// The link of a puzzle that the player has won.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Solved(pub String);

impl Stored for Solved {
    const KEY: &'static str = "reversi.solved";
}

impl Logged for Solved {
    fn keep(entries: &[Entry<Self>]) -> Vec<bool> {
        stored::latest(entries.len(), 10_000)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reversi::notation;

    fn read(link: &Params) -> Route {
        Route::read(&Params::parse(&link.to_string()).only(PARAMETERS)).unwrap()
    }

    fn study(link: &Params) -> Study {
        let Route::Study(study) = read(link) else { panic!("{link} is no study") };
        study
    }

    #[test]
    fn a_record_keeps_its_names_in_a_link() {
        let record = notation::read(&["(;PB[<b>=1+1</b>]PW[A&B]B[f5];)"]).records.remove(0);
        let study = study(&Study::of_record(&record));
        assert_eq!(
            (study.labels(), study.game.timeline()),
            (record.labels.clone(), &record.timeline())
        );
        assert_eq!((study.seats(), study.wants_review()), (None, false));
    }

    #[test]
    fn trying_again_never_shares_a_slot_with_the_original() {
        let original = Params::parse("players=human,cpu3&moves=f5d6");
        let study = study(&original.clone().with("view", "review"));
        let (link, game) = study.retry(2);
        assert_ne!(link, original);
        assert_eq!(read(&link), Route::Play(game));
        assert_eq!(Params::parse(link.get("from").unwrap()), study.link);
    }

    #[test]
    fn in_anothers_game_the_player_takes_the_side_to_move() {
        let (_, game) = study(&Params::parse("view=replay&moves=f5d6c3")).retry(1);
        assert_eq!(
            (game.seats(), game.timeline().moves().len()),
            (&[SPARRING_PARTNER, Seat::Human][..], 1)
        );
    }

    #[test]
    fn a_puzzle_survives_its_link() {
        let position =
            link::read(&Params::parse("board=01./10.&turn=1")).unwrap().position().clone();
        for challenge in [
            Challenge::Numbered(Grade::Hard, 12),
            Challenge::Daily(Date::new(2026, 12, 25).unwrap()),
            Challenge::Own(position),
        ] {
            assert_eq!(read(&challenge.link()), Route::Puzzle(challenge));
        }
    }

    #[test]
    fn a_date_names_a_medium_puzzle_by_its_digits() {
        let daily = Challenge::Daily(Date::new(2026, 12, 25).unwrap());
        assert_eq!(daily.source(), Source::Seed(Grade::Medium, 20_261_225));
    }

    #[test]
    fn solved_puzzles_of_version_1_lead_to_the_next() {
        let line = r#"{"version":1,"at":1798156800000,"data":"number=4&puzzle=easy"}"#;
        let solved = [stored::read_entry(line).unwrap()];
        assert!(Challenge::Numbered(Grade::Easy, 4).is_among(&solved));
        assert_eq!(Challenge::next(Grade::Easy, &solved), (Challenge::Numbered(Grade::Easy, 5), 1));
        assert_eq!(Challenge::next(Grade::Hard, &solved), (Challenge::Numbered(Grade::Hard, 1), 0));
    }

    #[test]
    fn a_bad_link_names_its_parameter() {
        for query in ["daily=2026-02-30", "puzzle=fiendish", "number=0&puzzle=easy", "view=x"] {
            let error = Route::read(&Params::parse(query)).unwrap_err();
            assert!(query.starts_with(error.parameter), "{query}");
        }
    }
}
