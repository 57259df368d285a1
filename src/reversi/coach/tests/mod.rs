mod reasons;
mod stories;

use super::features::{is_corner, region};
use super::judgement::Comparison;
use super::mirror::Mirror;
use super::*;
use crate::common::job::{Job, JobContext};
use crate::common::{Cell, Date, Random, Rules, Timeline};
use crate::reversi::engine::{BUILT_IN_WEIGHTS, Effort, Engine};
use crate::reversi::rules::{
    Colour, Position, Preset, Square, cell_name, parse_board, parse_cell, write_board,
};

fn cells(mut text: &str) -> Vec<Cell> {
    std::iter::from_fn(|| parse_cell(text).map(|(cell, rest)| (text = rest, cell).1)).collect()
}

fn cell(name: &str) -> Cell {
    cells(name)[0]
}

/// A board, a space and the colour to move.
fn position(text: &str) -> Position {
    let (board, turn) = text.split_once(' ').unwrap();
    let turn = Colour::new(turn.parse().unwrap()).unwrap();
    Position::new(parse_board(board).unwrap(), 2, turn).unwrap()
}

/// The standard game after some moves.
fn game(moves: &str) -> Timeline<Position> {
    Timeline::replay(Preset::Classic.position(), cells(moves)).unwrap()
}

fn answers<J: Job>(job: J) -> Vec<J::Answer> {
    let mut answers = Vec::new();
    let asset = job.asset().map(|_| BUILT_IN_WEIGHTS);
    job.run(&JobContext { asset, now: || 0.0 }, &mut |answer| answers.push(answer));
    answers
}

/// The last moves of a random game.
fn ending(preset: Preset, moves: usize, seed: u64) -> Timeline<Position> {
    let mut random = Random::new(seed);
    let mut game = Timeline::new(preset.position());
    while let Some(&cell) = random.pick(&game.position().legal_moves()) {
        game.play(cell).unwrap();
    }
    game.seek(game.cursor().saturating_sub(moves));
    Timeline::replay(game.position().clone(), game.moves()[game.cursor()..].to_vec()).unwrap()
}

/// The final lead of `colour` with perfect play, by the rules alone.
fn minimax(position: &Position, colour: Colour) -> i32 {
    let values = position.legal_moves().into_iter().map(|cell| after(position, cell, colour));
    let count = |square| position.count(square) as i32;
    let lead = count(Square::Stone(colour)) - count(Square::Stone(colour.next(2)));
    let value = if position.turn() == Some(colour) { values.max() } else { values.min() };
    value.unwrap_or(lead + lead.signum() * count(Square::Empty))
}

fn after(position: &Position, cell: Cell, colour: Colour) -> i32 {
    let mut next = position.clone();
    next.play(&cell).unwrap();
    minimax(&next, colour)
}

#[test]
fn corners_and_regions_come_from_the_shape() {
    let octagon = Preset::Octagon.position();
    let corners = octagon
        .board()
        .iter()
        .filter(|&(cell, &square)| square != Square::Hole && is_corner(octagon.board(), cell));
    let corners: String = corners.map(|(cell, _)| cell_name(cell)).collect();
    assert_eq!(corners, "c1h1a3j3a8j8c10h10");
    assert_eq!(region(&parse_board(".0_./0.1.").unwrap(), cell("a1")), cells("a1b2"));
}

#[test]
fn exact_losses_are_those_of_a_plain_minimax() {
    let mut engine = Engine::built_in();
    for (seed, preset) in (0..).zip([Preset::Classic, Preset::Pillars].repeat(6)) {
        let game = ending(preset, 6, seed);
        let moves = review(&mut engine, &game, None, |_, _| {});
        for (position, by) in game.positions().zip(moves) {
            let (best, played) =
                (minimax(&position, by.colour), after(&position, by.played, by.colour));
            assert_eq!((by.exact, by.loss, by.lead()), (true, Some(best - played), Some(played)));
            assert_eq!(after(&position, by.best, by.colour), best);
            assert_eq!(by.missed_win, best > 0 && played <= 0);
            assert_eq!(by.explanation.is_some(), best > played);
        }
    }
}

#[test]
fn a_review_answers_at_once_and_ends_with_the_worst_moves() {
    let game = ending(Preset::Classic, 11, 7);
    let reviews = answers(ReviewJob { game, focus: Vec::new() });
    assert_eq!((reviews[0].done, reviews[0].moves.len()), (0, 11));
    let Review { moves, done, chart, accuracy, key_moves, .. } = reviews.last().unwrap();
    assert_eq!((*done, chart.len(), key_moves.len()), (11, 12, 3));
    for (by, step) in moves.iter().zip(chart.windows(2)) {
        assert_eq!(by.loss, Some((step[1] - step[0]).abs()));
    }
    assert!(key_moves.iter().all(|&index| moves[index].loss > Some(0)));
    assert!(accuracy.iter().all(|percent| (1..100).contains(&percent.unwrap())));
}

#[test]
fn perfect_play_is_wholly_accurate() {
    let mut game = Timeline::new(ending(Preset::Classic, 9, 1).start().clone());
    while let [cell] = answers(DefenceJob { position: game.position().clone() })[..] {
        game.play(cell).unwrap();
    }
    let review = answers(ReviewJob { game, focus: Vec::new() }).pop().unwrap();
    assert_eq!((review.accuracy, review.key_moves), (vec![Some(100); 2], vec![]));
}

