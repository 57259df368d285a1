//! A round as its seed and its controls.

use serde::{Deserialize, Serialize};

use super::world::{Control, ROUND_STEPS, RULES, World};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Replay {
    rules: u32,
    /// It is kept to 32 bits, which every reader of JSON holds exactly.
    pub seed: u32,
    /// A letter for each run of one control, then the run's length unless that is 1. The letters
    /// `a` to `o` steer from fastest left to fastest right, and a capital sniffs.
    tape: String,
}

impl Replay {
    pub fn new(seed: u32, controls: &[Control]) -> Self {
        let mut tape = String::new();
        for run in controls.chunk_by(PartialEq::eq) {
            let first = if run[0].sniff { b'A' } else { b'a' };
            tape.push(char::from(first + (run[0].steer() + Control::FASTEST) as u8));
            if run.len() > 1 {
                tape.push_str(&run.len().to_string());
            }
        }
        Self { rules: RULES, seed, tape }
    }

    /// The control of each step, unless the tape is damaged or was made under other rules.
    pub fn controls(&self) -> Option<Vec<Control>> {
        let mut controls = Vec::new();
        for run in self.tape.as_bytes().chunk_by(|_, next| next.is_ascii_digit()) {
            let (letter, digits) = run.split_first()?;
            let small @ b'a'..=b'o' = letter.to_ascii_lowercase() else { return None };
            let steer = i32::from(small - b'a') - Control::FASTEST;
            let length = digits.iter().fold(0usize, |length, digit| {
                length.saturating_mul(10).saturating_add(usize::from(digit - b'0'))
            });
            let end = controls.len().saturating_add(length.max(1));
            if end > ROUND_STEPS as usize {
                return None;
            }
            controls.resize(end, Control::new(steer, letter.is_ascii_uppercase()));
        }
        (self.rules == RULES).then_some(controls)
    }

    /// The score that the tape gives, if it can be played and is one whole round.
    pub fn score(&self) -> Option<u32> {
        let controls = self.controls()?;
        let mut world = World::new(self.seed.into());
        controls.iter().for_each(|control| world.step(*control));
        (world.is_over() && world.steps as usize == controls.len()).then_some(world.score)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ikura::players::Player;

    #[test]
    fn a_tape_spells_runs_of_controls() {
        let mut controls = vec![Control::new(0, false); 12];
        controls.extend([Control::new(-7, true), Control::new(7, false), Control::new(7, false)]);
        let replay = Replay::new(1, &controls);
        assert_eq!(replay.tape, "h12Ao2");
        assert_eq!(replay.controls(), Some(controls));
    }

    #[test]
    fn every_round_replays_to_its_score() {
        for seed in 0..8 {
            for player in Player::ALL {
                let (world, replay) = player.play(seed);
                assert_eq!(replay.score(), Some(world.score), "{player:?}, seed {seed}");
            }
        }
    }

    #[test]
    fn a_damaged_or_unfinished_tape_has_no_score() {
        for tape in ["", "h10", "12", "z", "hé", "h3601", "h99999999999999999999999"] {
            assert_eq!(Replay { rules: RULES, seed: 1, tape: tape.into() }.score(), None, "{tape}");
        }
    }
}
