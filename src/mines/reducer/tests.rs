use super::*;
use crate::common::Params;
use crate::common::stored::{Damage, read_document, write_document};
use crate::mines::coach;

fn game(query: &str) -> Game {
    Game::new(&Setup::from_link(&Params::parse(query)).unwrap())
}

fn click(intent: Intent, row: u8, column: u8, now: Millis) -> Action {
    Action::Click(Click { intent, cell: Cell::new(row, column), questions: true, seed: 7 }, now)
}

fn open(row: u8, column: u8) -> Action {
    click(Intent::Open, row, column, 0)
}

fn mark(row: u8, column: u8) -> Action {
    click(Intent::Mark, row, column, 0)
}

fn after(game: Game, actions: impl IntoIterator<Item = Action>) -> Game {
    actions.into_iter().fold(game, |game, action| game.reduce(action).expect("a change"))
}

fn tile(game: &Game, row: u8, column: u8) -> Tile {
    game.position().tiles()[Cell::new(row, column)]
}

fn layout(text: &str) -> Rc<Layout> {
    Rc::new(Layout::parse(text).unwrap())
}

#[test]
fn the_first_click_is_safe_even_when_it_is_the_only_safe_cell() {
    for cell in game("size=3x3&mines=8").position().field().size().cells() {
        assert_eq!(
            after(game("size=3x3&mines=8"), [open(cell.row, cell.column)]).status(),
            Status::Won
        );
    }
}

#[test]
fn a_given_layout_can_lose_on_the_first_click() {
    assert_eq!(after(game("layout=*."), [open(0, 0)]).status(), Status::Lost);
}

#[test]
fn a_click_on_a_flag_lays_no_mines() {
    let game = after(game(""), [mark(0, 0), open(0, 0), click(Intent::Chord, 1, 1, 0)]);
    assert_eq!(game.position().layout(), None);
    assert_eq!(tile(&after(game, [open(7, 7)]), 7, 7), Tile::Open(0));
}

#[test]
fn marks_cycle_through_the_question_mark_only_if_it_is_on() {
    let flagged = after(game(""), [mark(0, 0)]);
    let asked = after(flagged.clone(), [mark(0, 0)]);
    assert_eq!(tile(&flagged, 0, 0), Tile::FLAG);
    assert_eq!(tile(&asked, 0, 0), Tile::Covered(Some(Mark::Question)));
    let plain = Click { intent: Intent::Mark, cell: Cell::new(0, 0), questions: false, seed: 0 };
    for game in [flagged, asked] {
        assert_eq!(tile(&after(game, [Action::Click(plain, 0)]), 0, 0), Tile::BLANK);
    }
}

#[test]
fn every_click_on_a_number_chords_but_a_right_click() {
    let ready = after(game("layout=*./.."), [open(1, 1), mark(0, 0)]);
    let status = |intent| after(ready.clone(), [click(intent, 1, 1, 0)]).status();
    assert_eq!([Intent::Open, Intent::Chord, Intent::MarkOrChord].map(status), [Status::Won; 3]);
    assert_eq!(status(Intent::Mark), Status::Playing);
}

#[test]
fn no_click_changes_a_game_that_is_over() {
    for column in [0, 2] {
        let over = after(game("layout=..*"), [open(0, column)]);
        for action in [open(0, 1), mark(0, 2), Action::Helped, Action::Visible(true, 9)] {
            assert_eq!(over.reduce(action), None);
        }
    }
}

#[test]
fn the_clock_runs_from_the_first_open_to_the_last_while_the_page_is_in_view() {
    let won = after(
        game("layout=.*."),
        [
            click(Intent::Mark, 0, 1, 100),
            click(Intent::Open, 0, 0, 1_000),
            Action::Visible(false, 1_400),
            Action::Visible(true, 60_000),
            click(Intent::Open, 0, 0, 60_050),
            click(Intent::Open, 0, 2, 60_100),
        ],
    );
    assert_eq!(won.time().elapsed(99_000), 500);
    assert_eq!(won.score(), Score { time: 500, bbbv: 2, clicks: 4 });
}

#[test]
fn a_no_guess_game_waits_for_its_board_and_then_opens() {
    let waiting = after(game("size=4x1&mines=1&noguess=1"), [open(0, 0)]);
    let order = waiting.order().unwrap();
    assert_eq!(waiting.reduce(open(0, 3)), None);
    let playing = after(waiting, [Action::Deliver(order, layout("..*."), 0)]);
    assert_eq!((playing.order(), tile(&playing, 0, 1)), (None, Tile::Open(1)));
    assert_eq!(after(playing, [Action::Retry]).start_cell(), Some(Cell::new(0, 0)));
}

