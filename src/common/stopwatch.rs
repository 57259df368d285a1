//! Playing time, kept without reading a clock.

use serde::{Deserialize, Serialize};

/// A length of time, or a moment on some clock, in milliseconds.
pub type Millis = u64;

/// The time that a game has been played for. Each method is told the time by its caller.
///
/// ```
/// use parlour::common::Stopwatch;
///
/// let mut watch = Stopwatch::default();
/// watch.start(1_000);
/// watch.stop(1_300);
/// assert_eq!(watch.elapsed(60_000), 300);
/// ```
///
/// It is stored as the time counted so far, and so it loads stopped: time with the page closed
/// never counts. Call [`Stopwatch::start`] with each move to bring that figure up to date.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Stopwatch {
    counted: Millis,
    #[serde(skip)]
    running_since: Option<Millis>,
}

impl Stopwatch {
    /// The time counted up to `now`.
    pub fn elapsed(self, now: Millis) -> Millis {
        let running = self.running_since.map_or(0, |since| now.saturating_sub(since));
        self.counted.saturating_add(running)
    }

    /// Whether time is being counted.
    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    /// Starts counting, or goes on counting.
    pub fn start(&mut self, now: Millis) {
        *self = Self { counted: self.elapsed(now), running_since: Some(now) };
    }

    /// Stops counting, and keeps the time so far.
    pub fn stop(&mut self, now: Millis) {
        *self = Self { counted: self.elapsed(now), running_since: None };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_while_stopped_does_not_count() {
        let mut watch = Stopwatch::default();
        watch.start(100);
        watch.stop(400);
        watch.start(9_000);
        assert_eq!(watch.elapsed(9_050), 350);
    }

    #[test]
    fn a_stopwatch_loads_stopped_at_its_last_move() {
        let mut watch = Stopwatch::default();
        watch.start(100);
        watch.start(700);
        let loaded: Stopwatch =
            serde_json::from_str(&serde_json::to_string(&watch).unwrap()).unwrap();
        assert_eq!(loaded.elapsed(5_000), 600);
    }
}
