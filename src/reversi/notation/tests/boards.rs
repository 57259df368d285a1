//! A position, however it is spelled or drawn.

use super::*;

/// The board after f5d6c3.
const ROWS: [&str; 8] = [
    "--------", "--------", "--X-----", "---XX---", "---OXX--", "---O----", "--------", "--------",
];

fn spelled(text: &str, [black, white, empty]: [&str; 3]) -> String {
    let symbol = |symbol| match symbol {
        'X' => black,
        'O' => white,
        _ => empty,
    };
    text.chars().map(symbol).collect()
}

fn drawn(symbols: [&str; 3], line: impl Fn(usize, String) -> String) -> String {
    (1..).zip(ROWS).map(|(number, row)| line(number, spelled(row, symbols)) + "\n").collect()
}

fn assert_is_the_board(text: &str) {
    assert_eq!(only(text).timeline().position(), only("f5d6c3").timeline().position(), "{text}");
}

#[test]
fn a_board_on_one_line_is_read_in_every_spelling() {
    let (board, rows) = (ROWS.concat(), ROWS.join(" "));
    for text in [
        format!("{board} White"),
        format!("{board}White to move"),
        format!("{board};O"),
        format!("\"{board}\",\"O\""),
        format!("setboard {board} O"),
        format!("10 {board} O"),
        format!("{} w", ROWS.join("/")),
        format!("[8 {} O]", rows.replace('X', "*")),
        format!("8 {rows} O"),
        format!("{} 1", spelled(&board, ["0", "1", "-"])),
        format!("{}1", spelled(&board, ["0", "1", "-"])),
        format!("{} w", spelled(&board, ["b", "w", "."])),
        format!("{} 白番", spelled(&board, ["●", "○", "・"])),
        format!("{}O", spelled(&board, ["X ", "O ", "- "])),
        format!("{}O", spelled(&board, ["X,", "O,", "-,"])),
        "8/8/3P4/3Ppp2/3pp3/2p5/8/8 w - - 0 1".to_owned(),
    ] {
        assert_is_the_board(&text);
    }
}

#[test]
fn a_zero_among_letters_is_not_taken_for_black() {
    let text = format!("{} O", ROWS.concat().replace('O', "0"));
    assert_eq!(fault(&text), "game 1 (line 1): the board has the unknown value '0'");
}

#[test]
fn moves_after_a_semicolon_are_played_but_scores_and_remarks_are_not() {
    let after = |rest| games(&format!("{} O{rest}", ROWS.concat())).concat();
    for rest in [";D3C4", ";d\n3c\n4", "; d3 c4", ";D3C4; a remark", "d3c4", " d3c4; G5:+2"] {
        assert_eq!(after(rest), "d3c4", "{rest}");
    }
    for rest in ["; D3:+0; G5:-2;", "; d3 is best", "; d3 -4", " D3:+0", " easy", ";40", "; v2"] {
        assert_eq!(after(rest), "", "{rest}");
    }
    assert!(fault(&format!("{} O;D3A1", ROWS.concat())).contains("move 2 (a1)"));
}

#[test]
fn a_diagram_is_read_as_each_program_draws_it() {
    let letters = "  A B C D E F G H\n";
    let edax = |remark: &str| {
        let remarks =
            ["", remark, "", " O: discs =  2    moves =  4", " *: discs =  5", "", "", ""];
        drawn(["* ", "O ", "- "], |n, row| format!("{n} {row}{n}{}", remarks[n - 1]))
    };
    let boxes = drawn([" X |", " O |", "   |"], |n, row| format!("{n} |{row}\n  +---+---+"));
    let upwards = drawn([" X", " O", " ."], |n, row| format!("{n}{row}"));
    for text in [
        format!("{letters}{}{letters}", edax(" O to move")),
        format!("{letters}{}{letters}", edax("    White's turn (O)    2 |  |  | 3|")),
        format!("{letters}{}White to move", edax("")),
        format!("= Next move: White\n{letters}{upwards}"),
        format!("{}\nturn: w", Vec::from_iter(upwards.lines().rev()).join("\n")),
        format!("A title\n--------\n{boxes}O"),
        format!("{} O", ROWS.join("\n")),
        drawn(["●", "○", "・"], |_, row| row) + "白番",
    ] {
        assert_is_the_board(&text);
    }
    let two = format!("{letters}{upwards}White to move\nd3 c4\n\n{letters}{upwards}Black to move");
    assert_eq!(games(&two), ["d3c4", ""]);
}

#[test]
fn a_diagram_needs_all_its_rows_and_a_side_to_move() {
    assert!(fault(&ROWS.join("\n")).ends_with("the side to move, X or O"));
    assert!(fault(&format!("{}\nO", ROWS[1..].join("\n"))).ends_with("56 squares, not 64"));
}

#[test]
fn a_rule_under_a_title_is_no_board() {
    for rule in ["-".repeat(65), "*".repeat(65), format!("{0} Week 10 {0}", "-".repeat(30))] {
        assert_eq!(games(&format!("Club\n{rule}\nf5d6")), ["f5d6"]);
    }
}
