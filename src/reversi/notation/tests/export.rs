//! What is exported, and that it reads back as the same record.

use proptest::sample::select;

use super::*;
use crate::common::study::Study;
use crate::common::{Grid, Size};
use crate::reversi::link::ROUTE;
use crate::reversi::notation::job::Exported;
use crate::reversi::notation::labels::PARAMETERS;
use crate::reversi::notation::result::Margin;
use crate::reversi::rules::Square;
use crate::reversi::study::StudiedGame;

fn export(record: &Record) -> Exported {
    let study = StudyLines { played: record.moves.clone(), lines: record.lines.clone() };
    ExportJob { game: record.timeline(), labels: record.labels.clone(), study: Some(study) }.write()
}

#[test]
fn an_export_is_the_line_on_the_board() {
    let mut game = only("f5d6c3d3c4").timeline();
    game.seek(1);
    game.play(Cell::new(5, 5)).unwrap();
    game.play(Cell::new(5, 4)).unwrap();
    game.seek(2);
    let exported = ExportJob { game, labels: Labels::default(), study: None }.write();
    assert_eq!(exported.moves, "f5f6");
    assert!(exported.pgn.unwrap().ends_with("\n\n1. f5 f6 *"));
    assert!(exported.sgf.unwrap().ends_with("PL[B];B[f5];W[f6])"));
    assert!(exported.ggf.unwrap().ends_with("*]B[f5]W[f6];)"));
}

#[test]
fn passes_are_spelled_out_and_empty_squares_go_to_the_winner() {
    let passing = export(&only(PASSING.concat()));
    assert!(passing.ggf.unwrap().ends_with("W[c1]B[pa]W[e3];)"));
    assert!(passing.sgf.unwrap().ends_with(";W[c1];B[PA];W[e3])"));
    assert!(passing.pgn.unwrap().ends_with("4. a1 c1 5. -- e3 *"));
    let wipe_out = export(&only("e6f4e3f6g5d6e7f5c5"));
    assert!(wipe_out.ggf.unwrap().starts_with("(;GM[Othello]TY[8]RE[+64.000]BO["));
    assert!(wipe_out.sgf.unwrap().contains("RE[B+64]AB["));
    assert!(wipe_out.pgn.unwrap().contains("[Result \"64-0\"]"));
}

#[test]
fn a_win_on_time_stays_a_win_whatever_the_board_shows() {
    let lost = "(;GM[Othello]RE[-2.000:t]B[e6]W[f4]B[e3]W[f6]B[g5]W[d6]B[e7]W[f5]B[c5];)";
    let exported = export(&only(lost));
    assert!(exported.ggf.unwrap().contains("RE[-2.000:t]BO["));
    assert!(exported.sgf.unwrap().contains("RE[W+T]"));
    assert!(exported.pgn.unwrap().contains("[Result \"0-1\"]\n[Termination \"time forfeit\"]\n"));
}

#[test]
fn a_variation_does_not_take_the_games_result() {
    let record = only("(;GM[2]RE[B+R];B[f5])");
    let further = only("f5d6");
    let study =
        Some(StudyLines { played: record.moves.clone(), lines: vec![further.moves.clone()] });
    let exported =
        ExportJob { game: further.timeline(), labels: record.labels.clone(), study }.write();
    assert_eq!(only(exported.ggf.unwrap()), further);
    let lines = vec![record.moves.clone(), further.moves];
    assert_eq!(only(exported.sgf.unwrap()), Record { lines, ..record });
}

#[test]
fn a_format_is_not_offered_for_a_board_that_it_cannot_hold() {
    for preset in [Preset::Pillars, Preset::Trio] {
        let game = Timeline::new(preset.position());
        let exported = ExportJob { game, labels: Labels::default(), study: None }.write();
        assert_eq!([exported.pgn, exported.sgf, exported.ggf], [None, None, None]);
    }
}

