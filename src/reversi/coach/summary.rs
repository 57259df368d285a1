//! What the judgements of a game add up to.

use serde::{Deserialize, Serialize};

use super::discs;
use super::judgement::Judgement;
use super::review::ReviewJob;
use super::story::{COSTLY, Story};
use crate::reversi::engine::DISC;
use crate::reversi::rules::{Colour, Position, Square};

const KEY_MOVES: usize = 3;

/// Accuracy halves with each this many discs that a move loses on average.
const HALVING_LOSS: f64 = 5.0;

/// Where moves have only ranks, the last of them is taken to lose this many discs.
const LAST_RANK_LOSS: f64 = 12.0;

/// A lead of this many discs is taken to win about three games in four.
const LEAD_SCALE: f64 = 10.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Review {
    pub moves: Vec<Judgement>,
    /// How many of the moves have had their thorough search.
    pub done: usize,
    /// Black's lead at the start and after each move.
    pub chart: Vec<i32>,
    /// Whether the chart is the expected final lead. If not, it is the lead in stones on the board.
    pub forecast: bool,
    /// A percentage for each colour that had a choice to make.
    pub accuracy: Vec<Option<u8>>,
    /// The places in `moves` of those that mattered most, in the order of play.
    pub key_moves: Vec<usize>,
    /// The place in `moves` of the one that the story names.
    pub turning_point: Option<usize>,
    pub story: Story,
}

impl Review {
    pub(super) fn new(job: &ReviewJob, moves: &[Judgement], done: usize) -> Self {
        let forecast = forecast(moves);
        let colours = Colour::first(job.game.start().colours());
        let (story, turning_point) = Story::tell(moves, &job.focus, weight);
        Self {
            moves: moves.to_vec(),
            done,
            forecast: forecast.is_some(),
            chart: forecast.unwrap_or_else(|| job.game.positions().map(stone_lead).collect()),
            accuracy: colours.map(|colour| accuracy(moves, colour)).collect(),
            key_moves: key_moves(moves, &job.focus, turning_point),
            turning_point,
            story,
        }
    }

    /// How many moves from the start are the book's.
    pub fn moves_in_book(&self) -> usize {
        self.moves.iter().take_while(|by| by.is_book).count()
    }
}

fn forecast(moves: &[Judgement]) -> Option<Vec<i32>> {
    let for_black =
        |by: &Judgement, lead: i32| if by.colour == Colour::BLACK { lead } else { -lead };
    let start = moves.first().map(|first| for_black(first, discs(first.scores[1])));
    let after = moves.iter().map(|by| by.lead().map(|lead| for_black(by, lead)));
    std::iter::once(start).chain(after).collect()
}

fn stone_lead(position: Position) -> i32 {
    let stones = |colour| position.count(Square::Stone(colour)) as i32;
    let rival = Colour::first(position.colours()).skip(1).map(stones).max();
    stones(Colour::BLACK) - rival.unwrap_or(0)
}

/// From the mean loss of a colour's moves, since a game's result is the difference between the
/// two colours' losses. A forced move says nothing about the player.
pub(crate) fn accuracy(moves: &[Judgement], colour: Colour) -> Option<u8> {
    let loss = |by: &Judgement| match (by.loss, by.rank) {
        (Some(loss), _) => f64::from(loss),
        (None, rank) => LAST_RANK_LOSS * (rank.unwrap_or(1) - 1) as f64 / (by.choices - 1) as f64,
    };
    let chosen = moves.iter().filter(|by| by.colour == colour && by.choices > 1);
    let losses: Vec<f64> = chosen.map(loss).collect();
    let mean = losses.iter().sum::<f64>() / losses.len() as f64;
    (!losses.is_empty()).then(|| (100.0 * (-mean / HALVING_LOSS).exp2()).round() as u8)
}

/// Mostly what a move did to the chance of winning: ten discs matter little when forty behind.
fn weight(by: &Judgement) -> f64 {
    let [played, best] = by.scores.map(|score| f64::from(score) / f64::from(DISC));
    let gap = best - played;
    if by.loss.is_none() {
        return 0.3 * gap / (gap + 30.0);
    }
    let chance = |lead: f64| 1.0 / (1.0 + (-lead / LEAD_SCALE).exp());
    let result = |lead: f64| f64::from(i8::from(lead > 0.0) - i8::from(lead < 0.0));
    let thrown = if by.exact { result(best) - result(played) } else { 0.0 };
    chance(best) - chance(played) + 0.15 * thrown + 0.004 * gap
}

fn key_moves(moves: &[Judgement], focus: &[Colour], turning_point: Option<usize>) -> Vec<usize> {
    let mut mistakes: Vec<usize> =
        (0..moves.len()).filter(|&index| moves[index].explanation.is_some()).collect();
    let priority = |index: usize| {
        let by = &moves[index];
        let is_slip = by.loss.is_some_and(|loss| loss < COSTLY) && !by.missed_win;
        let own = focus.contains(&by.colour) && !is_slip;
        let first = Some(index) == turning_point;
        weight(by) + 10.0 * f64::from(u8::from(own)) + 20.0 * f64::from(u8::from(first))
    };
    mistakes.sort_by(|&a, &b| priority(b).total_cmp(&priority(a)));
    mistakes.truncate(KEY_MOVES);
    mistakes.sort_unstable();
    mistakes
}
