//! The figures that `?debug` shows.

use js_sys::{ArrayBuffer, WebAssembly};
use wasm_bindgen::JsCast;

/// The milliseconds that each reading is an average of.
const PERIOD: f64 = 500.0;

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
        if elapsed >= PERIOD || self.reading.is_empty() {
            let micros = |millis: f64, count: u32| (millis * 1000.0) as u32 / count.max(1);
            let fps = if elapsed > 0.0 { f64::from(self.frames) * 1000.0 / elapsed } else { 0.0 };
            let reading = format!(
                "{} fps · {} µs a step · {} µs a frame · wasm {} KiB",
                fps.round() as u32,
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
