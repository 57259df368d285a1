//! A game's state in a Yew reducer, saved on every change.

use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use super::use_change;
use crate::browser::location;
use crate::browser::slots::{self, Slot};
use crate::common::stored::Stored;
use crate::common::{Params, Reducer};

/// Makes any [`Reducer`] a Yew [`Reducible`], so that no game's reducer has to import Yew.
struct State<G> {
    game: Rc<G>,
    /// How many of the changes so far were play.
    plays: u32,
}

enum Change<G: Reducer> {
    Act(G::Action),
    Replace(G),
}

impl<G: Reducer> Reducible for State<G> {
    type Action = Change<G>;

    fn reduce(self: Rc<Self>, change: Change<G>) -> Rc<Self> {
        let (is_play, next) = match change {
            Change::Act(action) => (G::is_play(&action), self.game.reduce(action)),
            Change::Replace(game) => (true, Some(game)),
        };
        let plays = self.plays + u32::from(is_play);
        // Yew skips the render when the same `Rc` comes back.
        next.map_or(self, |game| Rc::new(Self { game: Rc::new(game), plays }))
    }
}

/// The game as of this render, and the way to act on it. Two handles are equal if they hold the
/// very same state, so a handle is a cheap prop.
pub(crate) struct GameHandle<G: Reducer> {
    game: Rc<G>,
    dispatcher: UseReducerDispatcher<State<G>>,
    slot: Rc<Slot>,
}

/// Resumes the game that is saved for `link`, or else starts `fresh()`. An empty link is the
/// player's own game.
#[hook]
pub(crate) fn use_game<G, F>(link: &Params, fresh: F) -> GameHandle<G>
where
    G: Reducer + Stored + 'static,
    F: FnOnce() -> G,
{
    let slot = use_memo(link.clone(), |link| Slot::new(G::KEY, link.clone()));
    let state =
        use_reducer(|| State { game: Rc::new(slot.load().unwrap_or_else(fresh)), plays: 0 });
    let game = GameHandle { game: state.game.clone(), dispatcher: state.dispatcher(), slot };
    // Only looking at a link saves nothing, so it pushes no other link's game out.
    use_change((game.clone(), state.plays), |(_, plays_before), (game, plays)| {
        if plays != plays_before || game.slot.is_as_we_left_it() {
            game.slot.save(&**game);
        }
    });
    game
}

impl<G: Reducer + Stored + 'static> GameHandle<G> {
    /// Acts on the latest state, even from the handle of an earlier render.
    pub fn dispatch(&self, action: G::Action) {
        self.dispatcher.dispatch(Change::Act(action));
    }

    pub fn callback<T>(&self, action: impl Fn(T) -> G::Action + 'static) -> Callback<T> {
        let dispatcher = self.dispatcher.clone();
        Callback::from(move |input| dispatcher.dispatch(Change::Act(action(input))))
    }

    /// Starts a game with other options, which `link` spells. From the player's own game it takes
    /// that game's place. From a link's game it moves to `link`, so that the player's own game is
    /// spared and the address stays true.
    pub fn start(&self, route: &str, link: &Params, game: G) {
        if self.slot.link.is_empty() || self.slot.link == *link {
            self.dispatcher.dispatch(Change::Replace(game));
        } else {
            slots::save(link, &game);
            location::go(&link.href(route));
        }
    }
}

impl<G: Reducer> Deref for GameHandle<G> {
    type Target = G;

    fn deref(&self) -> &G {
        &self.game
    }
}

impl<G: Reducer> Clone for GameHandle<G> {
    fn clone(&self) -> Self {
        Self {
            game: self.game.clone(),
            dispatcher: self.dispatcher.clone(),
            slot: self.slot.clone(),
        }
    }
}

impl<G: Reducer> PartialEq for GameHandle<G> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.game, &other.game)
    }
}