/// A preset, the middle of a standard game, or stones strewn over a board of any size.
fn starts() -> impl Strategy<Value = Position> {
    let middle = (any::<u64>(), 1..60usize).prop_map(|(seed, moves)| {
        let mut game = random_game(Preset::Classic.position(), &mut Random::new(seed));
        game.seek(moves);
        game.position().clone()
    });
    let sizes = prop_oneof![Just((8, 8)), (1..8u8, 1..8u8), Just((26, 2))];
    let strewn = (any::<u64>(), sizes, 1..5usize).prop_map(|(seed, (width, height), kinds)| {
        let mut random = Random::new(seed);
        let square = |_| Colour::new(random.below(kinds)).filter(|it| it.index() < 2);
        let board = Grid::from_fn(Size::new(width, height), square);
        let board = board.map(|colour| colour.map_or(Square::Empty, Square::Stone));
        draft::position(board, Colour::new(random.below(2)).unwrap())
    });
    let preset = select(&Preset::ALL).prop_map(Preset::position);
    let spare_seat = Position::new(Preset::Small.position().board().clone(), 3, Colour::WHITE);
    prop_oneof![3 => Just(Preset::Classic.position()), 3 => middle, 4 => strewn, 2 => preset, 1 => Just(spare_seat.unwrap())]
}

fn any_labels() -> impl Strategy<Value = Labels> {
    let text = r#"([\]\[\\;:()"” \n?é山ｆ%{]|;\)|\(;GM\[|”\]|f5d6|2026|<b>=1\+1</b>){0,5}"#;
    let margins =
        prop_oneof![(1..65usize).prop_map(Margin::of_discs), (1..70_000u32).prop_map(Margin)];
    let result = (0..3usize, prop::option::of(margins), prop::option::of(select(&Ending::ALL)));
    let result = result.prop_map(|(winner, margin, ending)| {
        let winner = Colour::first(2).nth(winner);
        GameResult { winner, margin: winner.and(margin), ending }
    });
    (prop::collection::vec(text, 8), prop::option::weighted(0.8, result)).prop_map(
        |(texts, result)| {
            let mut labels = Labels { result, ..Labels::default() };
            (PARAMETERS.iter().zip(texts))
                .for_each(|(&(label, _), text)| *labels.get_mut(label) = text);
            labels
        },
    )
}

/// Games that are finished or not, with up to three variations.
fn records() -> impl Strategy<Value = Record> {
    (starts(), any_labels(), any::<u64>(), 0..4).prop_map(|(start, labels, seed, variations)| {
        let mut random = Random::new(seed);
        let mut game = random_game(start.clone(), &mut random);
        game.seek(random.below(2 * game.cursor() + 1));
        let mut study: Study<Position> = Study::new(&game);
        for _ in 0..variations {
            let lines = study.lines();
            let line = random.pick(&lines).unwrap();
            let fork = &line[..random.below(line.len() + 1).min(line.len().saturating_sub(1))];
            let mut line = Timeline::replay(start.clone(), fork.iter().copied()).unwrap();
            for _ in 0..3 {
                random.pick(&line.position().legal_moves()).map(|&cell| line.play(cell));
            }
            study = study.with_line(line.played());
        }
        let steps = |line: &Vec<Cell>| line.iter().map(|&it| steps::Step::Move(it, None)).collect();
        let lines: Vec<Vec<_>> = study.lines().iter().map(steps).collect();
        let (start, steps) = (Some(start), lines[0].clone());
        draft::Draft { labels, start, steps, lines, ..draft::Draft::default() }.validate(1).unwrap()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, ..properties::config() })]

    #[test]
    fn a_move_string_reads_back_as_the_same_game(record in records()) {
        let bare = Record { labels: Labels::default(), lines: Vec::new(), ..record.clone() };
        prop_assert_eq!(only(export(&record).moves), bare);
    }

    #[test]
    fn ggf_reads_back_as_the_same_record_without_its_variations(record in records()) {
        if let Some(ggf) = export(&record).ggf {
            prop_assert_eq!(only(ggf), Record { lines: Vec::new(), ..record });
        }
    }

    #[test]
    fn pgn_reads_back_as_the_same_record_without_its_variations(record in records()) {
        if let Some(pgn) = export(&record).pgn {
            prop_assert_eq!(only(pgn), Record { lines: Vec::new(), ..record });
        }
    }

    #[test]
    fn sgf_reads_back_as_the_same_record(record in records()) {
        if let Some(sgf) = export(&record).sgf {
            prop_assert_eq!(only(sgf), record);
        }
    }

    #[test]
    fn a_link_reads_back_as_the_same_record(record in records()) {
        let link = StudiedGame::of_record(&record).href(ROUTE);
        prop_assert_eq!(only(format!("https://example.org/{link}")), record);
    }
}
