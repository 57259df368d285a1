//! One short game, written out in each format: on `.*..*.` an open, a flag, a chord and two opens.

use proptest::prelude::*;

use super::{Fault, Format, mvf, write_evf};
use crate::common::{Cell, Grid, Millis, Random, Rules, Size, properties};
use crate::mines::notation::{Content, ReadError, read, write_mbf};
use crate::mines::replay::{Deed, Event, Input, Point, Replay};
use crate::mines::rules::{Field, FirstClick, Layout, Mark, Move, Position, Status, Tile};

const BOARD: &str = ".*..*.";
const TIME: Millis = 2_340;
/// A time, a column, and a code as EVF and RMV number them.
const EVENTS: [(u32, u8, u8); 13] = [
    (0, 2, 2),
    (0, 2, 3),
    (200, 1, 1),
    (400, 1, 4),
    (450, 1, 5),
    (700, 2, 4),
    (720, 2, 2),
    (800, 2, 3),
    (810, 2, 5),
    (1_500, 0, 2),
    (1_600, 0, 3),
    (2_300, 5, 2),
    (2_340, 5, 3),
];

fn pixel(column: u8, side: u16) -> [[u8; 2]; 2] {
    [u16::from(column) * side + side / 2, side / 2].map(u16::to_be_bytes)
}

fn u24(number: u32) -> Vec<u8> {
    number.to_be_bytes()[1..].to_vec()
}

/// Each event's time and column, and whether the left and the right button are down after it.
fn samples() -> impl Iterator<Item = (u32, u8, bool, bool)> {
    EVENTS.into_iter().scan((false, false), |(left, right), (time, column, code)| {
        *left = code == 2 || *left && code != 3;
        *right = code == 4 || *right && code != 5;
        Some((time, column, *left, *right))
    })
}

fn avf(summary: &str) -> Vec<u8> {
    let mut file = vec![52, 1, 2, 3, 4, 6, 5, 0, 0, 2, 1, 2, 1, 5, b'[', 7, 127, 50];
    file.extend(summary.bytes().chain([9, 3, 5, 3]));
    for (time, column, code) in EVENTS {
        let [[x_high, x_low], [y_high, y_low]] = pixel(column, 16);
        let (second, hundredths) = ((time / 1000 + 1) as u8, (time % 1000 / 10) as u8);
        file.extend([1 | 1 << (code - 1), x_high, second, x_low, hundredths, y_high, 0, y_low]);
    }
    file.extend(b"\x01\0\0\0\0\0\0\x00123\rcs=0123456789abcdef\rSkin: 1\rAnn\rMinesweeper Arbiter");
    file
}

fn early_evf(version: u8) -> Vec<u8> {
    let settings: &[u8] = if version == 3 { &[0] } else { &[] };
    let mut file =
        [&[version, 0x80], settings, &[1, 6, 0, 2, 24, 0, 0, 0, 4], &u24(2_340)].concat();
    file.extend(b"test\0Ann\0\0\x001\x002\0XX\0");
    file.extend(if version >= 2 { &b"id\0\x48"[..] } else { b"\x48" });
    for (index, (time, column, code)) in EVENTS.into_iter().enumerate() {
        // The chord is in the codes that leave the buttons' state to the reader.
        let code =
            [(6, 9), (7, 10), (8, 11)].iter().find(|it| it.0 == index).map_or(code, |it| it.1);
        file.extend([&[code][..], &u24(time + 80), pixel(column, 24).as_flattened()].concat());
    }
    file.push(255);
    file
}

fn evf() -> Vec<u8> {
    let mut file = b"\x04\x88\x80\x01\x06\0\x02\x10\0\0\0\x04\0\0\x09\x24XX".to_vec();
    file.extend([0; 16]);
    file.extend(b"test\0coder\0utf-8\0Ann\0\0\0\0\x02id\x48\0\x01path\0");
    let (mut before, mut x, mut y) = (0, 0, 8);
    for (time, column, code) in EVENTS {
        file.extend([&[255][..], &((time - before) as u16).to_be_bytes(), &[code, 0]].concat());
        let to = i16::from(column) * 16 + 8;
        file.extend([to - x, y].map(i16::to_be_bytes).as_flattened());
        (before, x, y) = (time, to, 0);
    }
    // A cell's new look, two metrics, the win, and a checksum.
    file.extend(b"\x65\0\0\x05\xC8\0\x27\x1012345678\xC9\0\x27\x10far\0\x52\0\0\0\x01!");
    file
}

