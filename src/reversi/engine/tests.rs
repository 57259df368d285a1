use super::job::Choice;
use super::*;
use crate::common::job::{Job, JobContext};
use crate::common::{Cell, Random, Rules};
use crate::reversi::rules::{Colour, Outcome, Position, Preset, Square, parse_board};

/// A clock on which a millisecond passes each time that it is read.
fn ticking() -> f64 {
    thread_local!(static TICKS: std::cell::Cell<f64> = const { std::cell::Cell::new(0.0) });
    TICKS.replace(TICKS.get() + 1.0)
}

fn with_empties(preset: Preset, empties: usize, random: &mut Random) -> Position {
    let mut position = preset.position();
    while position.count(Square::Empty) > empties
        && let Some(cell) = random.pick(&position.legal_moves())
    {
        position.play(cell).unwrap();
    }
    position
}

fn after(position: &Position, line: &[Cell]) -> Position {
    let mut position = position.clone();
    line.iter().for_each(|cell| position.play(cell).unwrap());
    position
}

fn answers(position: Position, asset: Option<&[u8]>) -> Vec<Choice> {
    let mut answers = Vec::new();
    let job = MoveJob { position, level: 7, seed: 1 };
    job.run(&JobContext { asset, now: ticking }, &mut |choice| answers.push(choice));
    answers
}

#[test]
fn an_exact_line_ends_the_game_with_its_score() {
    let mut random = Random::new(1);
    for mut engine in [Engine::built_in(), Engine::new(None)] {
        for (preset, empties) in
            [(Preset::Classic, 13), (Preset::Pillars, 8), (Preset::Grand, 7)].repeat(4)
        {
            let position = with_empties(preset, empties, &mut random);
            let colour = position.turn().unwrap();
            let scored_moves = engine.every_move(&position, Effort::EXACT);
            assert_eq!(scored_moves.len(), position.legal_moves().len());
            assert_eq!(
                engine.best_move(&position, Effort::EXACT).unwrap().score,
                scored_moves[0].score
            );
            for scored in scored_moves {
                let end = after(&position, &scored.line);
                let count = |square| end.count(square) as i32;
                let lead = count(Square::Stone(colour)) - count(Square::Stone(colour.next(2)));
                assert!(scored.exact && scored.in_discs && end.turn().is_none());
                assert_eq!(scored.score, (lead + lead.signum() * count(Square::Empty)) * DISC);
            }
        }
    }
}

#[test]
fn both_searches_solve_the_standard_board_alike() {
    let (mut engine, mut random) = (Engine::new(None), Random::new(2));
    for _ in 0..10 {
        let position = with_empties(Preset::Classic, 9, &mut random);
        // With a limit and no weights, the search for any board answers.
        let [fast, general] = [Effort::EXACT, Effort::nodes(1 << 40)]
            .map(|effort| engine.best_move(&position, effort).map(|best| (best.score, best.exact)));
        assert_eq!(fast, general);
    }
}

#[test]
fn a_line_is_legal_and_as_long_as_the_search_is_deep() {
    let (mut engine, mut random) = (Engine::built_in(), Random::new(3));
    for (preset, depth) in [(Preset::Classic, 8), (Preset::Octagon, 4), (Preset::Quartet, 3)] {
        let position = with_empties(preset, 36, &mut random);
        for scored in engine.every_move(&position, Effort::depth(depth)) {
            assert_eq!((scored.line.len(), scored.line[0]), (depth.into(), scored.cell));
            assert_eq!((scored.exact, scored.in_discs), (false, preset == Preset::Classic));
            after(&position, &scored.line);
        }
    }
}

