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

/// The first `count` of the `offered` rows that can lie face up together, or as many as there are.
///
/// A row is left out if it has a text that another row has on the other side, or if it would chain
/// a group into matching two cards that are no pair of `list`.
pub(super) fn compatible<'a>(offered: &[Row<'a>], list: &[Row<'a>], count: usize) -> Vec<Row<'a>> {
    let mut kept: Vec<Row<'a>> = Vec::new();
    for &row in offered {
        if kept.len() == count {
            break;
        }
        let crosses = |other: &Row<'_>| *other != row && (other[0] == row[1] || other[1] == row[0]);
        if kept.iter().any(crosses) {
            continue;
        }
        kept.push(row);
        let [questions, answers] = group(row, &on_table(&kept, list));
        let is_alone = questions.len() == 1 && answers.len() == 1;
        if !is_alone && !questions.iter().all(|&a| answers.iter().all(|&b| list.contains(&[a, b])))
        {
            kept.pop();
        }
    }
    kept
}

/// The cards of rows that lie face up. Each keeps its side, and is interchangeable only within it.
pub(super) fn sided_cards(rows: &[Row<'_>], list: &[Row<'_>]) -> Vec<Card> {
    let pairs = on_table(rows, list);
    let cards = |&row: &Row<'_>| {
        let [questions, _] = group(row, &pairs);
        let first = rows.iter().take_while(|other| !questions.contains(&other[0])).count();
        let face = Face { number: first as u8, half: Half::Question };
        [(face, row[0].to_owned()), (face.partner(), row[1].to_owned())]
    };
    rows.iter().flat_map(cards).collect()
}

/// The pairs of `list` that have both texts among the `dealt`, whether or not their own row is.
fn on_table<'a>(dealt: &[Row<'a>], list: &[Row<'a>]) -> Vec<Row<'a>> {
    let is_there = |row: &Row<'_>| (0..2).all(|side| dealt.iter().any(|it| it[side] == row[side]));
    list.iter().copied().filter(is_there).collect()
}

/// The texts on each side of `row`, and of all the `rows` that are chained to it within a side.
fn group<'a>(row: Row<'a>, rows: &[Row<'a>]) -> [Vec<&'a str>; 2] {
    let [mut questions, mut answers] = row.map(|text| vec![text]);
    while let Some(&[question, answer]) =
        rows.iter().find(|[a, b]| questions.contains(a) != answers.contains(b))
    {
        if questions.contains(&question) {
            answers.push(answer);
        } else {
            questions.push(question);
        }
    }
    [questions, answers]
}
