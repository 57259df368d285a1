//! The stack of scenes, and how time and input reach the top one.

use super::clock::Clock;
use super::{Input, Key, Next, Pen, Phase, Play, Pointer, Scene, Wheel};

/// A scene that could not start.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Failure<Name, Fault> {
    pub scene: Name,
    pub fault: Fault,
}

/// The methods that take an event return whether a scene used it.
pub(crate) struct Stage<P: Play> {
    pub play: P,
    scenes: Vec<Box<dyn Scene<P>>>,
    /// While there is one, the top scene is neither run nor drawn.
    failure: Option<Failure<P::Name, P::Fault>>,
    input: Input,
    clock: Clock,
}

impl<P: Play> Stage<P> {
    pub fn new(play: P, first: Box<dyn Scene<P>>) -> Self {
        let (input, clock) = Default::default();
        let mut stage = Self { play, scenes: vec![first], failure: None, input, clock };
        stage.start();
        stage
    }

    /// The top scene, or `None` once the last has been popped.
    pub fn scene(&self) -> Option<P::Name> {
        self.scenes.last().map(|scene| scene.name())
    }

    pub fn failure(&self) -> Option<&Failure<P::Name, P::Fault>> {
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
        self.run(&mut |scene, play, input| scene.update(play, input));
        self.input.end_step();
    }

    pub fn draw(&self, pen: &mut dyn Pen) {
        let Some((top, covered)) = self.scenes.split_last() else { return };
        // A covered scene takes no steps, so it would shiver if it were blended.
        covered.iter().for_each(|scene| scene.draw(&self.play, pen, 1.0));
        if self.failure.is_none() {
            top.draw(&self.play, pen, self.clock.blend());
        }
    }

    pub fn key_down(&mut self, key: Key, repeats: bool) -> bool {
        let next = self.ask(&mut |scene, play, _| scene.key(play, key, repeats));
        // The key that ends a scene is spent, and its repeats don't bring it back.
        if !repeats && matches!(next, Next::Ignore | Next::Stay) {
            self.input.press(key);
        }
        self.follow(next)
    }

    pub fn key_up(&mut self, key: Key) {
        self.input.release(key);
    }

    pub fn pointer(&mut self, phase: Phase, pointer: Pointer) -> bool {
        self.input.track(phase, pointer)
            && self.run(&mut |scene, play, _| scene.pointer(play, phase, pointer))
    }

    pub fn wheel(&mut self, wheel: Wheel) -> bool {
        self.run(&mut |scene, play, _| scene.wheel(play, wheel))
    }

    pub fn command(&mut self, command: P::Command) {
        self.run(&mut |scene, play, _| scene.command(play, command));
    }

    /// Releases everything, since its release will now be sent elsewhere.
    pub fn lose_focus(&mut self) {
        self.input = Input::default();
        self.run(&mut |scene, play, _| scene.lose_focus(play));
    }

    fn run(&mut self, call: &mut Call<'_, P>) -> bool {
        let next = self.ask(call);
        self.follow(next)
    }

    fn ask(&mut self, call: &mut Call<'_, P>) -> Next<P> {
        match (self.scenes.last_mut(), &self.failure) {
            (Some(scene), None) => call(scene.as_mut(), &mut self.play, &self.input),
            _ => Next::Ignore,
        }
    }

    fn follow(&mut self, next: Next<P>) -> bool {
        let under = self.scenes.len().saturating_sub(1);
        match next {
            Next::Ignore => return false,
            Next::Stay => return true,
            Next::Push(scene) => self.enter(under + 1, scene),
            Next::Pop => self.scenes.truncate(under),
            Next::Replace(scene) => self.enter(under, scene),
            Next::ReplaceAll(scene) => self.enter(0, scene),
            Next::Fail(fault) => self.fail(fault),
        }
        self.input.end_scene();
        true
    }

    fn enter(&mut self, keep: usize, scene: Box<dyn Scene<P>>) {
        self.scenes.truncate(keep);
        self.scenes.push(scene);
        self.start();
    }

    fn start(&mut self) {
        if let Some(Err(fault)) = self.scenes.last_mut().map(|scene| scene.init(&mut self.play)) {
            self.fail(fault);
        }
    }

    fn fail(&mut self, fault: P::Fault) {
        self.failure = self.scene().map(|scene| Failure { scene, fault });
    }
}

type Call<'a, P> = dyn FnMut(&mut dyn Scene<P>, &mut P, &Input) -> Next<P> + 'a;
