//! The game that one tab has open: saving it, and following what other tabs do to it.

use std::marker::PhantomData;

use super::{GameInfo, Progress, Save, Saved, Saves, Stamp, link_hash};
use crate::common::revision::Revised;
use crate::common::store::Store;
use crate::common::stored::Stored;
use crate::common::{DailyResult, Date, GameId, Millis, Params, stored};

/// What a tab knows of its game's save. The game itself is held by the page's reducer.
#[derive(Clone)]
pub(crate) struct OpenGame<G> {
    /// Its data is the game as this tab last loaded or saved it.
    save: Save,
    /// The stored text that this tab last read or wrote. Only looking at a link stores none.
    seen: Option<String>,
    /// A time after that of every save, so that a move makes this game the latest whatever the
    /// clock says.
    earliest: Millis,
    game: PhantomData<G>,
}

/// How a link came to its game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Found {
    /// It is the game that was asked for by id.
    ById,
    /// It is the game that the link last led to.
    ByLink,
    New,
}

/// A game as another tab has saved it.
pub(crate) struct Update<G> {
    pub game: G,
    /// Whether it was played on, and didn't only have its clock stopped.
    pub has_moved: bool,
}

impl<G: Saved> OpenGame<G> {
    /// Opens the game with the id `wanted`, or else the one that `link` last led to, or else
    /// `fresh` under `new_id`.
    pub fn open(
        store: &dyn Store,
        link: &Params,
        wanted: Option<GameId>,
        new_id: GameId,
        fresh: &G,
    ) -> (Self, G, Found) {
        let saves = Saves::of::<G>(store);
        if let Some((open, game)) = wanted.and_then(|id| Self::load(store, saves.find(id)?)) {
            return (open, game, Found::ById);
        }
        let game = match saves.last_from(link).and_then(|save| Self::load(store, save)) {
            // Deleting a game doesn't make the player forget what they saw of it.
            Some((open, deleted)) if open.save.is_deleted() => fresh.clone().after_seeing(&deleted),
            Some((open, game)) => return (open, game, Found::ByLink),
            None => fresh.clone(),
        };
        (Self::unsaved(store, link_hash(link), new_id, &game), game, Found::New)
    }

    /// Saves another game, which `link` leads to from now on.
    pub fn start(store: &dyn Store, stamp: &Stamp, link: &Params, id: GameId, game: &G) -> Self {
        Self::unsaved(store, link_hash(link), id, game).started(store, stamp, game)
    }

