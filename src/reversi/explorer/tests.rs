use std::rc::Rc;

use super::shelf::{Action, Shelf, Shelved};
use super::*;
use crate::common::job::{Job, JobContext};
use crate::common::stored::Entry;
use crate::common::{Params, Random, Reducer, Timeline};
use crate::reversi::coach::Mirror;
use crate::reversi::history::Finished;
use crate::reversi::rules::{Position, Preset, Seat, cell_name};
use crate::reversi::study::StudiedGame;
use crate::reversi::{Game, link, notation};

const VERSION_1: &str =
    "Parlour games 1\tclub.ggf\n\tAda\tBen\twhite:time\nWU[\t1\t1,2,,,,,,,3\t\n";

fn steps(job: DatabaseJob) -> Vec<Step> {
    let mut steps = Vec::new();
    job.run(&JobContext { asset: None, now: || 0.0 }, &mut |step| steps.push(step));
    steps
}

fn job_of(text: &str) -> DatabaseJob {
    DatabaseJob { name: "club.ggf".into(), files: vec![text.as_bytes().into()], names: Vec::new() }
}

fn import(text: &str) -> Imported {
    let Some(Step::Done(imported)) = steps(job_of(text)).pop() else { panic!("no answer") };
    imported
}

fn after(moves: &str) -> Position {
    link::read(&Params::default().with("moves", moves)).unwrap().position().clone()
}

/// Each move that was played, with its games and their results.
fn table(database: &Rc<Database>, moves: &str) -> Vec<(String, usize, [usize; 3])> {
    let lookup = Lookup::new(std::slice::from_ref(database), &after(moves));
    let played = lookup.moves.iter().filter(|(_, branch)| !branch.games.is_empty());
    played.map(|(cell, it)| (cell_name(*cell), it.games.len(), it.results)).collect()
}

#[test]
fn a_database_of_version_1_opens() {
    let database = Database::read(VERSION_1.into()).unwrap();
    let link = "black=Ada&moves=f5d6&result=white:time&view=replay&white=Ben";
    assert_eq!(database.link(0), Params::parse(link));
    assert_eq!(import("(;GM[2]PB[Ada]PW[Ben]RE[W+T];B[f5];W[d6])").database.text(), VERSION_1);
    for unreadable in
        [&VERSION_1[..VERSION_1.len() - 4], &VERSION_1.replace("games 1", "games 2"), ""]
    {
        assert_eq!(Database::read(unreadable.into()), None);
    }
}

#[test]
fn every_record_opens_from_a_database_as_it_does_by_itself() {
    let text = "(;GM[2]PB[Ada]BR[1800]RO[3]RE[W+T];B[f5](;W[d6])(;W[f6])) (;GM[2]SZ[6];B[e4]) \
                (;GM[2]PW[a&b=c];B[f5];W[f5]) (;GM[2]PW[a&b=c]DT[2026];B[d3])";
    let (Imported { database, faults, .. }, alone) = (import(text), notation::read(&[text]));
    assert_eq!((database.len(), faults), (3, alone.faults));
    for (index, record) in alone.records.iter().enumerate() {
        assert_eq!(database.link(index), StudiedGame::of_record(record));
        assert_eq!(database.number(index), record.number);
    }
}

#[test]
fn a_move_counts_the_games_of_every_image_and_order_with_their_results() {
    let games = "f5d6c3d3c4f4 64-0\ne6f4c3c4d3d6 0-64\nf5d6c4d3c3b3 32-32\nf5d6c3d3c4\nf5f6";
    let database = import(games).database;
    let row = |name: &str, games, results| (name.to_owned(), games, results);
    assert_eq!(table(&database, "f5d6c3d3c4"), [row("f4", 2, [1, 0, 1]), row("b3", 1, [0, 1, 0])]);
    assert_eq!(table(&database, "e6f4c3c4d3"), [row("d6", 2, [1, 0, 1]), row("c2", 1, [0, 1, 0])]);
    assert_eq!(
        Lookup::new(std::slice::from_ref(&database), &after("f5d6c3d3c4")).all.games.len(),
        4
    );
    assert_eq!(table(&database, ""), ["d3", "c4", "f5", "e6"].map(|it| row(it, 5, [1, 1, 1])));
}

