//! The model of saves, on a game of taking stones from a heap.

use std::cell::Cell;

use serde::{Deserialize, Serialize};

use super::*;
use crate::common::store::{Memory, Store};
use crate::common::stored::{Entry, latest};
use crate::common::{DailyResult, Random};

const DAY: Millis = 86_400_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Heap {
    pub size: u8,
    pub takes: Vec<u8>,
    #[serde(default)]
    pub daily: Option<Date>,
    #[serde(default)]
    pub name: String,
}

impl Reducer for Heap {
    /// How many to take, or none to undo.
    type Action = Option<u8>;

    fn reduce(&self, take: Option<u8>) -> Option<Self> {
        let mut next = self.clone();
        match take {
            Some(_) if self.progress() == Progress::Over => return None,
            Some(take) => next.takes.push(take),
            None => drop(next.takes.pop()?),
        }
        Some(next)
    }
}

impl Stored for Heap {
    const KEY: &'static str = "heap.game";
}

impl Saved for Heap {
    type Result = Turns;

    fn progress(&self) -> Progress {
        match self.takes.iter().sum::<u8>() {
            0 => Progress::Fresh,
            taken if taken < self.size => Progress::Playing,
            _ => Progress::Over,
        }
    }

    fn result(&self) -> Option<Turns> {
        Some(Turns(self.takes.len()))
    }

    fn daily(&self) -> Option<DailyScore> {
        let score = self.takes.len() as u32;
        Some(DailyScore { date: self.daily?, won: true, score, retry: self.name == "again" })
    }

    fn on_seen_elsewhere() -> Option<u8> {
        Some(0)
    }

    fn is_puzzle(&self) -> bool {
        self.name == "puzzle"
    }

    fn after_seeing(self, _: &Self) -> Self {
        Self { name: "again".into(), ..self }
    }

    fn upgrade(self, link: &Params) -> Self {
        Self { name: link.get("name").unwrap_or_default().into(), ..self }
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Turns(pub usize);

impl Stored for Turns {
    const KEY: &'static str = "heap.history";
}

impl Logged for Turns {
    fn keep(entries: &[Entry<Self>]) -> Vec<bool> {
        latest(entries.len(), 100)
    }
}

/// A browser, with a clock that ticks at each use.
pub(crate) struct Device {
    pub store: Memory,
    pub now: Cell<Millis>,
    pub name: u64,
}

pub(crate) struct Tab<'a> {
    device: &'a Device,
    open: OpenGame<Heap>,
    pub game: Heap,
    found: Found,
}

impl Device {
    pub fn new(name: u64) -> Self {
        Self { store: Memory::default(), now: Cell::new(1_000), name }
    }

    pub fn tab(&self, link: &str) -> Tab<'_> {
        self.open(link, None, &Heap { size: 9, ..Heap::default() })
    }

    pub fn tab_on(&self, id: GameId) -> Tab<'_> {
        self.open("", Some(id), &Heap::default())
    }

    pub fn saves(&self) -> Saves<'_> {
        Saves::of::<Heap>(&self.store)
    }

    /// The moves of each game that isn't deleted, the latest first.
    pub fn games(&self) -> Vec<Vec<u8>> {
        let kept = self.saves().all().into_iter().filter(|save| !save.is_deleted());
        kept.map(|save| save.game::<Heap>().unwrap().takes).collect()
    }

    pub fn log<T: Logged>(&self) -> Vec<T> {
        let log = self.store.get(T::KEY).unwrap_or_default();
        log.lines().map(|line| stored::read_entry(line).unwrap().data).collect()
    }

    fn open(&self, link: &str, id: Option<GameId>, fresh: &Heap) -> Tab<'_> {
        let (open, game, found) =
            OpenGame::open(&self.store, &Params::parse(link), id, self.id(), fresh);
        Tab { device: self, open, game, found }
    }

    fn id(&self) -> GameId {
        GameId::new(self.name << 40 | self.stamp().now)
    }

    fn stamp(&self) -> Stamp {
        let now = self.now.replace(self.now.get() + 1);
        Stamp { now, today: day(1 + (now / DAY) as u8), device: self.name.to_string() }
    }
}

