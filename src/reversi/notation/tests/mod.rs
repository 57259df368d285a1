//! The tests of move strings, databases and faults, and what the others share.

mod boards;
mod export;
mod labels;
mod trees;

use proptest::prelude::*;

use super::*;
use crate::common::{Cell, Random, Timeline, properties};
use crate::reversi::rules::{Colour, Position, Preset, cell_name, write_board};

const START: &str = "---------------------------OX------XO---------------------------";
/// Black must pass after move 8.
const PASSING: [&str; 2] = ["d3c3b3b2f5a3a1c1", "e3"];

fn names(moves: &[Cell]) -> String {
    moves.iter().copied().map(cell_name).collect()
}

/// The moves of each good game, and the text of each fault.
fn summary(file: impl AsRef<[u8]>) -> (Vec<String>, Vec<String>) {
    let Collection { records, faults } = read(&[file]);
    let games = records.iter().map(|record| names(&record.moves)).collect();
    (games, faults.iter().map(Fault::to_string).collect())
}

fn games(text: &str) -> Vec<String> {
    let (games, faults) = summary(text);
    assert_eq!(faults, [""; 0], "{text}");
    games
}

fn only(file: impl AsRef<[u8]>) -> Record {
    let Collection { mut records, faults } = read(&[file]);
    assert_eq!((records.len(), faults), (1, vec![]));
    records.remove(0)
}

fn fault(text: &str) -> String {
    summary(text).1.join("\n")
}

fn random_game(start: Position, random: &mut Random) -> Timeline<Position> {
    let mut game = Timeline::new(start);
    while let Some(&cell) = random.pick(&game.position().legal_moves()) {
        game.play(cell).unwrap();
    }
    game
}

fn database(games: &[&[u8]]) -> Vec<u8> {
    let mut file = vec![20, 26, 1, 2, games.len() as u8, 0, 0, 0, 0, 0, 0xEA, 7, 8, 0, 22, 0];
    for moves in games {
        file.extend([0, 0, 1, 0, 0, 0, 32, 32]);
        file.extend(moves.iter().chain(&[0; 60]).take(60));
    }
    file
}

#[test]
fn every_spelling_of_a_move_string_is_one_game() {
    for text in [
        "f5d6c3",
        "F5D6C3",
        "f5 d6 c3",
        "1. f5 d6 2. c3",
        "F5-D6-C3",
        "ｆ５ｄ６ｃ３",
        "1.f5 1...d6 2.c3!? *",
        "f5, d6, c3",
        "f5→d6→c3",
        "\u{FEFF}Club night\r\n\r\n1. f5 d6\r\n\r\n2. c3\r\n",
        "f5\nd6\nc3",
        "Ada v Ben: f5d6c3",
        "2026-12-25,f5d6c3",
        "f5d6c\n3",
        "f\n5d\n\n6c 3",
        "1. f5 d6 2. c\n3",
        "Group A\n1. f5 d6\n2. c3",
        "Black, f5\nWhite, d6\nBlack, c3",
        "1. Black: f5\n2. White: d6\n3. Black plays c3",
        "B f5 W d6 B c3",
        "No,Move,Colour\n1,f5,Black\n2,d6,White\n3,c3,Black",
        "黒f5 白d6 黒c3",
        "White: f5d6c3",
        "See https://example.org/parlour/#/reversi?moves=f5d6c3&players=human,cpu3.",
        "#/reversi?moves=f5d6c3&view=review",
        "# opening\n\"f5d6c3\" # the tiger",
    ] {
        assert_eq!(games(text), ["f5d6c3"], "{text}");
    }
}

#[test]
fn a_pass_may_be_written_or_left_out() {
    for pass in ["", "pa", "PS", "pass", "--", " pass ", " -- ", "-PA-"] {
        assert_eq!(games(&PASSING.join(pass)), [PASSING.concat()], "{pass}");
    }
}

