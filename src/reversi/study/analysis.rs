//! A game with its variations, and the player's place among them.
//!
//! The game as it was played is always one of the lines. Another may be promoted over it, but
//! none of its moves can be deleted, and a review goes on speaking of it.

use std::rc::Rc;

use super::StudiedGame;
use super::lines::{self, Line, Problem, shared_moves};
use crate::common::study::{self, Study};
use crate::common::{Cell, LinkError, Reducer, Rules, Timeline};
use crate::reversi::coach::{Judgement, Review};
use crate::reversi::notation::StudyLines;
use crate::reversi::rules::Position;

#[derive(Clone)]
pub(crate) struct Analysis {
    game: Rc<Timeline<Position>>,
    study: Study<Position>,
    /// Whether the player or the link has chosen where the cursor is.
    is_placed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    /// Goes to just after this many moves of the line that the cursor is on.
    Seek(usize),
    /// Goes to just after this many moves of the game.
    SeekInGame(usize),
    /// The same, unless the player has chosen a place already.
    Suggest(usize),
    /// Makes the place that was suggested the player's own.
    Stay,
    /// Goes along a line, as far as the analysis has it.
    GoTo(Line),
    /// Plays a square for the colour to move.
    Play(Cell),
    /// Adds a line, and goes to its end.
    Add(Line),
    /// Makes the line that the cursor is on the main line.
    Promote,
    /// Deletes the variation that the cursor is in, from where it branches off.
    Delete,
    /// Brings back earlier lines and a place in them, and keeps what has been added since.
    Restore(Vec<Line>, Line),
    /// Takes up the lines that are stored.
    Replace(Vec<Line>),
}

/// A line other than the main one, as the list of moves shows it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Variation {
    pub line: Line,
    /// How many of its moves are the main line's.
    pub fork: usize,
    /// How many of its moves are listed already, there or in another variation.
    pub listed: usize,
    /// How many variations it lies within.
    pub depth: usize,
    /// Whether it is the game, over which another line has been promoted.
    pub is_game: bool,
}

impl Analysis {
    /// What a link's `lines` and `at` spell. Without `at`, the cursor is at the end of the game.
    pub fn read(studied: &StudiedGame) -> Result<Self, LinkError<Problem>> {
        let game = Rc::new(studied.game.timeline().clone());
        let bare = Self { study: Study::new(&game), game, is_placed: false };
        let analysis = studied.link.read("lines", |text| bare.with_checked(text))?.unwrap_or(bare);
        let place = studied.link.read("at", |text| lines::read_one(analysis.game(), text))?;
        Ok(place.map_or(analysis.clone(), |place| analysis.go_to(&place)))
    }

    fn with_checked(&self, text: &str) -> Result<Self, Problem> {
        if text.len() > lines::LONGEST {
            return Err(Problem::TooLong);
        }
        let mut study = self.empty_study();
        for line in lines::read(self.game(), text)? {
            study = study.with_line(&line);
            if let Some(&cell) = line.get(study.cursor())
                && let Err(cause) = study.position().clone().play(&cell)
            {
                return Err(Problem::Illegal { number: study.cursor() + 1, cell, cause });
            }
        }
        Ok(Self { study: study.along(self.game()), ..self.clone() })
    }

    /// The tree, with the cursor on the main continuation of its place.
    pub fn study(&self) -> &Study<Position> {
        &self.study
    }

    pub fn position(&self) -> &Position {
        self.study.position()
    }

    /// The moves of the game as it was played.
    pub fn game(&self) -> &[Cell] {
        self.game.played()
    }

    /// The moves on the board.
    pub fn path(&self) -> Line {
        self.study.moves().take(self.study.cursor()).copied().collect()
    }

    pub fn is_placed(&self) -> bool {
        self.is_placed
    }

    /// The cursor, as a link's `at`.
    pub fn place(&self) -> String {
        lines::write_one(self.game(), &self.path())
    }

    /// The variations, as a link's `lines`.
    pub fn written(&self) -> String {
        lines::write(self.game(), &self.study.lines())
    }

    /// The lines, for an export.
    pub fn exported(&self) -> StudyLines {
        StudyLines { played: self.game().to_vec(), lines: self.study.lines() }
    }

