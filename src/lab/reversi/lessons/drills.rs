//! Prints drills, and checks them with a far deeper search than made them.

use serde_json::{Value, json};

use crate::cli::io::{self, Outcome};
use crate::common::Cell;
use crate::learn::Lesson as _;
use crate::reversi::course::Lesson;
use crate::reversi::course::card::Card;
use crate::reversi::course::drill::{Drill, RIGHT_LOSS, TEMPTING_LOSS};
use crate::reversi::engine::classic::{Bitboard, square_of};
use crate::reversi::engine::{DISC, Effort, Engine, Wanted, native_clock};
use crate::reversi::rules::cell_name;

/// All but the rules.
const DRILLED: &[Lesson] = Lesson::ALL.split_at(1).1;

/// A check solves a position with this few empty squares, whatever its depth.
const SOLVED_EMPTIES: u8 = 20;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// For each lesson.
    #[arg(long, default_value_t = 10)]
    count: u64,
    /// The seed of each lesson's first drill. The next has the next seed.
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Only this lesson's drills.
    #[arg(long, value_parser = lesson)]
    lesson: Option<Lesson>,
    /// Search each drill again to this depth, or solve it from 20 empty squares.
    #[arg(long, value_name = "DEPTH")]
    check: Option<u8>,
    /// Add the milliseconds that each drill took.
    #[arg(long)]
    time: bool,
}

fn lesson(name: &str) -> Result<Lesson, String> {
    Lesson::named(name).filter(|lesson| DRILLED.contains(lesson)).ok_or_else(|| {
        let names: Vec<&str> = DRILLED.iter().map(|lesson| lesson.name()).collect();
        format!("the lessons with drills are {}", names.join(", "))
    })
}

pub(crate) fn run(options: &Options) -> Outcome {
    let mut engine = Engine::built_in();
    for &lesson in DRILLED.iter().filter(|&&it| options.lesson.is_none_or(|only| only == it)) {
        for seed in (0..options.count).map(|index| options.seed.wrapping_add(index)) {
            let start = native_clock();
            let drill = Drill::new(&mut engine, lesson, seed).ok_or("a seed gave no drill")?;
            let millis = native_clock() - start;
            let mut line = json!({
                "lesson": lesson.name(),
                "seed": seed,
                "position": obf(&drill),
                "right": drill.right.iter().copied().map(cell_name).collect::<Vec<_>>(),
                "tempting": cell_name(drill.tempting),
                "reason": drill.blame.reason.name(),
            });
            if options.time {
                line["ms"] = json!(millis.round());
            }
            if let Some(depth) = options.check {
                line["check"] = check(&mut engine, &drill, depth).ok_or("a search failed")?;
            }
            io::print(&line)?;
        }
    }
    Ok(())
}

/// A card's text is an OBF line and a move.
fn obf(drill: &Drill) -> Option<String> {
    let card = Card { position: drill.position.clone(), played: drill.tempting }.to_string();
    card.rsplit_once(' ').map(|(line, _)| line.to_owned())
}

/// The discs lost by the worst right move, by the best of the others, and by the tempting one.
fn check(engine: &mut Engine, drill: &Drill, depth: u8) -> Option<Value> {
    engine.forget();
    let engine = engine.classic()?;
    let board = Bitboard::read(drill.position.board(), drill.position.turn()?);
    let exact = board.empties() <= SOLVED_EMPTIES.max(depth);
    let effort = if exact { Effort::EXACT } else { Effort::depth(depth) };
    let mut best_of = |cells: &[Cell]| {
        let moves = cells.iter().fold(0, |set, &cell| set | 1 << square_of(cell));
        engine.search(board, moves, Wanted::Best, effort)[0].score
    };
    let mut wrong = drill.position.legal_moves();
    wrong.retain(|cell| !drill.right.contains(cell));
    let right: Vec<i32> = drill.right.chunks(1).map(&mut best_of).collect();
    let (wrong, tempting) = (best_of(&wrong), best_of(&[drill.tempting]));
    let best = wrong.max(*right.iter().max()?);
    let [right, wrong, tempting] = [*right.iter().min()?, wrong, tempting]
        .map(|score| f64::from(best - score) / f64::from(DISC));
    Some(json!({
        "exact": exact,
        "right": right,
        "wrong": wrong,
        "tempting": tempting,
        "holds": right <= RIGHT_LOSS.into() && tempting >= TEMPTING_LOSS.into(),
        "complete": wrong > RIGHT_LOSS.into(),
    }))
}
