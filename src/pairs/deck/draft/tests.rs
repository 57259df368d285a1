use super::*;
use crate::common::stored::{read_document, write_document};
use crate::pairs::deck::Deck;

fn pets() -> Draft {
    Draft::of(&OwnDeck { words: "cat\tKatze\ndog\tHund".into(), ..OwnDeck::default() })
}

fn with_files(count: usize) -> Draft {
    Draft::of(&OwnDeck::default()).edited(Edit::FilesPicked(count))
}

fn read(draft: Draft, number: usize) -> Draft {
    let url = format!("data:image/jpeg,{number}");
    draft.edited(Edit::FileRead(format!("{number}.jpg"), Ok(url), None))
}

fn typed(draft: Draft, row: usize, side: usize, text: &str) -> Draft {
    draft.edited(Edit::Side(Slot { row, side }, text.into()))
}

fn words(draft: &Draft, pairs: &str) -> Result<String, Fault> {
    draft.to_deck(pairs, "Mine").map(|deck| deck.words)
}

#[test]
fn a_list_is_added_to_the_rows_and_replaces_none() {
    let (list, all) = ("cow\tKuh\ncat\tKatze", "cat\tKatze\ndog\tHund\ncow\tKuh");
    assert_eq!(words(&pets(), list).unwrap(), all);
    assert_eq!(words(&pets().edited(Edit::AddList(list.into())), "").unwrap(), all);
}

#[test]
fn a_row_with_one_side_or_one_too_many_holds_the_deck_back() {
    let half = typed(pets(), 2, 0, " cow\t");
    assert_eq!(words(&half, ""), Err(Fault::OneSided(2)));
    assert!(words(&typed(half.clone(), 2, 1, "Kuh"), "").unwrap().ends_with("\ncow\tKuh"));
    assert!(!typed(half, 2, 0, "").differs_from(&pets()));
    assert_eq!(words(&pets(), &"a\tb\n".repeat(MAX_ROWS)), Err(Fault::TooMany(2)));
}

#[test]
fn a_lone_picture_matches_itself_and_a_named_one_its_name() {
    let draft = [0, 1].into_iter().fold(with_files(2), read);
    let deck = |draft: &Draft| draft.to_deck("", "Mine").unwrap();
    assert_eq!(deck(&draft).to_deal("key"), Deck::Pictures("key".into(), 2));

    let [first, second] = [0, 1].map(|index| draft.pictures[index].side());
    let mixed = typed(draft.clone(), 1, 1, "Katze");
    assert_eq!(deck(&mixed).words, format!("{first}\t{first}\n{second}\tKatze"));
    assert_eq!(Draft::of(&deck(&mixed)).rows, mixed.rows);
    let named = mixed.edited(Edit::NamePictures);
    assert_eq!(deck(&named).words, format!("{first}\t0\n{second}\tKatze"));
    assert_eq!(named.edited(Edit::RemoveRow(0)).pictures, draft.pictures[1..]);
}

#[test]
fn a_deck_takes_each_picture_once_and_a_hundred_at_most() {
    let draft = [0].into_iter().chain(0..=MAX_PICTURES).fold(with_files(102), read);
    let refused = [("0.jpg".into(), Refusal::Duplicate), ("100.jpg".into(), Refusal::DeckIsFull)];
    assert_eq!((draft.pictures.len(), &draft.batch.refused[..]), (MAX_PICTURES, &refused[..]));
}

#[test]
fn a_deck_that_is_added_twice_is_there_once() {
    let deck = read(with_files(1), 0).to_deck("", "Album").unwrap();
    let draft = pets().edited(Edit::AddDeck(deck.clone())).edited(Edit::AddDeck(deck));
    assert_eq!((draft.name.as_str(), draft.rows.len(), draft.pictures.len()), ("Album", 3, 1));
}

#[test]
fn a_draft_waits_for_its_files_but_not_once_it_has_been_left() {
    let draft = read(with_files(2), 0);
    assert_eq!(words(&draft, ""), Err(Fault::NotReady));
    let left: Draft = read_document(&write_document(&draft)).unwrap();
    assert_eq!(left.to_deck("", "Mine").unwrap().pictures.len(), 1);
}

#[test]
fn a_draft_of_each_version_opens_whole() {
    let first = r#"{"version":1,"data":{"name":"Pets","kind":"words","list":"cat\tKatze\ncow, Kuh","pictures":[["Gran","data:image/jpeg,1"]],"base":7}}"#;
    let draft: Draft = read_document(first).unwrap();
    let rows = [[draft.pictures[0].side().into(), "".into()], ["cat".into(), "Katze".into()]];
    assert_eq!((&draft.rows[..], &*draft.list, draft.base), (&rows[..], "cow, Kuh", 7));

    let second = r#"{"version":2,"data":{"name":"Pets","rows":[["cat",""]],"pictures":[],"voices":",de","list":"cow, Kuh","base":7}}"#;
    assert_eq!(write_document(&read_document::<Draft>(second).unwrap()), second);
}

#[test]
fn the_choices_for_a_list_are_stored_with_it_and_go_with_it() {
    let options = Options { columns: Some([1, 0]), ..Options::default() };
    let draft = pets().edited(Edit::List("cow,Kuh".into())).edited(Edit::Options(options.clone()));
    assert_eq!(read_document::<Draft>(&write_document(&draft)).unwrap().options, options);
    assert_eq!(draft.edited(Edit::AddList("Kuh\tcow".into())).options, Options::default());
}
