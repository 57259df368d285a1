use super::*;
use crate::common::job::{Job, JobContext};
use crate::common::study::Action;
use crate::common::{Cell, Reducer};
use crate::reversi::notation;
use crate::reversi::overlay::Annotation;
use crate::reversi::route::{PARAMETERS, Route};

fn read(link: &Params) -> Route {
    Route::read(&Params::parse(&link.to_string()).only(PARAMETERS)).unwrap()
}

fn study(link: &Params) -> StudiedGame {
    let Route::Study(study) = read(link) else { panic!("{link} is no study") };
    study
}

fn at(studied: &StudiedGame, cursor: usize) -> Study<Position> {
    Study::new(studied.game.timeline()).at(cursor)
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
    assert_eq!(Params::parse(link.get("from").unwrap()), study.link);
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
    assert_eq!((studied.shared(), studied.back()), (plain, back.clone()));
    let (_, retry) = studied.retry(&at(&studied, 1));
    assert_eq!(study(&retry.review().unwrap()).back(), back);
}

#[test]
fn a_review_is_drawn_on_the_moves_that_were_played_and_on_no_others() {
    // White wins with d7, and only draws with c7.
    let studied = study(&Params::parse(
        "view=review&turn=1&moves=c7&board=\
         10000000/11010001/10100001/11011001/10011011/10000101/11..0011/1..10111",
    ));
    let mut review = None;
    let context = JobContext { asset: None, now: || 0.0 };
    studied.review_job().run(&context, &mut |answer| review = Some(answer));
    let (review, start) = (review.unwrap(), at(&studied, 0));
    let (c7, d7) = (Cell::new(6, 2), Cell::new(6, 3));

    assert_eq!(overlay(&start, None).annotations(), [(c7, Annotation::Step(1, Colour::WHITE))]);
    assert!(overlay(&start, Some(&review)).annotations().contains(&(d7, Annotation::Best)));
    assert_eq!(missed_win(&start, &review), Some(Challenge::Own(start.position().clone())));

    let variation = start.reduce(Action::Play(d7)).unwrap().at(0);
    assert_eq!(overlay(&variation, Some(&review)), overlay(&variation, None));
    assert_eq!(missed_win(&variation, &review), None);
}
