use std::collections::BTreeSet;

use super::super::explain::{blame, weigh};
use super::super::features::stable;
use super::super::line::Line;
use super::*;
use crate::reversi::engine::Level;

fn judged(before: &str, played: &str) -> Explanation {
    let job = JudgeJob { position: game(before).position().clone(), cell: cell(played) };
    answers(job).remove(0).explanation.unwrap()
}

#[test]
fn a_costly_move_beside_a_corner_is_explained_by_the_corner() {
    let x_square = judged("c4e3f3c3e6f4", "b2");
    assert!(matches!(x_square.reason, Reason::XSquare { .. }), "{x_square:?}");
    assert_eq!(x_square.marks, cells("b2a1"));
    let c_square = judged("c4e3f3c3e6f4b2g3e2c6g4b3d6d3b7h5b5e7d2", "b1");
    assert_eq!((c_square.reason.name(), c_square.marks), ("c-square", cells("b1a1")));
}

#[test]
fn a_corner_that_changes_hands_at_once_is_named() {
    let ending = position("111111/111111/111111/11111./1.000./..10.. 1");
    let why = answers(JudgeJob { position: ending, cell: cell("b6") }).remove(0).explanation;
    assert_eq!(why.unwrap().reason, Reason::GivesCorner(Taken { corner: cell("a6"), later: 1 }));

    let hint = answers(HintJob { position: position(".10./.01./..../.... 0"), deepen: false });
    let Explanation { reason, also, .. } = hint[0].explanation;
    assert_eq!(
        also.unwrap_or(reason),
        Reason::MissesCorner(Taken { corner: cell("a1"), later: 0 })
    );
}

#[test]
fn what_happens_in_both_lines_is_no_reason() {
    let line = Line::play(game("c4e3f3c3e6f4").position(), &cells("b2g3e2c6g4b3")).unwrap();
    assert_eq!(weigh(&line, &line).len(), 0);
    assert_eq!(blame(&line, &line).reason, Reason::Line);
}

#[test]
fn a_corner_is_not_given_up_where_the_other_line_stops_short_of_it() {
    let start = position("111111/111111/111111/11111./1.000./..10.. 1");
    let gives_corner = |other: &str| {
        let [worse, better] =
            ["b6a6f5f4f6", other].map(|it| Line::play(&start, &cells(it)).unwrap());
        let given = Reason::GivesCorner(Taken { corner: cell("a6"), later: 1 });
        weigh(&worse, &better).iter().any(|found| found.reason() == given)
    };
    assert_eq!((gives_corner("e6f5f6b5f4"), gives_corner("e6")), (true, false));
}

#[test]
fn a_stable_disc_is_never_turned() {
    let mut seen = 0;
    for (seed, preset) in (0..).zip([Preset::Classic, Preset::Pillars, Preset::Trio].repeat(4)) {
        let positions: Vec<Position> = ending(preset, 40, seed).positions().collect();
        for pair in positions.windows(2) {
            let (before, after) = (pair[0].board(), pair[1].board());
            let (was, is) = (stable(before), stable(after));
            assert!(was.iter().all(|&cell| before[cell] == after[cell] && is.contains(&cell)));
            seen += was.len();
        }
    }
    assert!(seen > 1000);
}

/// A line as the rules alone show it.
struct Played(Vec<Position>, Vec<Cell>);

impl Played {
    fn new(start: &Position, moves: &[Cell]) -> Self {
        let game = Timeline::replay(start.clone(), moves.to_vec()).unwrap();
        Self(game.positions().collect(), moves.to_vec())
    }

    fn colour(&self, side: Side) -> Colour {
        let mover = self.0[0].turn().unwrap();
        if side == Side::Mover { mover } else { mover.next(2) }
    }

    fn takes(&self, side: Side, cell: Cell) -> Option<usize> {
        let place = self.1.iter().position(|&other| other == cell)?;
        (self.0[place].turn() == Some(self.colour(side))).then_some(place)
    }

