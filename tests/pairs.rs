//! Pairs' reducer, through its public API.

use parlour::common::Seat::{Computer, Human};
use parlour::common::{Cell, Date, Random, Reducer, Size};
use parlour::pairs::{Action, Deck, Face, Game, Player, Seat, Setup, Side, Turn};

/// Every table here but the daily's is one row of cards.
fn setup(cards: u8, seats: &[Seat]) -> Setup {
    Setup::new(Size::new(cards, 1), seats.to_vec(), Deck::default()).unwrap()
}

fn dealt(cards: u8, seats: &[Seat]) -> Game {
    Game::deal(setup(cards, seats), 1)
}

fn given(faces: &[u8], seats: &[Seat]) -> Game {
    let setup = setup(faces.len() as u8, seats);
    Game::with_faces(setup, faces.iter().copied().map(Face::twin).collect(), 1).unwrap()
}

fn four() -> Game {
    given(&[0, 1, 0, 1], &[Human])
}

trait Play: Sized {
    fn then(self, action: Action) -> Self;
    /// Clicks cards, counted from 0 in reading order.
    fn click(self, cards: &[usize]) -> Self;
    fn turned(self) -> Self;
    fn turned_back(self) -> Self;
    fn finish(self) -> Self;
    /// A letter for each card: `b`ack, `f`ront or `m`atched.
    fn letters(&self) -> String;
}

impl Play for Game {
    fn then(self, action: Action) -> Self {
        self.reduce(action).unwrap_or(self)
    }

    fn click(self, cards: &[usize]) -> Self {
        let cells: Vec<Cell> = self.table().size().cells().collect();
        cards.iter().fold(self, |game, &card| game.then(Action::Click(cells[card], 0)))
    }

    fn turned(self) -> Self {
        let ticket = self.ticket();
        self.then(Action::Turned(ticket, 0))
    }

    fn turned_back(self) -> Self {
        let ticket = self.ticket();
        self.then(Action::TurnBack(ticket))
    }

    fn finish(self) -> Self {
        let faces = self.table().faces().values().to_vec();
        faces.iter().enumerate().fold(self, |game, (card, face)| {
            let partner = faces.iter().rposition(|&other| other == face.partner()).unwrap();
            game.click(&[card, partner]).turned()
        })
    }

    fn letters(&self) -> String {
        let letter = |card| match self.side(card) {
            Side::Back => 'b',
            Side::Front => 'f',
            Side::Matched(_) => 'm',
        };
        self.table().size().cells().map(letter).collect()
    }
}

#[test]
fn the_same_card_twice_does_nothing() {
    let game = four().click(&[0, 0]).turned();
    assert_eq!((game.letters().as_str(), game.turns()), ("fbbb", 0));
}

#[test]
fn only_the_second_cards_event_decides_a_match() {
    let first = four().click(&[0]);
    let game = first.clone().click(&[2, 1, 3]).then(Action::Turned(first.ticket(), 0));
    assert_eq!(game.letters(), "fbfb");
    assert_eq!(game.reduce(Action::TurnBack(game.ticket())), None);
    assert_eq!(game.turned().letters(), "mfmf");
}

#[test]
fn a_third_click_waits_and_then_starts_the_next_turn() {
    let game = four().click(&[0, 1, 2]).turned();
    assert_eq!((game.letters().as_str(), game.turns()), ("bbfb", 1));
}

#[test]
fn a_double_tap_on_a_turning_card_is_one_tap() {
    let game = four().click(&[0, 1, 1, 1]).turned();
    assert_eq!((game.turn(), game.turns()), (four().click(&[0, 1]).turned().turn(), 1));
    assert_eq!(four().click(&[0, 1, 1, 2, 2]).turned().letters(), "bbfb");
}

#[test]
fn a_tap_waits_for_ones_own_next_turn_but_not_for_another_persons() {
    let two = given(&[0, 1, 0, 1], &[Human, Human]);
    assert_eq!(two.clone().click(&[0, 1, 2]).turned().letters(), "ffbb");
    assert_eq!(two.click(&[0, 2, 1]).turned().letters(), "mfmb");
}

#[test]
fn four_quick_clicks_are_two_turns() {
    let game = four().click(&[0, 2, 1, 3]).turned().turned();
    assert_eq!((game.letters().as_str(), game.turns(), game.is_over()), ("mmmm", 2, true));
}

#[test]
fn an_event_that_comes_twice_counts_once() {
    let game = four().click(&[0, 2, 1, 3]);
    let event = Action::Turned(game.ticket(), 0);
    assert_eq!(game.then(event.clone()).reduce(event), None);
}

#[test]
fn a_wrong_pair_stays_up_until_its_timer_or_a_click_even_on_itself() {
    let missed = four().click(&[0, 1]).turned();
    let timer = Action::TurnBack(missed.ticket());
    assert_eq!(missed.letters(), "ffbb");
    assert_eq!(missed.clone().then(timer.clone()).letters(), "bbbb");
    assert_eq!(missed.clone().click(&[1]).then(timer.clone()).letters(), "bfbb");
    assert_eq!(missed.click(&[2, 3]).turned().then(timer).letters(), "bbff");
}

#[test]
fn a_matched_card_does_nothing() {
    let missed =
        given(&[0, 0, 1, 2, 1, 2], &[Human]).click(&[0, 1]).turned().click(&[2, 3]).turned();
    assert_eq!(missed.click(&[0]).letters(), "mmffbb");
}

