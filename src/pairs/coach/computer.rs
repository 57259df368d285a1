//! Which card a computer turns. It is given a [`Shown`], and never the table.

use super::memory::Memory;
use super::strategy::{Duel, Plan};
use crate::common::{Cell, Random};
use crate::pairs::rules::{Face, Shown};

const PERFECT: u8 = 4;

/// The next card of the computer at `level`. One `seed` serves for a whole game.
pub(crate) fn choose(shown: &Shown, level: u8, seed: u32) -> Cell {
    let beliefs = Memory::of_level(level).recall(shown, seed);
    let (known, new): (Vec<Cell>, Vec<Cell>) =
        shown.face_down.iter().partition(|&&card| beliefs[card].is_some());
    let partner = |face: Face, of: Cell| {
        known.iter().copied().find(|&card| card != of && beliefs[card] == Some(face.partner()))
    };
    let sure = match shown.up {
        Some(up) => partner(up.face, up.card),
        None => known.iter().find_map(|&card| partner(beliefs[card]?, card)),
    };
    if let Some(card) = sure {
        return card;
    }

    let turns_known = level == PERFECT && shown.scores.len() == 2 && holds_back(shown, known.len());
    let choices = if turns_known || new.is_empty() { known } else { new };
    let flips = shown.sightings.len() + usize::from(shown.up.is_some());
    choices[Random::new((flips as u64 + 1) << 40 | u64::from(seed)).below(choices.len())]
}

/// Whether the best play for two turns one of the `known` cards now, to give nothing away.
fn holds_back(shown: &Shown, known: usize) -> bool {
    let pairs = shown.pairs_left();
    // Two players who could always pass would stall most games.
    let may_pass = !shown.is_behind() && !shown.has_just_passed();
    let plan = || Duel::new(pairs).plan(pairs, known, may_pass);
    match shown.up {
        None => plan() == Plan::Pass,
        // Only a pass starts with a card that has been seen and has no known partner.
        Some(up) if shown.sightings.contains(&up) => known > 0,
        Some(_) => plan() == Plan::OneNew,
    }
}
