//! What everybody at the table has seen.

use super::{Face, Pair, Player, Table};
use crate::common::{Cell, Size, Timeline};

/// One card, turned up once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sighting {
    pub card: Cell,
    pub face: Face,
}

/// The game as an onlooker knows it, and all that a computer is given.
///
/// It owns its data and holds no [`Table`], so there is no way from it to a face that has not
/// been turned up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shown {
    pub size: Size,
    /// The cards that can be turned now.
    pub face_down: Vec<Cell>,
    /// Both cards of each finished turn, oldest first.
    pub sightings: Vec<Sighting>,
    /// The first card of this turn, once it is up.
    pub up: Option<Sighting>,
    pub player: Player,
    /// Each player's pairs.
    pub scores: Vec<usize>,
}

impl Shown {
    /// What the player to move has seen, or `None` if the game is over.
    pub fn of(timeline: &Timeline<Table>, up: Option<Cell>) -> Option<Self> {
        let table = timeline.position();
        let size = table.size();
        let see = |card| Sighting { card, face: table.faces()[card] };
        Some(Self {
            size,
            player: table.turn()?,
            face_down: size
                .cells()
                .filter(|&card| table.in_play(card) && Some(card) != up)
                .collect(),
            sightings: timeline.played().as_flattened().iter().copied().map(see).collect(),
            up: up.map(see),
            scores: table.players().map(|player| table.score(player)).collect(),
        })
    }

    pub fn pairs_left(&self) -> usize {
        self.face_down.len().div_ceil(2)
    }

    pub fn is_behind(&self) -> bool {
        self.scores.iter().any(|&score| score > self.scores[self.player.0])
    }

    /// Whether the player's latest turn was a pass: two cards that had been seen and don't match.
    pub fn has_just_passed(&self) -> bool {
        let mut seen = Vec::new();
        let (mut player, mut passed) = (Player(0), false);
        for &[first, second] in self.sightings.as_chunks().0 {
            let pair: Pair = [first.card, second.card];
            let missed = first.face.partner() != second.face;
            if player == self.player {
                passed = missed && pair.iter().all(|card| seen.contains(card));
            }
            player = Player((player.0 + usize::from(missed)) % self.scores.len());
            seen.extend(pair);
        }
        passed
    }
}