#[test]
fn a_look_up_finds_what_playing_every_game_through_finds() {
    let mut random = Random::new(3);
    let play = |_| {
        let mut game = Timeline::new(Preset::Classic.position());
        while let Some(&cell) = random.pick(&game.position().legal_moves()) {
            game.play(cell).unwrap();
        }
        Game::new(game, vec![Seat::Human])
    };
    let games = Vec::from_iter((0..40).map(play));
    let entry = |game| Entry { at: 0, data: Finished::of(game).unwrap() };
    let own = [Rc::new(Database::of_history(&Vec::from_iter(games.iter().map(entry))))];
    let positions =
        Vec::from_iter(games.iter().map(|it| Vec::from_iter(it.timeline().positions())));
    assert!(positions.iter().flatten().any(|position| position.passed().count() > 0));
    for (number, position) in positions.iter().flat_map(|game| game.iter().enumerate()) {
        let images =
            Vec::from_iter(Mirror::all(position.board().size()).map(|it| it.position(position)));
        let is_image = |it: &Position| {
            images.iter().any(|image| (image.board(), image.turn()) == (it.board(), it.turn()))
        };
        let reaches = |&index: &usize| positions[index].get(number).is_some_and(is_image);
        let expected = Vec::from_iter((0..games.len()).filter(reaches).map(|index| (0, index)));
        assert_eq!(Lookup::new(&own, &images[number % 8]).all.games, expected);
    }
    assert_eq!(own[0].link(7), StudiedGame::of_game(&games[7]));
}

#[test]
fn a_search_finds_every_word_in_any_label_or_an_opening() {
    let text = "(;PB[Ada Ito]PW[Ben]DT[2026]B[e6]W[f4]B[c3]W[c4]B[d3];) \
                (;PB[Ben]PW[Zoë]RE[+2.000:t]B[f5]W[f6];)";
    let database = import(text).database;
    let found = |query| search(&database, query, str::to_uppercase);
    assert_eq!(["", " BEN ", "d3"].map(found), [[true, true]; 3]);
    let first = ["2026 ito", "f5 d6 c3", "tiger", "ben 虎", "Perpendicular opening"];
    assert_eq!(first.map(found), [[true, false]; 5]);
    assert_eq!(["ZOË", "f5f6"].map(found), [[false, true]; 2]);
    assert_eq!(["ada zoë", "time"].map(found), [[false, false]; 2]);
}

#[test]
fn a_long_import_reports_its_progress() {
    assert_eq!(steps(job_of(&"f5d6\n".repeat(4_500)))[..2], [2_000, 4_000].map(Step::Reading));
}

#[test]
fn names_that_follow_a_database_are_read_with_it_under_the_same_key() {
    let open = |shelf: &Shelf, names: &[&str]| {
        let files = names.iter().map(|&name| (name.to_owned(), name.as_bytes().into()));
        shelf.reduce(Action::Open(files.collect())).unwrap()
    };
    let first = open(&Shelf::default(), &["c.wtb", "a.wtb", "b.wtb"]);
    let jobs = [&first, &open(&first, &["WTH.JOU"])].map(|shelf| shelf.job().unwrap());
    assert_eq!((&*jobs[1].name, jobs[1].files.len(), jobs[1].names.len()), ("a.wtb … c.wtb", 3, 1));
    let [before, after] = jobs.map(|job| match steps(job).pop() {
        Some(Step::Done(imported)) => imported.key,
        _ => panic!("no answer"),
    });
    assert_eq!(before, after);
}

#[test]
fn a_shelf_follows_the_store_and_has_one_list_that_is_not_stored() {
    let shelved = |key: &str, is_stored| Shelved { key: key.into(), database: None, is_stored };
    let actions = [
        Action::Shelve(shelved("a", true)),
        Action::Shelve(shelved("b", true)),
        Action::Read(Some(shelved("c", false)), Vec::new()),
        Action::Read(Some(shelved("d", false)), Vec::new()),
        Action::Stored(vec!["b".into()]),
    ];
    let shelf = actions.into_iter().fold(Shelf::default(), |it, action| it.reduce(action).unwrap());
    assert_eq!(Vec::from_iter(shelf.databases.iter().map(|it| &*it.key)), ["b", "d"]);
    assert_eq!(shelf.chosen().map(|it| &*it.key), Some("d"));
}