impl Tab<'_> {
    pub fn id(&self) -> GameId {
        self.open.save().id
    }

    pub fn take(&mut self, takes: &[u8]) -> Vec<Save> {
        takes.iter().flat_map(|&take| self.act(Some(take))).collect()
    }

    /// Acts as the page does: a move is dropped if another tab has moved first.
    fn act(&mut self, action: Option<u8>) -> Vec<Save> {
        if let Some(update) = self.open.catch_up(&self.device.store) {
            self.game = update.game;
            return Vec::new();
        }
        let Some(game) = self.game.reduce(action) else { return Vec::new() };
        self.game = game;
        self.open.save_move(&self.device.store, &self.device.stamp(), &self.game)
    }

    fn restart(&mut self) {
        self.game.takes.clear();
        self.open = self.open.restart(
            &self.device.store,
            &self.device.stamp(),
            self.device.id(),
            &self.game,
        );
    }
}

fn day(day: u8) -> Date {
    Date::new(2027, 1, day).unwrap()
}

#[test]
fn only_looking_at_a_link_saves_nothing() {
    let device = Device::new(1);
    let mut tab = device.tab("size=9");
    tab.open.save_quietly(&device.store, &Heap::default());
    assert_eq!((tab.found, device.store.keys()), (Found::New, vec![]));
}

#[test]
fn a_link_resumes_its_latest_game_and_the_earlier_stays() {
    let device = Device::new(1);
    let mut tab = device.tab("size=9");
    tab.take(&[1, 2]);
    let first = tab.id();
    tab.restart();
    assert_eq!(device.saves().last_unfinished().unwrap().id, first);
    tab.take(&[3]);

    let again = device.tab("size=9");
    assert_eq!((again.found, again.game.takes), (Found::ByLink, vec![3]));
    assert_eq!(device.tab_on(first).game.takes, [1, 2]);
}

#[test]
fn the_game_that_moved_last_is_the_latest_even_if_the_clock_goes_back() {
    let device = Device::new(1);
    device.tab("a=1").take(&[1]);
    device.tab("a=2").take(&[2]);
    device.now.set(500);
    device.tab("a=1").take(&[1]);
    assert_eq!(device.games(), [vec![1, 1], vec![2]]);
}

#[test]
fn a_stale_tab_follows_and_writes_over_nothing() {
    let device = Device::new(1);
    let (mut one, mut other) = (device.tab(""), device.tab(""));
    one.take(&[1, 1, 1]);
    other.take(&[2]);
    assert_eq!((&other.game.takes, other.id()), (&vec![1, 1, 1], one.id()));
    other.take(&[2]);
    one.open.save_quietly(&device.store, &Heap::default());
    assert_eq!(device.games(), [[1, 1, 1, 2]]);
}

#[test]
fn a_later_revision_comes_back_if_an_earlier_lands_on_it() {
    let device = Device::new(1);
    let mut tab = device.tab("");
    tab.take(&[1]);
    let key = tab.open.save().key.clone();
    let earlier = device.store.get(&key);
    tab.take(&[2]);
    device.store.set(&key, earlier.as_deref());
    assert!(tab.open.catch_up(&device.store).is_none());
    assert_eq!(device.games(), [[1, 2]]);
}

#[test]
fn the_first_finish_is_the_result() {
    let device = Device::new(1);
    let mut tab = device.tab("");
    tab.take(&[4, 5]);
    tab.act(None);
    device.tab("").take(&[2, 3]);
    assert_eq!((device.games(), device.log()), (vec![vec![4, 2, 3]], vec![Turns(2)]));
}

