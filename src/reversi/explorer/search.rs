//! Finding games by their labels and their openings.

use super::Database;
use super::reach::Target;
use crate::common::Params;
use crate::reversi::link;
use crate::reversi::notation::Labels;
use crate::reversi::openings::Opening;
use crate::text::Language;

/// Removes what a search ignores, such as case and accents. It keeps tabs.
pub(crate) type Fold = fn(&str) -> String;

/// For each game, whether it matches every word of the query. A word matches part of a label, or is
/// the moves or the name of an opening that the game reaches. The whole query may be one opening too.
pub(crate) fn search(database: &Database, query: &str, fold: Fold) -> Vec<bool> {
    let mut matches = vec![true; database.len()];
    let query = fold(query.trim());
    if query.is_empty() {
        return matches;
    }
    let labels = fold(database.labels());
    let names =
        Opening::all().flat_map(|it| Language::ALL.map(|tongue| (fold(it.name(tongue)), it)));
    let names = Vec::from_iter(names);
    let named = |word: &str| {
        let is_it = |name: &str| name == word || name.strip_suffix("定石") == Some(word);
        names.iter().find(|(name, _)| is_it(name)).map(|(_, opening)| opening.timeline())
    };
    let spelled = |word: &str| {
        Some(link::read(&Params::default().with("moves", word)).ok()?.timeline().clone())
    };
    let line_of = |word: &str| named(word).or_else(|| spelled(word));
    let words =
        if line_of(&query).is_some() { vec![&*query] } else { query.split_whitespace().collect() };
    for word in words {
        let has_word = Vec::from_iter(labels.split('\t').map(|label| label.contains(word)));
        let target = line_of(word).and_then(|line| Target::new(line.position()));
        let is_in_a_label = has_word.contains(&true);
        for (index, is_match) in matches.iter_mut().enumerate().filter(|(_, it)| **it) {
            let game = database.game(index);
            // The last label is the result, as a link spells it.
            let labels = || game.labels().take(Labels::COUNT - 1);
            *is_match = is_in_a_label && labels().any(|place| has_word.get(place) == Some(&true))
                || target.as_ref().is_some_and(|target| target.reached_by(game).is_some());
        }
    }
    matches
}
