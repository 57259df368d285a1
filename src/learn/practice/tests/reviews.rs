use super::*;
use crate::common::stored::Stored;

fn save(player: &Player, number: u64, info: &str) {
    let (id, at) = (GameId::new(number), noon(0) + 1_000 * number);
    let text = format!(r#"{{"version":1,"at":{at},"game":{{"id":"{id}",{info}}},"data":0}}"#);
    player.store.set(&format!("{GAME}.game.{id}"), Some(&text));
}

fn finish(player: &Player, numbers: std::ops::Range<u64>) {
    numbers.for_each(|number| save(player, number, r#""progress":"over""#));
}

fn waiting(player: &Player) -> Vec<Unreviewed> {
    Unreviewed::all(&player.store, &[GAME])
}

fn ids(games: &[Unreviewed]) -> Vec<GameId> {
    games.iter().map(|game| game.id).collect()
}

fn habits(player: &Player) -> Habits {
    Habits::of(GAME, &entries(&player.store), &waiting(player))
}

#[test]
fn the_latest_twenty_finished_games_are_reviewed_once() {
    let player = Player::default();
    finish(&player, 0..25);
    save(&player, 30, r#""progress":"playing""#);
    save(&player, 31, r#""progress":"over","puzzle":true"#);
    let games = waiting(&player);
    assert_eq!(ids(&games), (5..25).rev().map(GameId::new).collect::<Vec<_>>());
    games.iter().for_each(|game| game.record(&player.store, Some(&[])));
    assert_eq!(waiting(&player), []);
}

#[test]
fn a_game_that_says_nothing_about_the_player_gives_its_place_to_an_older_one() {
    let player = Player::default();
    finish(&player, 0..21);
    waiting(&player)[0].record(&player.store, None);
    assert_eq!(ids(&waiting(&player)), (0..20).rev().map(GameId::new).collect::<Vec<_>>());
    assert!(habits(&player).played.is_empty());
}

#[test]
fn a_review_from_a_later_release_is_not_made_again() {
    let player = Player::default();
    finish(&player, 1..2);
    player.store.set(Reviewed::KEY, Some(r#"{"version":9,"at":1,"id":"000000000001","data":0}"#));
    assert_eq!(waiting(&player), []);
}

#[test]
fn a_game_gives_its_three_gravest_mistakes_and_no_position_is_two_cards() {
    let player = Player::default();
    player.review(1, &["a", "a", "b", "c", "d"].map(|position| mistake("heaps", position)));
    player.review(2, &[mistake("heaps", "b")]);
    assert_eq!(player.due(0), ["a", "b", "c"]);
    assert_eq!(habits(&player).series[0].counts, [5, 1]);
}

#[test]
fn many_games_push_out_only_cards_that_were_never_asked() {
    let player = Player::with_cards(1);
    player.practise(0, Grade::Missed);
    (1..250).for_each(|game| player.review(game, &[mistake("heaps", &game.to_string())]));
    assert_eq!(player.due(1)[..3], ["0", "249", "248"]);
    assert_eq!((player.deck().cards().count(), entries::<Reviewed>(&player.store).len()), (31, 60));
}

#[test]
fn habits_count_the_last_five_games_in_the_order_of_play() {
    let player = Player::default();
    for game in (0..7).rev() {
        let heaps = vec![mistake("heaps", "a"); if game < 2 { 9 } else { 0 }];
        let others = vec![mistake("", "b"); 4];
        player.review(game, &[heaps, others, vec![mistake("parity", "c"); game as usize]].concat());
    }
    let Habits { recent, series, .. } = habits(&player);
    let found: Vec<_> = series.iter().map(|it| (it.lesson.as_deref(), it.recently)).collect();
    assert_eq!((recent, found), (5, vec![(Some("parity"), 20), (Some("heaps"), 0), (None, 20)]));
    assert_eq!(series[1].counts, [9, 9, 0, 0, 0, 0, 0]);
}

#[test]
fn the_last_games_end_at_one_that_is_not_reviewed_yet() {
    let player = Player::with_cards(5);
    finish(&player, 0..7);
    assert_eq!(habits(&player).recent, 0);
    player.review(6, &[]);
    assert_eq!(habits(&player).recent, 1);
    player.review(5, &[]);
    assert_eq!(habits(&player).recent, 5);
}
