//! Turns the display's frames, at whatever rate they come, into steps of one length.

pub(crate) const STEPS_PER_SECOND: u32 = 60;

/// The most that one frame moves the world. The rest of a longer stall is dropped, not owed.
const MOST_STEPS_IN_A_FRAME: f64 = 4.0;

#[derive(Default)]
pub(super) struct Clock {
    last_frame: Option<f64>,
    /// The part of a step that has passed and not been taken.
    remainder: f64,
}

impl Clock {
    /// How many steps to take for a frame shown at `now` milliseconds.
    pub fn advance(&mut self, now: f64) -> u32 {
        let millis = now - self.last_frame.replace(now).unwrap_or(now);
        let passed = millis * f64::from(STEPS_PER_SECOND) / 1000.0;
        self.remainder += passed.clamp(0.0, MOST_STEPS_IN_A_FRAME);
        let steps = self.remainder as u32;
        self.remainder -= f64::from(steps);
        steps
    }

    /// How far the frame is between the last step but one and the last, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.remainder as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_seconds_are_600_steps_on_any_display() {
        for hertz in [30, 60, 144, 240] {
            let mut clock = Clock::default();
            // Browsers round a frame's time, some to a whole millisecond.
            let time = |frame| (5_000.3 + f64::from(frame) * 1000.0 / f64::from(hertz)).round();
            let steps: u32 = (0..=hertz * 10).map(|frame| clock.advance(time(frame))).sum();
            assert!(steps.abs_diff(600) <= 1, "{steps} steps at {hertz} Hz");
        }
    }

    #[test]
    fn frames_between_steps_move_evenly() {
        let mut clock = Clock::default();
        let mut steps = 0;
        for frame in 0..144 {
            steps += clock.advance(f64::from(frame) * 1000.0 / 144.0);
            let shown = steps as f32 + clock.blend();
            assert!((shown - frame as f32 * 60.0 / 144.0).abs() < 0.001, "frame {frame}");
        }
    }

    #[test]
    fn a_stall_is_not_made_up_for() {
        let mut clock = Clock::default();
        let steps = [0.0, 5_000.0, 5_017.0, 5_034.0].map(|now| clock.advance(now));
        assert_eq!(steps, [0, 4, 1, 1]);
    }
}