#[test]
fn three_colours_get_ranks_in_place_of_discs() {
    let game = ending(Preset::Trio, 6, 1);
    let advice = answers(HintJob { position: game.start().clone(), deepen: false }).remove(0);
    assert_eq!(advice.scores.len(), game.start().legal_moves().len());
    assert_eq!(advice.scores[0].rank, 1);
    assert!(advice.scores.iter().all(|score| score.discs.is_none() && !score.exact));
    let review = answers(ReviewJob { game, focus: Vec::new() }).pop().unwrap();
    assert!(!review.forecast);
    assert!(review.moves.iter().all(|by| by.loss.is_none() && by.rank.is_some()));
}

#[test]
fn the_overlay_deepens_until_it_is_exact() {
    let position = ending(Preset::Classic, 13, 3).start().clone();
    let rounds = answers(HintJob { position, deepen: true });
    let (last, earlier) = rounds.split_last().unwrap();
    assert!(!earlier.is_empty() && earlier.iter().all(|advice| !advice.settled));
    assert!(last.settled && last.scores.iter().all(|score| score.exact));
}

#[test]
fn a_puzzle_has_exactly_one_winning_move() {
    let mut engine = Engine::new(None);
    for seed in 0..20 {
        let position = puzzle::generate(&mut engine, Grade::Easy, seed).position;
        let colour = position.turn().unwrap();
        let moves = position.legal_moves();
        let winners = moves.iter().filter(|&&cell| after(&position, cell, colour) > 0);
        assert_eq!((winners.count(), moves.len() >= 3), (1, true));
    }
    for (grade, empties) in [(Grade::Medium, 9..=10), (Grade::Hard, 13..=14)] {
        let position = puzzle::generate(&mut engine, grade, 1).position;
        assert!(empties.contains(&position.count(Square::Empty)));
        let scored_moves = engine.every_move(&position, Effort::EXACT);
        assert!(scored_moves[0].score > 0 && scored_moves[1].score <= 0);
    }
}

#[test]
fn a_date_has_the_same_puzzle_with_or_without_the_weights() {
    for (date, board) in [
        ("2026-12-25", "111111../111100../11001001/10100100/10100100/11010100/..11111./..00000."),
        ("2027-01-01", "..0011../..0011.0/11110000/11100000/11011000/00111100/0000011./1.000000"),
    ] {
        for mut engine in [Engine::new(None), Engine::built_in()] {
            let seed = Date::parse(date).unwrap().seed();
            let puzzle = puzzle::generate(&mut engine, Grade::Medium, seed);
            assert_eq!(write_board(puzzle.position.board()), board);
        }
    }
}

#[test]
fn a_missed_win_becomes_a_puzzle() {
    let mut found = 0;
    for seed in 0..20 {
        let game = ending(Preset::Classic, 6, seed);
        let missed = game.positions().zip(game.moves()).filter(|&(ref position, &cell)| {
            position.turn() == Some(Colour::BLACK)
                && minimax(position, Colour::BLACK) > 0
                && after(position, cell, Colour::BLACK) <= 0
        });
        let missed: Vec<Position> = missed.map(|(position, _)| position).collect();
        let puzzles = answers(PuzzleJob(Source::Games(vec![(game, Colour::BLACK)]))).remove(0);
        assert!(puzzles.iter().map(|puzzle| &puzzle.position).eq(&missed));
        found += missed.len();
    }
    assert!(found > 0);
}

#[test]
fn a_position_without_a_provable_win_is_no_puzzle() {
    for position in [Preset::Classic.position(), position("01.111 0")] {
        assert_eq!(answers(PuzzleJob(Source::Position(position))), [[]]);
    }
}

#[test]
fn no_first_move_is_a_mistake() {
    let mut engine = Engine::built_in();
    for position in [Preset::Classic.position(), Preset::Octagon.position()] {
        for cell in position.legal_moves() {
            let mut analyst = Analyst::new(&mut engine, position.board(), &[cell]);
            let effort = |depth| Effort::depth(depth).at_most(30_000);
            let all = Comparison::among_all(&mut analyst, &position, cell, effort(u8::MAX));
            let two = Comparison::of_two(&mut analyst, &position, cell, &effort);
            for found in [all.unwrap()].into_iter().chain(two) {
                assert_eq!(found.judge(&position, |_| None).best, cell);
            }
        }
    }
}

#[test]
fn scores_and_lines_are_the_same_twice_and_in_every_mirror() {
    let mut engine = Engine::built_in();
    let position = game("c4e3f3c3e6f4b2g3e2c6g4b3").position().clone();
    let seen_in = |mirror: Mirror| {
        let position = mirror.position(&position);
        let mut analyst = Analyst::new(&mut engine, position.board(), &[]);
        let all = analyst.every_move(&position, Effort::nodes(30_000));
        all.iter().map(|it| (it.score, mirror.inverse().line(&it.line))).collect::<Vec<_>>()
    };
    let mirrors = Mirror::all(position.board().size());
    let views: Vec<_> =
        mirrors.chain(Mirror::all(position.board().size()).take(1)).map(seen_in).collect();
    assert!(views.len() == 9 && views.iter().all(|view| *view == views[0]));
}
