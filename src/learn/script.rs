//! A lesson as it is written, in `assets/GAME/lessons/NAME.json`.

use serde::{Deserialize, Serialize};

use crate::text::Language;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Script<E> {
    pub steps: Vec<Step<E>>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Step<E> {
    /// A sentence or two that end by asking for the move.
    pub ask: Words,
    /// What is said once it is found.
    pub then: Words,
    pub exercise: E,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Words {
    pub en: String,
    pub ja: String,
    pub ko: String,
}

impl Words {
    pub fn said_in(&self, language: Language) -> &str {
        match language {
            Language::English => &self.en,
            Language::Japanese => &self.ja,
            Language::Korean => &self.ko,
        }
    }
}

/// Where a lesson lies, from the root of the site or of the repository.
pub(crate) fn path(game: &str, lesson: &str) -> String {
    format!("assets/{game}/lessons/{lesson}.json")
}

/// Reads a lesson for the tests that prove it, and checks what all lessons have in common.
#[cfg(test)]
pub(crate) fn read<C: super::Course>(lesson: C::Lesson) -> Script<C::Exercise> {
    use std::rc::Rc;

    use super::Lesson;
    use super::attempt::{Action, Attempt};
    use crate::common::Reducer;

    /// In columns, of which a Japanese or Korean character takes two. More would push the buttons
    /// off a phone's screen.
    const WIDEST: usize = 190;

    let file = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(path(C::GAME, lesson.name()));
    let text = std::fs::read_to_string(file).unwrap();
    let parse = || serde_json::from_str::<Script<C::Exercise>>(&text).unwrap();
    for step in parse().steps {
        for words in [&step.ask, &step.then] {
            let has = |text: &str, range: std::ops::RangeInclusive<char>| {
                text.chars().any(|it| range.contains(&it))
            };
            assert!(
                has(&words.en, 'a'..='z')
                    && has(&words.ja, 'ぁ'..='ん')
                    && has(&words.ko, '가'..='힣'),
                "{words:?}"
            );
            for said in Language::ALL.map(|language| words.said_in(language)) {
                let columns: usize =
                    said.chars().map(|it| if it > '\u{2FFF}' { 2 } else { 1 }).sum();
                assert!(columns <= WIDEST, "too long: {said}");
            }
        }
        let start = Attempt::new(Rc::new(step.exercise));
        let shown = std::iter::successors(Some(start), |attempt| attempt.reduce(Action::Show));
        let is_solved = shown.take(100).any(|attempt| attempt.is_solved && attempt.misses == 0);
        assert!(is_solved, "its own answers don't solve: {}", step.ask.en);
    }
    parse()
}
