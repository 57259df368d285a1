//! A player's tries at one exercise.

use std::rc::Rc;

use super::{Exercise, Mark};
use crate::common::Reducer;

#[derive(Debug, PartialEq)]
pub(crate) struct Attempt<E: Exercise> {
    pub exercise: Rc<E>,
    /// The right moves so far.
    pub found: Vec<E::Move>,
    /// A wrong move after those, while the board shows what it leads to.
    pub wrong: Option<E::Move>,
    pub is_solved: bool,
    pub misses: u32,
    /// The player asked for an answer.
    pub was_shown: bool,
}

pub(crate) enum Action<M> {
    Try(M),
    /// Takes the wrong move back.
    Retry,
    /// Plays the next right move.
    Show,
}

impl<E: Exercise> Attempt<E> {
    pub fn new(exercise: Rc<E>) -> Self {
        let found = Vec::new();
        Self { exercise, found, wrong: None, is_solved: false, misses: 0, was_shown: false }
    }

    /// Tells one exercise from the next, even if the two are alike.
    pub fn identity(&self) -> usize {
        Rc::as_ptr(&self.exercise).addr()
    }

    fn with_try(&self, tried: E::Move) -> Option<Self> {
        let mark = self.exercise.mark(&self.found, &tried)?;
        if mark == Mark::Wrong {
            let is_new = self.wrong.as_ref() != Some(&tried);
            return is_new.then(|| Self {
                wrong: Some(tried),
                misses: self.misses + 1,
                ..self.clone()
            });
        }
        let found = self.found.iter().cloned().chain([tried]).collect();
        Some(Self { found, wrong: None, is_solved: mark == Mark::Solved, ..self.clone() })
    }
}

impl<E: Exercise> Reducer for Attempt<E> {
    type Action = Action<E::Move>;

    fn reduce(&self, action: Self::Action) -> Option<Self> {
        match action {
            _ if self.is_solved => None,
            Action::Try(tried) => self.with_try(tried),
            Action::Retry => self.wrong.is_some().then(|| Self { wrong: None, ..self.clone() }),
            Action::Show => {
                let shown = self.with_try(self.exercise.answer(&self.found)?)?;
                Some(Self { was_shown: true, ..shown })
            }
        }
    }
}

impl<E: Exercise> Clone for Attempt<E> {
    fn clone(&self) -> Self {
        let (found, wrong) = (self.found.clone(), self.wrong.clone());
        Self { exercise: self.exercise.clone(), found, wrong, ..*self }
    }
}

#[cfg(test)]
mod tests {
    use serde::{Deserialize, Serialize};

    use super::*;

    /// Count up to this number from 1. Saying 0 is no try.
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct CountTo(usize);

    impl Exercise for CountTo {
        type Move = usize;

        fn mark(&self, found: &[usize], &tried: &usize) -> Option<Mark> {
            match tried {
                0 => None,
                _ if tried != found.len() + 1 => Some(Mark::Wrong),
                _ if tried == self.0 => Some(Mark::Solved),
                _ => Some(Mark::Right),
            }
        }

        fn answer(&self, found: &[usize]) -> Option<usize> {
            Some(found.len() + 1)
        }
    }

    fn after<const N: usize>(actions: [Action<usize>; N]) -> Attempt<CountTo> {
        let step = |attempt: Attempt<_>, action| attempt.reduce(action).unwrap_or(attempt);
        actions.into_iter().fold(Attempt::new(Rc::new(CountTo(2))), step)
    }

    #[test]
    fn a_wrong_move_keeps_the_right_ones_before_it() {
        let attempt = after([Action::Try(1), Action::Try(5), Action::Retry]);
        assert_eq!((attempt.found, attempt.wrong, attempt.misses), (vec![1], None, 1));
    }

    #[test]
    fn a_double_tap_is_one_miss_and_a_stray_tap_is_none() {
        assert_eq!(after([Action::Try(5), Action::Try(5), Action::Try(0)]).misses, 1);
    }

    #[test]
    fn an_answer_is_shown_a_move_at_a_time() {
        let attempt = after([Action::Try(5), Action::Show]);
        assert_eq!((&attempt.found[..], attempt.wrong, attempt.is_solved), (&[1][..], None, false));
        assert!(attempt.reduce(Action::Try(2)).is_some_and(|it| it.is_solved && it.was_shown));
    }

    #[test]
    fn a_solved_exercise_takes_no_more_tries() {
        assert_eq!(after([Action::Try(1), Action::Try(2)]).reduce(Action::Try(5)), None);
    }
}
