//! The links of puzzles, and which of them the player has solved.

use serde::{Deserialize, Serialize};

use super::coach::{Grade, Source};
use super::link::{self, Problem, UNSEATED};
use super::reducer::{Challenge, Game};
use crate::common::stored::{self, Content, Entry, Logged, Stored};
use crate::common::{Date, LinkError, Params, Timeline};

const GRADES: [&str; 3] = ["easy", "medium", "hard"];

impl Challenge {
    /// The puzzle that a link names, if it names one.
    pub(crate) fn read(params: &Params) -> Result<Option<Self>, LinkError<Problem>> {
        if let Some(date) = params.read("daily", |text| Date::parse(text).ok_or(Problem::Date))? {
            return Ok(Some(Self::Daily(date)));
        }
        let number = params.read("number", |text| {
            text.parse().ok().filter(|&number| number > 0).ok_or(Problem::Number)
        })?;
        if params.get("puzzle") == Some("own") {
            return Ok(Some(Self::Own(link::read(params)?.position().clone())));
        }
        params.read("puzzle", |text| match GRADES.iter().position(|&grade| grade == text) {
            Some(grade) => Ok(Self::Numbered(Grade::ALL[grade], number.unwrap_or(1))),
            None => Err(Problem::OneOf("easy, medium, hard, own")),
        })
    }

    pub(crate) fn source(&self) -> Source {
        match *self {
            // The high bits keep the grades apart from each other and from the dates.
            Self::Numbered(grade, number) => {
                Source::Seed(grade, (grade as u64 + 1) << 32 | u64::from(number))
            }
            Self::Daily(date) => Source::Seed(Grade::Medium, date.seed()),
            Self::Own(ref position) => Source::Position(position.clone()),
        }
    }

    pub(crate) fn link(&self) -> Params {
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
    pub(crate) fn next(grade: Grade, solved: &[Entry<Solved>]) -> (Self, usize) {
        let numbers = solved.iter().filter_map(|entry| {
            let link = Params::parse(&entry.data.0);
            let number = link.get("number")?.parse::<u16>().ok();
            number.filter(|_| link.get("puzzle") == Some(GRADES[grade as usize]))
        });
        let (count, highest) = numbers.fold((0, 0), |(count, top), n| (count + 1, n.max(top)));
        (Self::Numbered(grade, highest % u16::MAX + 1), count)
    }

    /// The puzzle to offer after this one: the next of its grade that is not solved, and whose link
    /// `is_begun` doesn't know. A daily or a missed win is followed by a medium one.
    pub(crate) fn successor(
        &self,
        solved: &[Entry<Solved>],
        is_begun: impl Fn(&Params) -> bool,
    ) -> Self {
        let (grade, after) = match *self {
            Self::Numbered(grade, number) => (grade, number),
            Self::Daily(_) | Self::Own(_) => (Grade::Medium, 0),
        };
        let numbers = (after..u16::MAX).chain(0..after).map(|before| before + 1);
        let mut puzzles = numbers.map(|number| Self::Numbered(grade, number));
        let unplayed = puzzles.find(|it| !it.is_among(solved) && !is_begun(&it.link()));
        unplayed.unwrap_or(Self::Numbered(grade, 1))
    }

    pub(crate) fn is_among(&self, solved: &[Entry<Solved>]) -> bool {
        let link = self.link().to_string();
        solved.iter().any(|entry| entry.data.0 == link)
    }
}

/// The link of a puzzle that the player has won.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Solved(pub String);

impl Solved {
    /// What a game adds to the solved puzzles. A daily goes among the daily results instead.
    pub fn by(game: &Game, solved: &[Entry<Self>]) -> Option<Self> {
        let challenge = game.challenge().filter(|_| game.is_solved())?;
        let counts = !matches!(challenge, Challenge::Daily(_)) && !challenge.is_among(solved);
        counts.then(|| Self(challenge.link().to_string()))
    }
}

impl Stored for Solved {
    const KEY: &'static str = "reversi.solved";
}

impl Logged for Solved {
    const CONTENT: Content = Content::SolvedPuzzles;

    fn subject(&self) -> Option<String> {
        Some(self.0.clone())
    }

    fn keep(entries: &[Entry<Self>]) -> Vec<bool> {
        stored::latest(entries.len(), 10_000)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::{Cell, Reducer};
    use crate::reversi::reducer::Action;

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
    fn the_next_puzzle_is_neither_solved_nor_begun() {
        let medium = |number| Challenge::Numbered(Grade::Medium, number);
        let entry = |number| Entry { at: 0, data: Solved(medium(number).link().to_string()) };
        let solved = [1, 2, 4, 6].map(entry);
        let next = |after: Challenge| after.successor(&solved, |link| *link == medium(3).link());
        assert_eq!(next(medium(1)), medium(5));
        assert_eq!(next(medium(5)), medium(7));
        assert_eq!(next(medium(u16::MAX)), medium(5));
        assert_eq!(next(Challenge::Daily(Date::new(2026, 12, 25).unwrap())), medium(5));
        assert_eq!(next(Challenge::Numbered(Grade::Easy, 1)), Challenge::Numbered(Grade::Easy, 2));
    }

    #[test]
    fn a_puzzle_is_listed_once_and_only_when_won() {
        let start = link::read(&Params::parse("board=011.")).unwrap().position().clone();
        let attempt = |challenge| Game::puzzle(challenge, start.clone(), 1);
        let won = |challenge| attempt(challenge).reduce(Action::Play(Cell::new(0, 3))).unwrap();
        let easy = Challenge::Numbered(Grade::Easy, 2);
        assert_eq!(Solved::by(&attempt(easy.clone()), &[]), None);
        let line = r#"{"version":1,"at":0,"data":"number=2&puzzle=easy"}"#;
        let entry = stored::read_entry::<Solved>(line).unwrap();
        assert_eq!(Solved::by(&won(easy.clone()), &[]).as_ref(), Some(&entry.data));
        assert_eq!(Solved::by(&won(easy), &[entry]), None);
        assert_eq!(Solved::by(&won(Challenge::Daily(Date::new(2026, 12, 25).unwrap())), &[]), None);
    }
}
