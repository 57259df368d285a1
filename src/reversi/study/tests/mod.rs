//! The tests of a study's links, and what the others share.

mod analysis;
mod kept;
mod quiz;

use super::analysis::Action;
use super::*;
use crate::common::Reducer;
use crate::common::job::{Job, JobContext};
use crate::reversi::notation;
use crate::reversi::route::{PARAMETERS, Route};

fn read(link: &Params) -> Route {
    Route::read(&Params::parse(&link.to_string()).only(PARAMETERS)).unwrap()
}

fn study(link: &Params) -> StudiedGame {
    let Route::Study(study) = read(link) else { panic!("{link} is no study") };
    study
}

fn at(studied: &StudiedGame, cursor: usize) -> Analysis {
    Analysis::read(studied).unwrap().reduce(Action::SeekInGame(cursor)).unwrap()
}

fn cells(moves: &str) -> Vec<Cell> {
    lines::read_one(&[], &format!("0:{moves}")).unwrap()
}

/// White wins with d7, and only draws with c7.
const MISSED: &str = "view=review&turn=1&moves=c7&board=\
                      10000000/11010001/10100001/11011001/10011011/10000101/11..0011/1..10111";

fn review_of(studied: &StudiedGame) -> Review {
    let mut review = None;
    let context = JobContext { asset: None, now: || 0.0 };
    studied.review_job().run(&context, &mut |answer| review = Some(answer));
    review.unwrap()
}

#[test]
fn a_record_keeps_its_names_in_a_link() {
    let record = notation::read(&["(;PB[<b>=1+1</b>]PW[A&B]B[f5];)"]).records.remove(0);
    let study = study(&StudiedGame::of_record(&record));
    assert_eq!(
        (study.labels(), study.game.timeline()),
        (record.labels.clone(), &record.timeline())
    );
    assert_eq!((study.seats(), study.wants_review()), (None, false));
}

#[test]
fn trying_again_has_a_link_of_its_own() {
    let original = Params::parse("players=human,cpu3&moves=f5d6");
    let study = study(&original.clone().with("view", "review"));
    let (link, game) = study.retry(&at(&study, 2));
    assert_ne!(link, original);
    assert_eq!(read(&link), Route::Play(game));
    assert_eq!(Params::parse(link.get("from").unwrap()), study.link.with("at", "2"));
}

#[test]
fn in_anothers_game_the_player_takes_the_side_to_move() {
    let study = study(&Params::parse("view=replay&moves=f5d6c3"));
    let (_, game) = study.retry(&at(&study, 1));
    assert_eq!(
        (game.seats(), game.timeline().moves().len()),
        (&[SPARRING_PARTNER, Seat::Human][..], 1)
    );
}

#[test]
fn the_way_back_survives_another_try_and_is_not_shared() {
    let (plain, back) = (Params::parse("view=review&moves=f5d6"), Params::parse("game=abc"));
    let studied = study(&with_way_back(plain.clone(), &back));
    assert_eq!((studied.with_lines(""), studied.back()), (plain, back.clone()));
    let (_, retry) = studied.retry(&at(&studied, 1));
    assert_eq!(study(&retry.review().unwrap()).back(), back);
}

#[test]
fn a_game_can_be_played_on_from_a_variation() {
    let studied = study(&Params::parse("view=analysis&moves=f5d6&lines=1:f6e6&at=1:f6"));
    let (_, game) = studied.retry(&Analysis::read(&studied).unwrap());
    assert_eq!(game.timeline().played(), cells("f5f6"));
    assert_eq!(game.review().unwrap().get("at"), Some("1:f6"));
}

#[test]
fn a_review_speaks_of_the_game_even_under_a_promoted_line() {
    let studied = study(&Params::parse(MISSED));
    let (review, start) = (review_of(&studied), at(&studied, 0));
    let judgement = start.judgement(&review).unwrap();
    let puzzle = Challenge::Own(start.position().clone());
    assert_eq!(missed_win(start.position(), judgement), Some(puzzle));

    let variation = start.reduce(Action::Play(judgement.best)).unwrap();
    assert_eq!(variation.judgement(&review), None);
    let promoted = variation.reduce(Action::Promote).unwrap().reduce(Action::Seek(0)).unwrap();
    assert_eq!(promoted.judgement(&review), Some(judgement));
}
