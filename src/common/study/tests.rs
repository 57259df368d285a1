use std::cell::Cell;

use proptest::prelude::*;

use super::tree::SNAPSHOT_EVERY;
use super::*;
use crate::common::properties::config;

/// A position that is the list of its moves, so that a wrong one can't pass for the right one.
#[derive(Clone, Debug, Default, PartialEq)]
struct Path(Vec<u8>);

const ILLEGAL: u8 = 3;

thread_local!(static MOVES_PLAYED: Cell<usize> = const { Cell::new(0) });

impl Rules for Path {
    type Move = u8;
    type Error = ();

    fn play(&mut self, &step: &u8) -> Result<(), ()> {
        MOVES_PLAYED.set(MOVES_PLAYED.get() + 1);
        (step != ILLEGAL).then(|| self.0.push(step)).ok_or(())
    }
}

fn study(moves: &[u8]) -> Study<Path, u8> {
    Study::new(&Timeline::replay(Path::default(), moves.to_vec()).unwrap())
}

fn after(study: Study<Path, u8>, actions: &[Action<u8, u8>]) -> Study<Path, u8> {
    actions.iter().fold(study, |study, action| study.reduce(action.clone()).unwrap())
}

fn line(study: &Study<Path, u8>) -> Vec<u8> {
    study.moves().copied().collect()
}

/// Every node with the moves that lead to it.
fn nodes(study: &Study<Path, u8>) -> Vec<(NodeId, Vec<u8>)> {
    let (mut all, mut waiting) = (Vec::new(), vec![(NodeId::ROOT, Vec::new())]);
    while let Some((node, path)) = waiting.pop() {
        for &child in study.children(node) {
            waiting.push((child, [&path[..], &[*study.move_to(child).unwrap()]].concat()));
        }
        all.push((node, path));
    }
    all
}

fn paths(study: &Study<Path, u8>) -> Vec<Vec<u8>> {
    let mut paths: Vec<_> = nodes(study).into_iter().map(|(_, path)| path).collect();
    paths.sort();
    paths
}

fn main_line(study: &Study<Path, u8>) -> Vec<u8> {
    let nodes =
        std::iter::successors(Some(NodeId::ROOT), |&node| study.children(node).first().copied());
    nodes.filter_map(|node| study.move_to(node).copied()).collect()
}

#[test]
fn undone_moves_are_no_part_of_the_game() {
    let mut game = Timeline::replay(Path::default(), [0, 1, 2]).unwrap();
    game.seek(2);
    assert_eq!(line(&Study::new(&game)), [0, 1]);
}

#[test]
fn stepping_back_out_of_a_variation_and_forward_comes_to_the_same_place() {
    let study = after(
        study(&[0, 0, 0]),
        &[Action::Seek(1), Action::Play(1), Action::Play(2), Action::First],
    );
    assert!(study.is_on_main_line());
    assert_eq!(after(study, &[Action::Last]).position().0, [0, 1, 2]);
}

#[test]
fn a_line_is_added_as_far_as_it_is_legal() {
    let study = study(&[0, 0]).with_line(&[1]).with_line(&[0, 1, 2, ILLEGAL, 0]);
    assert_eq!(study.position().0, [0, 1, 2]);
    assert_eq!(study.lines(), [vec![0, 0], vec![0, 1, 2], vec![1]]);
    let study = study.along(&[0, 2]);
    assert_eq!((study.cursor(), line(&study)), (1, vec![0, 0]));
}

#[test]
fn a_step_past_either_end_changes_nothing() {
    assert!(study(&[0]).reduce(Action::Next).is_none());
    assert!(study(&[0]).at(0).reduce(Action::Previous).is_none());
    assert!(study(&[]).reduce(Action::Delete).is_none());
}

#[test]
fn times_and_notes_stay_with_their_moves() {
    let game = study(&[0, 0]).with_times([100, 250]);
    let played = game.node();
    let study =
        after(game, &[Action::Note(Some(7)), Action::Previous, Action::Play(1), Action::Promote]);
    assert_eq!((study.time(study.node()), study.note(study.node())), (None, None));
    assert_eq!((study.time(played), study.note(played)), (Some(250), Some(&7)));
}

#[test]
fn a_deleted_node_leads_nowhere_even_after_another_is_added() {
    let game = study(&[0, 1]);
    let deleted = game.node();
    let study = after(game, &[Action::Previous, Action::Delete, Action::Play(2), Action::Play(2)]);
    assert!(study.reduce(Action::GoTo(deleted)).is_none());
}

#[test]
fn a_step_in_a_long_game_replays_few_moves() {
    let mut study = study(&[0; 5_000]);
    for action in
        std::iter::repeat_n(Action::Previous, 50).chain([Action::Seek(2_511), Action::Last])
    {
        MOVES_PLAYED.set(0);
        study = study.reduce(action).unwrap();
        assert!(MOVES_PLAYED.get() < SNAPSHOT_EVERY);
    }
}

fn actions() -> impl Strategy<Value = Vec<(Action<u8, u8>, Option<prop::sample::Index>)>> {
    let action = prop_oneof![
        2 => (0..50usize).prop_map(Action::Seek),
        3 => prop::sample::select(vec![Action::First, Action::Previous, Action::Next, Action::Last]),
        6 => (0..=ILLEGAL).prop_map(Action::Play),
        2 => prop::sample::select(vec![Action::Promote, Action::Delete]),
    ];
    prop::collection::vec(
        (action, prop::option::weighted(0.15, any::<prop::sample::Index>())),
        0..60,
    )
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_study_agrees_with_a_plain_list_of_lines(game in prop::collection::vec(0..ILLEGAL, 0..40), actions in actions()) {
        let mut study = study(&game);
        for (action, jump) in actions {
            // Now and then, a jump to any node takes the action's place.
            let target = jump.map(|jump| jump.get(&nodes(&study)).clone());
            let action = target.as_ref().map_or(action, |(node, _)| Action::GoTo(*node));
            let (mut here, mut all, old_line, old_main) = (study.position().0.clone(), paths(&study), line(&study), main_line(&study));
            let seek = |cursor: usize| old_line[..cursor.min(old_line.len())].to_vec();
            match action {
                Action::Seek(cursor) => here = seek(cursor),
                Action::First => here.clear(),
                Action::Previous => here = seek(here.len().saturating_sub(1)),
                Action::Next => here = seek(here.len() + 1),
                Action::Last => here = seek(usize::MAX),
                Action::GoTo(_) => here = target.unwrap().1,
                Action::Play(step) if step != ILLEGAL => {
                    here.push(step);
                    if let Err(place) = all.binary_search(&here) {
                        all.insert(place, here.clone());
                    }
                }
                Action::Delete if !here.is_empty() => {
                    all.retain(|path| !path.starts_with(&here));
                    here.pop();
                }
                _ => {}
            }

            study = study.reduce(action.clone()).unwrap_or(study);
            prop_assert_eq!(&study.position().0, &here);
            prop_assert_eq!(&line(&study)[..study.cursor()], &here);
            prop_assert_eq!(study.last_move(), here.last());
            prop_assert_eq!(study.next_move().copied(), line(&study).get(here.len()).copied());
            prop_assert_eq!(paths(&study), all);
            prop_assert_eq!(study.is_on_main_line(), main_line(&study).starts_with(&here));
            match action {
                Action::Promote => prop_assert!(study.is_on_main_line()),
                Action::Delete => {}
                _ => prop_assert!(main_line(&study).starts_with(&old_main)),
            }
        }
    }
}
