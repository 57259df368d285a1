//! The ranking. Its list is the page's own, over the picture, so that names stay text.

use super::{Next, Playing, to_new_round, to_race, to_title};
use crate::ikura::presentation::{Diner, Mood, art, draw_caption, draw_ranking_backdrop};
use crate::ikura::session::{Command, Finish, PageInfo, SceneName, Session};
use crate::stage::{Input, Key, LoadError, Pen, Phase, Pointer, SIDE, Scene, Wheel};

/// How far the keys scroll, in the picture's units.
const LINE: f32 = 40.0;
const PAGE: f32 = 180.0;
const ALL: f32 = 100.0 * SIDE;

pub(super) struct Ranking {
    finish: Option<Finish>,
    /// The height at which a drag last was.
    drag: Option<f32>,
}

impl Ranking {
    pub fn new(finish: Option<Finish>) -> Self {
        Self { finish, drag: None }
    }
}

fn scroll(session: &Session, distance: f32) -> Next {
    session.host.scroll(distance);
    Next::Stay
}

impl Scene<Session> for Ranking {
    fn name(&self) -> SceneName {
        SceneName::Ranking
    }

    fn init(&mut self, session: &mut Session) -> Result<(), LoadError> {
        let text = session.text;
        let announcement = match self.finish {
            Some(finish) => text.points(finish.score),
            None => text.ranking().to_owned(),
        };
        session.page = PageInfo { announcement, is_watching: false, finish: self.finish };
        Ok(())
    }

    fn update(&mut self, _: &mut Session, _: &Input) -> Next {
        Next::Stay
    }

    fn draw(&self, session: &Session, pen: &mut dyn Pen, _: f32) {
        let mood = match self.finish.map(|finish| finish.caught) {
            None => Mood::Calm,
            Some(..50) => Mood::Dazed,
            Some(50..150) => Mood::Blissful,
            Some(150..) => Mood::Starstruck,
        };
        draw_ranking_backdrop(pen, &Diner::feeling(mood), session.look);
        draw_caption(pen, session.text.ranking(), 28.0, 1.6, art::CREAM);
    }

    fn key(&mut self, session: &mut Session, key: Key, repeats: bool) -> Next {
        match key {
            Key::Up => scroll(session, -LINE),
            Key::Down => scroll(session, LINE),
            Key::PageUp => scroll(session, -PAGE),
            Key::PageDown => scroll(session, PAGE),
            Key::Home => scroll(session, -ALL),
            Key::End => scroll(session, ALL),
            _ if repeats => Next::Stay,
            // It may be the last sniff of the round, which must not sweep the result away.
            Key::Space if self.finish.is_some() => Next::Stay,
            Key::Escape | Key::Enter | Key::Space => to_title(),
            _ => Next::Ignore,
        }
    }

    fn pointer(&mut self, session: &mut Session, phase: Phase, pointer: Pointer) -> Next {
        self.drag = match (phase, self.drag) {
            (Phase::Down, _) => Some(pointer.y),
            (Phase::Move, Some(last)) => {
                session.host.scroll(last - pointer.y);
                Some(pointer.y)
            }
            _ => None,
        };
        Next::Stay
    }

    fn wheel(&mut self, session: &mut Session, wheel: Wheel) -> Next {
        if wheel.over_stage { scroll(session, wheel.distance) } else { Next::Ignore }
    }

    fn command(&mut self, session: &mut Session, command: Command) -> Next {
        match command {
            Command::Play => to_new_round(session),
            Command::Race => to_race(session),
            Command::Title => to_title(),
            Command::Watch(ended) => {
                let game =
                    session.host.replay(ended).and_then(|replay| Playing::watch(&replay, ended));
                game.map_or(Next::Ignore, |game| Next::Replace(Box::new(game)))
            }
            _ => Next::Ignore,
        }
    }

    fn lose_focus(&mut self, _: &mut Session) -> Next {
        self.drag = None;
        Next::Ignore
    }
}
