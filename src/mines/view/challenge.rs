//! A challenge's results in words.

use super::text::{Text, percent};
use crate::mines::challenge::Ending;
use crate::text::Language;
use crate::widgets::challenge::Described;

impl Described for Ending {
    fn figure(&self, language: Language) -> String {
        match *self {
            Self::Lost(_) => Text(language).hit_a_mine().to_owned(),
            Self::Helped(time) | Self::Cleared(time) => Text(language).duration(time),
        }
    }

    fn remark(&self, language: Language) -> Option<String> {
        match *self {
            Self::Lost(part) => Some(Text(language).part_open(percent(part))),
            Self::Helped(_) => Some(Text(language).with_help().to_owned()),
            Self::Cleared(_) => None,
        }
    }
}
