use super::memory::Memory;
use super::strategy::{Duel, Plan, Solo};
use super::*;
use crate::common::{Cell, Random, Timeline};
use crate::pairs::deck::Deck;
use crate::pairs::rules::tests::{at, played};
use crate::pairs::rules::{Player, Shown, Table, layout};

fn deal(deck: &Deck, cards: u8, players: usize, seed: u32) -> Timeline<Table> {
    let size = layout(cards, None).unwrap();
    Timeline::new(deck.deal(size, players, &[], &mut Random::new(seed.into())).0)
}

fn turn(game: &Timeline<Table>, levels: &[u8], seed: u32) -> Option<[Cell; 2]> {
    let card = |up| Shown::of(game, up).map(|shown| choose(&shown, levels[shown.player.0], seed));
    let first = card(None)?;
    Some([first, card(Some(first))?])
}

fn finish(mut game: Timeline<Table>, levels: &[u8], seed: u32) -> Timeline<Table> {
    while let Some(pair) = turn(&game, levels, seed) {
        game.play(pair).unwrap();
        assert!(game.cursor() < 5_000, "the game has stalled");
    }
    game
}

fn game(cards: u8, levels: &[u8], seed: u32) -> Timeline<Table> {
    finish(deal(&Deck::default(), cards, levels.len(), seed), levels, seed)
}

#[test]
fn perfect_memory_needs_the_turns_that_velleman_and_warrington_give() {
    let published = [
        2.6667, 4.3333, 5.9238, 7.5524, 9.1625, 10.7792, 12.3930, 14.0076, 15.6217, 17.2358,
        18.8498,
    ];
    let solo = Solo::new(12);
    for (pairs, turns) in (2..).zip(published) {
        assert!((solo.turns(pairs, 0) - turns).abs() < 0.000_05, "{pairs} pairs");
    }
}

#[test]
fn the_best_plan_for_two_is_worth_what_zwick_and_patersons_rule_is() {
    let duel = Duel::new(50);
    for n in 1..=50 {
        for k in 0..=n {
            let published = if (n + k) % 2 == 1 && 3 * k >= 2 * (n + 1) {
                Plan::Pass
            } else if ((n + k) % 2 == 0 && k >= 1) || (n, k) == (6, 1) {
                Plan::OneNew
            } else {
                Plan::TwoNew
            };
            let lead = |plan| duel.lead(n, k, plan).unwrap();
            assert!((lead(duel.plan(n, k, true)) - lead(published)).abs() < 1e-9, "({n}, {k})");
        }
    }
}

#[test]
fn level_4_turns_a_known_card_to_give_nothing_away() {
    // Four pairs and two known cards: after a stranger, a second new card would help the other.
    let shown = Shown::of(&played("0,1,2,3,0,1,2,3", 2, &[[0, 1]]), Some(at(2))).unwrap();
    assert!((0..20).all(|seed| [at(0), at(1)].contains(&choose(&shown, 4, seed))));
}

#[test]
fn level_4_passes_but_never_while_behind_or_twice_running() {
    let mut passes = 0;
    for seed in 0..200 {
        let game = game(20, &[4, 4], seed);
        let mut passed = [false; 2];
        for (turn, (table, &pair)) in game.positions().zip(game.played()).enumerate() {
            let seen = game.played()[..turn].as_flattened();
            let Player(player) = table.turn().unwrap();
            let is_pass = !table.matches(pair) && pair.iter().all(|card| seen.contains(card));
            let behind = table.score(Player(player)) < table.score(Player(1 - player));
            assert!(!(is_pass && (behind || passed[player])), "seed {seed}, turn {turn}");
            passed[player] = is_pass;
            passes += usize::from(is_pass);
        }
    }
    assert!(passes > 50, "{passes}");
}