fn rmv(version: u8) -> Vec<u8> {
    let (corner, side) = if version == 1 { ([12, 56], 16) } else { ([0, 0], 24) };
    let mut events = Vec::new();
    // The first press isn't written, and the flag was set before the game.
    for (time, column, code) in EVENTS.into_iter().skip(1).filter(|&(time, ..)| time / 100 != 4) {
        let place = [u16::from(column) * side + corner[0], corner[1]].map(u16::to_be_bytes);
        events.extend([&[code][..], &u24(time), &[0], place.as_flattened(), &[9, 0, 0]].concat());
        events.extend(if version == 1 { &[0, 1, 2, 3, 4][..] } else { &[28, 0, 0xF1] });
    }
    events.extend([16, 0, 9, 36]);
    let (player, board) = (b"\0\x01\x03Ann", [0, 0, 0, 0, 6, 1, 0, 2, 1, 0, 4, 0]);
    let (flags, properties) = ([0, 1, 1, 0], [0, 0, 0, 3, 4, 0, 24]);
    let sections: &[&[u8]] = match version {
        1 => &[b"\n#\n", b"test", player, &board, &flags, &properties[..4]],
        _ => &[b"test", player, &board, &flags, &properties, &[0, 0]],
    };
    let mut file = [b"*rmv\0", &[version][..], &[0; 6][..2 + 2 * usize::from(version)]].concat();
    file.extend(sections.iter().flat_map(|section| (section.len() as u16).to_be_bytes()));
    [&file, &(events.len() as u32).to_be_bytes()[..], &[0, 1], &sections.concat(), &events, b"!"]
        .concat()
}

fn mvf(year: u8) -> Vec<u8> {
    let mut file = [b"\x11Minesweeper Clone\t2004-200", &[year][..]].concat();
    file.resize(if year == b'5' { 97 } else { 84 }, 0);
    file.extend(b"\x06\x01\0\x02\x02\x01\x05\x01\x03Ann\x12\x34\0\0\x0D");
    for (time, column, left, right) in samples() {
        let (time, x) = (u64::from(time), u64::from(column) * 16);
        let (rest, length) = match year {
            b'5' => (x << 9 | (time % 1000 / 10) << 18 | (time / 1000) << 25, 5),
            _ => (32 | (x + 32) << 11 | time << 22, 6),
        };
        let bits = rest << 3 | u64::from(left) << 2 | u64::from(right);
        let order = mvf::bit_order(0x1234, length).into_iter().enumerate();
        let shuffled: u64 = order.map(|(bit, place)| (bits >> bit & 1) << place).sum();
        file.extend(&shuffled.to_le_bytes()[..length]);
    }
    file
}

/// It has only the three levels, so this game is one click on Beginner, then one on a mine.
fn old_mvf(ending: &[u8]) -> Vec<u8> {
    let layout = Layout::new(Grid::from_fn(Size::new(8, 8), |cell| {
        (1..=10).contains(&(8 * cell.row + cell.column))
    }));
    let samples = [
        [0, 0, 0, 1, 0, 8, 0, 8],
        [0, 0, 0, 0, 0, 8, 0, 8],
        [0, 2, 30, 1, 0, 24, 0, 8],
        [0, 2, 34, 0, 0, 24, 0, 8],
    ];
    [&write_mbf(&layout), &[0][..], samples.as_flattened(), &[0, 2, 34], ending].concat()
}