#[test]
fn a_fault_names_the_game_the_move_and_the_cause() {
    for (text, expected) in [
        ("f5d6f5", "move 3 (f5) is not legal: the square is taken"),
        ("f5a1", "move 2 (a1) is not legal: it turns no stone"),
        ("Black, f5\nBlack, d6", "move 2 (d6) is not legal: it is the other side's turn"),
        ("#/reversi?moves=f5f5", "move 2 (f5) is not legal: the square is taken"),
        ("#/reversi?game=7", "no game can be read from the link's 'game': open it in a browser"),
        ("f5d6i9", "move 3 (i9) is not legal: the square is not on the board"),
        ("f5 pass d6", "move 2 (pass) is not legal: that side has a move, so it can't pass"),
        ("f5d6c", "move 3 (c) is not legal: it is neither a square, such as f5, nor a pass"),
        ("e6f4e3f6g5d6e7f5c5a1", "move 10 (a1) is not legal: the game is over"),
        ("(;GM[Othello]B[f5]B[d6];)", "move 2 (d6) is not legal: it is the other side's turn"),
        ("(;GM[Othello]B[f5]W[d", "the record is cut off here"),
        ("(;GM[Amazons]B[D1-D7-G7];)", "it is a game of Amazons, not of Reversi"),
        ("(;GM[Othello]TY[8a];)", "it is a game of Anti-Othello, not of Reversi"),
        ("(;GM[Othello]BO[4 ---- -O*- -*O- *];)", "the board has 12 squares, not 16"),
        (&format!("{} X", &START[1..]), "the board has 63 squares, not 64"),
        (&format!("-{START} X"), "the board has 65 squares, not 64"),
        (&format!("Q{} X", &START[1..]), "the board has the unknown value 'Q'"),
        (START, "the board isn't followed by the side to move, X or O"),
    ] {
        assert_eq!(fault(text), format!("game 1 (line 1): {expected}"));
    }
}

#[test]
fn what_is_no_record_is_refused() {
    for text in ["", " \n", "Dear Ada,\nsee you at 8.", "PK\u{3}\u{4}\0\0f5d6"] {
        assert!(fault(text).starts_with("no game was found"), "{text}");
    }
}

#[test]
fn the_moves_of_a_link_are_never_played_on_the_wrong_board() {
    assert_eq!(games("https://example.org/#/reversi?moves=f5d6c3"), ["f5d6c3"]);
    let (games, faults) = summary("https://example.org/#/reversi?board=01.&moves=f5d6c3");
    assert_eq!((games.len(), faults.len()), (0, 1));
}

#[test]
fn a_bad_game_costs_no_other() {
    let ggf = |moves| format!("(;GM[Othello]{moves};)\n");
    let pgn = |moves| format!("[Black \"Ada\"]\n{moves}\n");
    for text in [
        "f5d6c3\nf5d6f5\nf5f6".to_owned(),
        "f5d6c3\nzzd6c3d3\nf5f6".to_owned(),
        ggf("B[f5]W[d6]B[c3]") + "(;GM[Othello]B[f\n" + &ggf("B[f5]W[f6]"),
        pgn("1. f5 d6 2. c3") + &pgn("1. f5 {never closed") + &pgn("1. f5 f6"),
    ] {
        let (games, faults) = summary(&text);
        assert_eq!(games, ["f5d6c3", "f5f6"], "{text}");
        assert!(matches!(&faults[..], [fault] if fault.starts_with("game 2 (line")), "{faults:?}");
    }
}

#[test]
fn games_are_told_apart_however_their_lines_are_wrapped() {
    let mut random = Random::new(1);
    for width in [2, 4, 7, 20, 79, 80, 120] {
        let moves: Vec<String> = (0..20)
            .map(|_| names(random_game(Preset::Classic.position(), &mut random).moves()))
            .collect();
        let lines = moves.iter().flat_map(|game| game.as_bytes().chunks(width));
        let text = lines.map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join("\n");
        assert_eq!(games(&text), moves, "{width}");
    }
}

#[test]
fn the_words_of_a_file_that_is_no_record_do_not_pile_up() {
    let mut game = draft::Draft::default();
    for _ in 0..100 {
        let Some(lines::Line::Moves(row)) = lines::classify("17,name1,--,blue") else { panic!() };
        row.add_to(&mut game);
    }
    assert_eq!(game.steps, [steps::Step::Unknown("name1"), steps::Step::Pass]);
}

#[test]
fn ggf_is_read_past_its_times_and_scores() {
    let record = only(
        "1 (;GM[Othello]PC[Club]DT[2026.12.25]PB[Ada]PW[Ben]TI[05:00//02:00]TY[8k]KB[1.5/2]\n\
         B[F5/1.50/0.20]W[d6//3]B[c3/-2];)",
    );
    assert_eq!(names(&record.moves), "f5d6c3");
    assert_eq!([record.labels.black, record.labels.white], ["Ada", "Ben"]);
}

