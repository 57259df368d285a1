use parlour::common::{Cell, Random, Rules};
use parlour::reversi::{
    Colour, IllegalMove, Outcome, Position, Preset, Square, cell_name, parse_board, parse_cell,
    write_board,
};

pub fn position(board: &str) -> Position {
    let board = parse_board(board).unwrap();
    let colours = Position::colours_needed(&board);
    Position::new(board, colours, Colour::BLACK).unwrap()
}

fn after(position: &Position, mut moves: &str) -> Position {
    let mut position = position.clone();
    while let Some((cell, rest)) = parse_cell(moves) {
        position.play(&cell).unwrap();
        moves = rest;
    }
    position
}

fn children(position: &Position) -> impl Iterator<Item = Position> {
    position.legal_moves().into_iter().map(|cell| after(position, &cell_name(cell)))
}

#[test]
fn the_first_moves_have_the_known_counts() {
    let mut positions = vec![Preset::Classic.position()];
    for count in [4, 12, 56, 244, 1396, 8200] {
        positions = positions.iter().flat_map(children).collect();
        assert_eq!(positions.len(), count);
    }
}

#[test]
fn the_shortest_game_ends_thirteen_to_nothing() {
    let mut end = after(&Preset::Classic.position(), "e6f4e3f6g5d6e7f5c5");
    assert_eq!(end.outcome(), Some(Outcome::Win(Colour::BLACK)));
    assert_eq!(end.count(Square::Stone(Colour::BLACK)), 13);
    assert_eq!(end.count(Square::Stone(Colour::WHITE)), 0);
    assert_eq!(end.play(&Cell::new(0, 0)), Err(IllegalMove::GameOver));
}

#[test]
fn a_hole_breaks_a_line() {
    assert_eq!(position("0_1./01..").legal_moves(), [Cell::new(1, 2)]);
}

#[test]
fn a_run_may_mix_the_other_colours() {
    let end = after(&position("012."), "d1");
    assert_eq!(write_board(end.board()), "0000");
    assert_eq!(end.turn(), None);
}

#[test]
fn a_colour_with_no_move_passes() {
    let position = after(&position("01./.../01."), "c1");
    assert_eq!(position.passed().collect::<Vec<_>>(), [Colour::WHITE]);
    assert_eq!(position.turn(), Some(Colour::BLACK));
}

#[test]
fn no_run_wraps_round_an_edge() {
    let position = position("..0/1../...");
    assert_eq!(position.outcome(), Some(Outcome::Draw(vec![Colour::BLACK, Colour::WHITE])));
    assert_eq!(position.passed().count(), 0);
}

#[test]
fn an_illegal_move_names_its_cause_and_changes_nothing() {
    let start = position("0_1./01..");
    for (cell, cause) in [
        ([0, 1], IllegalMove::OffBoard),
        ([2, 0], IllegalMove::OffBoard),
        ([0, 0], IllegalMove::Taken),
        ([0, 3], IllegalMove::NoFlips),
    ] {
        let mut position = start.clone();
        assert_eq!(position.play(&cell.into()), Err(cause));
        assert_eq!(position, start);
    }
}

#[test]
fn on_every_preset_every_seat_moves_in_the_first_round_whatever_the_others_do() {
    for preset in Preset::ALL {
        let mut positions = vec![preset.position()];
        for colour in Colour::first(positions[0].colours()) {
            if colour != Colour::BLACK {
                positions = positions.iter().flat_map(children).collect();
            }
            assert!(positions.iter().all(|position| position.turn() == Some(colour)), "{preset:?}");
        }
    }
}

#[test]
fn a_move_fills_one_square_and_only_the_mover_gains() {
    let mut random = Random::new(7);
    for preset in Preset::ALL {
        let mut position = preset.position();
        while let Some(mover) = position.turn() {
            let before = position.clone();
            position.play(random.pick(&before.legal_moves()).unwrap()).unwrap();
            let changed =
                position.board().iter().filter(|&(cell, &now)| before.board()[cell] != now);
            let changed: Vec<_> = changed.map(|(_, &now)| now).collect();
            assert!(changed.len() >= 2 && changed.iter().all(|&now| now == Square::Stone(mover)));
            assert_eq!(position.count(Square::Empty) + 1, before.count(Square::Empty));
            assert_eq!(position.count(Square::Hole), before.count(Square::Hole));
        }
    }
}
