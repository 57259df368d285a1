use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::common::{GridError, Random, Size, properties};
use crate::mines::coach::Impossible;
use crate::mines::rules::{Field, FieldError, FirstClick};

const BOARD: &str = "*.../..../.*.*";
const MBF: [u8; 10] = [4, 3, 0, 3, 0, 0, 1, 2, 3, 2];
const RAWVF: &str = "RawVF_Version: Rev6\nPlayer: A 9x9:1\nWidth: 4\nHeight: 3\nMines: 3\nBoard:\n\
                     *000\n0000\n0*0*\nEvents:\n0.00 start\n0.00 lc 4 1 (56 8)\n";
const SAVE: &str = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\n\
                    GAME    :5:Mines\nPARAMS  :6:9x9n10\nCPARAMS :5:4x3n3\nDESC    :8:3,0,u805\n\
                    PRIVDESC:4:u805\nNSTATES :1:2\nSTATEPOS:1:2\nMOVE    :4:O3,0\n";

fn board(bytes: impl AsRef<[u8]>) -> (String, Option<Cell>) {
    match read(bytes.as_ref()) {
        Ok(Content::Board(layout, start)) => (layout.write('/'), start),
        other => panic!("{:?}: {other:?}", String::from_utf8_lossy(bytes.as_ref())),
    }
}

#[test]
fn one_board_reads_the_same_in_every_format() {
    for text in [
        "*...\n....\n.*.*\n",
        BOARD,
        "\u{FEFF}My board\r\n\r\n  *...  \r\n....\r\n.*.*\r\n\r\nGood luck!",
        "4x3\n*...\n....\n.*.*",
        "4x3x3\n*...\n....\n.*.*",
        "x o o o\no o o o\no X o X",
        "*100\n2221\n1*2*",
        "1,0,0,0\n0,0,0,0\n0,1,0,1",
        "1000\n0000\n0101",
        "＊．．．\n．．．．\n．＊．＊",
        r#"{"rows": ["*...", "....", ".*.*"]}"#,
        "04 03 00 03 00 00 01 02 03 02",
        "A board:\n04 03 00 03\n00 00 01 02 03 02\n",
        "0x04, 0x03, 0x00, 0x03, 0x00, 0x00, 0x01, 0x02, 0x03, 0x02",
        "04030003000001020302",
        "4x3:u805",
        "4x3n3aX3Y0:3,0,805",
        "Try 4x3:805 if you dare",
        SAVE,
        &SAVE.replace('\n', "\r\n"),
        "https://example.org/calculator/?b=43&m=g18",
        "See <https://example.org/#/game/board-editor?m=G18&amp;b=0403>.",
        "Mine\n{\n  \"rows\": [\n    \"*...\",\n    \"....\",\n    \".*.*\"\n  ]\n}\n",
        "+-+-+-+-+\n|*|.|.|.|\n+-+-+-+-+\n|.|.|.|.|\n+-+-+-+-+\n|.|*|.|*|\n+-+-+-+-+",
        "| * | . | . | . |\n|---|---|---|---|\n| . | . | . | . |\n| . | * | . | * |",
        "No. 1\n--------\n*---\n----\n-*-*\n--------",
        RAWVF,
        &RAWVF.replace("Events:\n", ""),
        &RAWVF.to_uppercase().replace('\n', "\r\n"),
    ] {
        assert_eq!(board(text).0, BOARD, "{text}");
    }
    assert_eq!(board(MBF).0, BOARD);
}

#[test]
fn a_masked_game_id_is_the_same_board_as_its_plain_one() {
    let plain = board("9x9:5,7,u804202500200408000008");
    assert!(plain.0.starts_with("*......../*....*.../"));
    assert_eq!(plain.1, Some(Cell::new(7, 5)));
    for id in [
        "9x9:5,7,m31ab22bc48fd05cade778",
        "9x9n10:5,7,M31AB22BC48FD05CADE778\n",
        "Game ID: 9x9:5,7,m31ab22bc48f\nd05cade778",
        "9:5,7,m31ab22bc48fd05cade778",
        "9n10a:5,7,804202500200408000008",
        "mines.html#9x9%3A5%2C7%2Cm31ab22bc48fd05cade778",
    ] {
        assert_eq!(board(id), plain, "{id}");
    }
}

#[test]
fn a_save_file_starts_at_its_first_click() {
    for save in [SAVE, &SAVE.replace("8:3,0,u805", "4:u805")] {
        assert_eq!(board(save).1, Some(Cell::new(0, 3)), "{save}");
    }
}

