//! A challenge's results in words.

use super::text::Text;
use crate::pairs::challenge::Score;
use crate::text::Language;
use crate::widgets::challenge::Described;
use crate::widgets::minutes;

impl Described for Score {
    fn figure(&self, language: Language) -> String {
        Text(language).turn_count(self.turns)
    }

    fn remark(&self, _language: Language) -> Option<String> {
        Some(minutes(self.time))
    }
}
