//! The grid, the cards' shape and the one type size with which a deal's words can be read.
//!
//! Lengths are in CSS pixels, and the widths of text in ems.

use crate::common::Size;

pub(crate) const SMALLEST_TYPE: u8 = 13;
const LARGEST_TYPE: u8 = 44;
/// With this much type there is no need for wider cards, and with less than `SMALL_TYPE` another
/// grid is looked for.
const GOOD_TYPE: u8 = 24;
const SMALL_TYPE: u8 = 16;
const LINE_HEIGHT: f32 = 1.2;
/// Small type is drawn a little wider than it measures.
const SLACK: f32 = 1.06;
/// What a broken line can lose: its hyphen, and the letter that didn't fit.
const BREAK: f32 = 1.3;
/// A finger needs this much.
const SMALLEST_CARD: f32 = 34.0;

/// The space for the cards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Room {
    pub width: f32,
    pub height: f32,
}

/// The measured texts of some cards.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lettering {
    texts: Vec<Vec<Piece>>,
    space: f32,
}

/// A word, or as much of a text as should stay on one line.
#[derive(Clone, Debug, PartialEq)]
struct Piece {
    text: String,
    width: f32,
    follows_space: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fit {
    pub width: f32,
    pub height: f32,
    pub type_size: u8,
    /// The board has to scroll, or words have to be broken.
    pub is_cramped: bool,
    /// The words that are wider than a card.
    long_words: Vec<String>,
}

impl Lettering {
    pub fn measure<'a>(
        texts: impl IntoIterator<Item = &'a str>,
        ruler: impl Fn(&str) -> f32,
    ) -> Self {
        let measure = |text: &str| {
            let pieces = text.split(' ').flat_map(|word| pieces(word).into_iter().enumerate());
            let piece = |(index, text): (usize, &str)| Piece {
                text: text.to_owned(),
                width: ruler(text) * SLACK,
                follows_space: index == 0,
            };
            pieces.map(piece).collect()
        };
        Self { texts: texts.into_iter().map(measure).collect(), space: ruler(" ") * SLACK }
    }

    /// The cards keep their usual shape if that leaves the type large, and otherwise fill the room.
    pub fn fit(&self, grid: Size, room: Room) -> Fit {
        let across = (room.width / f32::from(grid.width)).max(SMALLEST_CARD);
        let is_cramped = SMALLEST_CARD * f32::from(grid.width) > room.width;
        let down = room.height / f32::from(grid.height);
        let shape = |width: f32| {
            let (width, height) = (width.max(SMALLEST_CARD), down.min(width * 1.32).min(240.0));
            let type_size = self.largest_type(width, height)?;
            Some(Fit { width, height, type_size, is_cramped, long_words: Vec::new() })
        };
        let usual = shape(across.min(down * 0.96).min(180.0));
        let wide = || {
            let fit = shape(across.min(320.0))?;
            Some(Fit { type_size: fit.type_size.min(GOOD_TYPE + 4), ..fit })
        };
        (usual.filter(|fit| fit.type_size >= GOOD_TYPE).or_else(wide))
            .unwrap_or_else(|| self.cramped(across, down))
    }

    /// The grid for as many cards as `dealt` has. It stays `dealt` unless another reads better.
    /// Pictures want square cards more than words want large type.
    pub fn grid(&self, dealt: Size, room: Room, has_pictures: bool) -> Size {
        let rank = |grid: Size| {
            let fit = self.fit(grid, room);
            let hidden = (fit.height * f32::from(grid.height) - room.height).max(0.0)
                + (fit.width * f32::from(grid.width) - room.width).max(0.0) * 100.0;
            let size = match has_pictures {
                true => fit.width.min(fit.height) as u8,
                false => fit.type_size + if grid == dealt { 2 } else { 0 },
            };
            (!fit.is_cramped, fit.long_words.is_empty(), -(hidden as i32), size)
        };
        let fit = self.fit(dealt, room);
        if fit.type_size >= SMALL_TYPE && !fit.is_cramped {
            return dealt;
        }
        let cards = dealt.area() as u8;
        let widths = (1..=cards).filter(|&width| cards.is_multiple_of(width));
        let grids = widths.map(|width| Size::new(width, cards / width));
        grids.max_by_key(|&grid| rank(grid)).unwrap_or(dealt)
    }

