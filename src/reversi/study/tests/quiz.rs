use super::*;
use crate::reversi::coach::Score;
use crate::reversi::study::quiz::{self, Answer, Quiz};

/// What each of the moves a1, b1 and so on is worth, if they have these scores.
fn answers(leads: &[Option<i32>], exact: bool, missed_win: bool) -> Vec<Answer> {
    let mut mistake = review_of(&study(&Params::parse(MISSED))).moves.remove(0);
    mistake.missed_win = missed_win;
    let score = |(column, &discs)| Score {
        cell: Cell::new(0, column as u8),
        rank: column + 1,
        discs,
        exact,
    };
    let scores = Vec::from_iter(leads.iter().enumerate().map(score));
    scores.iter().map(|score| Answer::of(score.cell, &mistake, &scores).unwrap()).collect()
}

#[test]
fn a_move_within_two_discs_of_the_best_is_taken() {
    let leads = [10, 10, 8, 6].map(Some);
    let expected = [Answer::Best, Answer::Best, Answer::Close, Answer::Worse(Some(4))];
    assert_eq!(answers(&leads, true, false), expected);
}

#[test]
fn a_close_move_that_lets_the_win_go_is_not() {
    for exact in [true, false] {
        assert_eq!(answers(&[Some(2), Some(0)], exact, true)[1], Answer::ChangesResult);
    }
    assert_eq!(answers(&[Some(1), Some(0)], false, false)[1], Answer::Close);
}

#[test]
fn without_discs_the_best_quarter_of_the_moves_is_taken() {
    let taken = answers(&[None; 8], false, false).into_iter().map(Answer::is_right);
    assert!(taken.eq([true, true, false, false, false, false, false, false]));
}

#[test]
fn the_best_and_the_played_move_need_no_scores() {
    let mistake = &review_of(&study(&Params::parse(MISSED))).moves[0];
    let answer = |square| Answer::of(cells(square)[0], mistake, &[]);
    assert_eq!(["d7", "c7", "b8"].map(answer), [Some(Answer::Best), Some(Answer::Played), None]);
}

#[test]
fn only_the_players_own_mistakes_are_asked() {
    for (players, questions) in [("", 1), ("&players=cpu1,human", 1), ("&players=human,cpu1", 0)] {
        let studied = study(&Params::parse(&format!("{MISSED}{players}")));
        assert_eq!(studied.own_mistakes(&review_of(&studied)).len(), questions, "{players}");
    }
}

#[test]
fn a_question_whose_answer_was_shown_takes_no_more_tries() {
    let shown = Quiz::default().reduce(quiz::Action::Show).unwrap();
    assert_eq!(shown.reduce(quiz::Action::Try(Cell::new(0, 0))), None);
    let next = shown.reduce(quiz::Action::Next { was_found: false }).unwrap();
    assert_eq!(next, Quiz { done: 1, ..Quiz::default() });
}
