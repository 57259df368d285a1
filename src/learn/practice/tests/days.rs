use super::*;

#[test]
fn a_day_is_the_latest_mistakes_with_drills_of_their_ideas_among_them() {
    assert_eq!(Player::with_cards(12).queue(0), "11 parity 10 9 heaps 8 7 parity 6 5");
}

#[test]
fn drills_fill_a_day_that_has_few_cards_and_its_own_ideas_come_first() {
    let player = Player { finished: vec![idea("rules"), idea("misere")], ..Player::with_cards(1) };
    let queue = player.queue(0);
    assert!(queue.starts_with("0 heaps heaps heaps misere"), "{queue}");
    assert_eq!(player.day(0).len(), 10);
}

#[test]
fn with_no_games_a_day_is_drills_of_finished_lessons_which_are_new_each_day() {
    let mut player = Player { finished: vec![idea("rules")], ..Player::default() };
    assert_eq!((player.practise(0, Grade::Right).len(), player.streak(0)), (0, 0));
    player.finished.extend([idea("heaps"), idea("parity")]);
    let tasks = [player.day(0).left, player.day(1).left].concat();
    assert_eq!(tasks.len(), 20);
    assert!(tasks.iter().enumerate().all(|(place, task)| !tasks[..place].contains(task)));
}

#[test]
fn a_card_needs_no_lesson() {
    let player = Player::default();
    player.review(1, &[mistake("", "a"), mistake("", "b")]);
    assert_eq!(player.queue(0), "a b");
    assert!(player.practise(0, Grade::Right).is_over());
}

#[test]
fn the_queue_goes_on_as_it_was_planned_after_every_answer() {
    for cards in [1, 3, 6, 7, 20] {
        let player = Player { finished: vec![idea("misere")], ..Player::with_cards(cards) };
        for day in 0..5 {
            let plan = player.day(day).left;
            for (place, task) in plan.iter().enumerate() {
                assert_eq!(player.day(day).left, plan[place..], "{cards} cards, day {day}");
                player.answer(day, task, [Grade::Missed, Grade::Right][place % 2]);
            }
            assert!(player.day(day).is_over());
        }
    }
}

#[test]
fn a_task_counts_once_and_a_solution_does_not_erase_a_miss() {
    let player = Player::with_cards(2);
    for task in &player.day(0).left[..2] {
        player.answer(0, task, Grade::Missed);
        player.answer(0, task, Grade::Right);
    }
    assert_eq!(player.day(0).score(), Score { right: 0, total: 2 });
}

#[test]
fn a_card_returns_in_another_image_each_time() {
    let player = Player::with_cards(1);
    let image = |day| match player.practise(day, Grade::Missed).done[0].task {
        Task::Card { image, .. } => image,
        Task::Drill { .. } => panic!("a missed card comes first on the next day"),
    };
    let mut images: Vec<u8> = (0..8).map(image).collect();
    assert_eq!(images[0], 0);
    images.sort_unstable();
    assert_eq!(images, [0, 1, 2, 3, 4, 5, 6, 7]);
}

#[test]
fn a_card_that_is_always_right_is_asked_three_times_and_retires() {
    let player = Player::with_cards(1);
    player.practise(0, Grade::Right);
    assert_eq!(player.deck().next_due(date(0)), Some(date(3)));
    let is_asked =
        |&day: &u16| !player.due(day).is_empty() && player.practise(day, Grade::Right).is_over();
    assert_eq!((1..100).filter(is_asked).collect::<Vec<_>>(), [3, 14]);
    assert!(player.deck().cards().all(|card| card.is_learnt()));
    assert_eq!((player.deck().next_due(date(14)), player.day(15).len()), (None, 0));
}

#[test]
fn a_month_away_leaves_one_ordinary_day_with_misses_first_and_room_for_new_cards() {
    let player = Player::with_cards(21);
    player.practise(0, Grade::Right);
    player.practise(1, Grade::Right);
    player.answer(2, &player.day(2).left[0], Grade::Missed);
    player.review(30, &[mistake("heaps", "gravest"), mistake("heaps", "lesser")]);
    assert_eq!(player.due(32), ["6", "20", "19", "18", "17", "gravest", "lesser"]);
    assert_eq!(player.practise(32, Grade::Right).len(), 10);
    assert_eq!(player.deck().next_due(date(32)), Some(date(33)));
}

#[test]
fn every_missed_card_comes_back_the_next_day_before_any_new_one() {
    let player = Player::with_cards(12);
    let missed = player.due(0);
    player.practise(0, Grade::Missed);
    assert_eq!(player.due(1), missed);
}

#[test]
fn the_idea_of_a_days_last_card_gets_a_drill_too() {
    let player = Player::default();
    player.review(1, &[mistake("parity", "g")]);
    player.review(2, &["d", "e", "f"].map(|position| mistake("heaps", position)));
    player.review(3, &["a", "b", "c"].map(|position| mistake("heaps", position)));
    assert_eq!(player.queue(3), "a heaps b c d e f g parity parity");
}

#[test]
fn only_a_card_from_a_pause_is_timed() {
    let grade = |fault, time| Grade::of_solution(Some(fault), time);
    let grades =
        [grade(Fault::Slow, 4_000), grade(Fault::Slow, 20_000), grade(Fault::Wrong, 90_000)];
    assert_eq!(grades, [Grade::Right, Grade::Slow, Grade::Right]);
}

#[test]
fn a_card_that_cannot_be_set_up_is_put_off_and_not_scored() {
    let player = Player::with_cards(1);
    player.answer(0, &player.day(0).left[0], Grade::Skipped);
    assert_eq!(player.day(0).score().total, 0);
    assert_eq!(player.deck().next_due(date(0)), Some(date(30)));
}

#[test]
fn only_a_finished_practice_counts_towards_the_streak() {
    let player = Player::with_cards(9);
    player.practise(0, Grade::Missed);
    player.answer(1, &player.day(1).left[0], Grade::Right);
    player.day(1).finish(&player.store, noon(1));
    assert_eq!(player.streak(1), 1);
    player.practise(1, Grade::Right);
    player.practise(1, Grade::Right);
    assert_eq!((player.streak(1), entries::<DailyResult>(&player.store).len()), (2, 2));
}
