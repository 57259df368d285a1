use super::*;
use crate::common::{Cell, Size, Timeline};

/// The card at this place in a table of one row.
pub(crate) fn at(column: u8) -> Cell {
    Cell::new(0, column)
}

/// A game on one row of `faces`, after these turns.
pub(crate) fn played(faces: &str, players: usize, turns: &[[u8; 2]]) -> Timeline<Table> {
    let faces: Vec<Face> = faces.split(',').map(|word| Face::parse(word).unwrap()).collect();
    let table = Table::new(Size::new(faces.len() as u8, 1), faces, players).unwrap();
    Timeline::replay(table, turns.iter().map(|turn| turn.map(at))).unwrap()
}

#[test]
fn a_match_scores_and_keeps_the_turn() {
    let game = played("0,1,0,1", 2, &[[0, 2]]);
    assert_eq!(game.position().score(Player(0)), 1);
    assert_eq!(game.position().turn(), Some(Player(0)));
}

#[test]
fn a_miss_passes_the_turn_round_the_table() {
    let turn = |misses| played("0,1,0,1", 3, &vec![[0, 1]; misses]).position().turn().unwrap().0;
    assert_eq!([turn(1), turn(2), turn(3)], [1, 2, 0]);
}

#[test]
fn the_most_pairs_win_and_equal_piles_tie() {
    let outcome = |turns| played("0,0,1,1,2,2,3,3", 3, turns).position().outcome();
    assert_eq!(outcome(&[[0, 1]]), None);
    assert_eq!(outcome(&[[0, 1], [2, 4], [2, 3], [4, 5], [6, 7]]), Some(Outcome::Win(Player(1))));
    assert_eq!(
        outcome(&[[0, 1], [2, 3], [4, 6], [4, 6], [4, 5], [6, 7]]),
        Some(Outcome::Tie(vec![Player(0), Player(2)]))
    );
}

#[test]
fn a_turn_needs_two_different_cards_that_are_in_play() {
    let mut game = played("0,1,0,1", 1, &[[0, 2]]);
    assert_eq!(game.play([at(1), at(1)]), Err(IllegalTurn::SameCard));
    assert_eq!(game.play([at(1), at(2)]), Err(IllegalTurn::NotInPlay));
    assert_eq!(game.play([at(9), at(1)]), Err(IllegalTurn::NotInPlay));
}

#[test]
fn a_question_matches_any_of_its_answers_and_no_other_question() {
    let game = played("0q,0q,0a,0a", 1, &[]);
    let matches = |pair: [u8; 2]| game.position().matches(pair.map(at));
    assert_eq!([[0, 2], [3, 0], [0, 1], [2, 3]].map(matches), [true, true, false, false]);
}

#[test]
fn a_card_without_a_partner_makes_no_table() {
    for faces in [["0", "1"], ["0q", "0q"], ["0", "0a"]] {
        let faces = faces.map(|word| Face::parse(word).unwrap()).to_vec();
        assert_eq!(Table::new(Size::new(2, 1), faces, 1), None);
    }
}

#[test]
fn a_deal_is_the_largest_even_count_that_fills_whole_columns() {
    for cards in 0..=MAX_CARDS {
        for rows in 1..=MAX_CARDS {
            let largest = (1..=cards).rfind(|count| count % 2 == 0 && count % rows == 0);
            let size = largest.map(|count| Size::new(count / rows, rows));
            assert_eq!(layout(cards, Some(rows)), size, "{cards} cards in {rows} rows");
        }
    }
}

#[test]
fn without_rows_there_are_five_or_the_grid_is_the_squarest() {
    for (cards, width, height) in [(20, 4, 5), (21, 4, 5), (100, 20, 5), (12, 4, 3), (2, 2, 1)] {
        assert_eq!(layout(cards, None), Some(Size::new(width, height)), "{cards}");
    }
    assert_eq!(layout(1, None), None);
}

#[test]
fn an_onlooker_cannot_tell_two_deals_apart_by_their_hidden_cards() {
    let shown = |faces| Shown::of(&played(faces, 2, &[[0, 1]]), Some(at(2)));
    assert_eq!(shown("0,1,2,0,1,2"), shown("0,1,2,2,0,1"));
}

#[test]
fn a_pass_is_a_miss_with_two_cards_seen_before() {
    let passed =
        |turns| Shown::of(&played("0,1,2,0,1,2", 2, turns), None).unwrap().has_just_passed();
    assert!(!passed(&[[0, 1], [0, 1]]), "the other player passed");
    assert!(passed(&[[0, 1], [1, 0], [0, 2]]));
    assert!(!passed(&[[0, 1], [1, 2], [0, 2]]), "one card was new");
}
