//! The time that a move may take.

use crate::reversi::rules::Colour;

/// In seconds for a move. `None` is no limit.
#[derive(Default)]
pub(super) struct Clock {
    /// From `time_settings`, which hold for every game.
    settings: Option<f64>,
    /// From each colour's `time_left`, which holds for this game.
    left: [Option<f64>; 2],
}

impl Clock {
    pub fn new(main: f64, overtime: f64, stones: f64) -> Self {
        // Overtime for no stones is the protocol's way to say that there is no limit.
        let spare = if overtime > 0.0 { overtime / stones } else { 0.0 };
        Self { settings: Some(main / 30.0 + spare).filter(|&share| share > 0.0), left: [None; 2] }
    }

    pub fn set_left(&mut self, colour: Colour, seconds: f64, moves: f64) {
        self.left[colour.index()] = Some(seconds / moves);
    }

    pub fn start_game(&mut self) {
        self.left = [None; 2];
    }

    /// It leaves some of the time for the reply to arrive.
    pub fn millis(&self, colour: Colour) -> u32 {
        self.left[colour.index()].or(self.settings).map_or(u32::MAX, |it| (it * 900.0) as u32)
    }
}