fn rawvf() -> String {
    let mut text =
        "Player: Ann\nWidth: 6\nTime: 2.34\nSquareSize: 20\nBoard:\n0*00*0\n0.000 start\n"
            .to_owned();
    for (time, column, code) in EVENTS {
        let name = ["mv", "lc", "lr", "rc", "rr"][usize::from(code - 1)];
        let place =
            if code == 2 { format!("{} 1", column + 1) } else { format!("({} 3)", 20 * column) };
        text += &format!("{:.3} {name} {place}\nnumber1 3 1\n", f64::from(time) / 1e3);
    }
    text + "2.340 won\n"
}

fn binary_files() -> Vec<(Format, Vec<u8>)> {
    let mut files = vec![(Format::Avf, avf("[3|W6H1M2|then|now|B4T3.34]")), (Format::Evf, evf())];
    files.extend((0..=3).map(|version| (Format::Evf, early_evf(version))));
    files.extend([1, 2].map(|version| (Format::Rmv, rmv(version))));
    files.extend(b"567".map(|year| (Format::Mvf, mvf(year))));
    files
}

fn replay(file: &[u8]) -> Replay {
    match read(file) {
        Ok(Content::Replay(replay)) => replay,
        other => panic!("{other:?} from {}", file.escape_ascii()),
    }
}

#[test]
fn one_game_reads_the_same_in_every_format() {
    for (format, file) in binary_files().into_iter().chain([(Format::Rawvf, rawvf().into())]) {
        let replay = replay(&file);
        let playback = replay.play();
        let opens = playback.clicks.iter().filter(|click| !matches!(click.deed, Deed::Mark(_)));
        let opens: Vec<_> = opens.map(|click| (click.time, click.deed)).collect();
        let expected =
            [(0, Deed::Open), (800, Deed::Chord), (1_600, Deed::Open), (TIME, Deed::Open)];
        assert_eq!(opens, expected, "{format:?}");
        assert_eq!((playback.status(), playback.clicks.len()), (Status::Won, 5), "{format:?}");
        let facts = (replay.layout.to_string(), replay.time, replay.player.as_deref());
        assert_eq!(facts, (BOARD.to_owned(), TIME, Some("Ann")), "{format:?}");
    }
}

#[test]
fn an_old_mvf_is_no_mbf() {
    let name = format!("{:100}", "Ann");
    for (ending, player) in [
        (format!("{name}\0{}\0", "#".repeat(20)), Some("Ann")),
        (format!("{name}0123456789"), Some("Ann")),
        ("0123456789".to_owned(), None),
    ] {
        let file = old_mvf(ending.as_bytes());
        let replay = replay(&file);
        assert_eq!((replay.time, replay.player.as_deref()), (TIME, player));
        assert_eq!(replay.play().status(), Status::Lost);
        assert_eq!(read(&file[..45]), Err(ReadError::Replay(Format::Mvf, Fault::CutShort)));
    }
}

#[test]
fn the_shuffle_of_mvf_is_fixed_by_its_key() {
    assert_eq!(mvf::bit_order(0x1234, 6)[..12], [28, 42, 2, 13, 24, 32, 1, 10, 15, 16, 20, 36]);
}

#[test]
fn arbiters_own_time_stands_unless_the_clicks_take_longer() {
    assert_eq!(replay(&avf("[3|B4T9,50]")).time, 8_500);
    assert_eq!(replay(&avf("[3|B4T3.01]")).time, TIME);
}

#[test]
fn a_file_that_is_cut_short_says_so() {
    for (format, file) in binary_files() {
        // An AVF has all that matters once its last lines begin.
        let end = file.windows(3).position(|it| it == b"cs=").unwrap_or(file.len());
        for length in 6..end {
            let cause = ReadError::Replay(format, Fault::CutShort);
            assert_eq!(read(&file[..length]), Err(cause), "{}", file[..length].escape_ascii());
        }
    }
    let text = rawvf();
    for end in ["0.450", "(100 3"] {
        let cut = &text[..text.find(end).unwrap() + end.len()];
        assert_eq!(read(cut.as_bytes()), Err(ReadError::Replay(Format::Rawvf, Fault::CutShort)));
    }
}

