//! A player's list of pairs, and which of its cards match.

use super::Card;
use crate::pairs::rules::{Face, Half};

pub(crate) const MAX_ROWS: usize = 500;
/// The most characters on a card.
pub(crate) const MAX_LETTERS: usize = 80;

pub(crate) type Row<'a> = [&'a str; 2];

/// Spells a list as it is stored and shared: a line for each pair, with a tab between its cards.
pub(crate) fn write_rows<'a>(rows: impl IntoIterator<Item = Row<'a>>) -> String {
    let mut list: String = rows.into_iter().flat_map(|[a, b]| [a, "\t", b, "\n"]).collect();
    list.pop();
    list
}

/// The lines of a list that hold two cards.
pub(crate) fn rows(list: &str) -> impl Iterator<Item = Row<'_>> {
    let fits = |text: &&str| (1..=MAX_LETTERS).contains(&text.chars().count());
    let rows = list.split('\n').filter_map(|line| line.split_once('\t'));
    rows.map(|(a, b)| [a.trim(), b.trim()]).filter(move |row| row.iter().all(fits))
}

/// The cards of these rows.
///
/// Cards that read the same are interchangeable, so rows that share a text share a number, and
/// any question among them matches any answer. Whichever the player takes, the rest pair up.
pub(super) fn cards(rows: &[Row<'_>]) -> Vec<Card> {
    let texts = rows.as_flattened();
    let mut faces: Vec<Face> = (0..rows.len() as u8)
        .map(|number| Face { number, half: Half::Question })
        .flat_map(|face| [face, face.partner()])
        .collect();
    for later in 0..texts.len() {
        let earlier = texts.iter().position(|&text| text == texts[later]).unwrap_or(later);
        let (kept, merged) = (faces[earlier], faces[later]);
        if kept == merged {
            continue;
        }
        // A text that is both a question and its answer leaves the two kinds no way to differ.
        let all_alike =
            kept.number == merged.number || [kept.half, merged.half].contains(&Half::Twin);
        for face in &mut faces {
            if all_alike && [kept.number, merged.number].contains(&face.number) {
                *face = Face::twin(kept.number);
            } else if face.number == merged.number {
                *face = if *face == merged { kept } else { kept.partner() };
            }
        }
    }
    faces.into_iter().zip(texts.iter().map(|&text| text.to_owned())).collect()
}
