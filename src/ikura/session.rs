//! What Ikura's scenes share, and what they ask of the page.

use super::replay::Replay;
use super::text::Text;
use crate::common::Millis;
use crate::stage::{LoadError, Play};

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
    Pause,
    Resume,
    Title,
    Ranking,
    /// Replay the ranked round that ended at this time.
    Watch(Millis),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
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
    Closing,
}

/// The world outside the picture.
pub(crate) trait Host {
    fn start_loading(&mut self) -> Result<(), LoadError>;

    /// Loads a little more, and gives the part that is done, up to 1.
    fn load(&mut self) -> Result<f32, LoadError>;

    /// A `speed` above 1 also raises the pitch.
    fn sound(&self, cue: Cue, speed: f32);

    /// The seed of the next round.
    fn seed(&self) -> u32;

    /// Offers a round to the ranking, and gives the time at which it ended.
    fn record(&mut self, score: u32, replay: Replay) -> Millis;

    fn replay(&self, ended: Millis) -> Option<Replay>;

    /// Scrolls the ranking down by a distance in the picture's units.
    fn scroll(&self, distance: f32);
}

/// A round that has just been played or watched to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Finish {
    pub ended: Millis,
    pub score: u32,
    pub caught: u32,
}

/// What the page shows around the picture. It changes seldom, since each change renders the page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bulletin {
    /// For screen readers.
    pub announcement: String,
    pub is_watching: bool,
    pub finish: Option<Finish>,
}

pub(crate) struct Session {
    pub host: Box<dyn Host>,
    pub text: Text,
    pub reduced_motion: bool,
    pub bulletin: Bulletin,
}

impl Play for Session {
    type Name = SceneName;
    type Command = Command;
    type Fault = LoadError;
}