#[test]
fn the_fifty_first_game_pushes_the_oldest_out_and_puzzles_push_none() {
    let device = Device::new(1);
    let play = |link: &str, name: &str| {
        device.open(link, None, &Heap { size: 99, name: name.into(), ..Heap::default() }).take(&[1])
    };
    for number in 0..GAMES_KEPT {
        assert!(play(&format!("game={number}"), "").is_empty());
        assert!(play(&format!("puzzle={number}"), "puzzle").is_empty());
    }
    let [oldest] = &play("one=more", "")[..] else { panic!("one game is pushed out") };
    assert!(oldest.is_from(&Params::parse("game=0")));

    let [next] = &device.saves().restore(oldest.id, device.now.get())[..] else { panic!() };
    assert!(next.is_from(&Params::parse("game=1")));
}

#[test]
fn a_deleted_game_lasts_thirty_days_and_its_link_starts_a_retry() {
    let device = Device::new(1);
    let mut tab = device.tab("size=9");
    tab.take(&[1]);
    device.saves().delete(tab.id(), 0);
    assert_eq!(
        device.tab("size=9").game,
        Heap { size: 9, name: "again".into(), ..Heap::default() }
    );
    device.saves().prune(30 * DAY, None);
    assert!(device.saves().find(tab.id()).is_some());
    device.saves().prune(31 * DAY, None);
    assert!(device.saves().find(tab.id()).is_none());
}

#[test]
fn a_daily_counts_for_the_day_on_which_it_was_begun() {
    let device = Device::new(1);
    let daily = |date| {
        device.open(
            &format!("daily={date}"),
            None,
            &Heap { size: 2, daily: Some(date), ..Heap::default() },
        )
    };
    daily(day(1)).take(&[1]);
    daily(day(3)).take(&[2]);
    device.now.set(DAY);
    let mut overnight = daily(day(1));
    overnight.take(&[1]);
    overnight.restart();
    overnight.take(&[2]);

    let on_their_day = device.log::<DailyResult>().into_iter().filter(|result| !result.off_day);
    assert_eq!(on_their_day.map(|it| (it.date, it.score)).collect::<Vec<_>>(), [(day(1), 2)]);
}

#[test]
fn a_daily_is_seen_elsewhere_once_another_attempt_has_a_move_or_a_result() {
    let device = Device::new(1);
    let fresh = Heap { size: 2, daily: Some(day(1)), ..Heap::default() };
    let open = |id| device.open("daily=2027-01-01", id, &fresh);
    let is_seen = |tab: &Tab| tab.open.is_seen_elsewhere(&device.store, &tab.game);
    let mut first = open(None);
    first.take(&[1]);
    let mut second = open(Some(first.id()));
    second.restart();
    assert!(!is_seen(&first));
    second.take(&[2]);
    assert!(is_seen(&first));

    device.saves().all().iter().for_each(|save| device.store.set(&save.key, None));
    assert!(is_seen(&open(None)));
}

