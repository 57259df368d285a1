//! What a game gives the stage: its scenes, and the state that they share.

use super::{Input, Key, Pen, Phase, Pointer, Wheel};

/// The state that all of a game's scenes share with each other and with the page around them.
pub(crate) trait SharedState: 'static {
    /// Tells the scenes apart.
    type Name: Copy;
    /// What the page's own controls can ask of a scene.
    type Command: Copy;
    /// Why a scene can't start.
    type Error;
}

/// What a scene wants next. Data goes to another scene through that scene's constructor.
pub(crate) enum Next<S: SharedState> {
    /// Stay, and leave the event to the browser.
    Ignore,
    Stay,
    Push(Box<dyn Scene<S>>),
    /// Popping the last scene stops the stage.
    Pop,
    Replace(Box<dyn Scene<S>>),
    /// Replace this scene and all those under it. The new ones are listed from the bottom up.
    ReplaceAll(Vec<Box<dyn Scene<S>>>),
    /// What `init` began has failed since.
    Fail(S::Error),
}

/// Only the top scene is updated and given input. All are drawn, from the bottom up.
pub(crate) trait Scene<S: SharedState> {
    fn name(&self) -> S::Name;

    /// Runs when the scene comes on stage, and again for each retry after a failure.
    fn init(&mut self, _state: &mut S) -> Result<(), S::Error> {
        Ok(())
    }

    /// Moves on by one step.
    fn update(&mut self, state: &mut S, input: &Input) -> Next<S>;

    /// Draws the moment that is `blend` of the way from the last step but one to the last.
    fn draw(&self, state: &S, pen: &mut dyn Pen, blend: f32);

    /// Its own figures, for `?debug`.
    fn describe(&self) -> String {
        String::new()
    }

    /// A key went down, or `repeats` because it is still down.
    fn key(&mut self, _state: &mut S, _key: Key, _repeats: bool) -> Next<S> {
        Next::Ignore
    }

    fn pointer(&mut self, _state: &mut S, _phase: Phase, _pointer: Pointer) -> Next<S> {
        Next::Ignore
    }

    fn wheel(&mut self, _state: &mut S, _wheel: Wheel) -> Next<S> {
        Next::Ignore
    }

    fn command(&mut self, _state: &mut S, _command: S::Command) -> Next<S> {
        Next::Ignore
    }

    /// The player has turned to something else.
    fn lose_focus(&mut self, _state: &mut S) -> Next<S> {
        Next::Ignore
    }
}
