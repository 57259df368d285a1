use super::*;
use crate::reversi::engine::DISC;

const BLACK: Colour = Colour::BLACK;

/// A solved game that starts level, in which the colours take turns to lose these many discs.
fn losing(losses: &[i32]) -> Vec<Judgement> {
    let mut lead = 0;
    let moves = losses.iter().zip([BLACK, Colour::WHITE].into_iter().cycle());
    let judged = moves.map(|(&loss, colour)| {
        let scores = [(lead - loss) * DISC, lead * DISC];
        lead = loss - lead;
        Judgement {
            is_book: false,
            book_moves: Vec::new(),
            colour,
            played: Cell::default(),
            best: Cell::default(),
            scores,
            loss: Some(loss),
            rank: None,
            choices: 5,
            exact: true,
            missed_win: scores[1] > 0 && scores[0] <= 0,
            explanation: (loss > 0).then(Explanation::default),
            line: Vec::new(),
            best_line: Vec::new(),
        }
    });
    judged.collect()
}

fn told(moves: &[Judgement], focus: &[Colour]) -> Review {
    let job = ReviewJob { game: game(""), focus: focus.to_vec() };
    Review::new(&job, moves, moves.len())
}

#[test]
fn the_story_names_the_move_that_decided_the_game() {
    for (losses, course, place) in [
        (&[30, 40, 4, 0, 8, 0, 20][..], Course::AheadUntil, Some(4)),
        (&[0, 4, 4, 0], Course::AheadUntil, Some(2)),
        (&[0, 0, 10, 0, 30, 2], Course::FellBehind, Some(2)),
        (&[6, 0, 0, 10, 2], Course::CameBack, Some(3)),
        (&[0, 8, 2, 20], Course::PulledAhead, Some(1)),
        (&[0, 0, 0, 0], Course::Faultless, None),
    ] {
        let review = told(&losing(losses), &[BLACK]);
        assert_eq!((review.story.course, review.turning_point), (course, place), "{losses:?}");
        assert!(place.is_none_or(|place| review.key_moves.contains(&place)));
    }
}

#[test]
fn a_game_between_others_is_told_of_its_loser() {
    let Story { colour, is_you, course, .. } = told(&losing(&[6, 0, 0, 10, 2]), &[]).story;
    assert_eq!((colour, is_you, course), (Colour::WHITE, false, Course::AheadUntil));
}

#[test]
fn only_corners_that_were_really_lost_count_as_given_up() {
    let mut moves = losing(&[10, 0, 10, 0, 10, 0]);
    for (place, corner) in [(0, "a1"), (2, "h1"), (4, "h8")] {
        let reason = Reason::XSquare { corner: cell(corner), lost: None };
        moves[place].explanation = Some(Explanation { reason, ..Explanation::default() });
    }
    moves.iter_mut().zip(cells("b2c3g2a1g7d4")).for_each(|(by, cell)| by.played = cell);
    assert_eq!(told(&moves, &[BLACK]).story.habit, Some(Habit::Repeated(Theme::Corners, 3)));
    moves[5].played = cell("h1");
    assert_eq!(told(&moves, &[BLACK]).story.habit, Some(Habit::BesideCorners(2)));
}

#[test]
fn the_last_win_that_was_thrown_away_outranks_larger_losses() {
    let start = game(
        "c4e3f3c3e6f4b2g3e2c6g4b3d6d3b7h5b5e7d2b1f6g7c5f5g2c7b6a6a3f2h8b8g6b4d7c2a2a1a8h6a5f1g5d1e1f8",
    );
    let game = Timeline::replay(start.position().clone(), cells("g8h3c8a4h2a7h4h7e8g1h1d8f7c1"));
    let review = answers(ReviewJob { game: game.unwrap(), focus: vec![BLACK] }).pop().unwrap();
    let number = review.turning_point.map(|place| start.cursor() + place + 1);
    assert_eq!((review.story.course, number), (Course::AheadUntil, Some(51)));
}

#[test]
fn one_blunder_that_loses_the_game_costs_more_accuracy_than_many_slips() {
    let moves = losing(&[0, 2, 0, 2, 0, 2, 0, 2, 40, 2]);
    assert_eq!(told(&moves, &[]).accuracy, [Some(33), Some(76)]);
}
