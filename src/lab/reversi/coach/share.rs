//! A count of how often something held.

use serde_json::{Value, json};

#[derive(Clone, Copy, Default)]
pub(super) struct Share {
    held: usize,
    of: usize,
}

impl Share {
    pub fn add(&mut self, held: bool) {
        self.held += usize::from(held);
        self.of += 1;
    }

    pub fn summary(self) -> Value {
        let percent = (1000.0 * self.held as f64 / self.of as f64).round() / 10.0;
        json!({ "percent": percent, "of": self.of })
    }
}