#[test]
fn a_board_that_arrives_after_a_new_game_is_ignored() {
    let waiting = after(game("size=4x1&mines=1&noguess=1"), [open(0, 0)]);
    let late = Action::Deliver(waiting.order().unwrap(), layout("..*."), 0);
    let next = Game::new(&Setup::Random(waiting.category()));
    assert_eq!(next.reduce(late.clone()), None);
    assert_eq!(after(next, [open(0, 3)]).reduce(late), None);
}

#[test]
fn an_ordinary_board_taken_instead_is_not_called_no_guess() {
    let game = after(game("noguess=1"), [open(7, 7), Action::AllowGuesses(0)]);
    assert_eq!((game.category().no_guess, tile(&game, 7, 7)), (false, Tile::Open(0)));
}

#[test]
fn undo_takes_back_only_a_loss_and_makes_the_board_known() {
    let playing = after(game("size=5x5&mines=15"), [open(0, 0)]);
    assert_eq!(playing.reduce(Action::Undo(0)), None);
    let mines = playing.position().layout().unwrap().mines();
    let (mine, _) = mines.iter().find(|(_, mine)| **mine).unwrap();
    let lost = after(playing.clone(), [open(mine.row, mine.column)]);
    assert_eq!(lost.finished().map(|game| game.won), Some(false));

    let undone = after(lost, [Action::Undo(0)]);
    assert_eq!(undone.position(), playing.position());
    assert_eq!(after(undone, [open(mine.row, mine.column)]).finished(), None);
}

#[test]
fn only_an_unseen_board_won_without_help_can_set_a_record() {
    let sets_record = |game: Game| game.finished().is_some_and(|game| game.can_set_record());
    let fresh = game("size=3x3&mines=8");
    assert!(sets_record(after(fresh.clone(), [open(1, 1)])));
    assert!(!sets_record(after(fresh.clone(), [Action::Helped, open(1, 1)])));
    assert!(!sets_record(after(fresh, [open(1, 1), Action::Retry, open(1, 1)])));
    assert!(!sets_record(after(game("layout=.*"), [open(0, 0)])));
}

#[test]
fn a_version_1_save_still_opens() {
    let text = concat!(
        r#"{"version":1,"playing":true,"data":{"timeline":{"start":[3,1,1],"moves":["l.*.","o0,0","f0,1"],"cursor":3},"#,
        r#""source":"known","no_guess":false,"start":[0,0],"time":250,"clicks":2,"helped":false}}"#
    );
    let played = after(game("layout=.*.&start=0,0"), [open(0, 0), click(Intent::Mark, 0, 1, 250)]);
    assert_eq!(write_document(&played), text);
    let loaded: Game = read_document(text).unwrap();
    assert_eq!((loaded.position(), loaded.score()), (played.position(), played.score()));

    for (good, bad) in [("f0,1", "f0,0"), ("[3,1,1]", "[3,1,2]"), ("[3,1,1]", "[0,0,1]")] {
        assert!(matches!(read_document::<Game>(&text.replace(good, bad)), Err(Damage::Invalid(_))));
    }
}

#[test]
fn any_game_loads_as_it_was_left() {
    let mut random = Random::new(1);
    let intents = [Intent::Open, Intent::Chord, Intent::Mark, Intent::MarkOrChord];
    let mut game = game("size=6x5&mines=5");
    for now in 0..2_000 {
        let action = match (game.status(), random.below(3)) {
            (Status::Playing, _) => {
                let cell = Cell::new(random.below(6) as u8, random.below(7) as u8);
                let intent = intents[random.below(4)];
                Action::Click(Click { intent, cell, questions: true, seed: random.next_u64() }, now)
            }
            (_, 0) => Action::Undo(now),
            (_, 1) => Action::Retry,
            _ => {
                game = Game::new(&Setup::Random(game.category()));
                continue;
            }
        };
        game = game.reduce(action).unwrap_or(game);
        let loaded: Game = read_document(&write_document(&game)).unwrap();
        assert_eq!((loaded.timeline(), loaded.score()), (game.timeline(), game.score()));
    }
}

#[test]
fn a_date_always_gives_the_same_board_and_marks_its_start() {
    let waiting = game("daily=2026-12-25");
    let order = waiting.order().unwrap();
    let board = coach::no_guess(order.field, order.start, order.seed, &|| true).unwrap();
    let ready = after(waiting, [Action::Deliver(order, Rc::new(board), 0)]);
    assert_eq!(ready.start_cell(), Some(Cell::new(8, 8)));
    assert_eq!(
        ready.board().unwrap().to_link().get("hex"),
        Some("04016004820008000842600034800020420a0004018000004400d010a102e810")
    );
}