#[test]
fn a_restart_during_a_flip_reshuffles_and_ignores_the_late_event() {
    let turning = four().click(&[0, 2]);
    let deals: Vec<Game> = (0..20).map(|seed| turning.restarted(seed)).collect();
    assert!(deals.iter().any(|game| game.table() != turning.table()));
    for game in deals {
        assert_eq!(game.letters(), "bbbb");
        assert_eq!(game.click(&[0, 2]).reduce(Action::Turned(turning.ticket(), 0)), None);
    }
}

#[test]
fn quick_clicks_end_as_patient_ones_do_whenever_the_events_come() {
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let mut quick = dealt(8, &[Human]);
        let mut patient = quick.clone();
        let mut tickets = Vec::new();
        let mut last = 0;
        for _ in 0..40 {
            // Any card but the one just turned, which would make a double tap.
            let card = [(last + 1 + random.below(7)) % 8];
            if patient.table().in_play(Cell::new(0, card[0] as u8)) {
                last = card[0];
            }
            patient = patient.click(&card).turned();
            quick = quick.click(&card);
            tickets.push(quick.ticket());
            let ticket = *random.pick(&tickets[tickets.len().saturating_sub(6)..]).unwrap();
            quick = quick.then(Action::Turned(ticket, 0)).then(Action::TurnBack(ticket));
        }
        while matches!(quick.turn(), Turn::Turning { .. }) {
            quick = quick.turned();
        }
        let (quick, patient) = (quick.turned_back(), patient.turned_back());
        assert_eq!((quick.timeline(), quick.turn()), (patient.timeline(), patient.turn()));
    }
}

#[test]
fn clicks_never_play_for_the_computer() {
    let missed = given(&[0, 1, 0, 1], &[Human, Computer(4)]).click(&[0, 1, 2]).turned().click(&[3]);
    assert_eq!((missed.letters().as_str(), missed.computers_card()), ("ffbb", None));
}

#[test]
fn a_computers_match_waits_for_the_event_too() {
    let mut game = given(&[0, 0], &[Computer(1), Human]);
    let late = Action::Choose(game.ticket(), Cell::new(0, 0), 0);
    while let Some(card) = game.computers_card() {
        game = game.reduce(Action::Choose(game.ticket(), card, 0)).unwrap();
    }
    assert_eq!(game.letters(), "ff");
    assert_eq!(game.restarted(2).reduce(late), None);
    assert_eq!(game.turned().table().score(Player(0)), 1);
}

#[test]
fn no_two_moments_of_a_game_share_a_ticket() {
    let mut game = dealt(12, &[Computer(2), Computer(4)]);
    let mut tickets = Vec::new();
    while !game.is_over() {
        let ticket = game.ticket();
        assert!(!tickets.contains(&ticket), "a timer that follows the ticket would not be set");
        tickets.push(ticket);
        let action = match (game.computers_card(), game.turn()) {
            (Some(card), _) => Action::Choose(ticket, card, 0),
            (None, Turn::Missed(_)) => Action::TurnBack(ticket),
            (None, _) => Action::Turned(ticket, 0),
        };
        game = game.reduce(action).unwrap();
    }
}

#[test]
fn the_clock_runs_from_the_first_card_to_the_last_but_not_while_hidden() {
    let click = |column, now| Action::Click(Cell::new(0, column), now);
    let actions = [
        Action::Visible(true, 0),
        click(0, 100),
        Action::Visible(false, 300),
        Action::Visible(true, 9_000),
        click(1, 9_100),
    ];
    let game = actions.into_iter().fold(dealt(2, &[Human]), Game::then);
    let game = game
        .reduce(Action::Turned(game.ticket(), 9_600))
        .unwrap()
        .then(Action::Visible(true, 9_700));
    assert_eq!(game.clock().elapsed(20_000), 800);
}

#[test]
fn only_an_unseen_deal_played_alone_sets_a_record() {
    let daily = Game::daily(Date::new(2026, 12, 25).unwrap());
    assert!(dealt(4, &[Human]).counts() && daily.counts() && daily.restarted(5).counts());
    assert!(!four().counts() && !dealt(4, &[Human, Human]).counts());
    assert!(!daily.click(&[0]).restarted(5).counts());
}

#[test]
fn the_daily_deal_never_changes() {
    let game = Game::daily(Date::new(2026, 12, 25).unwrap());
    let faces: Vec<String> = game.table().faces().values().iter().map(Face::to_string).collect();
    assert_eq!(
        faces.join(","),
        "22,29,24,29,46,31,28,26,34,26,33,13,49,31,35,22,34,13,8,28,4,33,16,4,8,24,46,35,49,16"
    );
    assert_eq!(game.clone().click(&[0]).restarted(5).table(), game.table());
    assert_ne!(game.clone().finish().restarted(5).table(), game.table());
}

#[test]
fn options_that_make_no_deal_are_refused() {
    let new = |width, seats: &[Seat], deck| Setup::new(Size::new(width, 1), seats.to_vec(), deck);
    assert_eq!(new(3, &[Human], Deck::default()), None);
    assert_eq!(new(102, &[Human], Deck::default()), None);
    assert_eq!(new(4, &[], Deck::default()), None);
    assert_eq!(new(4, &[Computer(5)], Deck::default()), None);
    assert_eq!(new(4, &[Human], Deck::Words("alone".into())), None);
}

#[test]
fn a_click_off_the_table_does_nothing() {
    let outside = Cell::new(3, 9);
    assert_eq!(four().reduce(Action::Click(outside, 0)), None);
    assert_eq!((four().side(outside), four().text(outside)), (Side::Back, None));
}