#[test]
fn a_damaged_file_is_refused_with_its_cause() {
    let with = |mut file: Vec<u8>, place: usize, byte| {
        file[place] = byte;
        file
    };
    let early = early_evf(1);
    let (mines, last_event) = (early.len() - 2 - 8 * EVENTS.len(), early.len() - 9);
    for (file, format, fault) in [
        (with(evf(), 0, 5), Format::Evf, Fault::Version),
        (with(early.clone(), mines, 0xC8), Format::Evf, Fault::Mines),
        (with(early.clone(), mines + 9, 77), Format::Evf, Fault::Event(2)),
        (with(early, last_event, 1), Format::Evf, Fault::Outcome),
        (with(rmv(2), 5, 3), Format::Rmv, Fault::Version),
        (with(mvf(b'7'), 27, b'9'), Format::Mvf, Fault::Version),
        (with(mvf(b'7'), 88, 9), Format::Mvf, Fault::Mines),
        (rawvf().replace("0.200 mv", "9.200 mv").into(), Format::Rawvf, Fault::Event(4)),
        (avf("no summary"), Format::Avf, Fault::Header),
        (rawvf().replace("0.200 mv", "0.200 zz").into(), Format::Rawvf, Fault::Event(3)),
    ] {
        assert_eq!(read(&file), Err(ReadError::Replay(format, fault)));
    }
}

/// A game of Parlour's, with question marks and wasted clicks, that keeps clear of mines for a while.
fn recording(seed: u64) -> Replay {
    let (mut random, size) = (Random::new(seed), Size::new(6, 5));
    let field = Field::new(size, 4).unwrap();
    let layout = Layout::random(field, Cell::new(0, 0), FirstClick::Safe, &mut random).into();
    let mut position = Position::new(field);
    position.play(&Move::Lay(std::rc::Rc::clone(&layout))).unwrap();
    let marks = [None, Some(Mark::Flag), Some(Mark::Question)].map(Deed::Mark);
    let deeds = [[Deed::Open, Deed::Chord, Deed::Chord], marks].concat();
    let (mut time, mut events) = (0, Vec::new());
    while position.status() == Status::Playing {
        let (cell, deed) = (size.cell(random.below(size.area())), deeds[random.below(deeds.len())]);
        if deed != Deed::Open || !layout.is_mine(cell) || random.below(100) == 0 {
            let wait = [1, 300, 70_000][random.below(3)];
            time += if position.opened() > 0 { wait } else { 0 };
            events.push(Event { time, at: Point::centre(cell), input: Input::Click(deed) });
            events.push(Event { time, at: Point { x: -40, y: 3 }, input: Input::Move });
            position.play(&deed.on(cell)).ok();
        }
    }
    Replay::new(layout, events.into_iter().collect())
}

fn damaged_files() -> impl Strategy<Value = Vec<u8>> {
    let files = binary_files().into_iter().map(|(_, file)| file);
    properties::damaged(files.chain([old_mvf(b"0123456789"), rawvf().into()]).collect())
}

proptest! {
    #![proptest_config(properties::config())]

    #[test]
    fn an_exported_game_opens_the_same_cells_in_the_same_time(seed: u64) {
        let ours = recording(seed);
        let theirs = replay(&write_evf(&ours));
        let status = ours.play().status();
        prop_assert_eq!((&theirs.layout, theirs.time), (&ours.layout, ours.time));
        prop_assert_eq!(theirs.play().status(), status);
        let open = |replay: &Replay| {
            let playback = replay.play();
            let mut timeline = playback.timeline;
            // A chord that loses opens safe cells too, and a click in its place doesn't.
            timeline.seek(timeline.cursor() - usize::from(status == Status::Lost));
            timeline.position().tiles().map(|tile| matches!(tile, Tile::Open(_)))
        };
        prop_assert_eq!(open(&theirs), open(&ours));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, ..properties::config() })]

    #[test]
    fn a_damaged_replay_is_refused_or_can_be_played_and_exported(file in damaged_files()) {
        if let Ok(Content::Replay(read)) = read(&file) {
            prop_assert!(read.board().is_some() && read.play().first_open().is_some());
            prop_assert_eq!(replay(&write_evf(&read)).play().status(), read.play().status());
        }
    }
}
