//! The stack of scenes, and how time and input reach the top one.

use super::clock::Clock;
use super::{Input, Key, Next, Pen, Phase, Pointer, Scene, SharedState, Wheel};

/// A scene that could not start.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Failure<Name, Error> {
    pub scene: Name,
    pub error: Error,
}

/// The methods that take an event return whether a scene used it.
pub(crate) struct Stage<S: SharedState> {
    pub state: S,
    scenes: Vec<Box<dyn Scene<S>>>,
    /// While there is one, the top scene is neither run nor drawn.
    failure: Option<Failure<S::Name, S::Error>>,
    input: Input,
    clock: Clock,
}

impl<S: SharedState> Stage<S> {
    pub fn new(state: S, first: Box<dyn Scene<S>>) -> Self {
        let (input, clock) = Default::default();
        let mut stage = Self { state, scenes: vec![first], failure: None, input, clock };
        stage.start();
        stage
    }

    /// The top scene, or `None` once the last has been popped.
    pub fn scene(&self) -> Option<S::Name> {
        self.scenes.last().map(|scene| scene.name())
    }

    pub fn failure(&self) -> Option<&Failure<S::Name, S::Error>> {
        self.failure.as_ref()
    }

    pub fn describe(&self) -> String {
        self.scenes.last().map(|scene| scene.describe()).unwrap_or_default()
    }

    pub fn retry(&mut self) {
        if self.failure.take().is_some() {
            self.start();
        }
    }

    /// Takes the steps that are due at `now` milliseconds, and gives their number.
    pub fn advance(&mut self, now: f64) -> u32 {
        let steps = self.clock.advance(now);
        (0..steps).for_each(|_| self.step());
        steps
    }

    pub fn step(&mut self) {
        self.run(&mut |scene, state, input| scene.update(state, input));
        self.input.end_step();
    }

    pub fn draw(&self, pen: &mut dyn Pen) {
        let Some((top, covered)) = self.scenes.split_last() else { return };
        // A covered scene takes no steps, so it would shiver if it were blended.
        covered.iter().for_each(|scene| scene.draw(&self.state, pen, 1.0));
        if self.failure.is_none() {
            top.draw(&self.state, pen, self.clock.blend());
        }
    }

    pub fn key_down(&mut self, key: Key, repeats: bool) -> bool {
        let next = self.ask(&mut |scene, state, _| scene.key(state, key, repeats));
        // A key that opens a scene is not held in that scene, even as it repeats. One that goes
        // back to a scene is, so that holding Space both ends a pause and plays on.
        if !repeats && matches!(next, Next::Ignore | Next::Stay | Next::Pop) {
            self.input.press(key);
        }
        self.go(next)
    }

    pub fn key_up(&mut self, key: Key) {
        self.input.release(key);
    }

    pub fn pointer(&mut self, phase: Phase, pointer: Pointer) -> bool {
        self.input.track(phase, pointer)
            && self.run(&mut |scene, state, _| scene.pointer(state, phase, pointer))
    }

    pub fn wheel(&mut self, wheel: Wheel) -> bool {
        self.run(&mut |scene, state, _| scene.wheel(state, wheel))
    }

    pub fn command(&mut self, command: S::Command) {
        self.run(&mut |scene, state, _| scene.command(state, command));
    }

    /// Releases everything, since its release will now be sent elsewhere.
    pub fn lose_focus(&mut self) {
        self.input = Input::default();
        self.run(&mut |scene, state, _| scene.lose_focus(state));
    }

    fn run(&mut self, call: &mut Call<'_, S>) -> bool {
        let next = self.ask(call);
        self.go(next)
    }

    fn ask(&mut self, call: &mut Call<'_, S>) -> Next<S> {
        match (self.scenes.last_mut(), &self.failure) {
            (Some(scene), None) => call(scene.as_mut(), &mut self.state, &self.input),
            _ => Next::Ignore,
        }
    }

    /// Changes the scene as if the top one had asked for it.
    pub fn go(&mut self, next: Next<S>) -> bool {
        let under = self.scenes.len().saturating_sub(1);
        match next {
            Next::Ignore => return false,
            Next::Stay => return true,
            Next::Push(scene) => self.enter(under + 1, scene),
            Next::Pop => self.scenes.truncate(under),
            Next::Replace(scene) => self.enter(under, scene),
            Next::ReplaceAll(scenes) => {
                (0..).zip(scenes).for_each(|(under, scene)| self.enter(under, scene));
            }
            Next::Fail(error) => self.fail(error),
        }
        self.input.end_scene();
        true
    }

    fn enter(&mut self, keep: usize, scene: Box<dyn Scene<S>>) {
        self.scenes.truncate(keep);
        self.scenes.push(scene);
        self.start();
    }

    fn start(&mut self) {
        if let Some(Err(error)) = self.scenes.last_mut().map(|scene| scene.init(&mut self.state)) {
            self.fail(error);
        }
    }

    fn fail(&mut self, error: S::Error) {
        self.failure = self.scene().map(|scene| Failure { scene, error });
    }
}

type Call<'a, S> = dyn FnMut(&mut dyn Scene<S>, &mut S, &Input) -> Next<S> + 'a;
