//! Loading → Title → Game → Ranking → Title, with Pause pushed over Game.

mod loading;
mod pause;
mod playing;
mod ranking;
#[cfg(test)]
mod tests;
mod title;

pub(super) use loading::Loading;
use pause::Pause;
use playing::Playing;
use ranking::Ranking;
use title::Title;

use super::reducer::Game;
use super::session::{Finish, SceneName, Session};
use crate::stage::Stage;

type Next = crate::stage::Next<Session>;

fn to_title() -> Next {
    Next::ReplaceAll(vec![Box::new(Title::new())])
}

fn to_new_round(session: &mut Session) -> Next {
    if session.game.world().steps > 0 {
        session.start(session.game.restarted(session.host.seed()));
    }
    Next::ReplaceAll(vec![Box::new(Playing::play(session))])
}

fn to_race(session: &mut Session) -> Next {
    let Some(best) = session.host.rival(None) else { return Next::Ignore };
    session.start(Game::rematch(&best));
    to_new_round(session)
}

/// Shows the session's game as it was left: not begun, paused or finished. It saves nothing, since
/// another tab may be about to.
fn to_saved_game(session: &Session) -> Next {
    let world = session.game.world();
    if let Some(ended) = session.game.ended() {
        let finish = Finish::of(world, &session.game.replay(), ended);
        Next::ReplaceAll(vec![Box::new(Ranking::new(Some(finish)))])
    } else if world.steps == 0 {
        to_title()
    } else {
        let mut playing = Playing::play(session);
        let pause = playing.sleep();
        Next::ReplaceAll(vec![Box::new(playing), pause])
    }
}

/// Shows the page's game, if it is not the one that the scenes have: the player has picked another,
/// or another tab has played on.
pub(super) fn show_game(stage: &mut Stage<Session>, game: &Game) {
    if stage.state.game == *game {
        return;
    }
    stage.state.game = game.clone();
    if stage.scene() != Some(SceneName::Loading) {
        let next = to_saved_game(&stage.state);
        stage.go(next);
    }
}
