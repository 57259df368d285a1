//! A round as it is saved. The scenes play ahead of it, and report their steps in batches.

use serde::{Deserialize, Serialize};

use super::challenge::Run;
use super::ranking::Round;
use super::replay::Replay;
use super::world::{Control, World};
use crate::common::challenge::Attempt;
use crate::common::saves::{DailyScore, Progress, Saved};
use crate::common::stored::Stored;
use crate::common::{Date, Millis, Params, Reducer};

/// A round: its seed, the control of each step so far, and the world that they give.
///
/// ```
/// use parlour::common::Reducer;
/// use parlour::ikura::{Action, Control, Game};
///
/// let controls = vec![Control::new(-2, false); 30];
/// let game = Game::new(1).reduce(Action::Play { from: 0, controls }).unwrap();
/// assert_eq!(game.world().nose().0, 140);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredGame", into = "StoredGame")]
pub struct Game {
    seed: u32,
    tape: Vec<Control>,
    world: World,
    daily: Option<Date>,
    retry: bool,
    /// The friend's round, if this is a challenge.
    target: Option<Attempt<Run>>,
    ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Ending {
    id: String,
    ended: Millis,
    name: String,
}

/// What can happen to a [`Game`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Takes a step for each control, as far as the end of the round.
    Play {
        /// The steps before these. If another tab has played on since, the action does nothing.
        from: u32,
        /// One for each step.
        controls: Vec<Control>,
    },
    /// Gives a round that is over what the ranking needs to list it. Only the first counts.
    Finish {
        /// The id that the game is saved under.
        id: String,
        /// From the start of 1970.
        ended: Millis,
        /// The player's name.
        name: String,
    },
    /// The player has seen some of this round in another game, which makes this one a retry.
    SeenElsewhere,
}

impl Game {
    /// A round at its start.
    pub fn new(seed: u32) -> Self {
        let world = World::new(seed.into());
        Self {
            seed,
            tape: Vec::new(),
            world,
            daily: None,
            retry: false,
            target: None,
            ending: None,
        }
    }

    /// A date's round, which is the same for everyone.
    pub fn for_date(date: Date) -> Self {
        Self { daily: Some(date), ..Self::new(date.seed() as u32) }
    }

    /// The next round, from `seed`. After a daily or a challenge, it is that again, as a retry.
    pub fn restarted(&self, seed: u32) -> Self {
        let fresh = Self::new(if self.is_given() { self.seed } else { seed });
        Self { daily: self.daily, ..fresh }.against(self.target.clone()).after_seeing(self)
    }

    /// Another go at an earlier round.
    pub(crate) fn rematch(earlier: &Replay) -> Self {
        Self { retry: true, ..Self::new(earlier.seed) }
    }

    /// This round as a challenge, if there is one to beat.
    pub(crate) fn against(self, target: Option<Attempt<Run>>) -> Self {
        Self { target, ..self }
    }

    /// The round as it now stands.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Whether the player had already seen a part of this round.
    pub fn is_retry(&self) -> bool {
        self.retry
    }

    /// Whether the round is over, and has been given its [`Action::Finish`].
    pub fn is_finished(&self) -> bool {
        self.ending.is_some()
    }

    /// Whether a date or a friend chose the round.
    pub(crate) fn is_given(&self) -> bool {
        self.daily.is_some() || self.target.is_some()
    }

    pub(crate) fn seed(&self) -> u32 {
        self.seed
    }

    pub(crate) fn replay(&self) -> Replay {
        Replay::new(self.seed, &self.tape)
    }

    pub(crate) fn target(&self) -> Option<&Attempt<Run>> {
        self.target.as_ref()
    }

    /// The player's own go, once it is over.
    pub(crate) fn attempt(&self) -> Option<Attempt<Run>> {
        Some(Attempt::new(self.replay().try_into().ok()?, self.retry))
    }

    pub(crate) fn date(&self) -> Option<Date> {
        self.daily
    }

    pub(crate) fn ended(&self) -> Option<Millis> {
        self.ending.as_ref().map(|ending| ending.ended)
    }

    fn played(mut self, controls: &[Control]) -> Self {
        for &control in controls {
            if self.world.is_over() {
                break;
            }
            self.world.step(control);
            self.tape.push(control);
        }
        self
    }
}

impl Reducer for Game {
    type Action = Action;

    fn is_play(action: &Action) -> bool {
        *action != Action::SeenElsewhere
    }

    fn reduce(&self, action: Action) -> Option<Self> {
        match action {
            Action::SeenElsewhere => (!self.retry).then(|| Self { retry: true, ..self.clone() }),
            Action::Play { from, controls } => {
                let moves = from == self.world.steps && !controls.is_empty();
                (moves && !self.world.is_over()).then(|| self.clone().played(&controls))
            }
            Action::Finish { id, ended, name } => (self.world.is_over() && !self.is_finished())
                .then(|| Self { ending: Some(Ending { id, ended, name }), ..self.clone() }),
        }
    }
}

impl Stored for Game {
    const KEY: &'static str = "ikura.game";
}

impl Saved for Game {
    type Result = Round;

    fn progress(&self) -> Progress {
        match self.ending {
            Some(_) => Progress::Over,
            None if self.tape.is_empty() => Progress::Fresh,
            None => Progress::Playing,
        }
    }

    fn result(&self) -> Option<Round> {
        let counts = self.target.is_none() || !self.retry;
        let Ending { id, ended, name } = self.ending.clone().filter(|_| counts)?;
        let replay = self.replay();
        Some(Round { game: Some(id), ended, name, renames: 0, score: self.world.score, replay })
    }

    fn daily(&self) -> Option<DailyScore> {
        Some(DailyScore {
            date: self.daily?,
            won: true,
            score: self.world.score,
            retry: self.retry,
        })
    }

    fn on_seen_elsewhere() -> Action {
        Action::SeenElsewhere
    }

    fn board_link(&self) -> Option<Params> {
        Some(Params::default().with("round", self.seed.to_string()))
    }

    fn is_first_try_at_challenge(&self) -> bool {
        self.target.is_some() && !self.retry
    }

    fn after_seeing(self, earlier: &Self) -> Self {
        let was_seen = earlier.retry || !earlier.tape.is_empty();
        Self { retry: self.is_given() && was_seen, ..self }
    }
}

/// A save holds no world. Loading plays the tape, so a damaged one can't give an impossible round.
#[derive(Serialize, Deserialize)]
struct StoredGame {
    replay: Replay,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    daily: Option<Date>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    retry: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    target: Option<Attempt<Run>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ending: Option<Ending>,
}

impl From<Game> for StoredGame {
    fn from(Game { seed, tape, daily, retry, target, ending, .. }: Game) -> Self {
        Self { replay: Replay::new(seed, &tape), daily, retry, target, ending }
    }
}

impl TryFrom<StoredGame> for Game {
    type Error = &'static str;

    fn try_from(
        StoredGame { replay, daily, retry, target, ending }: StoredGame,
    ) -> Result<Self, Self::Error> {
        let tape = replay.controls().ok_or("the tape is damaged, or is for other rules")?;
        let game = Self::new(replay.seed).played(&tape);
        if game.tape.len() < tape.len() || (ending.is_some() && !game.world.is_over()) {
            return Err("the tape and the round don't end together");
        }
        Ok(Self { daily, retry, target, ending, ..game })
    }
}