#[test]
fn ggf_starts_from_its_own_board() {
    let record = only("(;GM[Othello]TY[4]BO[4 ---- -O*- -*O- ---- O]W[c1];)");
    assert_eq!(write_board(record.timeline().position().board()), "..1./.11./.01./....");
}

#[test]
fn pgn_is_read_past_comments_and_variations() {
    let record = only(
        "[Event \"?\"]\n[Site \"Club\"] [Black \"A \\\"Ace\\\" B\"]\n[White \"山田（六段）\"]\n\n\
         1. f5 {a1; [%clk 0:01]\nb2 :)} d6 $1 (1... f6 (1... f4) 2. e6) ; h8\n2. c3 1/2-1/2\nThe end",
    );
    assert_eq!(names(&record.moves), "f5d6c3");
    let Labels { black, white, site, .. } = record.labels;
    assert_eq!([black, white, site], ["A \"Ace\" B", "山田（六段）", "Club"]);
}

#[test]
fn pgn_starts_from_its_fen() {
    let record = only("[FEN \"8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1\"]\n1... d6 *");
    assert_eq!(record.timeline().position(), only("f5d6").timeline().position());
}

#[test]
fn moves_may_follow_a_fen() {
    for rest in [" f5d6", "; f5d6", " - - 0 1 f5 d6", " - - 0 1;f5d6"] {
        assert_eq!(games(&format!("8/8/8/3pP3/3Pp3/8/8/8 b{rest}")), ["f5d6"], "{rest}");
    }
}

#[test]
fn an_obf_position_has_its_side_to_move() {
    let rows: Vec<&str> = (0..8).map(|row| &START[row * 8..][..8]).collect();
    for text in [
        format!("{START} O; E3:+0;"),
        format!("{START}O"),
        format!("% a title\n{}\to", START.to_lowercase()),
        format!("{} White", rows.join(" ")),
    ] {
        let game = only(&text).timeline();
        assert_eq!(game.position().turn(), Some(Colour::WHITE), "{text}");
        assert_eq!(game.position().board(), Preset::Classic.position().board());
    }
    assert_eq!(games(&format!("{START} O e3f3\n{START} X")), ["e3f3", ""]);
}

#[test]
fn a_wthor_game_that_ends_early_is_read_to_its_last_move() {
    let record = only(database(&[&[56, 64, 33]]));
    assert_eq!((names(&record.moves).as_str(), record.over), ("f5d6c3", false));
    assert_eq!([record.labels.black, record.labels.date], ["#1", "2026"]);
}

#[test]
fn a_cut_wthor_file_opens_its_whole_games_and_names_the_cut() {
    let file = database(&[&[56, 64], &[56, 66], &[56, 46]]);
    for cut in [1, 30, 68] {
        let (games, faults) = summary(&file[..file.len() - cut]);
        assert_eq!(games, ["f5d6", "f5f6"]);
        assert_eq!(faults, ["game 3: the record is cut off here"]);
    }
}

#[test]
fn wthor_takes_its_names_from_the_files_beside_it() {
    let list = |names: &[&[u8]], size| {
        let mut file = vec![20, 26, 1, 2, 0, 0, 0, 0, names.len() as u8, 0, 0, 0, 0, 0, 0, 0];
        file.extend(names.iter().flat_map(|name| name.iter().chain(&[0; 26]).take(size)));
        file
    };
    let players = list(&[b"Ben", b"Zo\xEB"], 20);
    let collection = read(&[database(&[&[56]]), list(&[b"Open"], 26), players.clone()]);
    let Labels { black, white, event, .. } = &collection.records[0].labels;
    assert_eq!([black, white, event], ["Zoë", "Ben", "Open"]);
    assert_eq!(read(&[players]).faults, [Cause::OnlyNames.into()]);
}

#[test]
fn wthor_counts_rows_in_twelves_on_ten_by_ten() {
    let mut file = database(&[&[6 * 12 + 7]]);
    file[12] = 10;
    file.extend([0; 36]);
    assert_eq!(names(&only(file).moves), "g6");
}

#[test]
fn an_array_is_the_same_board_however_it_is_dressed() {
    for text in [
        "[[-2,-1,0],[1,2,-1]]",
        "// [[9]]\nconst board = [\n  [-2, -1, 0,], // top [row]\n  /* [7] */ [ 1, 2, -1 ],\n];",
        "export const board: number[][] = [[−2, −1, +0], [1, 2, −1]] as const;",
        "{\"name\": \"Mine\", \"board\": [[-2, -1, 0], [1, 2, -1]]}",
    ] {
        assert_eq!(write_board(only(text).timeline().start().board()), "_.0/12.", "{text}");
    }
}