#[test]
fn a_pttacg_link_names_the_three_levels_by_number() {
    for (level, field) in [(1, Field::BEGINNER), (2, Field::INTERMEDIATE), (3, Field::EXPERT)] {
        let zeros = "0".repeat(field.size().area().div_ceil(5) - 1);
        let layout = Layout::parse(&board(format!("?b={level}&m=h\n{zeros}")).0).unwrap();
        assert_eq!(layout.size(), field.size());
        assert!(layout.write('/').starts_with("*...*..") && layout.mine_count() == 2);
    }
}

#[test]
fn rules_and_titles_change_nothing() {
    let frames = [
        "---",
        "----",
        "-----",
        "----------",
        "____",
        "====",
        "- - - -",
        "********",
        "────",
        "No. 1",
        "No.1",
        "#1",
        "Box 1",
        "Board:",
        "Level 10",
        "12/03/2024",
        "12-03-24 10:30",
        "9x9: 10 mines",
        "** Board 2 **",
    ];
    let files = [
        "*...\n....\n.*.*",
        "....\n.*..\n....",
        "*........\n.........\n....*....",
        "*100\n2221\n1*2*",
        "x o o o\no o o o\no x o x",
        "4x3\n*...\n....\n.*.*",
        "4x3x3\n*...\n....\n.*.*",
        "3x3x2\nHHH\n121\n000",
    ];
    for (file, frame) in files.iter().flat_map(|file| frames.map(|frame| (file, frame))) {
        for text in [
            format!("{frame}\n{file}"),
            format!("{frame}\n{file}\n{frame}"),
            format!("{file}\n{frame}"),
        ] {
            assert_eq!(read(text.as_bytes()), Ok(read(file.as_bytes()).unwrap()), "{text}");
        }
    }
    for title in ["1", "1.", "2024", "xoxo", "No. 1\n----"] {
        assert_eq!(board(format!("{title}\n*...\n....\n.*.*\n{title}")).0, BOARD, "{title}");
    }
    assert_eq!(board("No. 1\n-----\n1000\n0000\n0101\n-----").0, BOARD);
}

#[test]
fn a_mine_file_is_a_position() {
    let sight = Sight::parse(["F..", "121", "000"], 2).unwrap();
    for text in ["3x3x2\nFHH\n121\n000\n", "3X3X2\r\nfh?\r\n121\r\n000\r\n\r\nMade by some program"]
    {
        assert_eq!(import(text.as_bytes()), Ok(Imported::Position(sight.clone())), "{text}");
    }
    let impossible = Impossible::TooFewMines { mines: 1, least: 2 };
    assert_eq!(import(b"3x3x1\nHHH\n121\n000"), Err(ReadError::Impossible(impossible)));
}

#[test]
fn an_imported_board_says_where_it_needs_no_guess() {
    let way_in = |text: &str| match import(text.as_bytes()) {
        Ok(Imported::Board { start, no_guess, .. }) => (start, no_guess),
        other => panic!("{other:?}"),
    };
    assert_eq!(way_in("9x9:5,7,m31ab22bc48fd05cade778"), (Some(Cell::new(7, 5)), true));
    assert_eq!(way_in("*.*/.../..."), (Some(Cell::new(2, 0)), true));
    assert_eq!(way_in("*./.."), (None, false));
    assert_eq!(way_in("2x3:0,2,u80"), (Some(Cell::new(2, 0)), false));
}

#[test]
fn mbf_is_written_in_reading_order() {
    assert_eq!(write_mbf(&Layout::parse(BOARD).unwrap()), MBF);
}

