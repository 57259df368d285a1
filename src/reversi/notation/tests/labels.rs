//! What a record says besides its moves.

use super::*;

const WIPE_OUT: &str = "B[e6]W[f4]B[e3]W[f6]B[g5]W[d6]B[e7]W[f5]B[c5]";

fn result(text: &str) -> String {
    only(text).labels.result.map(|result| result.to_string()).unwrap_or_default()
}

#[test]
fn a_result_is_read_in_each_formats_spelling() {
    for (spelled, expected) in [
        ("+64.000:r", "black:64:resignation"),
        ("-2.540:t", "white:2.54:time"),
        ("0.000:s", "draw:agreement"),
        ("B+R", "black:resignation"),
        ("W+Time", "white:time"),
        ("W+F", "white:forfeit"),
        ("B+12", "black:12"),
        ("0", "draw"),
        ("?", ""),
        ("Void", ""),
        ("+4.000:l", ""),
    ] {
        assert_eq!(result(&format!("(;GM[2]RE[{spelled}]B[f5];)")), expected, "{spelled}");
    }
    for (text, expected) in [
        ("[Result \"0-64\"]\n1. f5 *", "white:64"),
        ("[Result \"1-0\"]\n[Termination \"Time forfeit\"]\n1. f5", "black:time"),
        ("[Result \"*\"]\n1. f5 1/2-1/2", "draw"),
        ("1. f5 d6 40-24", "black:16"),
        ("f5d6 12-25", ""),
    ] {
        assert_eq!(result(text), expected, "{text}");
    }
    assert_eq!(only(database(&[&[56]])).labels.result, Some(GameResult::DRAW));
}

#[test]
fn a_result_is_kept_only_if_the_board_does_not_show_it() {
    let kept = |spelled| result(&format!("(;GM[Othello]RE[{spelled}]{WIPE_OUT};)"));
    assert_eq!(["+64.000", "+13", "B+"].map(kept), ["", "", ""]);
    assert_eq!(["-2.000:t", "+60.5"].map(kept), ["white:2:time", "black:60.5"]);
    assert_eq!(result("(;GM[othello]PC[Edax]RE[-127.000]B[f5];)"), "");
}

#[test]
fn a_changed_winner_overrules_the_result_in_full() {
    assert_eq!(result("(;GM[2]RE[B+T]RX[black:2:time])"), "black:2:time");
    assert_eq!(result("(;GM[2]RE[W+R]RX[black:2:time])"), "white:resignation");
}

#[test]
fn ratings_round_and_site_are_read_under_each_name() {
    for text in [
        "(;GM[Othello]PC[Lyon]RO[3]RB[2196.37]RW[1800]B[f5];)",
        "(;GM[2]PC[Lyon]RO[3]BR[2196.37]WR[1800];B[f5])",
        "[Site \"Lyon\"][Round \"3\"][BlackElo \"2196.37\"][WhiteRating \"1800\"]\n1. f5",
    ] {
        let Labels { site, round, black_rating, white_rating, .. } = only(text).labels;
        assert_eq!([site, round, black_rating, white_rating], ["Lyon", "3", "2196.37", "1800"]);
    }
}

#[test]
fn a_title_is_the_event_but_a_rule_or_a_fence_is_not() {
    assert_eq!(only("Club night\n==========\n```text\nf5d6\n```").labels.event, "Club night");
}

#[test]
fn a_date_in_seconds_is_a_day() {
    let date = |spelled| only(format!("(;GM[Othello]DT[{spelled}];)")).labels.date;
    assert_eq!(["1000000000", "20010909", "2001"].map(date), ["2001-09-09", "20010909", "2001"]);
}

#[test]
fn othello_quest_names_its_players_and_who_lost() {
    let game = r#"{"gtype":"reversi1","created":"2026-06-08T12:05:00.000Z",
        "players":[{"id":"one","name":"One","oldR":1500.7},{"id":"two"}],
        "position":{"moves":[{"t":9,"m":"f5"},{"m":"d6"},{"m":"c3"},{"s":"LOSE:TIMEUP"}]}}"#;
    for text in
        [game.to_owned(), format!("```json\n[{game}]\n```"), format!("5:::{{\"args\":[{game}]}}")]
    {
        let Labels { black, white, black_rating, date, .. } = only(&text).labels;
        assert_eq!([black, white, black_rating, date], ["One", "two", "1501", "2026-06-08"]);
        assert_eq!([games(&text).concat(), result(&text)], ["f5d6c3", "black:time"]);
    }
    assert_eq!(games(&format!("{game}\n{game}")).len(), 2);
    assert_eq!(fault(&game[..game.len() - 1]), "game 1: the record is cut off here");
    assert!(fault(&game.replace("reversi1", "go9")).ends_with("a game of go9, not of Reversi"));
}
