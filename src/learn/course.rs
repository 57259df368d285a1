//! What a game gives, in order to be taught.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::common::job::JobContext;

/// A game's lessons, drills and cards. It is implemented by a type with no data, and its functions
/// run in the worker.
pub(crate) trait Course: Clone + Debug + PartialEq + 'static {
    /// The game's route.
    const GAME: &'static str;
    /// The names of its [`ExerciseJob`](super::ExerciseJob) and [`MistakesJob`](super::MistakesJob).
    const EXERCISE_JOB: &'static str;
    const MISTAKES_JOB: &'static str;
    /// A file under `assets/` that both jobs need.
    const ASSET: Option<&'static str> = None;
    /// The `Stored::KEY` of its recordings, if [`Course::mistakes`] reads them.
    const RECORDINGS: Option<&'static str> = None;

    type Lesson: Lesson;
    type Exercise: Exercise;

    /// A new exercise on a lesson's idea, which the seed alone decides. The rules have none.
    fn drill(lesson: Self::Lesson, seed: u64, context: &JobContext<'_>) -> Option<Self::Exercise>;

    /// The exercise for a [`Mistake::position`], in one of its eight mirror images. Image 0 is the
    /// position as it was played. It is `None` if the text can't be read.
    fn card(position: &str, image: u8, context: &JobContext<'_>) -> Option<Self::Exercise>;

    /// The player's mistakes, the gravest first. It is `None` for a game that says nothing about
    /// the player, such as one between computers, and for one that can't be read.
    fn mistakes(played: &Played, context: &JobContext<'_>) -> Option<Vec<Mistake>>;
}

/// An enum of a game's lessons.
pub(crate) trait Lesson: Copy + Debug + PartialEq + 'static {
    /// In the order in which they are taught. The first is the rules. A course with none has only
    /// cards, which its game adds itself.
    const ALL: &'static [Self];

    /// Its name in links, files and stored progress, so it can never change.
    fn name(self) -> &'static str;

    fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|lesson| lesson.name() == name)
    }
}

/// A position, and one or more moves to find in it. It holds all that is needed to judge a move and
/// to show what that leads to, so the page asks no engine.
///
/// It is read from a lesson's JSON, and it also comes from the worker in `postcard`, which can't
/// skip a field or guess a variant.
pub(crate) trait Exercise:
    Debug + PartialEq + Serialize + DeserializeOwned + 'static
{
    type Move: Clone + Debug + PartialEq;

    /// Judges a move that follows the right moves in `found`. It is `None` for one that is no try
    /// at all, such as a click on a square that is taken.
    fn mark(&self, found: &[Self::Move], tried: &Self::Move) -> Option<Mark>;

    /// A right move to follow those in `found`, for a player who gives up.
    fn answer(&self, found: &[Self::Move]) -> Option<Self::Move>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Wrong,
    /// There is more to find.
    Right,
    Solved,
}

/// A finished game as it is stored. The worker reads it, so the page needs none of the game's code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Played {
    /// The text of its save, which `Revised::parse` reads.
    pub save: String,
    /// The text of its recording, if it has one.
    pub recording: Option<String>,
}

/// A moment of the player's own game that is worth practising.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Mistake {
    /// The [`Lesson::name`] of the lesson that would have prevented it, if one would.
    pub lesson: Option<String>,
    pub fault: Fault,
    /// The position, in a few hundred characters at most. Cards store it, so every later release
    /// must read it.
    pub position: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Fault {
    Wrong,
    /// A long pause before a move that was there to be seen.
    Slow,
}
