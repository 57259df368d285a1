//! A game's state in a Yew reducer, saved on every move.

use std::ops::Deref;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::session::{Change, Session, State};
use super::{Listed, SavingText};
use crate::browser::storage::{self, Local};
use crate::browser::{location, seed};
use crate::common::saves::{Found, OpenGame, Progress, Saved, Saves};
use crate::common::{GameId, Params};
use crate::settings::current_language;
use crate::widgets::{use_notices, use_visibility};

/// How long after another tab's last move this one takes over, in case that tab has closed.
const FOLLOW_MILLISECONDS: u32 = 4_000;

/// The game as of this render, and the way to act on it. Two handles are equal if they hold the
/// very same state, so a handle is a cheap prop.
pub(crate) struct GameHandle<G: Saved> {
    id: GameId,
    game: Rc<G>,
    is_following: bool,
    session: Rc<Session<G>>,
}

/// Opens the game that the address names by id, or else the one that `link` last led to, or else
/// `fresh()`. An empty link is the player's own game.
#[hook]
pub(crate) fn use_game<G, F>(link: &Params, fresh: F) -> GameHandle<G>
where
    G: Listed,
    F: FnOnce() -> G,
{
    use_game_as(link, None, fresh)
}

/// The same for a link that names its game's id, which every device then saves it under.
#[hook]
pub(crate) fn use_game_as<G, F>(link: &Params, id: Option<GameId>, fresh: F) -> GameHandle<G>
where
    G: Listed,
    F: FnOnce() -> G,
{
    let notices = use_notices();
    let arrival = use_memo((), |()| Arrival::at(link, id, fresh()));
    let state = use_reducer(|| State {
        id: arrival.open.save().id,
        game: arrival.game.clone(),
        followed: 0,
    });
    let session = use_memo((), |()| Session {
        link: link.clone(),
        open: arrival.open.clone().into(),
        state: state.clone(),
        notices,
    });
    let game = GameHandle {
        id: state.id,
        game: state.game.clone(),
        is_following: state.followed > 0,
        session: session.clone(),
    };

    use_effect_with(game.id, {
        let session = session.clone();
        move |&id| {
            location::pin_game(id);
            session.mark_retry();
        }
    });
    use_visibility(Callback::from({
        let session = session.clone();
        move |is_visible| session.set_visible(is_visible)
    }));
    let dispatcher = state.dispatcher();
    use_effect_with(state.followed, move |&followed| {
        let take_over = move || dispatcher.dispatch(Change::TakeOver);
        let timer = (followed > 0).then(|| Timeout::new(FOLLOW_MILLISECONDS, take_over));
        move || drop(timer)
    });
    use_effect_with((), move |()| {
        arrival.announce(&session);
        let follower = session.clone();
        let listeners = storage::watch(G::KEY, move || {
            follower.follow();
            follower.mark_retry();
        });
        move || {
            drop(listeners);
            session.leave();
        }
    });
    game
}

/// Starts a game from a page that has none open, such as an editor, and goes to it.
pub(crate) fn start_game<G: Saved>(link: &Params, game: &G) {
    OpenGame::start(&Local, &storage::stamp(), link, GameId::new(seed()), game);
    location::go(&link.href(G::route()));
}

/// A saved game, to look at and not to play.
pub(crate) fn load_game<G: Saved>(id: GameId) -> Option<G> {
    Saves::of::<G>(&Local).find(id)?.game().ok()
}

/// The game that a page opens on, and how it came to it.
struct Arrival<G> {
    open: OpenGame<G>,
    game: Rc<G>,
    found: Found,
    fresh: G,
}

impl<G: Listed> Arrival<G> {
    fn at(link: &Params, id: Option<GameId>, fresh: G) -> Self {
        let is_current = |&id: &GameId| {
            Saves::of::<G>(&Local).find(id).is_some_and(|it| it.is_from(link) && !it.is_deleted())
        };
        let asked = location::params().get("game").and_then(GameId::parse);
        let wanted = id.or(asked).or_else(|| location::pinned_game().filter(is_current));
        let new_id = id.unwrap_or_else(|| GameId::new(seed()));
        let (open, game, found) = OpenGame::open(&Local, link, wanted, new_id, &fresh);
        Self { open, game: Rc::new(game), found, fresh }
    }

    /// Says so if the page shows another game than the address promised.
    fn announce(&self, session: &Rc<Session<G>>) {
        let text = SavingText(current_language());
        if self.open.save().progress() != Progress::Fresh {
            // The player has found their own way to a game, which may be the one on offer.
            session.notices.withdraw(text.go_back());
        }
        if self.found != Found::ById && location::params().get("game").is_some() {
            session.notices.warn(text.no_such_game().to_owned(), None);
        } else if self.found == Found::ByLink && !session.link.is_empty() {
            let message = match self.open.save().progress() {
                Progress::Fresh => return,
                Progress::Playing => text.resumed(),
                Progress::Over => text.already_finished(),
            };
            let (fresh, owner) = (self.fresh.clone(), session.clone());
            let start_afresh = Callback::from(move |()| {
                let earlier = owner.game();
                owner.start(None, fresh.clone().after_seeing(&earlier));
            });
            session.notices.offer(message.to_owned(), text.start_afresh(), start_afresh);
        }
    }
}

impl<G: Listed> GameHandle<G> {
    pub fn id(&self) -> GameId {
        self.id
    }

    /// The link that opens this very game again, on this device.
    pub fn href(&self) -> String {
        let open = self.session.open.borrow();
        if open.is_saved() { open.save().href() } else { self.session.link.href(G::route()) }
    }

    /// Whether the game has a save, and isn't only being looked at.
    pub fn is_stored(&self) -> bool {
        self.session.open.borrow().is_saved()
    }

    /// The state as it is now, which can be ahead of this render's.
    pub fn latest(&self) -> Rc<G> {
        self.session.game()
    }

    /// Whether another tab is playing this game. Computers and timers leave the moves to that tab.
    pub fn is_following(&self) -> bool {
        self.is_following
    }

    /// Acts on the latest state, even from the handle of an earlier render.
    pub fn dispatch(&self, action: G::Action) {
        self.session.dispatch(action);
    }

    pub fn callback<T>(&self, action: impl Fn(T) -> G::Action + 'static) -> Callback<T> {
        let session = self.session.clone();
        Callback::from(move |input| session.dispatch(action(input)))
    }

    /// Starts another game, with the options that `link` spells. From the player's own game it
    /// becomes their own. From a link's game the page moves to `link`, so the address stays true.
    pub fn start(&self, link: &Params, game: G) {
        let own = Params::default();
        let is_own = self.session.open.borrow().save().is_from(&own);
        self.session.start(Some(if is_own { &own } else { link }), game);
    }

    /// Starts another game from the link that led to this one.
    pub fn restart(&self, game: G) {
        self.session.start(None, game);
    }
}

impl<G: Saved> Deref for GameHandle<G> {
    type Target = G;

    fn deref(&self) -> &G {
        &self.game
    }
}

impl<G: Saved> Clone for GameHandle<G> {
    fn clone(&self) -> Self {
        Self { game: self.game.clone(), session: self.session.clone(), ..*self }
    }
}

impl<G: Saved> PartialEq for GameHandle<G> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.game, &other.game) && self.is_following == other.is_following
    }
}