    /// How many of the moves on the board are the game's.
    pub fn moves_in_game(&self) -> usize {
        shared_moves(self.game(), &self.path())
    }

    pub fn is_in_game(&self) -> bool {
        self.moves_in_game() == self.study.cursor()
    }

    /// The move that was played from the position on the board.
    pub fn played(&self) -> Option<Cell> {
        self.game().get(self.study.cursor()).copied().filter(|_| self.is_in_game())
    }

    /// What a review says of that move.
    pub fn judgement<'a>(&self, review: &'a Review) -> Option<&'a Judgement> {
        self.played().and(review.moves.get(self.study.cursor()))
    }

    /// The main line, and the others in the order of the list.
    pub fn listing(&self) -> (Line, Vec<Variation>) {
        let lines = self.study.lines();
        let mut enclosing: Vec<usize> = Vec::new();
        let variations = lines.iter().zip(&lines[1..]).map(|(before, line)| {
            let listed = shared_moves(before, line);
            enclosing.retain(|&branch| branch < listed);
            enclosing.push(listed);
            Variation {
                line: line.clone(),
                fork: shared_moves(&lines[0], line),
                listed,
                depth: enclosing.len() - 1,
                is_game: shared_moves(self.game(), line) > listed,
            }
        });
        (lines[0].clone(), variations.collect())
    }

    fn empty_study(&self) -> Study<Position> {
        Study::new(&Timeline::new(self.game.start().clone()))
    }

    fn placed(&self, study: Study<Position>) -> Self {
        Self { game: self.game.clone(), study, is_placed: true }
    }

    fn go_to(&self, line: &[Cell]) -> Self {
        self.placed(self.study.clone().along(line))
    }

    fn seek_in_game(&self, cursor: usize) -> Self {
        self.go_to(&self.game()[..cursor.min(self.game().len())])
    }

    fn with_lines(&self, lines: &[Line]) -> Option<Self> {
        let study = lines.iter().fold(self.empty_study(), |study, line| study.with_line(line));
        let study = study.with_line(self.game()).along(&self.path());
        (study.lines() != self.study.lines()).then(|| Self { study, ..self.clone() })
    }

    fn delete(&self) -> Option<Self> {
        let (path, in_game) = (self.path(), self.moves_in_game());
        let forks = self.study.lines().into_iter().map(|line| shared_moves(&line, &path));
        let fork = forks.filter(|&fork| fork < path.len()).fold(in_game, usize::max);
        let first_move = self.study.clone().along(path.get(..=fork)?);
        Some(self.placed(first_move.reduce(study::Action::Delete)?))
    }
}

impl PartialEq for Analysis {
    fn eq(&self, other: &Self) -> bool {
        (self.game == other.game && self.is_placed == other.is_placed)
            && (self.path(), self.study.lines()) == (other.path(), other.study.lines())
    }
}

impl Reducer for Analysis {
    type Action = Action;

    fn reduce(&self, action: Action) -> Option<Self> {
        let apply = |action| self.study.reduce(action).map(|study| self.placed(study));
        match action {
            Action::Seek(cursor) => {
                Some(self.go_to(&Vec::from_iter(self.study.moves().take(cursor).copied())))
            }
            Action::SeekInGame(cursor) => Some(self.seek_in_game(cursor)),
            Action::Suggest(_) if self.is_placed => None,
            Action::Suggest(cursor) => Some(Self { is_placed: false, ..self.seek_in_game(cursor) }),
            Action::Stay => (!self.is_placed).then(|| self.placed(self.study.clone())),
            Action::GoTo(line) => Some(self.go_to(&line)),
            Action::Play(cell) => apply(study::Action::Play(cell)),
            Action::Add(line) => Some(self.placed(self.study.clone().with_line(&line))),
            Action::Promote => apply(study::Action::Promote),
            Action::Delete => self.delete(),
            Action::Restore(earlier, place) => {
                Some(self.with_lines(&[earlier, self.study.lines()].concat())?.go_to(&place))
            }
            Action::Replace(lines) => self.with_lines(&lines),
        }
    }

    /// Whether it can change the lines, and so must be saved.
    fn is_play(action: &Action) -> bool {
        use Action::{Add, Delete, Play, Promote, Restore};
        matches!(action, Play(_) | Add(_) | Promote | Delete | Restore(..))
    }
}
