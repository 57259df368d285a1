//! SGF's set-ups, spellings and variations.

use super::*;

fn start(text: &str) -> (String, Colour) {
    let game = only(text).timeline();
    (write_board(game.start().board()), game.start().due())
}

fn lines_of(text: &str) -> Vec<String> {
    only(text).lines.iter().map(|line| names(line)).collect()
}

#[test]
fn a_square_has_a_number_or_a_second_letter() {
    for text in [
        "(;FF[4]GM[2]SZ[8];B[fe];W[df];B[cc])",
        "(;FF[4]GM[2]\nAB[e4][d5]AW[d4][e5]PL[B]\nRE[Void]\nB[f5];W[d6];\nB[c3];)",
        "(\n;GaMe[2] C[a (remark) \\] too]\n;Black [f5] ;White [d6];B[c3])",
        "(;;B[f5](;W[d6](;B[c3])))",
    ] {
        assert_eq!((games(text), only(text).start), (vec!["f5d6c3".to_owned()], None), "{text}");
    }
}

#[test]
fn a_pass_is_spelled_as_edax_or_a_go_program_does() {
    for pass in [";B[PA]", ";B[]", ";B[tt]", ""] {
        let text = format!("(;GM[2];B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1]{pass};W[e3])");
        assert_eq!(games(&text), [PASSING.concat()]);
    }
}

#[test]
fn stones_of_both_colours_are_the_whole_board_and_a_handicap_is_added_to_it() {
    assert_eq!(only("(;GM[2]SZ[8]AB[a1][h8][e4][d5]AW[d4][e5]PL[B]B[f5];W[d6];)").stones, [5, 3]);
    assert_eq!(start("(;SZ[4:2]AB[aa:ab]AW[b1]PL[W])"), ("01../0...".into(), Colour::WHITE));
    assert_eq!(start("(;SZ[4];AB[aa];W[c1])"), ("0.../.10./.01./....".into(), Colour::WHITE));
    assert_eq!(start("(;SZ[4]AE[bb])"), ("..../..0./.01./....".into(), Colour::BLACK));
}

#[test]
fn the_first_branch_is_the_game_and_the_others_are_its_variations() {
    let text = "(;GM[2];B[f5](;W[d6](;B[c3])(;B[c5]))(;W[f6];B[e6])(;C[only a remark]))";
    assert_eq!(games(text), ["f5d6c3"]);
    assert_eq!(lines_of(text), ["f5d6c3", "f5d6c5", "f5f6e6"]);
    assert_eq!(games(&format!("{text}\n(;B[e6])(;B[c4])")), ["f5d6c3", "e6", "c4"]);
}

#[test]
fn what_a_tree_says_is_never_dropped_in_silence() {
    let many = format!("(;GM[2]{})", "(;B[f5])(;B[e6])(;B[c4])".repeat(8_000));
    for (text, expected) in [
        ("(;GM[2];B[f5];AB[a1])", "stones are set up after a move, or in a variation"),
        ("(;GM[2]AB[i9])", "the board has the unknown value 'i9'"),
        ("(;GM[2]SZ[99])", "the board has the unknown value '99'"),
        ("(;GM[1]SZ[19];B[pd])", "it is a game of Go, not of Reversi"),
        ("(;GM[2];B[f5](;W[d6])", "the record is cut off here"),
        ("(;B[f5](;W[d6])(;W[a1]))", "in variation 1, move 2 (a1) is not legal: it turns no stone"),
        (&many, "it has too many variations to open"),
    ] {
        assert_eq!(fault(text), format!("game 1 (line 1): {expected}"));
    }
}
