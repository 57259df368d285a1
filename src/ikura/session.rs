//! What Ikura's scenes share, and what they ask of the page.

use super::coach::Advice;
use super::medals::Medal;
use super::reducer::{Action, Game};
use super::replay::Replay;
use super::text::Text;
use super::world::World;
use crate::common::{Millis, Reducer};
use crate::stage::{LoadError, SharedState};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SceneName {
    #[default]
    Loading,
    Title,
    Game,
    Pause,
    Ranking,
}

impl SceneName {
    /// As in `<main data-scene>`.
    pub fn id(self) -> &'static str {
        ["loading", "title", "game", "pause", "ranking"][self as usize]
    }
}

/// What the page's buttons ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Play,
    /// Play the best round again, beside its ghost.
    Race,
    Pause,
    Resume,
    Title,
    Ranking,
    /// Replay the ranked round that ended at this time.
    Watch(Millis),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SoundEffect {
    Start,
    Sniff,
    Catch,
    Gold,
    Splat,
    Rise,
    Wheeze,
    Tickle,
    Sneeze,
    Tick,
    End,
}

/// What the scenes need from the browser.
pub(crate) trait Host {
    fn start_loading(&mut self) -> Result<(), LoadError>;

    /// Loads a little more, and gives the part that is done, up to 1.
    fn load(&mut self) -> Result<f32, LoadError>;

    /// A `speed` above 1 also raises the pitch.
    fn sound(&self, effect: SoundEffect, speed: f32);

    /// A random seed.
    fn seed(&self) -> u32;

    /// Saves another game, and keeps the one before it.
    fn start(&self, game: Game);

    /// Applies an action to the saved game.
    fn dispatch(&self, action: Action);

    /// The [`Action::Finish`] for a round that ends now.
    fn finish(&self) -> Action;

    fn replay(&self, ended: Millis) -> Option<Replay>;

    /// The best ranked round from `seed`, or else the best of all.
    fn rival(&self, seed: Option<u32>) -> Option<Replay>;

    /// Scrolls the ranking down by a distance in the picture's units.
    fn scroll(&self, distance: f32);
}

/// A round that has just been played or watched to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Finish {
    pub ended: Millis,
    pub score: u32,
    pub caught: u32,
    pub advice: Advice,
}

impl Finish {
    pub fn of(world: &World, replay: &Replay, ended: Millis) -> Self {
        Self { ended, score: world.score, caught: world.caught, advice: Advice::on(replay) }
    }
}

/// What the page shows around the picture. It changes seldom, since each change renders the page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PageInfo {
    /// For screen readers.
    pub announcement: String,
    pub is_watching: bool,
    pub finish: Option<Finish>,
}

pub(crate) struct Session {
    pub host: Box<dyn Host>,
    pub text: Text,
    pub reduced_motion: bool,
    /// The best score in the ranking.
    pub best: u32,
    /// The medal whose look the diner wears.
    pub look: Option<Medal>,
    pub page: PageInfo,
    /// The game as it was last saved. A round that is being played is up to a second ahead of it.
    pub game: Game,
}

impl Session {
    pub fn new(host: Box<dyn Host>, text: Text, game: Game) -> Self {
        Self {
            host,
            text,
            reduced_motion: false,
            best: 0,
            look: None,
            page: PageInfo::default(),
            game,
        }
    }

    /// Goes on to another game, both here and on the page.
    pub fn start(&mut self, game: Game) {
        self.game = game.clone();
        self.host.start(game);
    }

    /// Changes the saved game, both here and on the page.
    pub fn dispatch(&mut self, action: Action) {
        if let Some(game) = self.game.reduce(action.clone()) {
            self.game = game;
            self.host.dispatch(action);
        }
    }
}

impl SharedState for Session {
    type Name = SceneName;
    type Command = Command;
    type Error = LoadError;
}