#[test]
fn a_bad_board_is_refused_with_its_cause() {
    use Measure::{Columns, Mines, Rows};
    let mismatch = |what, found, expected| ReadError::Mismatch { what, found, expected };
    let symbol = |row, symbol| ReadError::Grid(GridError::Symbol { row, symbol });
    let wrong_number = Impossible::Number { cell: Cell::new(0, 1), number: 2 };
    for (text, cause) in [
        (" \n", ReadError::Empty),
        ("Dear Sam, here it is", ReadError::Unknown),
        ("*..\n..", ReadError::Grid(GridError::Ragged { row: 1, found: 2, expected: 3 })),
        ("*q.\n...", symbol(0, 'q')),
        ("*2.\n...", ReadError::Impossible(wrong_number)),
        ("**\n**", ReadError::Field(FieldError::Mines { most: 3 })),
        ("...\n121", ReadError::NoMines),
        ("04 03 00 03 00 00 01 02", mismatch(Mines, 2, 3)),
        ("04 03 00 01 04 00", ReadError::Misplaced { row: 0, column: 4 }),
        ("04 03 00 02 01 01 01 01", ReadError::Misplaced { row: 1, column: 1 }),
        ("FF FF 00 01 00 00", ReadError::Field(FieldError::Size)),
        ("9x9:5,7,m31ab22bc48", ReadError::Digits { found: 10, expected: 21 }),
        ("9x9:5,7,uz04202500200408000008", symbol(0, 'z')),
        ("9x9n10#123456", ReadError::NotLaid),
        ("9x9:r10,u,7a0f", ReadError::NotLaid),
        ("99999x99999:1,1,u0", ReadError::Field(FieldError::Size)),
        ("3x3x2\nHHH\n121", mismatch(Rows, 2, 3)),
        ("4x2x2\nHHH\n121", mismatch(Columns, 3, 4)),
        ("3x2x2\nHZH\n121", symbol(0, 'Z')),
        (&RAWVF.replace("Mines: 3", "Mines: 4"), mismatch(Mines, 3, 4)),
        (&RAWVF.replace("0000\n", ""), mismatch(Rows, 2, 3)),
        ("RawVF_Version: Rev6\nWidth: 4", ReadError::Replay(Format::Rawvf, Fault::CutShort)),
        ("*..\n...\n---\n..*\n...", ReadError::SeveralGrids),
        ("*...\n....\n*qq.", symbol(2, 'q')),
        ("NaN,0,0\n0,1,0", symbol(0, 'N')),
        (
            &RAWVF[..RAWVF.find("0*0*").unwrap() + 2],
            ReadError::Replay(Format::Rawvf, Fault::CutShort),
        ),
        ("9n10#abc", ReadError::NotLaid),
        (&SAVE.replace("Mines", "Loopy"), ReadError::OtherPuzzle),
        (&SAVE[..90], ReadError::SaveCutShort),
        (&SAVE.replace("8:3,0,u805", "9:r3,u,7a0f"), ReadError::NotLaid),
        ("?b=43&m=g1", ReadError::Digits { found: 2, expected: 3 }),
        ("?b=43&m=gz8", symbol(1, 'z')),
        ("?b=431&m=g18", ReadError::Field(FieldError::Size)),
        ("Odds\n{\n\"rows\": [\n\"...\",", ReadError::Json { line: 4 }),
        (r#"{"board": "*."}"#, ReadError::JsonKeys),
        (r#"{"rows": ["...", "121"]}"#, ReadError::MineTotal),
        ("*----\n-----\n--", ReadError::Grid(GridError::Ragged { row: 2, found: 2, expected: 5 })),
        ("*...\n....\n.*", ReadError::Grid(GridError::Ragged { row: 2, found: 2, expected: 4 })),
    ] {
        assert_eq!(read(text.as_bytes()), Err(cause), "{text}");
    }
    assert_eq!(read(&MBF[..7]), Err(mismatch(Mines, 1, 3)));
    assert_eq!(read(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), Err(ReadError::Unknown));
    assert_eq!(read(&vec![b'.'; (MAX_MEGABYTES << 20) + 1]), Err(ReadError::TooLong));
}

fn layouts() -> impl Strategy<Value = Layout> {
    let (width, height) = (prop_oneof![2..=5u8, 2..=100u8], prop_oneof![1..=5u8, 1..=100u8]);
    (width, height, any::<Index>(), any::<u64>()).prop_map(|(width, height, mines, seed)| {
        let size = Size::new(width, height);
        let field = Field::new(size, 1 + mines.index(size.area() - 1)).unwrap();
        Layout::random(field, Cell::new(0, 0), FirstClick::Safe, &mut Random::new(seed))
    })
}

fn damaged_files() -> impl Strategy<Value = Vec<u8>> {
    let samples = [
        &MBF,
        RAWVF.as_bytes(),
        b"9x9:5,7,m31ab22bc48fd05cade778",
        b"3x2x2\nHHH\n121",
        b"4x3\n*...\n....\n.*.*",
        b"04 03 00 01 00 00",
        SAVE.as_bytes(),
        b"?b=43&m=g18",
        b"No. 1\n----\n*---\n----\n-*-*",
        br#"{"mines": 2, "rows": ["...", "121"]}"#,
    ];
    properties::damaged(samples.map(<[u8]>::to_vec).into())
}

proptest! {
    #![proptest_config(properties::config())]

    #[test]
    fn what_is_exported_is_imported_unchanged(layout in layouts()) {
        let hex: String = write_mbf(&layout).iter().map(|byte| format!("{byte:02X} ")).collect();
        for bytes in [write_text(&layout).into_bytes(), write_mbf(&layout), hex.into_bytes()] {
            prop_assert_eq!(board(bytes).0, layout.write('/'));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 6000, ..properties::config() })]

    #[test]
    fn any_bytes_are_refused_or_give_a_playable_board(
        bytes in prop_oneof![1 => any::<Vec<u8>>(), 9 => damaged_files()],
    ) {
        if let Ok(Imported::Board { layout, start, .. }) = import(&bytes) {
            prop_assert!(layout.field().is_ok() && start.is_none_or(|start| !layout.is_mine(start)));
        }
    }
}
