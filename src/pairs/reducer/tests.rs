use super::*;
use crate::common::stored::{Damage, read_document, write_document};
use crate::common::{Date, Params, Random};
use crate::pairs::history::Played;
use crate::pairs::link;
use crate::pairs::rules::{Face, Player};

const FOUR: &str = "deck=0,1,0,1&rows=2";

fn open(query: &str) -> Game {
    link::read(&Params::parse(query), 1).unwrap()
}

impl Game {
    fn then(self, action: Action) -> Self {
        self.reduce(action).unwrap_or(self)
    }

    fn click(self, cards: &[usize]) -> Self {
        let size = self.table().size();
        cards.iter().fold(self, |game, &card| game.then(Action::Click(size.cell(card), 0)))
    }

    fn turned(self) -> Self {
        let ticket = self.ticket();
        self.then(Action::Turned(ticket, 0))
    }

    /// A letter for each card: `b`ack, `f`ront or `m`atched.
    fn sides(&self) -> String {
        let letter = |card| match self.side(card) {
            Side::Back => 'b',
            Side::Front => 'f',
            Side::Matched(_) => 'm',
        };
        self.table().size().cells().map(letter).collect()
    }

    fn finish(mut self) -> Self {
        for card in self.table().size().cells() {
            let faces = self.table().faces();
            let partner = faces.values().iter().rposition(|&face| face == faces[card].partner());
            let cards = [faces.size().index(card), partner.unwrap()];
            self = self.click(&cards).turned();
        }
        self
    }
}

#[test]
fn the_same_card_twice_does_nothing() {
    let game = open(FOUR).click(&[0, 0]).turned();
    assert_eq!((game.sides().as_str(), game.turns()), ("fbbb", 0));
}

#[test]
fn only_the_second_cards_event_decides_a_match() {
    let first = open(FOUR).click(&[0]);
    let game = first.clone().click(&[2, 1, 3]).then(Action::Turned(first.ticket(), 0));
    assert_eq!(game.sides(), "fbfb");
    assert_eq!(game.reduce(Action::TurnBack(game.ticket())), None);
    assert_eq!(game.turned().sides(), "mfmf");
}

#[test]
fn a_third_click_waits_and_then_starts_the_next_turn() {
    let game = open(FOUR).click(&[0, 1, 2]).turned();
    assert_eq!((game.sides().as_str(), game.turns()), ("bbfb", 1));
}

#[test]
fn four_quick_clicks_are_two_turns() {
    let game = open(FOUR).click(&[0, 2, 1, 3]).turned().turned();
    assert_eq!((game.sides().as_str(), game.turns(), game.is_over()), ("mmmm", 2, true));
}

#[test]
fn an_event_that_comes_twice_counts_once() {
    let game = open(FOUR).click(&[0, 2, 1, 3]);
    let event = Action::Turned(game.ticket(), 0);
    assert_eq!(game.then(event.clone()).reduce(event), None);
}

#[test]
fn a_wrong_pair_stays_up_until_its_timer_or_a_click_even_on_itself() {
    let missed = open(FOUR).click(&[0, 1]).turned();
    let timer = Action::TurnBack(missed.ticket());
    assert_eq!(missed.sides(), "ffbb");
    assert_eq!(missed.clone().then(timer.clone()).sides(), "bbbb");
    assert_eq!(missed.clone().click(&[1]).then(timer.clone()).sides(), "bfbb");
    assert_eq!(missed.click(&[2, 3]).turned().then(timer).sides(), "bbff");
}

#[test]
fn a_matched_card_does_nothing() {
    let missed = open("deck=0,0,1,2,1,2&rows=1").click(&[0, 1]).turned().click(&[2, 3]).turned();
    assert_eq!(missed.click(&[0]).sides(), "mmffbb");
}

#[test]
fn a_restart_during_a_flip_reshuffles_and_ignores_the_late_event() {
    let turning = open(FOUR).click(&[0, 2]);
    let deals: Vec<Game> =
        (0..20).map(|seed| turning.clone().then(Action::Restart(seed))).collect();
    assert!(deals.iter().any(|game| game.table() != turning.table()));
    for game in deals {
        assert_eq!(game.sides(), "bbbb");
        assert_eq!(game.click(&[0, 2]).reduce(Action::Turned(turning.ticket(), 0)), None);
    }
}

