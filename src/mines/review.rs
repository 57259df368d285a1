//! Looking through a finished game. A review is a [`Study`] that stops before each click that
//! opened something.

use super::coach::{Judgement, Review, ReviewJob};
use super::overlay::{Annotation, Overlay};
use super::reducer::Game;
use super::rules::{Position, Status};
use crate::common::study::Study;

/// How many clicks there were of each kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally {
    pub safe: usize,
    pub forced: usize,
    pub needless: usize,
    pub mines: usize,
}

impl Game {
    /// The job that judges the game, once it is over.
    pub(super) fn review_job(&self) -> Option<ReviewJob> {
        if self.status() == Status::Playing {
            return None;
        }
        let (board, moves) = (self.board()?, self.timeline().played().to_vec());
        Some(ReviewJob { field: board.field(), moves, start: board.start() })
    }
}

impl Review {
    /// The stop to open on: the first from `cursor` on. With none, a loss opens on the fatal click,
    /// and a win on the first.
    pub(super) fn stop_from(&self, cursor: Option<usize>) -> usize {
        let from = cursor.unwrap_or(if self.verdict.is_some() { usize::MAX } else { 0 });
        let stops = self.stops();
        stops.iter().find(|&&stop| stop >= from).or(stops.last()).copied().unwrap_or(0)
    }

    /// The study's cursor before each click.
    pub(super) fn stops(&self) -> Vec<usize> {
        self.judgements.iter().map(|&(cursor, _)| cursor as usize).collect()
    }

    /// Which click comes next at this cursor, counted from 0, and its judgement.
    pub(super) fn click_at(&self, cursor: usize) -> Option<(usize, Judgement)> {
        let click = self.judgements.iter().position(|&(stop, _)| stop as usize == cursor)?;
        Some((click, self.judgements[click].1))
    }

    /// The stop of the next click that could have lost. After the last comes the first again.
    pub(super) fn next_guess(&self, cursor: usize) -> Option<usize> {
        let guesses = self.judgements.iter().filter(|&&(_, judgement)| risk(judgement) > 0);
        let stops = guesses.map(|&(stop, _)| stop as usize).filter(|&stop| stop != cursor);
        stops.min_by_key(|&stop| stop < cursor)
    }

    /// Each click's chance of a mine, in per cent.
    pub(super) fn risks(&self) -> impl Iterator<Item = u8> {
        self.judgements.iter().map(|&(_, judgement)| risk(judgement))
    }

    pub(super) fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        for (_, judgement) in &self.judgements {
            match judgement {
                Judgement::Free | Judgement::Safe => tally.safe += 1,
                Judgement::Forced { .. } => tally.forced += 1,
                Judgement::Needless { .. } => tally.needless += 1,
                Judgement::Mine => tally.mines += 1,
                Judgement::Unclear { .. } => {}
            }
        }
        tally
    }
}

impl Overlay {
    /// The study's next click and the cells that it opened, and a safe cell if it was a needless guess.
    pub fn of_review(study: &Study<Position>, review: &Review) -> Self {
        let mut overlay = Self::default();
        if let Some((_, Judgement::Needless { safe, .. })) = review.click_at(study.cursor()) {
            overlay.annotate(&[safe], Annotation::Safe);
        }
        if let Some(step) = study.next_move() {
            overlay.annotate(step.cell().as_slice(), Annotation::Clue);
            overlay.annotate(&study.position().targets(step), Annotation::Target);
        }
        overlay
    }
}

fn risk(judgement: Judgement) -> u8 {
    match judgement {
        Judgement::Free | Judgement::Safe => 0,
        Judgement::Forced { risk, .. }
        | Judgement::Needless { risk, .. }
        | Judgement::Unclear { risk } => risk.percent(),
        Judgement::Mine => 100,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::job::{Job, JobContext};
    use crate::common::{Cell, Params, Reducer};
    use crate::mines::{Action, Click, Intent, Setup};

    #[test]
    fn a_review_passes_over_flags_and_opens_on_the_fatal_click() {
        let setup = Setup::from_link(&Params::parse("layout=.*.*.*.&start=0,0")).unwrap();
        let mut game = Game::new(&setup);
        for (intent, column) in
            [(Intent::Open, 0), (Intent::Mark, 1), (Intent::Open, 4), (Intent::Open, 3)]
        {
            assert_eq!(game.review_job(), None);
            game = game.reduce(Action::Click(Click::new(intent, Cell::new(0, column)), 0)).unwrap();
        }
        let mut answer = None;
        let context = JobContext { asset: None, now: || 0.0 };
        game.review_job().unwrap().run(&context, &mut |review| answer = Some(review));
        let review = answer.unwrap();
        assert_eq!(review.stops(), [1, 3, 4]);
        assert_eq!(review.tally(), Tally { safe: 1, forced: 1, needless: 0, mines: 1 });
        assert_eq!([1, 3, 4].map(|cursor| review.next_guess(cursor)), [3, 4, 3].map(Some));

        assert_eq!([Some(2), None].map(|cursor| review.stop_from(cursor)), [3, 4]);
        let overlay = Overlay::of_review(&Study::new(game.timeline()).at(4), &review);
        assert_eq!(overlay.annotations.last(), Some(&(Cell::new(0, 3), Annotation::Target)));
    }
}
