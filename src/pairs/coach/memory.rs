//! What a computer believes about the cards that are face down.

use crate::common::{Cell, Grid, Random};
use crate::pairs::rules::{Face, Shown};

/// A memory that fades as a person's does: fast at first and then slowly, and less with each
/// sight of a card. Before a card is lost it is misplaced, to a neighbouring spot.
#[derive(Clone, Copy)]
pub(super) struct Memory {
    /// After this many more cards have been shown, half of those seen once are forgotten.
    half_life: f64,
    /// Of the cards that are fading, the share that is misplaced.
    misplaced: f64,
}

impl Memory {
    pub fn of_level(level: u8) -> Self {
        let (half_life, misplaced) = match level {
            1 => (0.12, 0.5),
            2 => (2.0, 0.5),
            3 => (16.0, 0.4),
            _ => (f64::INFINITY, 0.0),
        };
        Self { half_life, misplaced }
    }

    /// The face that the player thinks each card has.
    ///
    /// How firmly a sighting sticks depends only on `seed`, the player and the sighting. So the
    /// memory needs no state, and what is forgotten stays forgotten until it is shown again.
    pub fn recall(self, shown: &Shown, seed: u32) -> Grid<Option<Face>> {
        let mut random = Random::new(u64::from(seed) << 8 | shown.player.0 as u64);
        let mut sights = Grid::filled(shown.size, (0_u32, 0));
        for (index, sighting) in shown.sightings.iter().enumerate() {
            sights[sighting.card] = (sights[sighting.card].0 + 1, index);
        }
        let mut beliefs = Grid::filled(shown.size, None);
        for (index, sighting) in shown.sightings.iter().enumerate() {
            let (roll, drift) = (random.unit(), random.next_u64());
            let (count, latest) = sights[sighting.card];
            // Seeing a card ends whatever was believed about its spot.
            beliefs[sighting.card] = None;
            if index < latest || !shown.face_down.contains(&sighting.card) {
                continue;
            }
            let age = (shown.sightings.len() - index) as f64;
            let kept = 1.0 / (1.0 + age / (self.half_life * f64::from(count)));
            if roll < kept * (1.0 - self.misplaced * (1.0 - kept)) {
                beliefs[sighting.card] = Some(sighting.face);
            } else if roll < kept {
                let vacant =
                    |card: &Cell| shown.face_down.contains(card) && beliefs[*card].is_none();
                let near: Vec<Cell> = shown.size.neighbours(sighting.card).filter(vacant).collect();
                let spot = Random::new(drift).pick(&near).unwrap_or(&sighting.card);
                beliefs[*spot] = Some(sighting.face);
            }
        }
        beliefs
    }
}
