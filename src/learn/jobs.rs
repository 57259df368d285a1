//! What a course asks of the worker.

use std::marker::PhantomData;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Course, Lesson, Mistake, Played};
use crate::common::job::{Job, JobContext};

/// What an exercise is made from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Recipe {
    Drill { lesson: String, seed: u64 },
    Card { position: String, image: u8 },
}

/// It answers `None` if the recipe makes no exercise.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ExerciseJob<C>(Recipe, PhantomData<C>);

impl<C> ExerciseJob<C> {
    pub fn new(recipe: Recipe) -> Self {
        Self(recipe, PhantomData)
    }
}

impl<C: Course> Job for ExerciseJob<C> {
    const NAME: &'static str = C::EXERCISE_JOB;
    type Answer = Option<Rc<C::Exercise>>;

    fn asset(&self) -> Option<&'static str> {
        C::ASSET
    }

    fn run(self, context: &JobContext<'_>, answer: &mut dyn FnMut(Self::Answer)) {
        let exercise = match self.0 {
            Recipe::Drill { lesson, seed } => {
                C::Lesson::named(&lesson).and_then(|lesson| C::drill(lesson, seed, context))
            }
            Recipe::Card { position, image } => C::card(&position, image, context),
        };
        answer(exercise.map(Rc::new));
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MistakesJob<C>(Played, PhantomData<C>);

impl<C> MistakesJob<C> {
    pub fn new(played: Played) -> Self {
        Self(played, PhantomData)
    }
}

impl<C: Course> Job for MistakesJob<C> {
    const NAME: &'static str = C::MISTAKES_JOB;
    type Answer = Option<Vec<Mistake>>;

    fn asset(&self) -> Option<&'static str> {
        C::ASSET
    }

    fn run(self, context: &JobContext<'_>, answer: &mut dyn FnMut(Self::Answer)) {
        answer(C::mistakes(&self.0, context));
    }
}