    /// The largest grid of fewer than `cards` in which any of these texts can be read at once.
    pub fn fewer(&self, cards: usize, room: Room) -> Option<Size> {
        let widest = (room.width / SMALLEST_CARD).min(10.0) as u8;
        let grids = (1..=widest).filter_map(|columns| {
            let width = (room.width / f32::from(columns)).min(320.0);
            let fit = self.cramped(width, 0.0);
            let rows =
                ((room.height / fit.height) as usize).min((cards - 1) / usize::from(columns));
            let rows = rows - rows * usize::from(columns) % 2;
            fit.long_words.is_empty().then_some(Size::new(columns, rows as u8))
        });
        grids.filter(|grid| grid.area() >= 4).max_by_key(|grid| grid.area())
    }

    fn largest_type(&self, width: f32, height: f32) -> Option<u8> {
        let largest = (width.min(height) * 0.46).clamp(SMALLEST_TYPE.into(), LARGEST_TYPE.into());
        let widest = self.texts.iter().flatten().map(|piece| piece.width).fold(0.0, f32::max);
        (SMALLEST_TYPE..=largest as u8)
            .rfind(|&size| widest <= line(width, size) && self.height(width, size) <= height)
    }

    /// The smallest type, on cards that are as tall as it needs.
    fn cramped(&self, width: f32, least_height: f32) -> Fit {
        let is_long = |piece: &&Piece| piece.width > line(width, SMALLEST_TYPE);
        let long = self.texts.iter().flatten().filter(is_long);
        Fit {
            width,
            height: self.height(width, SMALLEST_TYPE).max(least_height.min(width * 1.32)),
            type_size: SMALLEST_TYPE,
            is_cramped: true,
            long_words: long.map(|piece| piece.text.clone()).collect(),
        }
    }

    /// The height of the card that the longest text needs.
    fn height(&self, width: f32, type_size: u8) -> f32 {
        let line = line(width, type_size);
        let lines = self.texts.iter().map(|text| self.lines(text, line)).fold(1.0, f32::max);
        (lines * LINE_HEIGHT * f32::from(type_size) + 1.6 * margin(width)).max(SMALLEST_CARD)
    }

    fn lines(&self, text: &[Piece], line: f32) -> f32 {
        let (mut lines, mut used) = (0.0, f32::INFINITY);
        for piece in text {
            used += piece.width + if piece.follows_space { self.space } else { 0.0 };
            if piece.width > line {
                lines += (piece.width / (line - BREAK).max(0.6)).ceil();
            } else if used > line {
                (lines, used) = (lines + 1.0, piece.width);
            }
        }
        lines
    }
}

impl Fit {
    /// From a card's edge to its text, at each side. The tick of a matched card lies within it.
    pub fn margin(&self) -> f32 {
        margin(self.width)
    }

    /// The text with soft hyphens in any word that is too long, so that it breaks with a hyphen.
    pub fn spell(&self, text: &str) -> String {
        let spell = |word: &str| {
            if !self.long_words.iter().any(|long| long == word) {
                return word.to_owned();
            }
            let count = word.chars().count();
            let letters = word.chars().enumerate().flat_map(|(index, letter)| {
                // Later scripts have no hyphen, or letters that join.
                let has_hyphens = letter.is_alphabetic() && letter < '\u{590}';
                [
                    (has_hyphens && index >= 2 && index + 2 <= count).then_some('\u{AD}'),
                    Some(letter),
                ]
            });
            letters.flatten().collect()
        };
        text.split(' ').map(spell).collect::<Vec<_>>().join(" ")
    }
}

fn margin(width: f32) -> f32 {
    (width * 0.12).clamp(4.0, 11.0)
}

