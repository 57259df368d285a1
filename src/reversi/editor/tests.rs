use super::*;
use crate::common::store::{Memory, Store};
use crate::common::stored;
use crate::reversi::rules::write_board;

fn draft(board: &str) -> Draft {
    Draft::try_from(format!("board={board}")).unwrap()
}

fn after(draft: Draft, actions: impl IntoIterator<Item = Action>) -> Draft {
    actions.into_iter().fold(draft, |draft, action| draft.reduce(action).unwrap_or(draft))
}

fn board(draft: &Draft) -> String {
    write_board(draft.game.position().board())
}

fn stroke(ink: Square, from: [u8; 2], to: [u8; 2]) -> Action {
    Action::Paint(Pen { ink, symmetry: Symmetry::None }, from.into(), to.into())
}

#[test]
fn a_stroke_is_mirrored_or_turned() {
    let painted = [
        "._../..../..../....",
        ".__./..../..../....",
        "._../..../..../._..",
        ".__./..../..../.__.",
        "._../..../..../.._.",
        "._../..._/_.../.._.",
    ];
    for (symmetry, expected) in Symmetry::ALL.into_iter().zip(painted) {
        let (pen, cell) = (Pen { ink: Square::Hole, symmetry }, Cell::new(0, 1));
        assert_eq!(
            board(&after(draft("..../..../..../...."), [Action::Paint(pen, cell, cell)])),
            expected
        );
    }
    let images = Symmetry::QuarterTurn.images(Size::new(5, 2), Cell::new(0, 0));
    assert_eq!(images, [Cell::new(0, 0), Cell::new(1, 4)]);
}

#[test]
fn a_quick_drag_leaves_no_gaps_and_is_undone_whole() {
    let hole = |from, to| stroke(Square::Hole, from, to);
    let strokes = [hole([0, 0], [0, 0]), Action::Lift, hole([1, 0], [1, 1]), hole([1, 1], [1, 4])];
    let painted = after(draft("...../....."), strokes);
    assert_eq!(board(&painted), "_..../_____");
    assert_eq!(board(&after(painted, [Action::Undo])), "_..../.....");
}

#[test]
fn a_new_colour_brings_its_seat_and_keeps_it() {
    let blue = Square::Stone(Colour::new(3).unwrap());
    let painted = after(draft("01.."), [stroke(blue, [0, 3], [0, 3]), Action::SeatCount(2)]);
    assert_eq!(painted.game.seats().len(), 4);
    assert_eq!(painted.warnings(), [Warning::NoStones(Colour::new(2).unwrap())]);
}

#[test]
fn the_first_turn_falls_back_when_its_seat_goes() {
    let red = Colour::new(2).unwrap();
    let three = after(draft("01."), [Action::SeatCount(3), Action::FirstTurn(red)]);
    assert_eq!(three.game.position().due(), red);
    assert_eq!(after(three, [Action::SeatCount(2)]).game.position().due(), Colour::BLACK);
}

#[test]
fn a_board_on_which_no_one_can_move_is_warned_of() {
    assert_eq!(draft("0.1").warnings(), [Warning::NoMoves]);
    assert_eq!(draft("01.").warnings(), []);
}

#[test]
fn resizing_keeps_the_drawing_in_the_middle() {
    let grown = after(draft("01/10"), [3, 4].map(|side| Action::Resize(Size::new(side, side))));
    assert_eq!(board(&grown), "..../.01./.10./....");
    assert_eq!(board(&after(grown, [Action::Resize(Size::new(2, 2))])), "01/10");
}

#[test]
fn a_draft_and_a_kept_board_of_version_1_open() {
    let data = r#""data":"board=01.&name=%3Cb%3E%20%26&players=cpu2,human&turn=1""#;
    let actions = [
        Action::Name("<b> &".into()),
        Action::Seat(Colour::BLACK, Seat::Computer(2)),
        Action::Seat(Colour::WHITE, Seat::Human),
        Action::FirstTurn(Colour::WHITE),
    ];
    let drawn = after(draft("01."), actions);
    assert_eq!(stored::write_document(&drawn), format!(r#"{{"version":1,{data}}}"#));
    let kept = stored::read_entry::<Kept>(&format!(r#"{{"version":1,"at":1,{data}}}"#)).unwrap();
    assert_eq!((kept.data.0.game, kept.data.0.name), (drawn.game, drawn.name));
}

#[test]
fn undo_takes_back_the_name_of_an_opened_board_but_not_a_typed_one() {
    let open = Action::Open(draft("10.&name=Other").into());
    let opened = after(draft("01.&name=Mine"), [open]);
    assert_eq!(opened.link(), draft("10.&name=Other").link());
    assert_eq!(after(opened, [Action::Undo]).link(), draft("01.&name=Mine").link());

    let steps = [Action::SeatCount(3), Action::Name("Typed".into()), Action::Undo];
    assert_eq!(after(draft("01."), steps).link(), draft("01.&name=Typed").link());
}

#[test]
fn only_an_unchanged_board_resumes_its_unfinished_game() {
    let game = |link| link::read(&Params::parse(link)).unwrap();
    let begun = game("board=01./01.&name=Tiny&moves=c1");
    assert!(draft("01./01.&name=Tiny").resumes(&begun));
    assert!(!draft("01./01.&name=Tiny&players=human,human").resumes(&begun));
    assert!(!draft("01.").resumes(&game("board=01.&moves=c1")));
}

#[test]
fn a_kept_board_is_played_under_its_name() {
    assert_eq!(Kept(draft("01.&name=Tiny")).game().name(), Some("Tiny"));
}

#[test]
fn the_own_draft_outlasts_those_of_many_links() {
    let (store, own) = (Memory::new(&[]), Params::default());
    let link = |number: usize| own.clone().with("name", number.to_string());
    drafts::save(&store, &own, &draft("10."));
    for number in 0..9 {
        drafts::save(&store, &link(number), &draft("01."));
    }
    let saved = |link| drafts::load(&store, &link).as_ref().map(board);
    assert_eq!([saved(link(0)), saved(link(1))], [None, Some("01.".into())]);
    assert_eq!(saved(own.clone()), Some("10.".into()));
}

#[test]
fn a_links_draft_of_version_1_opens() {
    let store = Memory::new(&[]);
    store.set("reversi.draft@1122799643169425009", Some(r#"{"version":1,"data":"board=10."}"#));
    assert_eq!(drafts::load(&store, &Params::parse("board=01.")), Some(draft("10.")));
}
