//! The formats of what a player stores. `browser::storage` puts them in `localStorage`.
//!
//! A *document* is one value: `{"version":1,"data":…}`. A *log* is a list that grows, with one
//! entry on each line: `{"version":1,"at":1798156800000,"data":…}`. Each line stands alone, so a
//! damaged or newer line costs no other, and two logs merge by taking the lines of both.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;
use serde_json::value::RawValue;

pub(crate) use super::format::Format;
use super::store::Store;
use super::{GameId, Millis};

/// What every [`aside_key`] starts with.
pub(crate) const ASIDE: &str = "aside.";

/// A value with a stored format. A change to its shape raises `VERSION` and extends `read`.
pub(crate) trait Stored: Serialize + DeserializeOwned {
    /// Where it is kept, such as `mines.history`. It starts with the game's route.
    const KEY: &'static str;
    const VERSION: u32 = 1;

    /// Reads the data of this or an earlier version.
    fn read(_version: u32, data: &str) -> serde_json::Result<Self> {
        serde_json::from_str(data)
    }

    /// The data that is stored.
    fn data(&self) -> Box<RawValue> {
        raw_json(self)
    }
}

/// An entry of a log.
pub(crate) trait Logged: Stored {
    /// What its entries are called in an import's preview and in the table of storage.
    const CONTENT: Content = Content::Results;

    /// What this entry is about, if a log should have only one such. It goes beyond the rule that
    /// a game has one entry: a daily has one result, however many games were played on it.
    fn subject(&self) -> Option<String> {
        None
    }

    /// Which of these entries, oldest first, to keep. It bounds the log.
    fn keep(entries: &[Entry<Self>]) -> Vec<bool>;
}

/// The kinds of thing that a player stores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Content {
    UnfinishedGames,
    FinishedGames,
    Results,
    Dailies,
    SolvedPuzzles,
    Lessons,
    TimedRuns,
    Cards,
    /// The answers to cards and drills.
    Answers,
    /// How many of each kind of mistake a game had.
    Mistakes,
    Replays,
    Analyses,
    Reviews,
    /// Imported collections of games.
    Databases,
    Boards,
    Decks,
    /// Settings, options and drafts.
    Options,
    /// The word lists and pictures that saved games are played with.
    Attachments,
    Deleted,
    Unreadable,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry<T> {
    /// When it was added, from the start of 1970. It also tells the entry from the others.
    pub at: Millis,
    pub data: T,
}

/// Why stored text can't be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Damage {
    CutShort,
    NotJson,
    /// A later release wrote it, in this version of the format.
    Newer(u32),
    /// It is JSON, but not a possible value.
    Invalid(String),
}

impl From<serde_json::Error> for Damage {
    fn from(error: serde_json::Error) -> Self {
        match error.classify() {
            Category::Eof => Self::CutShort,
            Category::Syntax | Category::Io => Self::NotJson,
            Category::Data => Self::Invalid(error.to_string()),
        }
    }
}

/// A document or a line of a log, with its data still unread.
#[derive(Serialize, Deserialize)]
pub(crate) struct Envelope<'a> {
    version: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<Millis>,
    /// The game that a line of a log is the result of, or a hash of what else it is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<GameId>,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

impl<'a> Envelope<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Damage> {
        Ok(serde_json::from_str(text)?)
    }

    pub fn at(&self) -> Millis {
        self.at.unwrap_or_default()
    }

    fn open<T: Stored>(&self) -> Result<T, Damage> {
        read_data(self.version, self.data.map_or("null", RawValue::get))
    }
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a stored value is plain data")
}

pub(crate) fn raw_json(value: &impl Serialize) -> Box<RawValue> {
    serde_json::value::to_raw_value(value).expect("a stored value is plain data")
}

pub(super) fn read_data<T: Stored>(version: u32, data: &str) -> Result<T, Damage> {
    if version > T::VERSION {
        return Err(Damage::Newer(version));
    }
    Ok(T::read(version, data)?)
}

fn write<T: Stored>(at: Option<Millis>, id: Option<GameId>, value: &T) -> String {
    json(&Envelope { version: T::VERSION, at, id, data: Some(&value.data()) })
}

