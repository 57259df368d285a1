//! The choices that outlast a game.

use serde::{Deserialize, Serialize};

use crate::common::stored::Stored;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Options {
    /// Whether a flag turns into "?" before it clears.
    pub questions: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { questions: true }
    }
}

impl Stored for Options {
    const KEY: &'static str = "mines.options";
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::stored::read_document;

    #[test]
    fn version_1_options_still_open() {
        let text = r#"{"version":1,"data":{"questions":false}}"#;
        assert_eq!(read_document(text), Ok(Options { questions: false }));
    }
}
