//! What the board shows of an attempt. The mines that it draws are proven or supposed, so the
//! hidden ones never reach the page.

use super::clues::Claim;
use super::exercise::{Exercise, Task};
use super::judge::Miss;
use super::remark::Remark;
use crate::common::{Cell, Grid};
use crate::learn::Attempt;
use crate::mines::coach::Risk;
use crate::mines::look::{Face, faces};
use crate::mines::overlay::{Annotation, Overlay};
use crate::mines::rules::{Move, Position, Tile};

#[derive(Debug, PartialEq)]
pub(in crate::mines) struct Picture {
    pub faces: Grid<Face>,
    pub overlay: Overlay,
    /// What the mine counter shows, if the exercise has one.
    pub mines_left: Option<usize>,
}

impl Picture {
    pub fn of(attempt: &Attempt<Exercise>) -> Self {
        let exercise = &attempt.exercise;
        let position = exercise.position(&attempt.found);
        // A win would flag the mines that are left, which a remark may be about to count.
        let faces = match exercise.task {
            Task::Clear => faces(&position),
            _ => position.tiles().map(|&tile| tile.into()),
        };
        let flags = faces.values().iter().filter(|&&face| face == Face::Flag).count();
        let mines_left = exercise.counter.then(|| position.field().mines() - flags);
        let mut picture = Self { faces, overlay: Overlay::default(), mines_left };
        let latest = attempt.wrong.as_ref().or(attempt.found.last()).and_then(Move::cell);
        match (Remark::on(attempt), latest) {
            (Some(Remark::Miss(miss)), Some(cell)) => {
                // A flag on a cell that is marked safe is drawn crossed out.
                if matches!(attempt.wrong, Some(Move::Mark(..))) {
                    picture.faces[cell] = Face::Flag;
                }
                picture.draw_miss(&miss, cell);
            }
            (Some(Remark::Coached(hint)), _) => {
                picture.draw_proof(Overlay::of_help(Some(&hint), None))
            }
            (Some(Remark::Proven(_, grounds)), _) if exercise.ring.is_empty() => {
                picture.overlay.annotate(&grounds.numbers, Annotation::Clue);
            }
            (Some(Remark::Guessed(_)), Some(cell)) => {
                picture.overlay.risks = Some(exercise.clues(&position).risks());
                picture.overlay.annotate(&[cell], Annotation::Target);
            }
            (Some(Remark::FiftyFifty), _) => picture.draw_fifty_fifty(exercise, &position),
            _ => picture.draw_rings(exercise),
        }
        picture
    }

    fn draw_rings(&mut self, exercise: &Exercise) {
        for &cell in &exercise.ring {
            let is_number = matches!(exercise.board.position().tiles()[cell], Tile::Open(_));
            self.overlay
                .annotate(&[cell], if is_number { Annotation::Clue } else { Annotation::Among });
        }
    }

    /// A cell that the player has opened needs no tick.
    fn draw_proof(&mut self, mut proof: Overlay) {
        proof.annotations.retain(|&(cell, annotation)| {
            annotation != Annotation::Safe || self.faces[cell] == Face::Covered
        });
        self.overlay = proof;
    }

    fn draw_fifty_fifty(&mut self, exercise: &Exercise, position: &Position) {
        let Task::FiftyFifty(cells) = &exercise.task else { return };
        let risks = exercise.clues(position).risks();
        self.draw_risks(cells.iter().filter_map(|&cell| Some((cell, risks[cell]?))));
        self.overlay.annotate(cells, Annotation::Target);
    }

    fn draw_miss(&mut self, miss: &Miss, tried: Cell) {
        match *miss {
            Miss::Proven(claim, ref grounds) => {
                self.draw_outcome(claim);
                self.overlay.annotate(&grounds.numbers, Annotation::Clue);
            }
            Miss::Possible(claim, ref mines) => {
                let others: Vec<Cell> = mines.iter().copied().filter(|&it| it != tried).collect();
                self.overlay.annotate(&others, Annotation::Mine);
                self.draw_outcome(claim);
            }
            Miss::Riskier { risk, safest, lowest } => {
                self.draw_risks([(tried, risk), (safest, lowest)]);
                self.overlay.annotate(&[tried], Annotation::Target);
            }
            Miss::NoFiftyFifty(risk) => {
                self.draw_risks([(tried, risk)]);
                self.overlay.annotate(&[tried], Annotation::Target);
            }
            Miss::NoChord => self.overlay.annotate(&[tried], Annotation::Safe),
            Miss::TooFewFlags { .. } => self.overlay.annotate(&[tried], Annotation::Clue),
        }
    }

    /// What a move against this claim comes to.
    fn draw_outcome(&mut self, Claim { cell, is_mine }: Claim) {
        if is_mine {
            self.faces[cell] = Face::Exploded;
        } else {
            self.overlay.annotate(&[cell], Annotation::Safe);
        }
    }

    fn draw_risks(&mut self, known: impl IntoIterator<Item = (Cell, Risk)>) {
        let mut risks = Grid::filled(self.faces.size(), None);
        known.into_iter().for_each(|(cell, risk)| risks[cell] = Some(risk));
        self.overlay.risks = Some(risks);
    }
}
