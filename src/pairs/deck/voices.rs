//! The languages in which a deck's two sides are spoken.

use std::fmt;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

/// A tag such as `de-DE` for each side that is spoken. It is written `en,de`, or `,de` for the
/// second side alone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Voices(pub [Option<Rc<str>>; 2]);

impl Voices {
    pub fn parse(text: &str) -> Option<Self> {
        let (first, second) = text.split_once(',').unwrap_or((text, ""));
        let tags = [first.trim(), second.trim()];
        let is_tag = |tag: &&str| {
            tag.len() <= 35 && tag.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
        };
        tags.iter().all(is_tag).then(|| Self(tags.map(|tag| (!tag.is_empty()).then(|| tag.into()))))
    }

    pub fn with(&self, side: usize, tag: Option<Rc<str>>) -> Self {
        let mut voices = self.clone();
        voices.0[side] = tag;
        voices
    }

    pub fn is_silent(&self) -> bool {
        self.0 == [None, None]
    }
}

impl fmt::Display for Voices {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.0.each_ref().map(|tag| tag.as_deref().unwrap_or_default());
        write!(f, "{first},{second}")
    }
}

impl TryFrom<String> for Voices {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("the voices are not two language tags")
    }
}

impl From<Voices> for String {
    fn from(voices: Voices) -> Self {
        voices.to_string()
    }
}