#[test]
fn computers_finish_every_game_in_any_company_and_with_any_deck() {
    let alike = Deck::Words("a\t1\nb\t1\nc\t1\nc\t2\nd\td\nd\te\nf\t3\ng\t4".into());
    for seed in 0..60 {
        let mut random = Random::new(seed.into());
        let levels: Vec<u8> = (0..=seed % 4).map(|_| random.below(4) as u8 + 1).collect();
        for (deck, cards) in [(&Deck::default(), 2 + seed as u8 / 2), (&alike, 16)] {
            let game = finish(deal(deck, cards, levels.len(), seed), &levels, seed);
            assert!(game.position().outcome().is_some());
        }
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for (level, least) in [(2, 65), (3, 65), (4, 58)] {
        let mut half_points = 0;
        for seed in 0..400 {
            let seat = seed as usize % 2;
            let mut levels = [level - 1; 2];
            levels[seat] = level;
            let pairs = game(20, &levels, seed).position().score(Player(seat));
            half_points += usize::from(pairs >= 5) + usize::from(pairs > 5);
        }
        assert!(half_points / 8 >= least, "level {level} scores {} %", half_points / 8);
    }
}

#[test]
fn recent_cards_are_remembered_best_and_mistakes_fall_on_neighbours() {
    let faces = "0,1,2,3,4,5,6,7,0,1,2,3,4,5,6,7";
    let shown = Shown::of(&played(faces, 1, &[[1, 3], [5, 7], [3, 5], [5, 10]]), None).unwrap();
    let (mut old, mut recent, mut misplaced) = (0, 0, 0);
    for seed in 0..500 {
        let beliefs = Memory::of_level(2).recall(&shown, seed);
        let spot =
            |number| beliefs.values().iter().position(|f| f.is_some_and(|f| f.number == number));
        assert!(matches!(spot(1), None | Some(0..=2)));
        old += usize::from(spot(1) == Some(1));
        misplaced += usize::from(matches!(spot(1), Some(0 | 2)));
        recent += usize::from(spot(2) == Some(10));
    }
    assert!(recent > 2 * old && misplaced > 10, "{recent}, {old}, {misplaced}");
}

#[test]
fn perfect_memory_has_no_lapses_and_needs_under_two_turns_a_pair() {
    for seed in 0..100 {
        let review = Review::of(&game(20, &[4], seed));
        assert_eq!((review.lapses.len(), review.lost, review.par), (0, 0, Some(156)));
        assert!(review.turns < 20);
    }
}

#[test]
fn a_forgetful_players_luck_averages_nothing() {
    let reviews: Vec<Review> = (0..500).map(|seed| Review::of(&game(12, &[1], seed))).collect();
    let lost = reviews.iter().map(|review| review.lost).sum::<u32>() / 500;
    let luck = reviews.iter().map(|review| review.bad_luck().unwrap()).sum::<i32>() / 500;
    assert!(lost > 50 && luck.abs() <= 2, "{lost} tenths lost, {luck} to luck");
}

#[test]
fn a_lapse_points_at_the_card_that_had_been_seen() {
    let lapses = |turns| Review::of(&played("0,1,2,0,1,2", 1, turns)).lapses;
    let lapse = |kind, card| [Lapse { turn: 1, kind, card: at(card), seen: 0 }];
    assert_eq!(lapses(&[[0, 1], [3, 2]]), lapse(LapseKind::MissedPartner, 0));
    assert_eq!(lapses(&[[0, 1], [2, 1]]), lapse(LapseKind::KnownSecond, 1));
    assert_eq!(lapses(&[[0, 1], [0, 2]]), lapse(LapseKind::KnownFirst, 0));
}

#[test]
fn leaving_a_known_pair_for_later_is_no_lapse() {
    let game = played("0,1,2,0,1,2", 1, &[[0, 1], [2, 3], [4, 1], [5, 2], [0, 3]]);
    assert_eq!(Review::of(&game).lapses, []);
}

#[test]
fn turning_the_same_miss_again_costs_exactly_a_turn() {
    let review = Review::of(&played("0,1,0,1", 1, &[[0, 1], [0, 1], [2, 0], [3, 1]]));
    assert_eq!((review.par, review.lost, review.bad_luck()), (Some(27), 10, Some(3)));
}

#[test]
fn cards_that_read_the_same_get_lapses_but_no_average() {
    let review = Review::of(&played("0q,0q,0a,0a", 1, &[[0, 1], [2, 3], [0, 2], [1, 3]]));
    assert_eq!((review.par, review.lapses.len()), (None, 1));
}
