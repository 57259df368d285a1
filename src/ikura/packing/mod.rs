//! A tape as a link spells it, which is several times shorter than in a save.
//!
//! It is the number of steps, then each step's steering and sniff. Those are coded by how often
//! they have followed the same controls earlier in the tape. Links depend on every number here.

mod coder;

use self::coder::{Decoder, Encoder};
use super::world::{Control, ROUND_STEPS};

const STEERS: usize = 2 * Control::FASTEST as usize + 1;
/// What a control adds to its weight each time that it comes.
const LEARNING: u64 = 24;

pub(super) fn pack(tape: &[Control]) -> String {
    let (mut encoder, mut habits) = (Encoder::new(), Habits::new());
    encoder.write(tape.len(), &lengths());
    for control in tape {
        let steer = (control.steer() + Control::FASTEST) as usize;
        encoder.write(steer, habits.steers());
        encoder.write(control.sniff.into(), habits.sniffs());
        habits.learn(steer, control.sniff.into());
    }
    encoder.finish()
}

/// The tape, if this is the very text that [`pack`] gives for one.
pub(super) fn unpack(text: &str) -> Option<Vec<Control>> {
    let (mut decoder, mut habits) = (Decoder::new(text)?, Habits::new());
    let mut tape = Vec::new();
    for _ in 0..decoder.read(&lengths())? {
        let (steer, sniff) = (decoder.read(habits.steers())?, decoder.read(habits.sniffs())?);
        tape.push(Control::new(steer as i32 - Control::FASTEST, sniff == 1));
        habits.learn(steer, sniff);
    }
    (pack(&tape) == text).then_some(tape)
}

fn lengths() -> Vec<u64> {
    vec![1; ROUND_STEPS as usize + 1]
}

/// The weights of the next control, as the tape so far suggests them.
struct Habits {
    /// For each last steering, and for whether that was a fall, a repeat or a rise.
    steers: [[[u64; STEERS]; 3]; STEERS],
    /// For whether the last step sniffed.
    sniffs: [[u64; 2]; 2],
    steer: usize,
    trend: usize,
    sniff: usize,
}

impl Habits {
    fn new() -> Self {
        // Until more is known, a hand is likeliest to go on much as it was going.
        let near = |last: usize| std::array::from_fn(|next| 1 + (32 >> last.abs_diff(next)));
        let steers = std::array::from_fn(|last| [near(last); 3]);
        Self { steers, sniffs: [[LEARNING; 2]; 2], steer: STEERS / 2, trend: 1, sniff: 0 }
    }

    fn steers(&self) -> &[u64] {
        &self.steers[self.steer][self.trend]
    }

    fn sniffs(&self) -> &[u64] {
        &self.sniffs[self.sniff]
    }

    fn learn(&mut self, steer: usize, sniff: usize) {
        self.steers[self.steer][self.trend][steer] += LEARNING;
        self.sniffs[self.sniff][sniff] += LEARNING;
        self.trend = usize::from(steer >= self.steer) + usize::from(steer > self.steer);
        (self.steer, self.sniff) = (steer, sniff);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::common::properties;

    proptest! {
        #![proptest_config(properties::config())]

        #[test]
        fn any_tape_comes_back(runs in prop::collection::vec((-7..=7, any::<bool>(), 1..9usize), 0..400)) {
            let run = |(steer, sniff, steps)| vec![Control::new(steer, sniff); steps];
            let tape: Vec<Control> = runs.into_iter().flat_map(run).collect();
            prop_assert_eq!(unpack(&pack(&tape)), Some(tape));
        }

        #[test]
        fn any_text_is_one_tape_or_none(text in "[0-9A-Za-zé.]{0,12}") {
            prop_assert!(unpack(&text).is_none_or(|tape| pack(&tape) == text));
        }
    }
}
