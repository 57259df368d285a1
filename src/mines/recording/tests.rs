use super::*;
use crate::common::backup::{Backup, Merge, Outcome};
use crate::common::store::Memory;
use crate::common::stored::{Content, Format, read_document, write_document};
use crate::common::{Cell, Params, Reducer};
use crate::mines::replay::{Event, Input, Point};
use crate::mines::{Action, Category, Click, Field, Intent, Score, Setup};

const FORMATS: &[Format] = &[Format::log::<Finished>(), Format::recordings::<Recording>()];

/// A link's game after these clicks, each at a row, a column and a time.
pub(in crate::mines) fn played(link: &str, clicks: &[(Intent, u8, u8, Millis)]) -> Game {
    let game = Game::new(&Setup::from_link(&Params::parse(link)).unwrap());
    clicks.iter().fold(game, |game, &(intent, row, column, now)| {
        game.reduce(Action::Click(Click::new(intent, Cell::new(row, column)), now)).unwrap()
    })
}

/// Places along the top edge, each at a time.
pub(in crate::mines) fn path(places: &[(Millis, i16)]) -> Track {
    let event = |&(time, x)| Event { time, at: Point { x, y: 0 }, input: Input::Move };
    places.iter().map(event).collect()
}

fn unfinished(places: &[(Millis, i16)]) -> Recording {
    Recording { path: path(places), finish: None }
}

fn finished(at: Millis) -> Recording {
    let game = played("size=2x1&mines=1", &[(Intent::Open, 0, 0, 0)]);
    Recording { path: path(&[(40, 9)]), finish: Finish::of(&game, at) }
}

/// A device with a win for each of these times, whose games are numbered from `first`.
fn device(first: u64, times: impl IntoIterator<Item = Millis>) -> Backup {
    let (store, mut database) = (Memory::default(), Vec::new());
    for (number, time) in (first..).zip(times) {
        let category = Category { field: Field::EXPERT, no_guess: false };
        let score = Score { time, bbbv: 150, clicks: 200 };
        let win = Finished { category, won: true, helped: false, score, cause: None };
        stored::record(&store, number, GameId::new(number), &win);
        database.push((Recording::key(GameId::new(number)), write_document(&finished(number))));
    }
    Backup { storage: store.items(), database }
}

#[test]
fn a_version_1_recording_still_opens() {
    let text = concat!(
        r#"{"version":1,"data":{"path":".oBSA","finish":{"at":7,"result":[[2,1,1],1,0,1,1],"#,
        r#""replay":{"layout":".*","track":"oAQQ","time":0,"questions":false,"player":null}}}}"#
    );
    assert_eq!(read_document(text), Ok(finished(7)));
    assert_eq!(write_document(&finished(7)), text);
}

#[test]
fn a_path_is_thinned_but_keeps_where_the_pointer_rested() {
    let mut trace = Trace::default();
    (0..=50).for_each(|time| trace.add(time, Point { x: time as i16, y: 0 }));
    [900, 901].into_iter().for_each(|time| trace.add(time, Point { x: 7, y: 0 }));
    assert_eq!(*trace.path(), path(&[(0, 0), (33, 33), (50, 50), (900, 7)]));
}

#[test]
fn joining_adds_only_what_is_new_and_keeps_the_first_finish() {
    let joined = unfinished(&[(1, 1), (2, 2)]).joined(unfinished(&[(2, 2), (3, 3)]));
    assert_eq!(joined, unfinished(&[(1, 1), (2, 2), (3, 3)]));
    assert_eq!(finished(1).joined(finished(2)), finished(1));
}

#[test]
fn the_latest_games_and_every_personal_best_keep_their_replays() {
    // A first win, a worse one, eleven ever better ones, and then many bad ones.
    let times = [500, 600].into_iter().chain((100..111).rev()).chain([900; 250]);
    let wanted = Recording::wanted(&Memory::new(&device(0, times).storage));
    let expected = [0].into_iter().chain(2..13).chain(63..263);
    assert_eq!(wanted, expected.map(GameId::new).collect());
}

#[test]
fn an_import_adds_replays_up_to_the_bound_and_says_what_it_pushes_out() {
    let (here, file) = (device(0, [900; 150]), device(150, [900; 100]));
    let file = Backup::read(&file.write(), FORMATS).unwrap();
    let counts = Merge::plan(&here, &file, FORMATS, 0).counts;
    let count = |outcome| counts[&(outcome, "mines".to_owned(), Content::Replays)];
    // The first ten are the best times.
    assert_eq!((count(Outcome::Added), count(Outcome::PushedOut)), (100, 40));
    assert!(!Merge::plan(&file, &file, FORMATS, 0).adds_anything());
}

#[test]
fn an_import_replaces_only_a_recording_that_is_behind() {
    let (short, long) = (unfinished(&[(1, 1)]), unfinished(&[(1, 1), (99, 2)]));
    assert!(long.replaces(&short) && finished(1).replaces(&long));
    assert!(!short.replaces(&long) && !finished(2).replaces(&finished(1)));
}
