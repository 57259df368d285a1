//! The pairs behind the cards, and which of them a player doesn't know.

use super::{Game, Origin, Setup};
use crate::common::Cell;
use crate::pairs::deck::{Deck, Print, Row, rows, write_rows};
use crate::pairs::rules::Half;

impl Game {
    /// The pair that a card with text comes from, and which of its sides the card is.
    pub(crate) fn row_of(&self, card: Cell) -> Option<(Row<'_>, usize)> {
        let (text, faces) = (self.text(card)?, self.table().faces());
        let side = usize::from(faces[card].half == Half::Answer);
        if let Deck::Words(list) = &self.setup.deck {
            // Face down, where rows share a text, a card's half may not be its side of the list.
            let find = |side: usize| {
                let is_own =
                    |row: &Row<'_>| row[side] == text && self.is_dealt(row[1 - side], 1 - side);
                Some((rows(list).find(is_own)?, side))
            };
            return find(side).or_else(|| find(1 - side));
        }
        let (partner, _) = faces.iter().find(|(_, face)| **face == faces[card].partner())?;
        let mut row = [self.text(partner)?; 2];
        row[side] = text;
        Some((row, side))
    }

    /// Whether a card has this text. Face up, it must also be of this side.
    pub(super) fn is_dealt(&self, text: &str, side: usize) -> bool {
        let other_half = [Half::Answer, Half::Question][side];
        let mut cards = self.texts.iter().zip(self.table().faces().values());
        cards.any(|(dealt, face)| dealt == text && !(self.setup.face_up && face.half == other_half))
    }

    /// What is said when a card is turned, and in which language.
    pub(crate) fn speech(&self, card: Cell) -> Option<(&str, &str)> {
        let (row, side) = self.row_of(card)?;
        Print::of(row[side]).words().zip(self.setup.voices.0[side].as_deref())
    }