#[test]
fn a_save_that_cannot_be_read_is_set_aside() {
    let device = Device::new(1);
    let mut tab = device.tab("");
    tab.take(&[1]);
    let key = &tab.open.save().key;
    let newer = device.store.get(key).unwrap().replace(r#""version":1"#, r#""version":9"#);
    device.store.set(key, Some(&newer));
    assert_eq!(device.tab("").found, Found::New);
    assert_eq!(device.store.items(), [(stored::aside_key(key, &newer), newer)]);
}

#[test]
fn a_save_of_this_form_opens() {
    let text = r#"{"version":1,"at":1798156800000,"revision":[[7,2]],"game":{"id":"00000000002a","link":14695981039346656037,"progress":"playing","begun":"2026-12-25"},"data":{"size":9,"takes":[1,2]}}"#;
    let device = Device::new(1);
    device.store.set("heap.game.00000000002a", Some(text));
    let tab = device.tab("");
    assert_eq!((tab.id(), tab.game.takes), (GameId::new(42), vec![1, 2]));
}

#[test]
fn random_steps_lose_no_game_and_count_none_twice() {
    for seed in 0..20 {
        let (device, mut random) = (Device::new(1), Random::new(seed));
        let mut tabs = [device.tab(""), device.tab("")];
        let mut played = std::collections::BTreeMap::new();
        let mut finished = std::collections::BTreeSet::new();
        for _ in 0..120 {
            let tab = &mut tabs[random.below(2)];
            match random.below(10) {
                0 => tab.restart(),
                1 => *tab = device.tab(["", "a=1", "a=2"][random.below(3)]),
                step => {
                    tab.act((step > 2).then(|| 1 + random.below(3) as u8));
                    if tab.game.progress() != Progress::Fresh || played.contains_key(&tab.id()) {
                        played.insert(tab.id(), tab.game.takes.clone());
                    }
                    finished.extend((tab.game.progress() == Progress::Over).then(|| tab.id()));
                }
            }
        }
        for (&id, takes) in &played {
            assert_eq!(&device.tab_on(id).game.takes, takes, "seed {seed}");
        }
        assert!(!finished.is_empty());
        assert_eq!(device.log::<Turns>().len(), finished.len(), "seed {seed}");
    }
}

/// What the first release stored for its own game, a finished link and a link in progress.
pub(crate) fn old_saves() -> Memory {
    let slot = |link: &str| format!("heap.game@{}", stored::fingerprint(link));
    Memory::new(&[
        (
            "heap.game".into(),
            r#"{"version":1,"playing":true,"data":{"size":9,"takes":[1]}}"#.into(),
        ),
        (slot("name=Long"), r#"{"version":1,"playing":true,"data":{"size":9,"takes":[2]}}"#.into()),
        (slot("name=Done"), r#"{"version":1,"data":{"size":9,"takes":[9]}}"#.into()),
        ("heap.game@links".into(), "name=Done\nname=Long\n".into()),
    ])
}

/// A store that takes only so many writes, and only so many characters.
pub(crate) struct Limited {
    pub memory: Memory,
    pub writes: Cell<usize>,
    pub room: usize,
}

pub(crate) fn size(store: &Memory) -> usize {
    store.items().iter().map(|(key, value)| key.len() + value.len()).sum()
}

impl Store for Limited {
    fn keys(&self) -> Vec<String> {
        self.memory.keys()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.memory.get(key)
    }

    fn try_set(&self, key: &str, value: Option<&str>) -> bool {
        let trial = self.memory.clone();
        trial.set(key, value);
        let has_writes = self.writes.replace(self.writes.get().saturating_sub(1)) > 0;
        has_writes && size(&trial) <= self.room && self.memory.try_set(key, value)
    }
}

fn assert_old_games_are_whole(store: Memory) {
    let device = Device { store, ..Device::new(1) };
    let ids = |saves: Saves<'_>| saves.all().iter().map(|save| save.id).collect::<Vec<_>>();
    assert_eq!(ids(device.saves()), ids(Saves::of::<Heap>(&old_saves())));
    assert_eq!(device.games(), [[1], [9], [2]]);
    assert_eq!(device.tab("name=Long").game.name, "Long");

    device.tab("").take(&[1]);
    device.saves().migrate();
    assert_eq!(device.games(), [vec![1, 1], vec![9], vec![2]]);
    assert!(device.store.keys().iter().all(|key| key.starts_with("heap.game.")));
}

#[test]
fn old_saves_open_wherever_their_migration_is_cut_off() {
    for writes in 0..9 {
        let store = Limited { memory: old_saves(), writes: writes.into(), room: usize::MAX };
        Saves::of::<Heap>(&store).migrate();
        assert_old_games_are_whole(store.memory);
    }
}

#[test]
fn old_saves_open_however_little_room_there_is() {
    for spare in (0..900).step_by(30) {
        let room = size(&old_saves()) + spare;
        let store = Limited { memory: old_saves(), writes: usize::MAX.into(), room };
        Saves::of::<Heap>(&store).migrate();
        assert_old_games_are_whole(store.memory);
    }
}

#[test]
fn an_old_finished_game_is_not_counted_again() {
    let device = Device { store: old_saves(), ..Device::new(1) };
    let mut tab = device.tab("name=Done");
    tab.act(None);
    tab.take(&[9]);
    assert_eq!(device.log::<Turns>(), []);
}
