//! The figures that `?debug` shows.

use js_sys::{ArrayBuffer, WebAssembly};
use wasm_bindgen::JsCast;

/// Averages over about a second.
#[derive(Default)]
pub(super) struct Meter {
    since: Option<f64>,
    frames: u32,
    steps: u32,
    stepping: f64,
    drawing: f64,
    reading: String,
}

impl Meter {
    /// Counts a frame shown at `now`, with the milliseconds that its steps and its drawing took.
    pub fn count(&mut self, now: f64, steps: u32, stepping: f64, drawing: f64) -> &str {
        let elapsed = now - *self.since.get_or_insert(now);
        self.frames += 1;
        self.steps += steps;
        self.stepping += stepping;
        self.drawing += drawing;
        if elapsed >= 1000.0 || self.reading.is_empty() {
            let micros = |millis: f64, count: u32| (millis * 1000.0) as u32 / count.max(1);
            let reading = format!(
                "{} fps · {} µs a step · {} µs a frame · wasm {} KiB",
                (f64::from(self.frames) * 1000.0 / elapsed.max(1000.0)).round() as u32,
                micros(self.stepping, self.steps),
                micros(self.drawing, self.frames),
                wasm_bytes() / 1024,
            );
            *self = Self { since: Some(now), reading, ..Self::default() };
        }
        &self.reading
    }
}

fn wasm_bytes() -> u32 {
    let memory: WebAssembly::Memory = wasm_bindgen::memory().unchecked_into();
    memory.buffer().unchecked_into::<ArrayBuffer>().byte_length()
}
