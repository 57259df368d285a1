//! A game's terms of art, and finding them in a sentence.
//!
//! A sentence stays a plain string with no markup, so the same one can be read aloud.

use std::cmp::Reverse;

use super::Language;

/// An enum of the terms that a game's coach uses.
pub(crate) trait Glossary: Copy + PartialEq + 'static {
    const ALL: &'static [Self];

    /// The ways in which a sentence may write it, joined by commas. The first is its name.
    fn spellings(self, language: Language) -> &'static str;

    /// A sentence or two, for someone who has never heard it.
    fn meaning(self, language: Language) -> &'static str;

    /// The link to the lesson that teaches it.
    fn lesson(self) -> Option<String> {
        None
    }

    fn name(self, language: Language) -> &'static str {
        self.spellings(language).split(',').next().unwrap_or_default()
    }
}

/// Cuts a sentence into pieces, of which some are terms. The longest spelling wins, and only the
/// first mention of a term counts.
pub(crate) fn find_terms<T: Glossary>(
    sentence: &str,
    language: Language,
) -> Vec<(&str, Option<T>)> {
    let mut pieces = Vec::new();
    let mut taken = 0;
    let mut read = 0;
    for (start, _) in sentence.char_indices() {
        if start < read || !can_start_word(&sentence[..start], language) {
            continue;
        }
        let Some((term, length)) = term_at::<T>(&sentence[start..], language) else { continue };
        read = start + length;
        if pieces.iter().all(|&(_, earlier)| earlier != Some(term)) {
            pieces.extend([(&sentence[taken..start], None), (&sentence[start..read], Some(term))]);
            taken = read;
        }
    }
    pieces.push((&sentence[taken..], None));
    pieces.retain(|(piece, _)| !piece.is_empty());
    pieces
}

/// Japanese has no spaces, so there a word can start anywhere.
fn can_start_word(before: &str, language: Language) -> bool {
    language == Language::Japanese || !before.ends_with(char::is_alphabetic)
}

/// The term that `text` starts with, and its length there.
fn term_at<T: Glossary>(text: &str, language: Language) -> Option<(T, usize)> {
    let matches = T::ALL.iter().flat_map(|&term| {
        let spellings = term.spellings(language).split(',');
        spellings.filter_map(move |spelling| Some((term, length_at(text, spelling)?)))
    });
    matches.min_by_key(|&(_, length)| Reverse(length))
}

/// An English word may add an `s` and must then end. A Korean one runs on into its particle.
fn length_at(text: &str, spelling: &str) -> Option<usize> {
    let (word, rest) = text.split_at_checked(spelling.len())?;
    let after = rest.strip_prefix('s').unwrap_or(rest);
    let is_whole = !after.starts_with(|next: char| next.is_ascii_alphabetic());
    (word.eq_ignore_ascii_case(spelling) && (is_whole || !spelling.is_ascii()))
        .then_some(text.len() - if is_whole { after.len() } else { rest.len() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language::{English, Japanese, Korean};

    #[derive(Clone, Copy, PartialEq)]
    enum Term {
        Wall,
        Edge,
        OpenEdge,
    }

    impl Glossary for Term {
        const ALL: &'static [Self] = &[Self::Wall, Self::Edge, Self::OpenEdge];

        fn spellings(self, language: Language) -> &'static str {
            let table = [
                ["Wall,wall of stones", "壁", "벽"],
                ["Edge", "辺", "변"],
                ["Open edge", "空いた辺", "열린 변"],
            ];
            table[self as usize][language as usize]
        }

        fn meaning(self, _: Language) -> &'static str {
            ""
        }
    }

    /// The sentence with its terms in brackets.
    fn marked(sentence: &str, language: Language) -> String {
        let mark = |(piece, term): (&str, Option<Term>)| match term {
            Some(_) => format!("[{piece}]"),
            None => piece.to_owned(),
        };
        find_terms(sentence, language).into_iter().map(mark).collect()
    }

    #[test]
    fn an_english_term_is_a_whole_word_in_either_case_or_number() {
        assert_eq!(marked("Walls line the edge", English), "[Walls] line the [edge]");
        assert_eq!(marked("A wedge in a wallet.", English), "A wedge in a wallet.");
        assert_eq!(marked("", English), "");
    }

    #[test]
    fn the_longest_spelling_wins() {
        assert_eq!(marked("a wall of stones", English), "a [wall of stones]");
        assert_eq!(marked("an open edge, an edge", English), "an [open edge], an [edge]");
    }

    #[test]
    fn a_term_is_marked_once_and_its_repeat_is_no_other_term() {
        assert_eq!(marked("open edge, open edge", English), "[open edge], open edge");
        assert_eq!(marked("wall, wall of stones", English), "[wall], wall of stones");
    }

    #[test]
    fn japanese_needs_no_space_and_korean_none_after() {
        assert_eq!(marked("相手の壁a1と空いた辺。", Japanese), "相手の[壁]a1と[空いた辺]。");
        assert_eq!(marked("완벽한 벽을 열린 변에", Korean), "완벽한 [벽]을 [열린 변]에");
    }

    #[test]
    fn the_first_spelling_is_the_name() {
        assert_eq!(Term::Wall.name(English), "Wall");
    }
}
