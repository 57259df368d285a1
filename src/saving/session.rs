//! The open game as Yew's reducer holds it, and the effects that keep it and its save in step.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use yew::prelude::*;

use super::{Listed, SavingText};
use crate::browser::storage::{self, Local};
use crate::browser::{clock, document, location, seed};
use crate::common::saves::{GAMES_KEPT, OpenGame, Progress, Save, Saved};
use crate::common::{GameId, Params};
use crate::settings::current_language;
use crate::widgets::Notices;

/// Makes any game a Yew [`Reducible`], so that no game's reducer has to import Yew.
pub(super) struct State<G> {
    pub id: GameId,
    pub game: Rc<G>,
    /// How many of this tab's actions were moves.
    pub moves: u32,
    /// How many of another tab's moves have come since this tab's last.
    pub followed: u32,
}

pub(super) enum Change<G: Saved> {
    Act(G::Action),
    /// Another game takes the page.
    Open(GameId, Rc<G>),
    /// Another tab has saved. It says whether that was a move.
    Follow(GameId, Rc<G>, bool),
    /// The other tab has gone quiet.
    TakeOver,
}

impl<G: Saved> Reducible for State<G> {
    type Action = Change<G>;

    fn reduce(self: Rc<Self>, change: Change<G>) -> Rc<Self> {
        Rc::new(match change {
            Change::Act(action) => {
                let is_move = G::is_play(&action);
                // Yew skips the render when the same `Rc` comes back.
                let Some(game) = self.game.reduce(action).map(Rc::new) else { return self };
                if is_move {
                    Self { game, moves: self.moves + 1, followed: 0, ..*self }
                } else {
                    Self { game, ..*self }
                }
            }
            Change::Open(id, game) => Self { id, game, followed: 0, ..*self },
            Change::Follow(id, game, has_moved) => {
                let followed = self.followed + u32::from(has_moved);
                Self { id, game, followed, ..*self }
            }
            Change::TakeOver => Self { game: self.game.clone(), followed: 0, ..*self },
        })
    }
}

/// What outlasts a render.
pub(super) struct Session<G: Saved> {
    pub link: Params,
    pub open: RefCell<OpenGame<G>>,
    /// The state that `open` was last told of.
    pub latest: RefCell<Rc<G>>,
    pub is_mounted: Cell<bool>,
    pub dispatcher: UseReducerDispatcher<State<G>>,
    pub notices: Notices,
}

impl<G: Listed> Session<G> {
    pub fn dispatch(&self, action: G::Action) {
        // A move that was meant for a position that has gone is not made on another.
        if !(self.follow() && G::is_play(&action)) {
            self.dispatcher.dispatch(Change::Act(action));
        }
    }

    /// Takes up what another tab has saved, and says whether that tab had moved.
    pub fn follow(&self) -> bool {
        let Some(update) = self.open.borrow_mut().catch_up(&Local) else { return false };
        let id = self.open.borrow().save().id;
        let game = Rc::new(update.game);
        self.latest.replace(game.clone());
        self.dispatcher.dispatch(Change::Follow(id, game, update.has_moved));
        // A clock loads stopped.
        if let Some(action) = G::on_visibility(!document().hidden(), clock::now()) {
            self.dispatcher.dispatch(Change::Act(action));
        }
        update.has_moved
    }

    pub fn save(&self, id: GameId, game: &Rc<G>, is_move: bool) {
        if id != self.open.borrow().save().id {
            return;
        }
        self.latest.replace(game.clone());
        if !is_move {
            self.open.borrow_mut().save_quietly(&Local, game);
        } else if !self.follow() {
            let pushed_out = self.open.borrow_mut().save_move(&Local, &storage::stamp(), game);
            name_pushed_out::<G>(&self.notices, &pushed_out);
        }
    }

    /// Saves the clock of a game that is about to leave the page.
    pub fn leave(&self) {
        let hide = G::on_visibility(false, clock::now());
        if let Some(game) = hide.and_then(|action| self.latest.borrow().reduce(action)) {
            self.open.borrow_mut().save_quietly(&Local, &game);
        }
    }

    /// Starts another game from `link`, or else from the link that led to this one.
    pub fn start(&self, link: Option<&Params>, game: G) {
        self.leave();
        let (stamp, id) = (storage::stamp(), GameId::new(seed()));
        let left = self.open.borrow().save().clone();
        let next = match link {
            Some(link) => OpenGame::start(&Local, &stamp, link, id, &game),
            None => self.open.borrow().restart(&Local, &stamp, id, &game),
        };
        if left.progress() == Progress::Playing {
            let text = SavingText(current_language());
            self.notices.offer(text.game_kept().to_owned(), text.go_back(), go_to(&left));
        }

        let is_same_link = link.is_none_or(|link| *link == self.link);
        let is_by_id = location::params().get("game").is_some();
        if is_same_link && !is_by_id && self.is_mounted.get() {
            let game = Rc::new(game);
            self.open.replace(next);
            self.latest.replace(game.clone());
            self.dispatcher.dispatch(Change::Open(id, game));
        } else {
            location::go(&link.map_or_else(|| next.save().href(), |link| link.href(G::route())));
        }
    }
}

pub(super) fn name_pushed_out<G: Listed>(notices: &Notices, saves: &[Save]) {
    let text = SavingText(current_language());
    for save in saves {
        let Ok(game) = save.game::<G>() else { continue };
        let message = text.pushed_out(game.title(text.0), game.summary(text.0), GAMES_KEPT);
        notices.offer(message, text.open_it(), go_to(save));
    }
}

fn go_to(save: &Save) -> Callback<()> {
    let href = save.href();
    Callback::from(move |()| location::go(&href))
}