#[test]
fn a_bad_array_is_refused_with_its_cause() {
    assert_eq!(fault("[[0,1],[0]]"), "row 2 has 1 cells, but the first has 2");
    assert_eq!(fault("[[0,8]]"), "the board has the unknown value '8'");
    assert_eq!(fault("[[0,,1]]"), "the board has the unknown value ''");
    assert_eq!(fault("[[0,1],"), "the record is cut off here");
    assert_eq!(fault("[[]]"), "the board is empty");
    assert_eq!(fault(&format!("[{}]", "[0],".repeat(27))), "the board is larger than 26×26");
}

#[test]
fn plain_text_may_name_the_players_above_the_moves_and_the_opening_after_them() {
    let record = only("Club night\nBlack: Ada Ito\nwhite : Ben\nf5d6c3d3c4 Tiger opening");
    let Labels { black, white, event, .. } = &record.labels;
    assert_eq!([black, white, event], ["Ada Ito", "Ben", "Club night"]);
    assert_eq!(record.moves.len(), 5);
}

#[test]
fn a_diagram_that_names_both_sides_has_the_one_that_is_said_to_move() {
    let rows = "--------\n".repeat(3) + "---OX---\n---XO---\n" + &"--------\n".repeat(3);
    for words in [
        "Black 2, White 2, White to move",
        "Black 2 White 2 Next: White",
        "White to move, Black has 2",
    ] {
        let start = only(format!("{rows}{words}")).timeline().start().clone();
        assert_eq!(start.turn(), Some(crate::reversi::Colour::WHITE), "{words}");
    }
}

#[test]
fn names_are_read_in_the_code_page_that_they_were_saved_in() {
    use encoding_rs::{EUC_KR, SHIFT_JIS, WINDOWS_1252};
    // The second byte of 能 in Shift JIS is a backslash, which would escape what follows.
    for (encoding, black, white) in [
        (SHIFT_JIS, "山田", "佐藤 能"),
        (EUC_KR, "김민수", "이서연"),
        (WINDOWS_1252, "Hébert", "Åsa"),
    ] {
        for text in [
            format!("[Black \"{black}\"]\r\n[White \"{white}\"]\r\n1. f5 d6"),
            format!("(;GM[Othello]PB[{black}]PW[{white}]B[f5]W[d6];)"),
        ] {
            let labels = only(encoding.encode(&text).0).labels;
            assert_eq!([labels.black, labels.white], [black, white]);
        }
    }
}

fn damaged_files() -> impl Strategy<Value = Vec<u8>> {
    properties::damaged(vec![
        b"(;GM[Othello]PB[\xC3\xA9]BO[4 ---- -O*- -*O- ---- O]W[c1//2]B[pa];)".to_vec(),
        b"[Black \"A\"]\n[FEN \"8/8/8/3pP3/3Pp3/8/8/8 b\"]\n1. f5 {x} (d6) -- 1-0\nf5".to_vec(),
        format!("é: f5d6 z255\n{START} X f5").into_bytes(),
        b"a = [[0, /* x */ -1], [1, -2],]".to_vec(),
        database(&[&[56, 64, 33]]),
        b"(;GM[2]SZ[6:5]AB[aa:bc][c4]AW[cc]PL[W]RE[B+1.5]RX[black:time];W[](;B[d2])(;B[PA]))"
            .to_vec(),
        br#"{"players":[{"oldR":1}],"position":{"moves":[{"m":"f5"},{"s":"LOSE:RESIGN"}]}}"#
            .to_vec(),
        b"#/reversi?board=.../01./...&lines=0:c2&result=white:2:time&players=human,cpu1".to_vec(),
        " a b c d\n1 - - - -\n2|●|○| | |\n3 -*O- 3\n4 .... 黒番\nBlack: d3".into(),
        format!("[8 {START} O];e3f3\n7 {} 0f5", START.replace('X', "0").replace('O', "1")).into(),
    ])
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5000, ..properties::config() })]

    #[test]
    fn any_bytes_give_legal_games_or_a_fault(
        file in prop_oneof![1 => any::<Vec<u8>>(), 9 => damaged_files()],
    ) {
        let collection = read(&[&file]);
        prop_assert!(collection.records.len() + collection.faults.len() > 0);
        prop_assert!(collection.records.iter().all(|r| r.timeline().cursor() == r.moves.len()));
    }
}
