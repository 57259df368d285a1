//! Clicks, the clock and boards that need no guess.

use parlour::mines::{Mark, Status};

use super::*;

#[test]
fn the_first_click_is_safe_even_when_it_is_the_only_safe_cell() {
    for cell in random(3, 3, 8).position().field().size().cells() {
        assert_eq!(after(random(3, 3, 8), [open(cell.row, cell.column)]).status(), Status::Won);
    }
}

#[test]
fn a_given_layout_can_lose_on_the_first_click() {
    assert_eq!(after(known("*."), [open(0, 0)]).status(), Status::Lost);
}

#[test]
fn a_click_on_a_flag_lays_no_mines() {
    let game = after(random(15, 15, 22), [mark(0, 0), open(0, 0), click(Intent::Chord, 1, 1, 0)]);
    assert_eq!(game.position().layout(), None);
    assert_eq!(tile(&after(game, [open(7, 7)]), 7, 7), Tile::Open(0));
}

#[test]
fn marks_cycle_through_the_question_mark_only_if_it_is_on() {
    let flagged = after(random(15, 15, 22), [mark(0, 0)]);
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
    let ready = after(known("*./.."), [open(1, 1), mark(0, 0)]);
    let status = |intent| after(ready.clone(), [click(intent, 1, 1, 0)]).status();
    assert_eq!([Intent::Open, Intent::Chord, Intent::MarkOrChord].map(status), [Status::Won; 3]);
    assert_eq!(status(Intent::Mark), Status::Playing);
}

#[test]
fn no_click_changes_a_game_that_is_over() {
    for column in [0, 2] {
        let over = after(known("..*"), [open(0, column)]);
        for action in [open(0, 1), mark(0, 2), Action::Helped, Action::Visible(true, 9)] {
            assert_eq!(over.reduce(action), None);
        }
    }
}

#[test]
fn the_clock_runs_from_the_first_open_to_the_last_while_the_page_is_in_view() {
    let won = after(
        known(".*."),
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
    let score = won.score();
    assert_eq!((score.time, score.bbbv, score.clicks), (500, 2, 4));
}

#[test]
fn a_no_guess_game_waits_for_its_board_and_then_opens() {
    let waiting = after(no_guess(4, 1, 1), [open(0, 0)]);
    let ticket = waiting.ticket().unwrap();
    assert_eq!(waiting.reduce(open(0, 3)), None);
    let playing = after(waiting, [Action::Lay(ticket, layout("..*."), 0)]);
    assert_eq!((playing.ticket(), tile(&playing, 0, 1)), (None, Tile::Open(1)));
    assert_eq!(playing.retried().unwrap().start_cell(), Some(Cell::new(0, 0)));
}

#[test]
fn a_board_that_arrives_after_a_new_game_is_ignored() {
    let waiting = after(no_guess(4, 1, 1), [open(0, 0)]);
    let late = Action::Lay(waiting.ticket().unwrap(), layout("..*."), 0);
    let next = Game::new(&Setup::Random(waiting.category()));
    assert_eq!(next.reduce(late.clone()), None);
    assert_eq!(after(next, [open(0, 3)]).reduce(late), None);
}

#[test]
fn an_ordinary_board_taken_instead_is_not_called_no_guess() {
    let game = after(no_guess(15, 15, 22), [open(7, 7), Action::AllowGuesses(0)]);
    assert_eq!((game.category().no_guess, tile(&game, 7, 7)), (false, Tile::Open(0)));
}

#[test]
fn a_daily_takes_no_other_board_and_marks_its_start() {
    assert_eq!(unlaid_daily().reduce(Action::AllowGuesses(0)), None);
    assert_eq!(daily().start_cell(), Some(Cell::new(8, 8)));
}