    fn moves(&self, side: Side, length: usize) -> Vec<Cell> {
        self.0[length].moves_of(self.colour(side)).collect()
    }

    fn opened(&self) -> usize {
        let before = self.moves(Side::Opponent, 0);
        self.moves(Side::Opponent, 1).iter().filter(|cell| !before.contains(cell)).count()
    }

    fn stones(&self, side: Side, length: usize) -> Vec<Cell> {
        let board = self.0[length].board();
        board.size().cells().filter(|&it| board[it] == Square::Stone(self.colour(side))).collect()
    }

    fn is_outer(&self, length: usize, cell: Cell) -> bool {
        let board = self.0[length].board();
        board.size().neighbours(cell).any(|next| board[next] == Square::Empty)
    }

    fn flips(&self) -> Vec<Cell> {
        self.0[0].flips(self.1[0], self.colour(Side::Mover)).collect()
    }

    /// Who plays the last of these squares.
    fn last_in(&self, squares: &[Cell]) -> Option<Colour> {
        self.0[self.1.iter().rposition(|cell| squares.contains(cell))?].turn()
    }
}

/// Whether what the reason's sentence says is so.
fn is_true(reason: Reason, worse: &Played, better: &Played) -> bool {
    use Side::{Mover, Opponent};
    let both = |look: &dyn Fn(&Played) -> usize| (look(worse), look(better));
    let counts = |count: Count, look: &dyn Fn(&Played, usize) -> usize| {
        both(&|line| look(line, count.later + 1)) == (count.worse, count.better)
    };
    let gives = |corner| {
        worse.takes(Opponent, corner).is_some() && better.takes(Opponent, corner).is_none()
    };
    let misses =
        |corner| better.takes(Mover, corner).is_some() && worse.takes(Mover, corner).is_none();
    let suffers = |side| if side == Mover { (worse, better) } else { (better, worse) };
    let sides = [Opponent, Mover].map(|side| Some(worse.colour(side)));
    let (played, board) = (worse.1[0], worse.0[0].board());
    match reason {
        Reason::XSquare { corner, lost } | Reason::CSquare { corner, lost } => {
            let is_diagonal = played.row != corner.row && played.column != corner.column;
            (board[corner], played.distance(corner)) == (Square::Empty, 1)
                && better.1[0].distance(corner) != 1
                && is_diagonal == matches!(reason, Reason::XSquare { .. })
                && lost.is_none_or(|_| lost == worse.takes(Opponent, corner))
        }
        Reason::GivesCorner(Taken { corner, later }) => {
            gives(corner) && worse.takes(Opponent, corner) == Some(later)
        }
        Reason::MissesCorner(Taken { corner, later }) => {
            misses(corner) && better.takes(Mover, corner) == Some(later)
        }
        Reason::LosesDiagonal(corner) | Reason::UnbalancedEdge(corner) => gives(corner),
        Reason::LeavesDiagonal(corner) => misses(corner),
        Reason::OpensWedge { gap, corner } => worse
            .takes(Opponent, gap)
            .is_some_and(|place| Some(place) < worse.takes(Opponent, corner)),
        Reason::MissesWedge { gap, corner } => {
            better.takes(Mover, gap).is_some_and(|place| Some(place) < better.takes(Mover, corner))
        }
        Reason::Greed(count) => counts(count, &|line, _| line.flips().len()),
        Reason::Loud(n) => {
            both(&|line| line.flips().iter().filter(|&&it| line.is_outer(1, it)).count()) == (n, 0)
        }
        Reason::BreaksWall(count) => counts(count, &|line, _| line.opened()),
        Reason::LosesTempo(n) => both(&Played::opened) == (n, 0),
        Reason::GivesAccess(square) => {
            worse.takes(Opponent, square) == Some(1) && !better.moves(Opponent, 1).contains(&square)
        }
        Reason::LosesAccess(square) => {
            better.takes(Mover, square) == Some(2) && !worse.moves(Mover, 2).contains(&square)
        }
        Reason::Frontier(count) => counts(count, &|line, length| {
            line.stones(count.side, length).iter().filter(|&&it| line.is_outer(length, it)).count()
        }),
        Reason::Mobility(count) => {
            counts(count, &|line, length| line.0[length].legal_moves().len())
                && (count.worse < count.better) == (count.side == Mover)
        }
        Reason::Stable(count) => counts(count, &|line, length| {
            let all = stable(line.0[length].board());
            line.stones(count.side, length).iter().filter(|it| all.contains(it)).count()
        }),
        Reason::NoSafeMove { side, later } => {
            let is_cornered = |line: &Played| {
                let is_empty = |&corner: &Cell| line.0[later + 1].board()[corner] == Square::Empty;
                let corners: Vec<Cell> = cells("a1h1a8h8").into_iter().filter(is_empty).collect();
                let moves = line.moves(side, later + 1);
                moves.iter().all(|cell| corners.iter().any(|corner| corner.distance(*cell) == 1))
            };
            is_cornered(suffers(side).0) && !is_cornered(suffers(side).1)
        }
        Reason::Pass { side, later } => {
            suffers(side).0.0[later + 1].passed().eq([worse.colour(side)])
        }
        Reason::Parity(size) => [played, better.1[0]].into_iter().any(|cell| {
            let squares = region(board, cell);
            squares.len() == size && [worse, better].map(|line| line.last_in(&squares)) == sides
        }),
        Reason::LastMove => [worse, better].map(|line| line.last_in(&line.1)) == sides,
        Reason::Line | Reason::OnlyMove | Reason::AllAlike => false,
    }
}

