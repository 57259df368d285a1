//! The address of a replay or a review. It is a page of its own, so that a reload comes to it again
//! and Back returns to the game.

use serde::{Deserialize, Serialize};

use crate::browser::location;
use crate::browser::storage::tab;
use crate::common::stored::{self, Stored};
use crate::common::{GameId, Params};
use crate::mines::link::ROUTE;
use crate::mines::replay::Replay;
use crate::mines::viewing::Playhead;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::mines::view) enum Subject {
    /// A saved game, as it stands.
    Game(GameId),
    /// A game as the history counted it. An undo may have taken its save further.
    Counted(GameId),
    /// A file that this tab has opened, by the name that it is kept under.
    File(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::mines::view) enum View {
    Watch,
    Review,
}

impl Subject {
    /// What a link asks to see, if it is no game to play.
    pub fn from_link(params: &Params) -> Option<(Self, View)> {
        let view = match params.get("view") {
            Some("replay") => Some(View::Watch),
            Some("review") => Some(View::Review),
            _ => None,
        };
        let Some(name) = params.get("replay") else {
            return params.get("game").and_then(GameId::parse).map(Self::Game).zip(view);
        };
        let subject = GameId::parse(name).map_or_else(|| Self::File(name.into()), Self::Counted);
        Some((subject, view.unwrap_or(View::Watch)))
    }

    /// Shows it from its beginning.
    pub fn open(&self, view: View) {
        self.note(Place::default());
        self.show(view);
    }

    /// Shows it at the place that was last noted.
    pub fn show(&self, view: View) {
        let view = if view == View::Watch { "replay" } else { "review" };
        location::visit(&self.link().with("view", view).href(ROUTE));
    }

    /// Returns to the game that it was opened from.
    pub fn close(&self) {
        let game = if let Self::Game(_) = self { self.link() } else { Params::default() };
        location::leave(&game.href(ROUTE));
    }

    pub fn place(&self) -> Place {
        tab::load(&self.link().to_string()).unwrap_or_default()
    }

    pub fn note(&self, place: Place) {
        tab::save(&self.link().to_string(), &place);
    }

    fn link(&self) -> Params {
        match self {
            Self::Game(id) => Params::default().with("game", *id),
            Self::Counted(id) => Params::default().with("replay", *id),
            Self::File(name) => Params::default().with("replay", name),
        }
    }
}

/// How far the player had come. A reload goes on from there, and so does the other view.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(in crate::mines::view) struct Place {
    pub playhead: Option<Playhead>,
    /// The review's cursor.
    pub cursor: Option<usize>,
    /// Whether the review shows the pause at its cursor.
    pub shows_pause: bool,
}

impl Stored for Place {
    const KEY: &'static str = "mines.place";
}

/// One that a tab has read from a file.
impl Stored for Replay {
    const KEY: &'static str = "mines.file";
}

/// Shows a replay that was read from a file, and keeps it for as long as the tab is open.
pub(in crate::mines::view) fn open_file(replay: &Replay, view: View) {
    let name = format!("file-{:x}", stored::fingerprint(&stored::write_document(replay)));
    tab::save(&name, replay);
    Subject::File(name).open(view);
}