pub(crate) fn write_document<T: Stored>(value: &T) -> String {
    write(None, None, value)
}

pub(crate) fn read_document<T: Stored>(text: &str) -> Result<T, Damage> {
    Envelope::parse(text)?.open()
}

pub(crate) fn write_entry<T: Logged>(at: Millis, data: &T) -> String {
    write(Some(at), None, data)
}

pub(crate) fn read_entry<T: Logged>(line: &str) -> Result<Entry<T>, Damage> {
    read_result(line).map(|(entry, _)| entry)
}

/// An entry, and the game that it is the result of.
pub(crate) fn read_result<T: Logged>(line: &str) -> Result<(Entry<T>, Option<GameId>), Damage> {
    let envelope = Envelope::parse(line)?;
    Ok((Entry { at: envelope.at(), data: envelope.open()? }, envelope.id))
}

/// Adds an entry at `now`, or just after if that time is taken, and gives its time.
pub(crate) fn append<T: Logged>(log: &mut String, now: Millis, data: &T) -> Millis {
    let at = free_time(log, now);
    *log = trimmed::<T>(&join(log.lines().chain([&*write_entry(at, data)])));
    at
}

/// Adds the result of a game to its log, unless that game or the entry's subject has one there.
pub(crate) fn record<T: Logged>(store: &dyn Store, now: Millis, game: GameId, data: &T) {
    let log = store.get(T::KEY).unwrap_or_default();
    let line = write(Some(free_time(&log, now)), Some(game.original()), data);
    let ours = subjects::<T>(&line);
    if log.lines().flat_map(subjects::<T>).any(|subject| ours.contains(&subject)) {
        return;
    }
    let log = trimmed::<T>(&join(log.lines().chain([&*line])));
    store.set(T::KEY, Some(&log));
    if log.contains(&line) {
        store.guard(T::KEY, line);
    }
}

/// Adds to a game's result what was learnt after its finish. `change` gives `None` to leave it.
pub(crate) fn amend<T: Logged>(store: &dyn Store, game: GameId, change: impl Fn(T) -> Option<T>) {
    let (log, game) = (store.get(T::KEY).unwrap_or_default(), game.original());
    let name = game.to_string();
    let amended = log.lines().filter(|line| line.contains(&name)).find_map(|line| {
        let (entry, id) = read_result(line).ok().filter(|(_, id)| *id == Some(game))?;
        Some((line, write(Some(entry.at), id, &change(entry.data)?)))
    });
    if let Some((before, after)) = amended {
        store.set(T::KEY, Some(&log.replacen(before, &after, 1)));
    }
}

fn free_time(log: &str, now: Millis) -> Millis {
    let times = log.lines().filter_map(|line| Envelope::parse(line).ok()?.at);
    let taken: Vec<Millis> = times.filter(|&at| at >= now).collect();
    (now..).find(|at| !taken.contains(at)).unwrap_or(now)
}

/// What a line is the result of: its game, and its [`Logged::subject`].
pub(super) fn subjects<T: Logged>(line: &str) -> Vec<String> {
    let Ok(envelope) = Envelope::parse(line) else { return Vec::new() };
    let subject = envelope.open::<T>().ok().and_then(|data| data.subject());
    envelope.id.map(String::from).into_iter().chain(subject).collect()
}

/// The log without what [`Logged::keep`] doesn't want. Lines that can't be read always stay.
pub(super) fn trimmed<T: Logged>(log: &str) -> String {
    let mut entries = Vec::new();
    let read = |line| (line, read_entry::<T>(line).map(|entry| entries.push(entry)).is_ok());
    let lines: Vec<(&str, bool)> = log.lines().map(read).collect();
    let mut keep = T::keep(&entries).into_iter();
    let kept = lines.into_iter().filter(|&(_, readable)| !readable || keep.next() != Some(false));
    join(kept.map(|(line, _)| line))
}