#[test]
fn every_reason_is_a_fact_of_its_two_lines() {
    let (mut engine, mut random) = (Engine::built_in(), Random::new(1));
    let mut names = BTreeSet::new();
    for _ in 0..3 {
        let mut position = Preset::Classic.position();
        while let Some(cell) = Level::new(4).choose(&mut engine, &position, &mut random, || 0.0) {
            let scored_moves = engine.every_move(&position, Effort::depth(6).at_most(5_000));
            let mut lines = Vec::new();
            for scored in &scored_moves {
                let mut game = Timeline::replay(position.clone(), scored.line.clone()).unwrap();
                while game.cursor() < 14
                    && let Some(next) = engine.best_move(game.position(), Effort::depth(1))
                {
                    game.play(next.cell).unwrap();
                }
                let line = Line::play(&position, game.moves()).unwrap();
                lines.push((line, Played::new(&position, game.moves())));
            }
            for (place, (better, better_played)) in lines.iter().enumerate() {
                for (worse, played) in &lines[place + 1..] {
                    for reason in weigh(worse, better).iter().map(|found| found.reason()) {
                        assert!(
                            is_true(reason, played, better_played),
                            "{reason:?} in {position:?}"
                        );
                        names.insert(reason.name());
                    }
                }
            }
            position.play(&cell).unwrap();
        }
    }
    assert_eq!(names.len(), 16, "only {names:?} were met");
}

#[test]
fn any_board_and_any_number_of_colours_can_be_explained() {
    for (seed, preset) in (0..).zip(Preset::ALL) {
        let mut engine = Engine::built_in();
        let mut reasons = 0;
        for position in ending(preset, 24, seed).positions() {
            let scored_moves = engine.every_move(&position, Effort::nodes(1_000));
            let lines = scored_moves.iter().map(|it| Line::play(&position, &it.line).unwrap());
            if let [best, others @ ..] = &lines.collect::<Vec<_>>()[..] {
                reasons +=
                    others.iter().filter_map(|line| blame(line, best).reason.theme()).count();
            }
        }
        assert!(reasons > 0, "{preset:?}");
    }
}
