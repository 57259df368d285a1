//! A game in one sentence: how it turned, and what went wrong most.

use serde::{Deserialize, Serialize};

use super::judgement::Judgement;
use super::reason::{Explanation, Theme};
use crate::common::Cell;
use crate::reversi::rules::Colour;

/// An estimated lead or loss of fewer discs is within the engine's own error.
const CLEAR: i32 = 2;

/// A move that loses this many discs is more than a slip.
pub(super) const COSTLY: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Story {
    /// Whom it is about: the one human if there is one, or else whoever made the deciding move.
    pub colour: Colour,
    pub is_you: bool,
    pub course: Course,
    pub habit: Option<Habit>,
}

/// What the deciding move did to the story's colour.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Course {
    AheadUntil,
    /// It went from level to behind, and stayed there.
    FellBehind,
    /// It was behind until the opponent's move.
    CameBack,
    /// It went from level to ahead by the opponent's move, and stayed there.
    PulledAhead,
    /// Nothing turned on one move, and this was its costliest.
    Costliest,
    /// None of its moves lost anything, and nothing turned on one move.
    Faultless,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Habit {
    /// It made a costly move beside this many corners, and the opponent went on to take them.
    BesideCorners(usize),
    /// This many costly moves had one theme, and lost more than those of any other.
    Repeated(Theme, usize),
}

impl Story {
    /// The story, and the place in `moves` of the move that it names. `weight` says how much a
    /// move mattered.
    pub(super) fn tell(
        moves: &[Judgement],
        focus: &[Colour],
        weight: fn(&Judgement) -> f64,
    ) -> (Self, Option<usize>) {
        let you = if let &[only] = focus { Some(only) } else { None };
        let turn = turn_of(moves, weight);
        let place = turn
            .map(|(place, _)| place)
            .or_else(|| heaviest(moves, weight, |_, by| you.is_none_or(|you| by.colour == you)));
        let mover = place.map(|place| moves[place].colour);
        let colour = you.or(mover).unwrap_or(Colour::BLACK);
        let course = match (turn, mover == Some(colour)) {
            (Some((_, Was::Ahead)), true) => Course::AheadUntil,
            (Some((_, Was::Level)), true) => Course::FellBehind,
            (Some((_, Was::Ahead)), false) => Course::CameBack,
            (Some((_, Was::Level)), false) => Course::PulledAhead,
            (None, true) => Course::Costliest,
            (None, false) => Course::Faultless,
        };
        let habit = beside_corners(moves, colour).or_else(|| repeated(moves, colour));
        (Self { colour, is_you: you.is_some(), course, habit }, place)
    }
}

/// How the colour that made the deciding move stood before it.
#[derive(Clone, Copy)]
enum Was {
    Ahead,
    Level,
}

/// The last move by which a colour that doesn't end ahead gave up a lead, or else a level game.
fn turn_of(moves: &[Judgement], weight: fn(&Judgement) -> f64) -> Option<(usize, Was)> {
    let last = moves.last()?;
    let end = last.lead()?;
    let end_of = |colour: Colour| if colour == last.colour { end } else { -end };
    let margin = |by: &Judgement| if by.exact { 1 } else { CLEAR };
    let was_ahead = |by: &Judgement| end_of(by.colour) <= 0 && by.best_lead() >= Some(margin(by));
    let last_lead = moves.iter().rposition(was_ahead);
    if let Some(place) = last_lead
        && moves[place].loss >= Some(margin(&moves[place]))
    {
        return Some((place, Was::Ahead));
    }
    let gave_up_level = |place: usize, by: &Judgement| {
        let was_level = by.best_lead() > Some(-COSTLY) && Some(place) > last_lead;
        let stays_behind = moves[place..]
            .iter()
            .filter(|later| later.colour == by.colour)
            .all(|later| later.lead() < Some(0));
        end_of(by.colour) < 0 && was_level && stays_behind && by.loss >= Some(CLEAR)
    };
    Some((heaviest(moves, weight, gave_up_level)?, Was::Level))
}

fn heaviest(
    moves: &[Judgement],
    weight: fn(&Judgement) -> f64,
    counts: impl Fn(usize, &Judgement) -> bool,
) -> Option<usize> {
    let mistakes = moves.iter().enumerate().filter(|(_, by)| by.explanation.is_some());
    let counted = mistakes.filter(|&(place, by)| counts(place, by));
    counted.max_by(|(_, a), (_, b)| weight(a).total_cmp(&weight(b))).map(|(place, _)| place)
}

/// A colour's costly moves: the place of each, its loss and its reason.
fn costly(moves: &[Judgement], colour: Colour) -> impl Iterator<Item = (usize, i32, &Explanation)> {
    let own = moves.iter().enumerate().filter(move |(_, by)| by.colour == colour);
    own.filter_map(|(place, by)| {
        Some((place, by.loss.filter(|&loss| loss >= COSTLY)?, by.explanation.as_ref()?))
    })
}

fn beside_corners(moves: &[Judgement], colour: Colour) -> Option<Habit> {
    let mut corners: Vec<Cell> = Vec::new();
    for (place, _, why) in costly(moves, colour) {
        if let Some(corner) = why.also.unwrap_or(why.reason).corner_beside()
            && moves[place..].iter().any(|by| by.played == corner && by.colour != colour)
            && !corners.contains(&corner)
        {
            corners.push(corner);
        }
    }
    (corners.len() >= 2).then_some(Habit::BesideCorners(corners.len()))
}

fn repeated(moves: &[Judgement], colour: Colour) -> Option<Habit> {
    let tally = |theme: Theme| {
        let alike = costly(moves, colour).filter(|(_, _, why)| why.reason.theme() == Some(theme));
        let (count, lost) =
            alike.fold((0, 0), |(count, lost), (_, loss, _)| (count + 1, lost + loss));
        (theme, count, lost)
    };
    let tallies = Theme::ALL.into_iter().map(tally);
    let (theme, count, _) = tallies.max_by_key(|&(_, _, lost)| lost)?;
    (count >= 2).then_some(Habit::Repeated(theme, count))
}