    /// The pairs on the table whose sides differ.
    pub(crate) fn dealt_rows(&self) -> Vec<Row<'_>> {
        self.rows_of(self.table().size().cells())
    }

    /// The pairs of both cards of each wrong match. Face down there are none: a miss there shows
    /// only that a place was forgotten.
    pub(crate) fn missed_rows(&self) -> Vec<Row<'_>> {
        let turns = self.timeline.played().iter();
        let misses = turns.filter(|&&pair| self.setup.face_up && !self.table().matches(pair));
        self.rows_of(misses.flatten().copied())
    }

    /// The options for a game of only the missed pairs.
    pub(crate) fn setup_of_missed(&self) -> Option<Setup> {
        let deck = Deck::Words(write_rows(self.missed_rows()).into());
        (deck.pairs() > 0).then(|| Setup { deck, names: None, ..self.setup.clone() })
    }

    /// The same kind of game, dealt again so that it has as many of the `due` pairs as it can.
    pub(crate) fn with_due_first(self, due: &[Row<'_>], seed: u64) -> Self {
        if due.is_empty() || self.origin != Origin::Shuffled {
            return self;
        }
        Self { list_name: self.list_name, ..Self::deal_due(self.setup, due, seed) }
    }

    fn rows_of(&self, cards: impl Iterator<Item = Cell>) -> Vec<Row<'_>> {
        let mut found = Vec::new();
        for (row, _) in cards.filter_map(|card| self.row_of(card)) {
            if row[0] != row[1] && !found.contains(&row) {
                found.push(row);
            }
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::saves::Saved;
    use crate::common::{Params, Reducer, Size};
    use crate::pairs::link;
    use crate::pairs::reducer::{Action, Turn};

    const PETS: &str = "words=cat%09Katze%0Adog%09Hund%0Acow%09Kuh";

    fn open(query: &str) -> Game {
        link::read(&Params::parse(query), 1).unwrap()
    }

    fn card(game: &Game, text: &str) -> Cell {
        game.table().size().cells().find(|&card| game.text(card) == Some(text)).unwrap()
    }

    fn tap(game: Game, texts: &str) -> Game {
        texts.split(' ').fold(game, |game, text| {
            let game = game.reduce(Action::Click(card(&game, text), 0)).unwrap_or(game);
            game.reduce(Action::Turned(game.ticket(), 0)).unwrap_or(game)
        })
    }

    #[test]
    fn only_a_wrong_match_face_up_is_a_missed_word() {
        let taps = "cat Hund Hund cat cow Kuh cat Katze dog Hund";
        let game = tap(open(&format!("{PETS}&mode=face-up")), taps);
        assert_eq!(game.missed_rows(), [["cat", "Katze"], ["dog", "Hund"]]);
        assert!(game.is_over() && game.result().is_none() && game.review().is_none());
        assert_eq!(Game::deal(game.setup_of_missed().unwrap(), 1).pairs(), 2);
        assert_eq!(tap(open(PETS), taps).setup_of_missed(), None);
    }

    #[test]
    fn face_up_a_card_can_be_put_back_or_changed_for_another_of_its_side() {
        let game = tap(open(&format!("{PETS}&mode=face-up")), "cat dog");
        assert_eq!((game.turn(), game.turns()), (&Turn::One(card(&game, "dog")), 0));
        let game = tap(game, "dog");
        assert!(game.turn() == &Turn::Idle && game.has_begun());
    }

    #[test]
    fn each_side_is_spoken_in_its_own_language_and_a_drawing_in_none() {
        let game = open("words=Gift%09poison%0Apresent%09Gift%0Acat%09Katze&speak=en,de");
        assert_eq!(game.speech(card(&game, "present")), Some(("present", "en")));
        assert_eq!(game.speech(card(&game, "poison")), Some(("poison", "de")));

        let game = open("theme=animals&language=ja&cards=50&speak=en,ja");
        let (row, _) = game.row_of(card(&game, "ねこ")).unwrap();
        assert_eq!(Print::of(row[0]), Print::Drawing(crate::pairs::Theme::Animals, 0));
        assert_eq!(game.speech(card(&game, row[0])), None);
        assert_eq!(game.speech(card(&game, "ねこ")), Some(("ねこ", "ja")));
    }

    #[test]
    fn face_up_each_card_keeps_its_side_and_only_listed_pairs_match() {
        for (list, pairs) in [
            ("Hut,hat hat,has also,so auch,also", 2),
            ("Hotel,Hotel cat,Katze", 2),
            ("big,large tall,large tall,high", 2),
            ("a,1 a,2 b,1 b,2", 4),
        ] {
            let listed = list.replace(',', "\t").replace(' ', "\n");
            let setup = Setup {
                deck: Deck::Words(listed.as_str().into()),
                face_up: true,
                ..Setup::default()
            };
            for seed in 0..20 {
                let game = Game::deal(setup.clone(), seed);
                assert_eq!(game.pairs(), pairs, "{list}");
                let (table, cells) = (game.table(), game.table().size().cells());
                let of = |half| cells.clone().filter(move |&card| table.faces()[card].half == half);
                assert_eq!(of(Half::Question).count(), pairs);
                for pair in of(Half::Question).flat_map(|a| of(Half::Answer).map(move |b| [a, b])) {
                    let row = pair.map(|card| game.text(card).unwrap());
                    assert_eq!(table.matches(pair), rows(&listed).any(|it| it == row), "{row:?}");
                    assert_eq!(pair.map(|card| game.row_of(card).unwrap().1), [0, 1]);
                }
                let saved = serde_json::to_string(&game).unwrap();
                assert_eq!(serde_json::from_str::<Game>(&saved).unwrap().table(), table);
            }
        }
    }

    #[test]
    fn a_large_deck_deals_what_is_due_first() {
        let list: String = (0..200).map(|row| format!("q{row}%09a{row}%0A")).collect();
        for (query, due) in [
            (format!("cards=4&words={list}"), [["q7", "a7"], ["q150", "a150"]]),
            ("cards=4&theme=hiragana".to_owned(), [["ん", "n"], ["し", "shi"]]),
        ] {
            for seed in 0..10 {
                let game = open(&query).with_due_first(&due, seed);
                assert!(due.iter().all(|row| game.dealt_rows().contains(row)));
            }
        }
    }

    #[test]
    fn the_grid_can_change_only_before_the_first_card_of_a_shuffle() {
        let arrange = |game: &Game, width| game.reduce(Action::Arrange(Size::new(width, 1)));
        assert_eq!(arrange(&open(PETS), 6).unwrap().table().size(), Size::new(6, 1));
        assert_eq!(arrange(&open(PETS), 4), None);
        assert_eq!(arrange(&tap(open(PETS), "cat"), 6), None);
        assert_eq!(arrange(&open("deck=0,0,1,1,2,2"), 6), None);
    }
}
