use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::common::LinkError;
use crate::common::properties::{config, damaged};
use crate::reversi::rules::{IllegalMove, Preset};
use crate::reversi::study::lines::Problem;

fn open(query: &str) -> Result<Analysis, LinkError<Problem>> {
    Analysis::read(&study(&Params::parse(&format!("view=analysis&moves=f5d6c3d3&{query}"))))
}

fn after(query: &str, actions: impl IntoIterator<Item = Action>) -> Analysis {
    actions.into_iter().fold(open(query).unwrap(), |it, action| it.reduce(action).unwrap())
}

fn play(square: &str) -> Action {
    Action::Play(cells(square)[0])
}

#[test]
fn either_colour_plays_a_variation_and_the_game_stays() {
    let analysis = after("at=1", [play("f6"), play("e6")]);
    assert_eq!((analysis.written(), analysis.place()), ("1:f6e6".into(), "1:f6e6".into()));
    assert_eq!(analysis.listing().0, cells("f5d6c3d3"));
    assert!(analysis.reduce(play("a1")).is_none());
}

#[test]
fn the_move_that_was_played_makes_no_variation() {
    let analysis = after("at=1", [play("d6")]);
    assert_eq!((analysis.written(), analysis.place()), (String::new(), "2".into()));
}

#[test]
fn stepping_back_into_the_game_goes_on_along_the_game() {
    let analysis = after("at=1", [play("f6"), Action::Seek(1), Action::Seek(2)]);
    assert_eq!(analysis.path(), cells("f5d6"));
}

#[test]
fn a_promoted_line_lists_the_game_as_its_variation() {
    let analysis = after("lines=1:f6e6&at=1:f6", [Action::Promote]);
    let (main, variations) = analysis.listing();
    assert_eq!((main, analysis.written()), (cells("f5f6e6"), "1:f6e6,game".into()));
    assert!(matches!(&variations[..], [game] if game.is_game && game.line == analysis.game()));
    let in_game = analysis.reduce(Action::SeekInGame(3)).unwrap();
    assert!(in_game.reduce(Action::Delete).is_none());
    assert_eq!(in_game.reduce(Action::Promote).unwrap().written(), "1:f6e6");
}

#[test]
fn a_variation_is_deleted_from_where_it_branches_off() {
    let lines = "lines=1:f6e6f4,3:d6";
    let (_, variations) = open(lines).unwrap().listing();
    let shape = Vec::from_iter(variations.iter().map(|it| (it.fork, it.listed, it.depth)));
    assert_eq!(shape, [(1, 1, 0), (1, 3, 1)]);

    let inner = after(&format!("{lines}&at=1:f6e6d6"), [Action::Delete]);
    assert_eq!((inner.written(), inner.place()), ("1:f6e6f4".into(), "1:f6e6".into()));
    let outer = inner.reduce(Action::Delete).unwrap();
    assert_eq!((outer.written(), outer.place()), (String::new(), "1".into()));
}

#[test]
fn bringing_a_variation_back_keeps_a_later_one() {
    let before = open("lines=1:f6&at=1:f6").unwrap();
    let restore = Action::Restore(before.study().lines(), before.path());
    let analysis = after("lines=1:f6&at=1:f6", [Action::Delete, play("f4"), restore]);
    assert_eq!((analysis.written(), analysis.place()), ("1:f6,1:f4".into(), "1:f6".into()));
}

#[test]
fn the_cursor_leaves_a_variation_that_another_tab_has_deleted() {
    let analysis = after("lines=1:f6e6&at=1:f6e6", [Action::Replace(Vec::new())]);
    assert_eq!((analysis.written(), analysis.place()), (String::new(), "1".into()));
}

#[test]
fn a_review_chooses_the_move_only_until_the_player_does() {
    let suggested = after("", [Action::Suggest(1), Action::Suggest(2)]);
    assert_eq!((suggested.place(), suggested.is_placed()), ("2".into(), false));
    assert!(after("", [Action::Seek(3)]).reduce(Action::Suggest(1)).is_none());
    assert!(open("at=4").unwrap().reduce(Action::Suggest(1)).is_none());
}

#[test]
fn a_bad_link_names_its_parameter_and_cause() {
    let taken = Problem::Illegal { number: 3, cell: cells("f5")[0], cause: IllegalMove::Taken };
    for (query, problem) in [
        ("lines=1:f6f5", taken),
        ("lines=f6", Problem::Spelling("f6".into())),
        ("lines=1:f6,3:e6", Problem::Beyond { moves: 2 }),
        (&format!("lines={}", "1,".repeat(lines::LONGEST)), Problem::TooLong),
        ("at=5", Problem::Beyond { moves: 4 }),
        ("at=-1", Problem::Spelling("-1".into())),
    ] {
        let error = open(query).err().unwrap();
        assert!(query.starts_with(error.parameter));
        assert_eq!(error.problem, problem);
    }
    assert_eq!(open("lines=1:F6+E6,+GAME,").unwrap().written(), "1:f6e6,game");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..config() })]

    #[test]
    fn any_analysis_keeps_its_game_and_survives_a_link(
        preset in select(&Preset::ALL),
        length in 0..6usize,
        steps in prop::collection::vec((0..8, any::<Index>()), 0..40),
    ) {
        let mut timeline = Timeline::new(preset.position());
        for _ in 0..length {
            timeline.position().legal_moves().first().map(|&cell| timeline.play(cell));
        }
        let studied = study(&StudiedGame::analysis_of(&Game::new(timeline, Vec::new())));
        let mut analysis = Analysis::read(&studied).unwrap();
        for (kind, choice) in steps {
            let legal = analysis.position().legal_moves();
            let action = match kind {
                0 => Action::Promote,
                1 => Action::Delete,
                4.. if !legal.is_empty() => Action::Play(*choice.get(&legal)),
                _ => Action::Seek(choice.index(analysis.study().length() + 1)),
            };
            analysis = analysis.reduce(action).unwrap_or(analysis);
            prop_assert!(analysis.study().lines().iter().any(|it| it.starts_with(analysis.game())));
        }
        let shared = Analysis::read(&study(&studied.shared(&analysis))).unwrap();
        prop_assert_eq!((shared.listing(), shared.path()), (analysis.listing(), analysis.path()));
    }

    #[test]
    fn damaged_lines_are_refused_or_can_be_shared(text in damaged(vec![b"1:f6e6f4,3:d6,game,4:c4".into()])) {
        let open_lines = |text: &str| open(&Params::default().with("lines", text).to_string());
        if let Ok(analysis) = open_lines(&String::from_utf8_lossy(&text)) {
            prop_assert_eq!(open_lines(&analysis.written()).unwrap().listing(), analysis.listing());
        }
    }
}
