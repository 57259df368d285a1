use super::*;
use crate::common::Cell;
use crate::pairs::rules::Pair;

fn deal(deck: &Deck, cards: u8, seed: u64) -> (Table, Vec<String>) {
    deck.deal(deck.fit(layout(cards, None).unwrap()), 1, &[], &mut Random::new(seed))
}

fn every_two(table: &Table) -> impl Iterator<Item = Pair> {
    let cells = table.size().cells();
    cells.clone().flat_map(move |a| cells.clone().filter(move |&b| b != a).map(move |b| [a, b]))
}

/// The texts of every two cards that match.
fn matches(deck: &Deck, cards: u8) -> Vec<[String; 2]> {
    let (table, texts) = deal(deck, cards, 1);
    let text = |card: Cell| texts[table.size().index(card)].clone();
    let mut found: Vec<_> =
        every_two(&table).filter(|&pair| table.matches(pair)).map(|pair| pair.map(text)).collect();
    found.retain(|[a, b]| a <= b);
    found.sort();
    found.dedup();
    found
}

fn words(list: &str) -> Deck {
    Deck::Words(list.replace(',', "\t").replace(' ', "\n").into())
}

#[test]
fn every_theme_deals_every_size_with_one_partner_for_each_card() {
    for theme in Theme::ALL {
        for cards in (2..=MAX_CARDS).step_by(2) {
            let (table, texts) = deal(&Deck::Theme(theme), cards, cards.into());
            assert!(table.is_plain() && table.size().area() == usize::from(cards));
            assert!(texts.is_empty() || texts.len() == usize::from(cards), "{theme:?}, {cards}");
            let is_drawn = |&face: &Face| theme.drawn_by(face).is_some();
            assert_eq!(table.faces().values().iter().all(is_drawn), theme.drawings() > 0);
        }
    }
}

#[test]
fn a_cards_partner_is_equally_likely_to_be_anywhere() {
    let mut counts = [0; 6];
    for seed in 0..5_000 {
        let (table, _) = deal(&Deck::default(), 6, seed);
        let faces = table.faces().values();
        counts[faces.iter().rposition(|&face| face == faces[0]).unwrap()] += 1;
    }
    assert!(counts[1..].iter().all(|count| (900..1100).contains(count)), "{counts:?}");
}

#[test]
fn a_sum_matches_its_result() {
    let found = matches(&Deck::Theme(Theme::Sums), 100);
    let value = |text: &str| text.split(" + ").map(|n| n.parse::<u8>().unwrap()).sum::<u8>();
    assert_eq!(found.len(), 50);
    assert!(found.iter().all(|[a, b]| value(a) == value(b) && a.contains('+') != b.contains('+')));
}

#[test]
fn a_kana_matches_its_sound() {
    let found = matches(&Deck::Theme(Theme::Hiragana), 100);
    for pair in [["a", "あ"], ["shi", "し"], ["tsu", "つ"], ["yo", "よ"], ["n", "ん"], ["ge", "げ"]]
    {
        assert!(found.contains(&pair.map(str::to_owned)), "{pair:?}");
    }
}

#[test]
fn cards_that_read_the_same_are_interchangeable() {
    let found = matches(&words("cat,pet dog,pet pet,ant oak,tree"), 8);
    assert_eq!(found, [["ant", "pet"], ["cat", "pet"], ["dog", "pet"], ["oak", "tree"]]);
    assert_eq!(matches(&words("taxi,taxi cat,Katze"), 4), [["Katze", "cat"], ["taxi", "taxi"]]);
}

#[test]
fn any_list_deals_a_table_where_its_rows_match_and_alike_cards_are_alike() {
    let mut random = Random::new(3);
    for seed in 0..300 {
        let mut letter = || *random.pick(&["a", "b", "c", "d", "e", "f", "g", "h"]).unwrap();
        let list: Vec<Row<'_>> = (0..5).map(|_| [letter(), letter()]).collect();
        let (table, texts) = deal(&Deck::Words(write_rows(list.clone()).into()), 10, seed);
        for pair in every_two(&table) {
            let row = pair.map(|card| texts[table.size().index(card)].as_str());
            assert!(!list.contains(&row) || table.matches(pair), "{list:?}");
            assert!(row[0] != row[1] || table.faces()[pair[0]] == table.faces()[pair[1]]);
        }
    }
}

#[test]
fn a_small_deck_is_dealt_whole_and_a_large_one_in_part() {
    assert_eq!(deal(&words("a,1 b,2 c,3"), 20, 0).0.size(), Size::new(2, 3));
    assert_eq!(deal(&Deck::Pictures("key".into(), 80), 20, 0).0.size(), Size::new(4, 5));
}

#[test]
fn every_drawing_matches_only_its_name_in_each_language() {
    for theme in [Theme::Things, Theme::Animals, Theme::Food] {
        for language in crate::text::Language::ALL {
            let (table, texts) = deal(&Deck::Words(theme.with_names(language).into()), 100, 1);
            let drawings = texts.iter().filter(|text| Print::of(text).theme() == Some(theme));
            assert!(table.is_plain() && drawings.count() == usize::from(theme.drawings()));
        }
    }
}