/// The length of a line on a card.
fn line(width: f32, type_size: u8) -> f32 {
    (width - 2.0 * margin(width)) / f32::from(type_size)
}

/// A word is one piece, but a long run of Japanese or Chinese may break between most characters.
fn pieces(word: &str) -> Vec<&str> {
    const NEVER_FIRST: &str = "、。・ー々」』）ぁぃぅぇぉっゃゅょァィゥェォッャュョ";
    if word.chars().count() <= 6 {
        return vec![word];
    }
    let can_start =
        |letter| ('\u{3040}'..'\u{A000}').contains(&letter) && !NEVER_FIRST.contains(letter);
    let starts = word.char_indices().skip(1).filter(|&(at, letter)| {
        can_start(letter) && !word[..at].ends_with(['「', '『', '（', '('])
    });
    let ends: Vec<usize> = starts.map(|(at, _)| at).chain([word.len()]).collect();
    [0].iter().chain(&ends).zip(&ends).map(|(&start, &end)| &word[start..end]).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::common::properties;

    const PHONE: Room = Room { width: 350.0, height: 420.0 };
    const TWENTY: Size = Size::new(4, 5);

    fn lettering(texts: &[&str]) -> Lettering {
        Lettering::measure(texts.iter().copied(), |text| text.chars().count() as f32 * 0.6)
    }

    #[test]
    fn short_words_keep_the_dealt_grid_and_a_long_one_gets_fewer_columns() {
        assert_eq!(lettering(&["cat", "Katze"]).grid(TWENTY, PHONE, false), TWENTY);
        let long = lettering(&["speed", "Geschwindigkeit", "How are you?"]);
        let grid = long.grid(TWENTY, PHONE, false);
        assert_eq!((grid, long.fit(grid, PHONE).is_cramped), (Size::new(2, 10), false));
    }

    #[test]
    fn pictures_keep_square_cards_while_their_names_can_be_read() {
        let grid = |has_pictures| lettering(&["hedgehog"]).grid(TWENTY, PHONE, has_pictures);
        assert_eq!([true, false].map(grid), [TWENTY, Size::new(2, 10)]);
    }

    #[test]
    fn a_word_breaks_only_where_the_grid_is_fixed_and_then_with_a_hyphen() {
        let fit = lettering(&["die Geschwindigkeit"]).fit(TWENTY, PHONE);
        assert!(fit.spell("die Geschwindigkeit").starts_with("die Ge\u{AD}s\u{AD}c"));
        assert_eq!(fit.spell("die Katze"), "die Katze");
    }

    #[test]
    fn japanese_breaks_between_characters_but_not_before_a_small_one() {
        assert_eq!(pieces("きょうは、雨です。"), ["きょ", "う", "は、", "雨", "で", "す。"]);
    }

    proptest! {
        #![proptest_config(properties::config())]

        #[test]
        fn a_fit_stays_in_its_room_or_says_so_and_the_fewer_cards_fit(
            texts in prop::collection::vec("[a-z]{1,18}( [a-z]{1,9}){0,5}", 1..6),
            pairs in 1..=50_u8,
            (width, height) in (280.0..1000.0_f32, 250.0..700.0_f32),
        ) {
            let lettering = lettering(&Vec::from_iter(texts.iter().map(String::as_str)));
            let room = Room { width, height };
            let grid = lettering.grid(Size::new(2, pairs), room, false);
            let fit = lettering.fit(grid, room);
            prop_assert!(grid.area() == usize::from(2 * pairs) && fit.type_size >= SMALLEST_TYPE);
            prop_assert!(fit.width * f32::from(grid.width) <= width + 0.1);
            prop_assert!(fit.is_cramped || fit.height * f32::from(grid.height) <= height + 0.1);
            if let Some(fewer) = lettering.fewer(grid.area(), room) {
                prop_assert!(fewer.area() < grid.area() && !lettering.fit(fewer, room).is_cramped);
            }
        }
    }
}
