use serde::{Deserialize, Serialize};

use super::*;
use crate::common::DailyResult;
use crate::common::saves::GAMES_KEPT;
use crate::common::saves::tests::{Device, Heap, Limited, Turns, old_saves, size};
use crate::common::store::{Memory, Store};
use crate::common::stored::{Content, Stored};

#[derive(Serialize, Deserialize)]
struct Options(u8);

impl Stored for Options {
    const KEY: &'static str = "heap.options";
}

#[derive(Serialize, Deserialize)]
struct Deck(String);

impl Stored for Deck {
    const KEY: &'static str = "heap.deck";
}

const FORMATS: &[Format] = &[
    Format::games::<Heap>(),
    Format::log::<Turns>(),
    Format::log::<DailyResult>(),
    Format::document::<Options>(),
    Format::decks::<Deck>(),
];

const FILE_1: &str = r#"{"app":"parlour","version":1,"storage":[["heap.options","{\"version\":1,\"data\":7}"]],"shelf":[["heap.deck.5","{\"version\":1,\"data\":\"cat\"}"]]}"#;

fn items(items: &[(&str, &str)]) -> Vec<Item> {
    items.iter().map(|&(key, value)| (key.into(), value.into())).collect()
}

fn export(device: &Device) -> Backup {
    let backup = Backup { storage: device.store.items(), database: Vec::new() };
    Backup::read(&backup.write(), FORMATS).unwrap()
}

/// Imports a file, checks that doing so again would add nothing, and gives the preview.
fn import(device: &Device, file: &Backup) -> Vec<(Outcome, Content, usize)> {
    let plan = || Merge::plan(&export(device), file, FORMATS, device.now.get());
    let merge = plan();
    assert!(device.store.try_set_all(&merge.changes.storage));
    assert!(!plan().adds_anything());
    merge
        .counts
        .into_iter()
        .map(|((outcome, _, content), count)| (outcome, content, count))
        .collect()
}

fn sorted(mut games: Vec<Vec<u8>>) -> Vec<Vec<u8>> {
    games.sort();
    games
}

