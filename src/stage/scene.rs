//! What a game gives the stage: its scenes, and the state that they share.

use super::{Input, Key, Pen, Phase, Pointer, Wheel};

/// The state that all of a game's scenes share with each other and with the page around them.
pub(crate) trait Play: 'static {
    /// Tells the scenes apart.
    type Name: Copy;
    /// What the page's own controls can ask of a scene.
    type Command: Copy;
    /// Why a scene can't start.
    type Fault;
}

/// What a scene wants next. Data goes to another scene through that scene's constructor.
pub(crate) enum Next<P: Play> {
    /// Stay, and leave the event to the browser.
    Ignore,
    Stay,
    Push(Box<dyn Scene<P>>),
    /// Popping the last scene ends the play.
    Pop,
    Replace(Box<dyn Scene<P>>),
    /// Replace this scene and all those under it.
    ReplaceAll(Box<dyn Scene<P>>),
    /// What `init` began has failed since.
    Fail(P::Fault),
}

/// Only the top scene is updated and given input. All are drawn, from the bottom up.
pub(crate) trait Scene<P: Play> {
    fn name(&self) -> P::Name;

    /// Runs when the scene comes on stage, and again for each retry after a failure.
    fn init(&mut self, _play: &mut P) -> Result<(), P::Fault> {
        Ok(())
    }

    /// Moves on by one step.
    fn update(&mut self, play: &mut P, input: &Input) -> Next<P>;

    /// Draws the moment that is `blend` of the way from the last step but one to the last.
    fn draw(&self, play: &P, pen: &mut dyn Pen, blend: f32);

    /// Its own figures, for `?debug`.
    fn describe(&self) -> String {
        String::new()
    }

    /// A key went down, or `repeats` because it is still down.
    fn key(&mut self, _play: &mut P, _key: Key, _repeats: bool) -> Next<P> {
        Next::Ignore
    }

    fn pointer(&mut self, _play: &mut P, _phase: Phase, _pointer: Pointer) -> Next<P> {
        Next::Ignore
    }

    fn wheel(&mut self, _play: &mut P, _wheel: Wheel) -> Next<P> {
        Next::Ignore
    }

    fn command(&mut self, _play: &mut P, _command: P::Command) -> Next<P> {
        Next::Ignore
    }

    /// The player has turned to something else.
    fn lose_focus(&mut self, _play: &mut P) -> Next<P> {
        Next::Ignore
    }
}
