//! The choices that outlast a game.

use serde::{Deserialize, Serialize};

use crate::common::stored::Stored;

const USUAL_LONG_PRESS: u16 = 350;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Options {
    /// Whether a flag turns into "?" before it clears.
    pub questions: bool,
    /// In milliseconds.
    #[serde(default = "usual_long_press")]
    pub long_press: u16,
    /// Whether a plain click or a tap on a number chords.
    #[serde(default = "on")]
    pub click_chords: bool,
    /// Whether the device vibrates when a mark changes.
    #[serde(default = "on")]
    pub vibrates: bool,
}

impl Options {
    /// The lengths of a long press that the player is offered.
    pub const LONG_PRESSES: [u16; 6] = [150, 250, USUAL_LONG_PRESS, 500, 750, 1_000];

    /// Whether the system's own long press, of about half a second, may come before the player's.
    pub fn has_slow_long_press(self) -> bool {
        self.long_press > USUAL_LONG_PRESS
    }
}

impl Default for Options {
    fn default() -> Self {
        Self { questions: true, long_press: USUAL_LONG_PRESS, click_chords: true, vibrates: true }
    }
}

impl Stored for Options {
    const KEY: &'static str = "mines.options";
}

fn usual_long_press() -> u16 {
    USUAL_LONG_PRESS
}

fn on() -> bool {
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::stored::read_document;

    #[test]
    fn version_1_options_still_open() {
        let text = r#"{"version":1,"data":{"questions":false}}"#;
        assert_eq!(read_document(text), Ok(Options { questions: false, ..Options::default() }));

        let text = r#"{"version":1,"data":{"questions":true,"long_press":500,"click_chords":false,"vibrates":false}}"#;
        let all =
            Options { questions: true, long_press: 500, click_chords: false, vibrates: false };
        assert_eq!(read_document(text), Ok(all));
    }
}
