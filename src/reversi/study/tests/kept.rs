use super::*;
use crate::common::backup::{Backup, Merge};
use crate::common::store::{Memory, Store};
use crate::common::stored::{Format, Stored};
use crate::reversi::study::kept_analysis::{DRAFTS_KEPT, KeptAnalysis};
use crate::reversi::study::kept_review::REVIEWS_KEPT;

const VERSION_1: &str = r#"{"version":1,"at":5,"data":{"link":"moves=f5d6&name=Tiger&view=analysis","lines":"1:f6e6,game","saved":true}}"#;

fn link(query: &str) -> StudiedGame {
    study(&Params::parse(&format!("view=analysis&moves=f5d6&{query}")))
}

fn loaded(store: &Memory, studied: &StudiedGame) -> String {
    let linked = Analysis::read(studied).unwrap();
    linked.reduce(Action::Replace(kept_analysis::load(store, studied))).unwrap_or(linked).written()
}

#[test]
fn an_analysis_of_version_1_opens() {
    let store = Memory::new(&[(KeptAnalysis::KEY.into(), VERSION_1.into())]);
    assert_eq!(loaded(&store, &link("name=Tiger")), "1:f6e6,game");
    assert!(kept_analysis::is_saved(&store, &link("name=Tiger").link));
}

#[test]
fn a_review_shares_its_variations_with_the_analysis_board_but_not_with_a_friends_link() {
    let store = Memory::default();
    kept_analysis::store(&store, 1, &link("view=review&players=human,cpu1&at=1"), "1:f6".into());
    assert_eq!(loaded(&store, &link("")), "1:f6");
    assert_eq!(loaded(&store, &link("lines=1:f4")), "1:f4");

    kept_analysis::store(&store, 2, &link("lines=1:f4"), String::new());
    assert_eq!(
        (loaded(&store, &link("lines=1:f4")), loaded(&store, &link(""))),
        ("".into(), "1:f6".into())
    );
}

#[test]
fn a_saved_analysis_outlasts_the_drafts_with_its_later_changes() {
    let store = Memory::default();
    kept_analysis::store(&store, 0, &link(""), "1:f6".into());
    let saved = study(&kept_analysis::save_as(&store, 1, &link(""), "1:f6".into(), "Mine"));
    kept_analysis::store(&store, 2, &saved, "1:f6e6".into());
    for draft in 0..DRAFTS_KEPT {
        kept_analysis::store(&store, 3, &link(&format!("name={draft}")), "1:f4".into());
    }
    assert_eq!((loaded(&store, &saved), loaded(&store, &link(""))), ("1:f6e6".into(), "".into()));
}

#[test]
fn an_import_gives_an_analysis_the_variations_of_both_devices() {
    let [here, there] = [(1, "1:f6"), (2, "1:f4")].map(|(now, lines)| {
        let store = Memory::default();
        kept_analysis::store(&store, now, &link(""), lines.into());
        store
    });
    let backup = |store: &Memory| Backup { storage: store.items(), database: Vec::new() };
    let merge = Merge::plan(&backup(&here), &backup(&there), &[Format::log::<KeptAnalysis>()], 3);
    assert!(here.try_set_all(&merge.changes.storage));
    assert_eq!(loaded(&here, &link("")), "1:f4,1:f6");
}

#[test]
fn a_kept_review_opens_only_whole_and_on_its_own_game() {
    let studied = study(&Params::parse(MISSED));
    let review = review_of(&studied);
    let text = kept_review::write(&review, 1);
    assert_eq!(kept_review::read(&text, &studied).as_ref(), Some(&review));

    let beyond = kept_review::write(&Review { key_moves: vec![9], ..review }, 1);
    for unusable in [&text[..text.len() / 2], &text.replace("\"chart\"", "\"graph\""), &beyond] {
        assert_eq!(kept_review::read(unusable, &studied), None);
    }
    assert_eq!(kept_review::read(&text, &link("")), None);
}

#[test]
fn a_review_is_found_by_its_game_however_the_link_spells_it() {
    let key = |query| kept_review::key(&link(query));
    assert_eq!(
        key("players=human,cpu3"),
        key("view=review&players=human,cpu3&moves=F5D6&name=A&at=1")
    );
    assert_ne!(key("players=human,cpu3"), key("players=cpu3,human"));
}

#[test]
fn the_oldest_reviews_make_room() {
    let review = review_of(&study(&Params::parse(MISSED)));
    let items =
        (0..=REVIEWS_KEPT as u64).rev().map(|at| (at.to_string(), kept_review::write(&review, at)));
    assert_eq!(kept_review::surplus(items.collect()), ["0"]);
}
