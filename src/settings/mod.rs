//! Language, theme, sound and motion, as a context for the views.

#[cfg(feature = "site")]
mod context;

#[cfg(feature = "site")]
pub(crate) use context::{SettingsProvider, current_language, use_language, use_settings};
use serde::{Deserialize, Serialize};

use crate::common::stored::Stored;
use crate::text::Language;

/// What the player chose. `None` follows the device. `assets/scripts/boot.js` reads this too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Choices {
    pub language: Option<Language>,
    pub dark: Option<bool>,
    pub reduced_motion: Option<bool>,
    pub muted: bool,
}

impl Stored for Choices {
    const KEY: &'static str = "settings";
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::stored::read_document;

    #[test]
    fn settings_of_version_1_open() {
        let text = r#"{"version":1,"data":{"language":"ko","dark":true,"reduced_motion":null,"muted":true}}"#;
        let language = Some(Language::Korean);
        let choices = Choices { language, dark: Some(true), reduced_motion: None, muted: true };
        assert_eq!(read_document(text), Ok(choices));
    }
}