#[test]
fn a_file_of_version_1_or_2_opens() {
    let backup = Backup::read(FILE_1, FORMATS).unwrap();
    assert_eq!(backup.storage, items(&[("heap.options", r#"{"version":1,"data":7}"#)]));
    assert_eq!(backup.database, items(&[("heap.deck.5", r#"{"version":1,"data":"cat"}"#)]));
    assert_eq!(backup.write(), FILE_1.replacen(r#""version":1"#, r#""version":2"#, 1));
    assert_eq!(Backup::read(&backup.write(), FORMATS), Ok(backup));
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let refusal = |text: &str| Backup::read(text, FORMATS).unwrap_err();
    assert_eq!(refusal(&FILE_1[..60]), Refusal::Damaged(Damage::CutShort));
    assert_eq!(refusal("f5d6"), Refusal::Damaged(Damage::NotJson));
    assert_eq!(refusal(r#"{"version":1}"#), Refusal::NotABackup);
    assert_eq!(refusal("[1,2]"), Refusal::NotABackup);
    assert_eq!(refusal(r#"{"app":"parlour","version":3}"#), Refusal::Damaged(Damage::Newer(3)));
    let newer = FILE_1.replace(r#"\"version\":1"#, r#"\"version\":3"#);
    assert_eq!(refusal(&newer), Refusal::Item("heap.options".into(), Damage::Newer(3)));
    let cut_deck = FILE_1.replace(r#"cat\"}"#, "ca");
    assert_eq!(refusal(&cut_deck), Refusal::Item("heap.deck.5".into(), Damage::CutShort));
}

#[test]
fn both_devices_games_can_be_reached_after_an_import() {
    let (here, there) = (Device::new(1), Device::new(2));
    here.tab("").take(&[1]);
    there.tab("").take(&[2]);
    there.tab("a=1").take(&[9]);
    let added = [Content::UnfinishedGames, Content::FinishedGames, Content::Results];
    assert_eq!(import(&here, &export(&there)), added.map(|content| (Outcome::Added, content, 1)));
    assert_eq!(sorted(here.games()), [[1], [2], [9]]);
}

#[test]
fn a_later_revision_replaces_an_earlier_and_never_the_reverse() {
    let (here, there) = (Device::new(1), Device::new(2));
    here.tab("").take(&[1]);
    let early = export(&here);
    import(&there, &early);
    there.tab("").take(&[2]);
    import(&here, &export(&there));
    assert_eq!((import(&here, &early), here.games()), (vec![], vec![vec![1, 2]]));
}

#[test]
fn a_game_that_went_two_ways_is_kept_twice_and_counted_once() {
    let (here, there) = (Device::new(1), Device::new(2));
    here.tab("").take(&[1]);
    import(&there, &export(&here));
    here.tab("").take(&[2]);
    there.tab("").take(&[3]);
    import(&here, &export(&there));
    import(&there, &export(&here));
    for device in [&here, &there] {
        assert_eq!(sorted(device.games()), [[1, 2], [1, 3]]);
    }
    for save in here.saves().all() {
        here.tab_on(save.id).take(&[6]);
    }
    there.tab("").take(&[3, 3]);
    import(&here, &export(&there));
    assert_eq!(here.log::<Turns>(), [Turns(3)]);
}

#[test]
fn an_import_deletes_nothing_and_brings_a_deleted_game_back() {
    let (here, there) = (Device::new(1), Device::new(2));
    let mut tab = here.tab("");
    tab.take(&[1]);
    import(&there, &export(&here));
    there.saves().delete(tab.id(), there.now.get());
    assert_eq!((import(&here, &export(&there)), here.games().len()), (vec![], 1));
    import(&there, &export(&here));
    assert_eq!(there.games(), [[1]]);
}

#[test]
fn a_daily_that_both_finished_keeps_this_devices_result() {
    let line = |at, score| {
        format!(
            r#"{{"version":1,"at":{at},"data":{{"game":"heap","date":"2027-01-01","won":true,"score":{score}}}}}"#
        ) + "\n"
    };
    let here = Device { store: Memory::new(&items(&[("daily", &line(9, 20))])), ..Device::new(1) };
    let file = Backup { storage: items(&[("daily", &line(5, 30))]), database: Vec::new() };
    assert_eq!(import(&here, &file), [(Outcome::Kept, Content::Dailies, 1)]);
    assert_eq!(here.store.get("daily"), Some(line(9, 20)));
}

#[test]
fn what_passes_a_bound_is_named() {
    let (here, there) = (Device::new(1), Device::new(2));
    let log = |times: std::ops::Range<u64>| -> String {
        times.map(|at| stored::write_entry(at, &Turns(1)) + "\n").collect()
    };
    here.store.set(Turns::KEY, Some(&log(10..40)));
    there.store.set(Turns::KEY, Some(&(log(0..5) + &log(50..140))));
    there.now.set(5_000);
    for number in 0..30 {
        here.tab(&format!("a={number}")).take(&[1]);
        there.tab(&format!("a={number}")).take(&[2]);
    }
    here.now.set(9_000);
    let preview = [
        (Outcome::Added, Content::UnfinishedGames, 30),
        (Outcome::Added, Content::Results, 90),
        (Outcome::PushedOut, Content::UnfinishedGames, 10),
        (Outcome::PushedOut, Content::Results, 20),
        (Outcome::LeftOut, Content::Results, 5),
    ];
    assert_eq!(import(&here, &export(&there)), preview);
    assert_eq!((here.games().len(), here.log::<Turns>().len()), (GAMES_KEPT, 100));
}

#[test]
fn an_old_export_and_the_device_that_it_came_from_agree_on_each_game() {
    let here = Device { store: old_saves(), ..Device::new(1) };
    let file = export(&here);
    here.saves().migrate();
    here.tab("").take(&[1]);
    assert_eq!((import(&here, &file), here.games().len()), (vec![], 3));
}

#[test]
fn two_old_decks_under_one_key_are_both_kept() {
    let file = Backup::read(FILE_1, FORMATS).unwrap();
    let here = Backup::read(&FILE_1.replace("cat", "dog"), FORMATS).unwrap();
    let [change] = &Merge::plan(&here, &file, FORMATS, 0).changes.database[..] else { panic!() };
    assert!(
        change.key.starts_with("heap.deck.5~") && change.after.as_ref().unwrap().contains("cat")
    );
    assert!(!Merge::plan(&file, &file, FORMATS, 0).adds_anything());
}

#[test]
fn an_import_that_does_not_fit_changes_nothing() {
    let (here, there) = (Device::new(1), Device::new(2));
    here.tab("").take(&[9]);
    for number in 0..5 {
        there.tab(&format!("a={number}")).take(&[9]);
    }
    let changes = Merge::plan(&export(&here), &export(&there), FORMATS, 0).changes.storage;
    let room = size(&here.store) + size(&there.store) / 2;
    let store = Limited { memory: here.store.clone(), writes: usize::MAX.into(), room };
    assert!(!store.try_set_all(&changes));
    assert_eq!(store.memory, here.store);
}

#[test]
fn damage_on_one_device_does_not_spoil_its_export() {
    let line = stored::write_entry(1, &Turns(1)) + "\n";
    let mut backup = Backup {
        storage: items(&[
            ("heap.game", "{cut"),
            ("heap.history", &(line.clone() + "oops\n")),
            (DEVICE_KEY, "7"),
        ]),
        database: items(&[("heap.deck.1", "{")]),
    };
    assert_eq!(backup.set_damage_aside(FORMATS), 3);
    let read = Backup::read(&backup.write(), FORMATS).unwrap();
    let values = read.storage.iter().chain(&read.database).map(|(_, value)| value.as_str());
    assert_eq!(values.collect::<Vec<_>>(), [&line, "{cut", "oops", "{"]);
}

#[test]
fn only_what_a_player_can_spare_is_freed() {
    let device = Device::new(1);
    device.tab("").take(&[1]);
    device.tab("a=1").take(&[9]);
    let mut playing = device.saves().last_unfinished().unwrap();
    playing.document.game.attachments = vec!["heap.attachment.1".into()];
    device.store.set(&playing.key, Some(&playing.document.text()));
    let database = items(&[("heap.attachment.1", "a"), ("heap.attachment.2", "b")]);

    let usage = Usage::of(&Backup { database, ..export(&device) }, FORMATS);
    assert_eq!(usage[&Content::Attachments].size(), 2 * "heap.attachment.1a".len());
    let removals: Vec<&Changes> = usage.values().map(|usage| &usage.removal).collect();
    let freed = removals.iter().flat_map(|removal| &removal.database).map(|change| &change.key);
    assert_eq!(freed.collect::<Vec<_>>(), ["heap.attachment.2"]);
    assert!(removals.iter().all(|removal| device.store.try_set_all(&removal.storage)));
    assert_eq!((device.games(), device.log()), (vec![vec![1]], vec![Turns(1)]));
}

#[test]
fn a_write_that_had_to_wait_loses_nothing_that_came_meanwhile() {
    let change = |before: &str, after: &str| Change {
        key: String::new(),
        before: Some(before.into()),
        after: Some(after.into()),
    };
    let merged = |change: Change, stored: &str| change.merged_with(Some(stored.into())).unwrap();
    assert_eq!(merged(change("a\n", "a\nb\n"), "a\nc\n"), "a\nb\nc\n");
    let save = |changes| format!(r#"{{"version":1,"revision":[[1,{changes}]],"data":0}}"#);
    assert_eq!(merged(change(&save(1), &save(3)), &save(2)), save(3));
    assert_eq!(merged(change(&save(1), &save(3)), &save(4)), save(4));
}
