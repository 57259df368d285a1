//! The open game as Yew's reducer holds it, and what keeps it and its save in step.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::{Listed, SavingText};
use crate::browser::storage::{self, Local};
use crate::browser::{clock, document, location, seed};
use crate::common::saves::{GAMES_KEPT, OpenGame, Progress, Save, Saved, Update};
use crate::common::{GameId, Params};
use crate::settings::current_language;
use crate::widgets::Notices;

/// Makes any game a Yew [`Reducible`], so that no game's reducer has to import Yew.
pub(super) struct State<G> {
    pub id: GameId,
    pub game: Rc<G>,
    /// How many of another tab's moves have come since this tab's last.
    pub followed: u32,
}

pub(super) enum Change<G: Saved> {
    Act(G::Action),
    /// Another game takes the page.
    Open(GameId, G),
    /// Another tab has saved.
    Follow(GameId, Update<G>),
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
                Self { game, followed: if is_move { 0 } else { self.followed }, ..*self }
            }
            Change::Open(id, game) => Self { id, game: Rc::new(game), followed: 0 },
            Change::Follow(id, Update { game, has_moved }) => {
                Self { id, game: Rc::new(game), followed: self.followed + u32::from(has_moved) }
            }
            Change::TakeOver => Self { game: self.game.clone(), followed: 0, ..*self },
        })
    }
}

/// What outlasts a render.
pub(super) struct Session<G: Saved> {
    pub link: Params,
    pub open: RefCell<OpenGame<G>>,
    pub state: UseReducerHandle<State<G>>,
    pub notices: Notices,
}

impl<G: Listed> Session<G> {
    /// The latest state, which may not have been drawn yet.
    pub fn game(&self) -> Rc<G> {
        // A handle holds on to every state that is read through it, so this reads through a copy.
        self.state.clone().game.clone()
    }

    /// It saves at once. An effect would run only after the render, and the page may be gone by then.
    pub fn dispatch(&self, action: G::Action) {
        let is_move = G::is_play(&action);
        // A move that was meant for a position that has gone is not made on another.
        if self.follow() && is_move {
            return;
        }
        let before = self.game();
        self.state.dispatch(Change::Act(action));
        let game = self.game();
        if Rc::ptr_eq(&before, &game) {
            return;
        }
        if is_move {
            let pushed_out = self.open.borrow_mut().save_move(&Local, &storage::stamp(), &game);
            name_pushed_out::<G>(&self.notices, &pushed_out);
        } else {
            self.open.borrow_mut().save_quietly(&Local, &game);
        }
    }

    /// Takes up what another tab has saved, and says whether that tab had moved.
    pub fn follow(&self) -> bool {
        let Some(update) = self.open.borrow_mut().catch_up(&Local) else { return false };
        let (id, has_moved) = (self.open.borrow().save().id, update.has_moved);
        self.state.dispatch(Change::Follow(id, update));
        // A clock loads stopped.
        self.set_visible(!document().hidden());
        has_moved
    }

    /// Makes a daily or a challenge a retry if the player has seen it in another game.
    pub fn mark_retry(&self) {
        let is_seen = self.open.borrow().is_seen_elsewhere(&Local, &self.game());
        if is_seen {
            self.dispatch(G::on_seen_elsewhere());
        }
        let game = self.game();
        let has_ended = |_: &G::Action| self.open.borrow().has_ended_elsewhere(&Local, &game);
        if let Some(action) = game.on_ended_elsewhere().filter(has_ended) {
            self.dispatch(action);
        }
    }

    /// Takes back the notices about the game that is leaving the page, and stops its clock.
    pub fn leave(&self) {
        self.notices.withdraw(SavingText(current_language()).start_afresh());
        self.set_visible(false);
    }

    /// Starts or stops the game's clock.
    pub fn set_visible(&self, is_visible: bool) {
        if let Some(action) = self.game().on_visibility(is_visible, clock::now()) {
            self.dispatch(action);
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
            self.notices.withdraw(text.go_back());
            self.notices.offer(text.game_kept().to_owned(), text.go_back(), go_to(&left));
        }

        let is_same_link = link.is_none_or(|link| *link == self.link);
        let is_by_id = location::params().get("game").is_some();
        if is_same_link && !is_by_id {
            self.open.replace(next);
            self.state.dispatch(Change::Open(id, game));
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
