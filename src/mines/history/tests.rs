use super::*;
use crate::common::Random;
use crate::common::stored::{read_entry, write_entry};

const EXPERT: Category = Category { field: Field::EXPERT, no_guess: false };

fn entry(category: Category, won: bool, helped: bool, time: Millis) -> Entry<Finished> {
    let score = Score { time, bbbv: 150, clicks: 200 };
    Entry { at: 0, data: Finished { category, won, helped, score, cause: None } }
}

#[test]
fn a_version_1_entry_still_reads() {
    let line = r#"{"version":1,"at":1798156800000,"data":[[30,16,99],5,61250,150,200]}"#;
    let game = entry(Category { no_guess: true, ..EXPERT }, true, false, 61_250).data;
    assert_eq!(read_entry(line), Ok(Entry { at: 1_798_156_800_000, data: game }));
    assert_eq!(write_entry(1_798_156_800_000, &game), line);
}

#[test]
fn speed_and_efficiency_are_bbbv_by_the_second_and_by_the_click() {
    let score = Score { time: 61_250, bbbv: 150, clicks: 140 };
    assert_eq!((score.speed(), score.efficiency()), (Some(245), Some(107)));
    assert_eq!(Score { time: 0, ..score }.speed(), None);
}

#[test]
fn a_win_with_help_counts_but_sets_no_record() {
    let entries = [
        entry(EXPERT, true, false, 100_000),
        entry(EXPERT, true, true, 1_000),
        entry(Category { no_guess: true, ..EXPERT }, false, false, 1_000),
        entry(EXPERT, true, false, 75_000),
        entry(EXPERT, false, true, 500),
        entry(EXPERT, true, false, 90_000),
    ];
    let summary = Summary::of(&entries, EXPERT);
    assert_eq!((summary.games, summary.win_rate()), (5, Some(80)));
    assert_eq!((summary.streak, summary.best_streak), (1, 2));
    assert_eq!((summary.best_time, summary.best_speed), (Some(75_000), Some(200)));
}

#[test]
fn a_new_best_is_a_counted_win_that_beats_all_before_it() {
    let entries = [
        entry(EXPERT, false, false, 1_000),
        entry(EXPERT, true, false, 90_000),
        entry(EXPERT, true, false, 90_000),
        entry(EXPERT, true, true, 2_000),
        entry(EXPERT, true, false, 80_000),
    ];
    let is_best = [0, 1, 2, 3, 4].map(|place| is_new_best(&entries, place, entries[place].data));
    assert_eq!(is_best, [false, true, false, false, true]);
    // The game was counted as a loss, and a copy of it was then won.
    assert!(!is_new_best(&entries, 0, entries[4].data));
}

#[test]
fn trimming_bounds_the_history_and_changes_no_record() {
    let mut random = Random::new(1);
    let kinds = [EXPERT, Category { field: Field::BEGINNER, no_guess: true }];
    // The oldest games are the best, so the records are among those that would be dropped.
    let entries: Vec<_> = (0..3 * LIMIT)
        .map(|index| {
            let won = random.below(10) < if index < LIMIT { 7 } else { 3 };
            let time = (1_000 + index + random.below(5_000)) as Millis;
            entry(kinds[random.below(2)], won, random.below(5) == 0, time)
        })
        .collect();
    let keep = Finished::keep(&entries);
    let kept: Vec<_> = entries
        .iter()
        .zip(keep)
        .filter(|(_, keep)| *keep)
        .map(|(entry, _)| entry.clone())
        .collect();
    assert!((LIMIT + 1..LIMIT + 400).contains(&kept.len()), "{}", kept.len());
    for category in kinds {
        let records = |entries| Summary { games: 0, wins: 0, ..Summary::of(entries, category) };
        let times = |entries: &[Entry<Finished>]| -> Vec<_> {
            best_times(entries, category).into_iter().map(|place| entries[place].data).collect()
        };
        assert_eq!(times(&kept), times(&entries));
        assert_eq!(records(&kept), records(&entries));
    }
}

#[test]
fn a_loss_is_stored_and_counted_with_its_cause() {
    let causes =
        [Some(Cause::Error), Some(Cause::Error), Some(Cause::BadLuck), Some(Cause::Unclear), None];
    let entries = causes.map(|cause| Entry {
        at: 0,
        data: Finished { cause, ..entry(EXPERT, false, false, 9).data },
    });
    for (entry, flags) in entries.iter().zip([8, 8, 16, 24, 0]) {
        let line = format!(r#"{{"version":1,"at":0,"data":[[30,16,99],{flags},9,150,200]}}"#);
        assert_eq!(write_entry(0, &entry.data), line);
        assert_eq!(read_entry(&line).as_ref(), Ok(entry));
    }
    let summary = Summary::of(&entries, EXPERT);
    assert_eq!((summary.errors, summary.bad_luck, summary.unjudged()), (2, 1, 2));
}

#[test]
fn best_times_and_averages_are_of_unaided_wins() {
    let mut entries: Vec<_> =
        [90, 30, 50, 30, 60, 80].map(|time| entry(EXPERT, true, false, time)).into();
    entries.extend([entry(EXPERT, true, true, 1), entry(EXPERT, false, false, 2)]);
    entries.push(entry(Category { no_guess: true, ..EXPERT }, true, false, 3));
    assert_eq!(best_times(&entries, EXPERT), [1, 3, 2, 4, 5, 0]);
    assert_eq!([5, 12].map(|count| average(&entries, EXPERT, count)), [Some(50), None]);
}
