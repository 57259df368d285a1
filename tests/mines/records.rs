//! What counts as help, what enters the history, and what can set a record.

use parlour::mines::Export;

use super::*;

#[test]
fn undo_takes_back_only_a_loss_and_the_game_then_has_no_second_result() {
    let playing = after(random(5, 5, 15), [open(0, 0)]);
    assert_eq!(playing.reduce(Action::Undo(0)), None);
    let lost = after(playing.clone(), [open_a_mine(&playing)]);
    assert_eq!(lost.finished().map(|game| game.won), Some(false));

    let undone = after(lost, [Action::Undo(0)]);
    assert_eq!(undone.position(), playing.position());
    assert!(!undone.can_set_record());
    assert_eq!(after(undone, [open_a_mine(&playing)]).finished(), None);
}

#[test]
fn only_an_unseen_board_won_without_help_can_set_a_record() {
    let sets_record = |game: Game| game.finished().is_some_and(|game| game.can_set_record());
    let won = after(random(3, 3, 8), [open(1, 1)]);
    assert!(sets_record(won.clone()));
    assert!(!sets_record(after(random(3, 3, 8), [Action::Helped, open(1, 1)])));
    assert!(!sets_record(after(won.retried().unwrap(), [open(1, 1)])));
    assert!(!sets_record(after(known(".*"), [open(0, 0)])));
}

#[test]
fn help_is_allowed_only_while_a_click_can_lose() {
    let begun = after(random(5, 5, 15), [open(0, 0)]);
    let lost = after(begun.clone(), [open_a_mine(&begun)]);
    let allowed = [random(5, 5, 15), daily(), lost, begun, known(".*")].map(|it| it.allows_help());
    assert_eq!(allowed, [false, false, false, true, true]);
}

#[test]
fn an_export_is_help_exactly_when_it_shows_hidden_mines() {
    let is_help = |game: &Game, export| {
        game.reduce(Action::Export(export)).is_some_and(|game| !game.can_set_record())
    };
    for (game, link, mines) in [
        (after(random(5, 5, 15), [open(0, 0)]), true, true),
        (after(random(3, 3, 8), [open(1, 1)]), false, false),
        (after(daily(), [open(8, 8)]), false, true),
        (daily(), false, true),
    ] {
        assert_eq!((is_help(&game, Export::Link), is_help(&game, Export::Mines)), (link, mines));
    }
}

#[test]
fn a_restart_sets_no_record_only_if_it_is_on_mines_that_were_played_before() {
    let begun = after(daily(), [open(8, 8)]);
    assert!(daily().restarted().can_set_record());
    assert!(!begun.restarted().can_set_record());
    assert!(!begun.restarted().restarted().can_set_record());

    let retried = after(random(3, 3, 8), [open(1, 1)]).retried().unwrap();
    assert_eq!(retried.restarted(), random(3, 3, 8));
    let shared = after(known(".*."), [open(0, 0)]).restarted();
    assert_eq!(shared.position(), known(".*.").position());
}
