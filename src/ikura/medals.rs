//! Medals for a score, and the look that each one earns.

use serde::{Deserialize, Serialize};

use crate::common::stored::Stored;

/// From the easiest up, which is also the order of their pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Medal {
    Bronze,
    Silver,
    Gold,
    Pearl,
    Ruby,
}

impl Medal {
    pub const ALL: [Self; 5] = [Self::Bronze, Self::Silver, Self::Gold, Self::Pearl, Self::Ruby];

    /// The score that earns it. Each takes one more skill, as the scripted players show.
    pub fn score(self) -> u32 {
        match self {
            Self::Bronze => 1_000,
            Self::Silver => 3_000,
            Self::Gold => 8_000,
            Self::Pearl => 16_000,
            Self::Ruby => 25_000,
        }
    }

    /// The highest that a score earns.
    pub fn of(score: u32) -> Option<Self> {
        Self::ALL.into_iter().rfind(|medal| medal.score() <= score)
    }

    /// The lowest that a score falls short of.
    pub fn after(score: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|medal| medal.score() > score)
    }
}

/// What the diner wears: a medal's look, or with none his toupee.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Outfit {
    pub look: Option<Medal>,
}

impl Outfit {
    /// The look, if the player's best score has earned it.
    pub fn worn(self, best: u32) -> Option<Medal> {
        self.look.filter(|medal| medal.score() <= best)
    }
}

impl Stored for Outfit {
    const KEY: &'static str = "ikura.outfit";
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::stored::read_document;
    use crate::ikura::players::Player;

    #[test]
    fn a_medal_is_earned_at_its_very_score() {
        let medals = |score| (Medal::of(score), Medal::after(score));
        assert_eq!(medals(999), (None, Some(Medal::Bronze)));
        assert_eq!(medals(1_000), (Some(Medal::Bronze), Some(Medal::Silver)));
        assert_eq!(medals(25_000), (Some(Medal::Ruby), None));
    }

    #[test]
    fn bronze_takes_aim_and_silver_takes_a_sniff() {
        let usual = |player: Player| {
            Medal::of((0..10).map(|seed| player.play(seed).0.score).sum::<u32>() / 10)
        };
        assert_eq!([Player::Still, Player::NeverSniffing].map(usual), [None, Some(Medal::Bronze)]);
        assert!(usual(Player::Greedy) > Some(Medal::Bronze));
    }

    #[test]
    fn a_version_1_outfit_is_worn_only_once_it_is_earned() {
        let outfit: Outfit = read_document(r#"{"version":1,"data":{"look":"silver"}}"#).unwrap();
        assert_eq!([2_990, 3_000].map(|best| outfit.worn(best)), [None, Some(Medal::Silver)]);
    }
}
