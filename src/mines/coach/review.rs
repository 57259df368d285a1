//! Judges each click of a game by what the player could know when making it.

use super::answers::{Judgement, Review, Risk, Verdict};
use super::count::{BUDGET, Counter};
use super::guess::unavoidable;
use super::knowledge::{Knowledge, State};
use super::odds::Odds;
use crate::common::{Cell, Rules};
use crate::mines::rules::{Field, Move, Position, Status, Tile};

/// A forced guess is a poor one if it was this many points riskier than the coach's.
const POOR_MARGIN: u8 = 10;

/// Reviews the moves up to the first that is not legal. `start` is a cell that the player knew
/// to be safe to begin on.
pub(crate) fn review(field: Field, moves: &[Move], start: Option<Cell>) -> Review {
    let mut position = Position::new(field);
    let mut known = Knowledge::covered(field.size(), field.mines());
    let mut counter = Counter::new(BUDGET);
    let mut judgements = Vec::new();
    for (index, step) in moves.iter().enumerate() {
        let (mut targets, is_first) = (position.targets(step), position.opened() == 0);
        if position.play(step).is_err() {
            break;
        } else if !step.opens() {
            continue;
        }
        // A chord that loses is judged by the mines that it hit.
        if position.status() == Status::Lost {
            targets.retain(|&cell| position.tiles()[cell] == Tile::Exploded);
        }
        let judgement = match start.filter(|_| is_first) {
            Some(start) if targets == [start] => Judgement::Free,
            Some(safe) => {
                // The mines lie among all the other cells.
                let risk = Risk::of(field.mines() as f64 / (field.size().area() - 1) as f64);
                Judgement::Needless { risk, safe }
            }
            None => judge(&mut known, &targets, &mut counter),
        };
        judgements.push((index as u32, judgement));
        catch_up(&mut known, &position, targets);
    }
    let fatal = judgements.last().filter(|_| position.status() == Status::Lost);
    Review { verdict: fatal.map(|&(_, judgement)| verdict(judgement)), judgements }
}

/// Learns the numbers that a click uncovered, following its flood.
fn catch_up(known: &mut Knowledge, position: &Position, mut cells: Vec<Cell>) {
    while let Some(cell) = cells.pop() {
        if let Tile::Open(number) = position.tiles()[cell]
            && known.state(known.spot(cell)) != State::Open
        {
            known.open(known.spot(cell), number);
            cells.extend(known.size().neighbours(cell));
        }
    }
}

fn judge(known: &mut Knowledge, targets: &[Cell], counter: &mut Counter) -> Judgement {
    known.deduce().expect("true numbers can be met");
    // The player chooses which safe cells to open, and when.
    while known.take_safe().is_some() {}
    if targets.iter().all(|&cell| known.state(known.spot(cell)) == State::Safe) {
        return Judgement::Safe;
    }
    let odds = Odds::learn(known, counter).expect("true numbers can be met");
    let cell = targets.iter().copied().max_by_key(|&cell| odds.risk(cell)).unwrap_or_default();
    let risk = odds.risk(cell);
    let nearest_safe = odds.safe_cells().min_by_key(|safe| safe.distance(cell));
    match (risk, nearest_safe) {
        (Risk::Safe, _) => Judgement::Safe,
        (Risk::Mine, _) => Judgement::Mine,
        _ if !odds.is_exact() => Judgement::Unclear { risk },
        _ if unavoidable(known).contains(&known.spot(cell)) => {
            Judgement::Forced { risk, best: risk }
        }
        (_, Some(safe)) => Judgement::Needless { risk, safe },
        (_, None) => {
            Judgement::Forced { risk, best: odds.guess().map_or(risk, |guess| guess.risk) }
        }
    }
}

fn verdict(fatal: Judgement) -> Verdict {
    match fatal {
        Judgement::Forced { risk, best } if risk.percent() >= best.percent() + POOR_MARGIN => {
            Verdict::PoorGuess { risk, best }
        }
        Judgement::Forced { risk, .. } => Verdict::BadLuck { risk },
        Judgement::Needless { risk, .. } => Verdict::NeedlessGuess { risk },
        Judgement::Mine => Verdict::ProvableMine,
        Judgement::Free | Judgement::Safe | Judgement::Unclear { .. } => Verdict::Unclear,
    }
}