#[test]
fn the_least_effort_still_gives_a_legal_move_on_any_shape() {
    let largest =
        format!("{}{:.<26}", format!("{:.<26}/", "").repeat(25), "....................01");
    let mut engine = Engine::built_in();
    let odd = ["01.", "0/1/.", "0_./.1./...", &largest].map(|rows| parse_board(rows).unwrap());
    let odd = odd.map(|board| Position::new(board, 8, Colour::BLACK).unwrap());
    for position in Preset::ALL.map(Preset::position).into_iter().chain(odd) {
        for effort in [Effort::nodes(0), Effort::EXACT.within(3.0, ticking)] {
            let best = engine.best_move(&position, effort).unwrap();
            assert!(position.legal_moves().contains(&best.cell));
            assert_eq!(engine.one_move(&position, Cell::new(0, 0), effort), None);
        }
    }
}

#[test]
fn a_modest_search_wins_most_games_against_greedy_players_on_every_preset() {
    let (mut engine, mut random) = (Engine::new(None), Random::new(7));
    let mut wins = |preset: Preset| {
        let mut position = preset.position();
        while let Some(colour) = position.turn() {
            let mut moves = position.legal_moves();
            random.shuffle(&mut moves);
            let cell = match colour {
                Colour::WHITE => {
                    engine.best_move(&position, Effort::nodes(2000)).map(|best| best.cell)
                }
                _ => moves.into_iter().max_by_key(|&cell| position.flips(cell, colour).count()),
            };
            position.play(&cell.unwrap()).unwrap();
        }
        position.outcome() == Some(Outcome::Win(Colour::WHITE))
    };
    for preset in Preset::ALL {
        assert!((0..5).filter(|_| wins(preset)).nth(2).is_some(), "{preset:?}");
    }
}

#[test]
fn openings_vary_at_every_level() {
    let mut engine = Engine::built_in();
    for number in 1..=10 {
        let level = Level::new(number).taking(2);
        let opening = |seed| {
            let (mut position, mut random) =
                (after(&Preset::Classic.position(), &[Cell::new(4, 5)]), Random::new(seed));
            for _ in 0..4 {
                let cell = level.choose(&mut engine, &position, &mut random, ticking);
                position.play(&cell.unwrap()).unwrap();
            }
            position
        };
        let mut openings: Vec<Position> = Vec::new();
        for position in (0..12).map(opening) {
            if !openings.contains(&position) {
                openings.push(position);
            }
        }
        assert!(openings.len() >= 4, "level {number} has {}", openings.len());
    }
}

#[test]
fn no_level_always_gives_one_answer_to_the_first_move() {
    let mut engine = Engine::built_in();
    let position = after(&Preset::Classic.position(), &[Cell::new(4, 5)]);
    for level in (1..=10).map(Level::new) {
        let answer = |seed| level.choose(&mut engine, &position, &mut Random::new(seed), ticking);
        let perpendicular = (0..60).map(answer).filter(|&it| it == Some(Cell::new(5, 3))).count();
        assert!((1..55).contains(&perpendicular), "{perpendicular}");
    }
}

#[test]
fn below_level_ten_a_move_depends_on_neither_the_clock_nor_earlier_searches() {
    let position = with_empties(Preset::Classic, 30, &mut Random::new(4));
    let (mut fresh, mut used) = (Engine::built_in(), Engine::built_in());
    for level in (1..=9).map(Level::new) {
        used.every_move(&position, Effort::depth(8));
        let choose =
            |engine| level.choose(engine, &position, &mut Random::new(5), || unreachable!());
        assert_eq!(choose(&mut used), choose(&mut fresh));
    }
}

#[test]
fn without_good_weights_the_job_says_so_and_plays_on() {
    let missing = |preset: Preset, asset| answers(preset.position(), asset)[0].weights_missing;
    assert!(missing(Preset::Classic, None));
    assert!(missing(Preset::Classic, Some(b"Not found")));
    assert!(!missing(Preset::Pillars, None));
    assert!(!missing(Preset::Classic, Some(BUILT_IN_WEIGHTS)));
}

#[test]
fn only_the_standard_board_asks_for_the_weights() {
    for preset in Preset::ALL {
        assert_eq!(weights_asset(&preset.position()).is_some(), preset == Preset::Classic);
    }
}

#[test]
fn a_finished_game_gets_no_answer() {
    assert_eq!(answers(with_empties(Preset::Small, 0, &mut Random::new(6)), None), []);
}