/// The lines of both logs, once each and in order of time.
pub(crate) fn union(ours: &str, theirs: &str) -> String {
    // A game's result is one line, even if one of the logs has amended it.
    let named = |line| match Envelope::parse(line) {
        Ok(envelope) => ((envelope.at(), envelope.id.ok_or(line)), line),
        Err(_) => ((0, Err(line)), line),
    };
    let mut lines: Vec<_> = ours.lines().chain(theirs.lines()).map(named).collect();
    lines.sort_by_key(|&(name, _)| name);
    lines.dedup_by_key(|&mut (name, _)| name);
    join(lines.into_iter().map(|(_, line)| line))
}

/// The log without the entry that was added at `at`.
pub(crate) fn without(log: &str, at: Millis) -> String {
    let others =
        log.lines().filter(|line| !Envelope::parse(line).is_ok_and(|entry| entry.at() == at));
    join(others)
}

/// The key under which text that can't be read is kept, out of the way.
pub(crate) fn aside_key(key: &str, text: &str) -> String {
    format!("{ASIDE}{}.{key}", fingerprint(text))
}

/// The 64-bit FNV-1a hash.
pub(crate) fn fingerprint(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    text.bytes().fold(0xCBF2_9CE4_8422_2325, mix)
}

/// Lines as a log holds them, each with its newline.
pub(crate) fn join<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.fold(String::new(), |log, line| log + line + "\n")
}

/// For [`Logged::keep`]: picks the latest `limit` of `count` entries.
pub(crate) fn latest(count: usize, limit: usize) -> Vec<bool> {
    (0..count).map(|index| index + limit >= count).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Score(u8);

    impl Stored for Score {
        const KEY: &'static str = "test.score";
    }

    impl Logged for Score {
        fn keep(entries: &[Entry<Self>]) -> Vec<bool> {
            latest(entries.len(), 2)
        }
    }

    #[test]
    fn a_document_opens_as_it_was_written() {
        let text = write_document(&Score(7));
        assert_eq!(text, r#"{"version":1,"data":7}"#);
        assert_eq!(read_document(&text), Ok(Score(7)));
    }

    #[test]
    fn damage_is_named() {
        let read = read_document::<Score>;
        assert_eq!(read(r#"{"version":1,"da"#), Err(Damage::CutShort));
        assert_eq!(read("<html>"), Err(Damage::NotJson));
        assert_eq!(read(r#"{"version":2,"rooms":[]}"#), Err(Damage::Newer(2)));
        assert!(matches!(read(r#"{"version":1,"data":900}"#), Err(Damage::Invalid(_))));
    }

    #[test]
    fn trimming_a_log_spares_the_lines_it_cannot_read() {
        let line = |at| write_entry(at, &Score(0));
        let newer = r#"{"version":9,"at":2,"data":"?"}"#;
        let mut log = [&line(1), newer, "{oops", &line(3)].join("\n");
        append(&mut log, 4, &Score(0));
        assert_eq!(log, [newer, "{oops", &line(3), &line(4), ""].join("\n"));
    }

    #[test]
    fn entries_of_one_millisecond_can_be_told_apart() {
        let mut log = String::new();
        assert_eq!([append(&mut log, 5, &Score(1)), append(&mut log, 5, &Score(2))], [5, 6]);
        assert_eq!(read_entry(&without(&log, 5)), Ok(Entry { at: 6, data: Score(2) }));
    }

    #[test]
    fn an_amended_result_keeps_its_place_and_is_still_one_line() {
        let store = crate::common::store::Memory::default();
        let games = [GameId::new(1), GameId::new(2)];
        games.iter().for_each(|&game| record(&store, 5, game, &Score(1)));
        let before = store.get(Score::KEY).unwrap();
        amend(&store, games[0], |Score(points)| Some(Score(points + 1)));
        let after = store.get(Score::KEY).unwrap();
        assert_eq!(after, before.replacen(r#""data":1"#, r#""data":2"#, 1));
        assert_eq!(union(&after, &before), after);
    }

    #[test]
    fn the_hash_that_names_a_link_never_changes() {
        assert_eq!(fingerprint("size=9x9"), 14_229_312_877_503_038_385);
    }
}
