use super::*;
use crate::common::backup::{Backup, Merge};
use crate::common::stored::{Format, Stored};

const FORMATS: [Format; 4] = [
    Format::log::<Card>(),
    Format::log::<Answer>(),
    Format::log::<Reviewed>(),
    Format::log::<DailyResult>(),
];

/// Gives whether the file added anything.
fn import(player: &Player, from: &Player) -> bool {
    let backup = |player: &Player| Backup { storage: player.store.items(), database: Vec::new() };
    let file = Backup::read(&backup(from).write(), &FORMATS).unwrap();
    let merge = Merge::plan(&backup(player), &file, &FORMATS, noon(99));
    assert!(player.store.try_set_all(&merge.changes.storage));
    merge.adds_anything()
}

#[test]
fn two_devices_agree_after_an_import_each_way_and_a_second_adds_nothing() {
    let phone = Player::with_cards(4);
    phone.practise(0, Grade::Right);
    let desk = phone.clone();
    phone.review(10, &[mistake("heaps", "phone"), mistake("heaps", "both")]);
    desk.review(11, &[mistake("heaps", "desk"), mistake("heaps", "both")]);
    phone.practise(1, Grade::Right);
    desk.practise(2, Grade::Missed);

    assert!(import(&phone, &desk) && import(&desk, &phone));
    assert!(!import(&phone, &desk) && !import(&desk, &phone));
    for player in [&phone, &desk] {
        let mut due = player.due(3);
        due.sort();
        assert_eq!(due, ["0", "1", "2", "3", "both", "desk"]);
        assert_eq!((player.deck().cards().count(), player.streak(2)), (7, 3));
    }
}

#[test]
fn a_card_that_both_devices_asked_on_one_day_counts_once() {
    let (phone, desk) = (Player::with_cards(3), Player::with_cards(3));
    phone.answer(0, &phone.day(0).left[0], Grade::Missed);
    desk.day(0).left[..4].iter().for_each(|task| desk.answer(0, task, Grade::Right));
    import(&phone, &desk);
    assert_eq!(phone.day(0).score(), Score { right: 3, total: 4 });
    assert_eq!(phone.day(0).left, desk.day(0).left);
}

#[test]
fn the_answers_are_bounded_and_every_card_that_is_kept_has_its_last() {
    let answer = |number: u64| {
        let task = Task::Card { id: CardId(GameId::new(number)), image: 0 };
        Entry { at: number, data: schedule::answer(date(0), task, Grade::Right, None) }
    };
    let log: Vec<_> = [0, 0].into_iter().chain([1; 500]).map(answer).collect();
    let keep = Answer::keep(&log);
    assert_eq!(
        (&keep[..3], keep.iter().filter(|&&it| it).count()),
        (&[false, true, false][..], 101)
    );
    let log: Vec<_> = (0..1_000).map(answer).collect();
    assert_eq!(Answer::keep(&log), stored::latest(1_000, 400));
}

#[test]
fn the_logs_of_version_1_are_written_as_they_were() {
    let player = Player::default();
    let slow = Mistake { fault: Fault::Slow, ..mistake("heaps", "1 2 3") };
    player.review(7, &[slow]);
    player.day(0).left[..2].iter().for_each(|task| player.answer(0, task, Grade::Right));
    let text = [Reviewed::KEY, Card::KEY, Answer::KEY].map(|key| player.store.get(key).unwrap());
    assert_eq!(text.concat(), include_str!("version-1.jsonl"));
}

#[test]
fn the_logs_of_version_1_open() {
    let lines: Vec<&str> = include_str!("version-1.jsonl").lines().collect();
    let player = Player::default();
    for (key, lines) in
        [(Reviewed::KEY, &lines[..1]), (Card::KEY, &lines[1..2]), (Answer::KEY, &lines[2..])]
    {
        player.store.set(key, Some(&lines.join("\n")));
    }
    assert_eq!((player.day(0).score().right, player.due(2).len()), (2, 0));
    assert_eq!(player.due(3), ["1 2 3"]);
    assert_eq!(Habits::of(GAME, &entries(&player.store), &[]).series[0].fault, Fault::Slow);
}

#[test]
fn a_card_may_come_from_no_game_and_one_of_an_unknown_game_is_left_alone() {
    let line =
        |game| format!(r#"{{"version":1,"at":1,"data":{{"game":"{game}","position":"cat"}}}}"#);
    let player = Player::default();
    player.store.set(Card::KEY, Some(&[line(GAME), line("words")].join("\n")));
    assert_eq!(player.queue(0), "cat");
}