    /// Saves another game, which this one's link leads to from now on.
    pub fn restart(&self, store: &dyn Store, stamp: &Stamp, id: GameId, game: &G) -> Self {
        Self::unsaved(store, self.save.document.game.link, id, game).started(store, stamp, game)
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    pub fn is_saved(&self) -> bool {
        self.seen.is_some()
    }

    /// Saves the game as a new revision, and records its first finish. It gives the games that
    /// this pushes out. Call [`OpenGame::catch_up`] first.
    pub fn save_move(&mut self, store: &dyn Store, stamp: &Stamp, game: &G) -> Vec<Save> {
        let saves = Saves::of::<G>(store);
        let group_before = self.seen.is_some().then(|| self.save.group());
        let id = self.save.id;
        let info = &mut self.save.document.game;
        // Undoing every move doesn't make it a game that can be dropped without a word.
        info.progress = match (game.progress(), info.begun) {
            (Progress::Fresh, Some(_)) => Progress::Playing,
            (progress, _) => progress,
        };
        info.puzzle = game.is_puzzle();
        info.board = info.board.or_else(|| board_hash(game));
        if info.progress != Progress::Fresh {
            info.begun.get_or_insert(stamp.today);
        }
        if info.progress == Progress::Over && !info.counted {
            record(store, stamp, id, info, game);
            info.counted = true;
        }
        self.write_revision(store, stamp, game);
        if group_before == Some(self.save.group()) {
            Vec::new()
        } else {
            saves.prune(stamp.now, Some(id))
        }
    }

    /// Saves a change that is no move, such as the clock stopping, unless another tab has written.
    pub fn save_quietly(&mut self, store: &dyn Store, game: &G) {
        let before = self.save.document.data().to_owned();
        self.save.document.write(game);
        let is_ours = self.seen.is_some() && self.seen == store.get(&self.save.key);
        if is_ours && before != self.save.document.data() {
            self.write(store, game);
        }
    }

    /// Whether this is a daily or a challenge whose board another game has begun, or a daily that
    /// already has another's result. A player can restart one, look at it, and go back to the
    /// first attempt.
    pub fn is_seen_elsewhere(&self, store: &dyn Store, game: &G) -> bool {
        let date = game.daily().filter(|daily| !daily.retry).map(|daily| daily.date);
        if self.save.document.game.counted || (date.is_none() && !game.is_first_try_at_challenge())
        {
            return false;
        }
        let (board, daily) = (board_hash(game), date.map(DailyResult::link));
        let is_other_attempt = |save: &Save| {
            let has_board = board.is_some() && save.document.game.board == board;
            (has_board || daily.as_ref().is_some_and(|link| save.is_from(link)))
                && save.id.original() != self.save.id.original()
                && save.progress() != Progress::Fresh
        };
        Saves::of::<G>(store).all().iter().any(is_other_attempt)
            || date.is_some_and(|date| has_daily_result::<G>(store, date))
    }

    /// Whether another game on this unfinished one's board is over.
    pub fn has_ended_elsewhere(&self, store: &dyn Store, game: &G) -> bool {
        let Some(board) = board_hash(game).filter(|_| !self.save.document.game.counted) else {
            return false;
        };
        Saves::of::<G>(store).all().iter().any(|save| {
            save.document.game.board == Some(board)
                && save.progress() == Progress::Over
                && save.id.original() != self.save.id.original()
        })
    }

    /// Gives the game as it is stored, if another tab has changed it.
    pub fn catch_up(&mut self, store: &dyn Store) -> Option<Update<G>> {
        let saves = Saves::of::<G>(store);
        let stored = match self.seen {
            Some(_) if self.seen == store.get(&self.save.key) => return None,
            Some(_) => saves.find(self.save.id)?,
            // Another tab may have begun this link's game.
            None => {
                let link = self.save.document.game.link;
                saves
                    .all()
                    .into_iter()
                    .find(|it| it.document.game.link == link)
                    .filter(Save::is_unfinished)?
            }
        };
        let (theirs, ours) = (&stored.document.revision, &self.save.document.revision);
        if theirs < ours {
            // A tab hears another's writes only after a moment, and wrote in that moment.
            self.save.key = stored.key;
            saves.write(&self.save);
            self.seen = store.get(&self.save.key);
            return None;
        }
        let has_moved = theirs != ours || self.seen.is_none();
        let (open, game) = Self::load(store, stored)?;
        let has_changed = open.save.document.data() != self.save.document.data();
        *self = open;
        (has_moved || has_changed).then_some(Update { game, has_moved })
    }

    fn new(store: &dyn Store, save: Save, seen: Option<String>) -> Self {
        let others = Saves::of::<G>(store).all().into_iter().filter(|other| other.id != save.id);
        let earliest = others.map(|other| other.document.at.saturating_add(1)).max().unwrap_or(0);
        Self { save, seen, earliest, game: PhantomData }
    }

    fn unsaved(store: &dyn Store, link: u64, id: GameId, game: &G) -> Self {
        let saves = Saves::of::<G>(store);
        let mut document = Revised::default();
        document.write(game);
        // A link to a game that is over holds somebody else's result.
        let counted = game.progress() == Progress::Over;
        document.game = GameInfo { id: Some(id), link, counted, ..GameInfo::default() };
        Self::new(store, Save { id, key: saves.key(id), document }, None)
    }

    /// Whatever moves its link came with, the player has made none: it is saved as fresh.
    fn started(mut self, store: &dyn Store, stamp: &Stamp, game: &G) -> Self {
        self.write_revision(store, stamp, game);
        Saves::of::<G>(store).prune(stamp.now, Some(self.save.id));
        self
    }

    fn write_revision(&mut self, store: &dyn Store, stamp: &Stamp, game: &G) {
        let key = Saves::of::<G>(store).key(self.save.id);
        let document = &mut self.save.document;
        document.at = stamp.now.max(self.earliest);
        document.revision = document.revision.next(&stamp.device, &key);
        document.deleted = None;
        document.write(game);
        self.write(store, game);
    }

    /// A save that can't be read is set aside.
    fn load(store: &dyn Store, mut save: Save) -> Option<(Self, G)> {
        let text = store.get(&save.key)?;
        let game: G =
            save.game().map_err(|damage| store.set_aside(&save.key, &text, damage)).ok()?;
        let info = &mut save.document.game;
        if info.old_link.take().is_some() {
            (info.counted, info.progress) = (game.has_finished(), game.progress());
        }
        save.document.write(&game);
        Some((Self::new(store, save, Some(text)), game))
    }

    fn write(&mut self, store: &dyn Store, game: &G) {
        self.save.document.game.attachments = game.attachments();
        let text = self.save.document.text();
        store.set(&self.save.key, Some(&text));
        self.seen = Some(text);
    }
}

fn board_hash<G: Saved>(game: &G) -> Option<u64> {
    game.board_link().as_ref().map(link_hash)
}

fn has_daily_result<G: Saved>(store: &dyn Store, date: Date) -> bool {
    let is_its_result = |line: &str| {
        stored::read_entry::<DailyResult>(line).is_ok_and(|it| it.data.game == G::route())
    };
    let (results, date) = (store.get(DailyResult::KEY).unwrap_or_default(), date.to_string());
    results.lines().filter(|line| line.contains(&date)).any(is_its_result)
}

fn record<G: Saved>(store: &dyn Store, stamp: &Stamp, id: GameId, info: &GameInfo, game: &G) {
    if let Some(result) = game.result() {
        stored::record(store, stamp.now, id, &result);
    }
    if let Some(daily) = game.daily() {
        let result = DailyResult {
            game: G::route().to_owned(),
            date: daily.date,
            won: daily.won,
            score: daily.score,
            retry: daily.retry,
            off_day: info.begun != Some(daily.date),
        };
        stored::record(store, stamp.now, id, &result);
    }
}