#[test]
fn quick_clicks_end_as_patient_ones_do_whenever_the_events_come() {
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let mut quick = open("cards=8&players=human,human");
        let mut patient = quick.clone();
        let mut tickets = Vec::new();
        for _ in 0..40 {
            let card = [random.below(8)];
            patient = patient.click(&card).turned();
            quick = quick.click(&card);
            tickets.push(quick.ticket());
            let ticket = *random.pick(&tickets[tickets.len().saturating_sub(6)..]).unwrap();
            quick = quick.then(Action::Turned(ticket, 0)).then(Action::TurnBack(ticket));
        }
        while matches!(quick.turn(), Turn::Turning { .. }) {
            quick = quick.turned();
        }
        assert_eq!(
            (quick.timeline(), quick.unsettled()),
            (patient.timeline(), patient.unsettled())
        );
    }
}

#[test]
fn clicks_never_play_for_the_computer() {
    let missed = open(&format!("{FOUR}&players=human,cpu4")).click(&[0, 1, 2]).turned().click(&[3]);
    assert_eq!((missed.sides().as_str(), missed.computers_card()), ("ffbb", None));
}

#[test]
fn a_computers_match_waits_for_the_event_too() {
    let mut game = open("deck=0,0&players=cpu1,human");
    let late = Action::Choose(game.ticket(), Cell::new(0, 0), 0);
    while let Some(card) = game.computers_card() {
        game = game.reduce(Action::Choose(game.ticket(), card, 0)).unwrap();
    }
    assert_eq!(game.sides(), "ff");
    assert_eq!(game.reduce(Action::Restart(2)).unwrap().reduce(late), None);
    assert_eq!(game.turned().table().score(Player(0)), 1);
}

#[test]
fn no_two_moments_of_a_game_share_a_ticket() {
    let mut game = open("cards=12&players=cpu2,cpu4");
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
        Action::Resume(0),
        click(0, 100),
        Action::Pause(300),
        Action::Resume(9_000),
        click(1, 9_100),
    ];
    let game = actions.into_iter().fold(open("cards=2"), Game::then);
    let game =
        game.reduce(Action::Turned(game.ticket(), 9_600)).unwrap().then(Action::Resume(9_700));
    assert_eq!(Played::of(&game), Some(Played { cards: 2, turns: 1, time: 800, lost: 0 }));
}

#[test]
fn only_an_unseen_deal_played_alone_sets_a_record() {
    let counts = |game: Game| Played::of(&game.finish()).is_some();
    let daily = open("daily=2026-12-25");
    assert!(counts(open("cards=4")) && counts(daily.clone()));
    assert!(!counts(open(FOUR)) && !counts(open("cards=4&players=human,human")));
    assert!(!counts(daily.click(&[0]).then(Action::Restart(5))));
}

#[test]
fn the_daily_deal_never_changes() {
    let game = Game::daily(Date::parse("2026-12-25").unwrap());
    let faces: Vec<String> = game.table().faces().values().iter().map(Face::to_string).collect();
    assert_eq!(
        faces.join(","),
        "22,29,24,29,46,31,28,26,34,26,33,13,49,31,35,22,34,13,8,28,4,33,16,4,8,24,46,35,49,16"
    );
    assert_eq!(game.clone().click(&[0]).then(Action::Restart(5)).table(), game.table());
    assert_eq!(game.finish().then(Action::Restart(5)).origin(), Origin::Shuffled);
}

const SAMPLE: &str = r#"{"version":1,"playing":true,"data":{"setup":{"size":{"width":4,"height":5},"seats":["human","cpu2"],"deck":{"words":"cat\tKatze\ndog\tHund"}},"origin":"shuffled","id":7,"timeline":{"start":{"faces":"0q,1a,0a,1q","size":{"width":2,"height":2},"players":2},"moves":[[[0,0],[1,0]]],"cursor":1},"texts":["cat","Hund","Katze","dog"],"up":[[0,1],[1,1]],"clock":5200}}"#;

#[test]
fn a_version_1_save_with_two_cards_up_loads_and_settles() {
    let game: Game = read_document(SAMPLE).unwrap();
    assert_eq!(write_document(&game), SAMPLE);
    assert_eq!((game.sides().as_str(), game.text(Cell::new(1, 1))), ("mfmf", Some("dog")));
    assert!(game.turned().is_over());
}

#[test]
fn an_impossible_save_is_refused() {
    for (good, bad) in [
        ("0q,1a,0a,1q", "0q,1a,0a,2q"),
        (r#""players":2"#, r#""players":3"#),
        (r#""width":4"#, r#""width":3"#),
        (r#""up":[[0,1]"#, r#""up":[[0,0]"#),
        (r#""up":[[0,1]"#, r#""up":[[1,1]"#),
        (r#""cat","#, ""),
        (r"cat\tKatze\ndog\tHund", ""),
        ("[[[0,0],[1,0]]]", "[[[0,0],[7,0]]]"),
    ] {
        let loaded = read_document::<Game>(&SAMPLE.replace(good, bad));
        assert!(matches!(loaded, Err(Damage::Invalid(_))), "{bad}");
    }
}
