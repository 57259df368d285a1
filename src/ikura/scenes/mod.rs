//! Loading → Title → Game → Ranking → Title, with Pause pushed over Game.

mod game;
mod loading;
mod pause;
mod ranking;
#[cfg(test)]
mod tests;
mod title;

use game::Game;
pub(super) use loading::Loading;
use pause::Pause;
use ranking::Ranking;
use title::Title;

use super::session::Session;

type Next = crate::stage::Next<Session>;

fn to_title() -> Next {
    Next::ReplaceAll(Box::new(Title::new()))
}

fn to_new_round(session: &Session) -> Next {
    Next::ReplaceAll(Box::new(Game::play(session.host.seed())))
}
