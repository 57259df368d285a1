use super::*;

/// What the scenes of a toy game have seen.
#[derive(Default)]
struct Toy {
    is_broken: bool,
    updated: Vec<u8>,
    space_steps: u32,
    pressed_steps: u32,
    releases: u32,
}

impl SharedState for Toy {
    type Name = u8;
    type Command = ();
    type Error = &'static str;
}

/// A scene that is handed a number, and hands the next number on.
struct Numbered(u8);

impl Scene<Toy> for Numbered {
    fn name(&self) -> u8 {
        self.0
    }

    fn init(&mut self, toy: &mut Toy) -> Result<(), &'static str> {
        if toy.is_broken { Err("broken") } else { Ok(()) }
    }

    fn update(&mut self, toy: &mut Toy, input: &Input) -> Next<Toy> {
        toy.updated.push(self.0);
        toy.space_steps += u32::from(input.holds(Key::Space) || input.holds(Key::Enter));
        toy.pressed_steps += u32::from(!input.pressed().is_empty());
        Next::Stay
    }

    fn draw(&self, _: &Toy, _: &mut dyn Pen, _: f32) {}

    fn key(&mut self, _: &mut Toy, key: Key, repeats: bool) -> Next<Toy> {
        let next = Box::new(Self(self.0 + 1));
        match key {
            _ if repeats => Next::Stay,
            Key::Up => Next::Push(next),
            Key::Down => Next::Pop,
            Key::Enter => Next::Replace(next),
            Key::Home => Next::ReplaceAll(vec![next]),
            _ => Next::Ignore,
        }
    }

    fn pointer(&mut self, toy: &mut Toy, phase: Phase, _: Pointer) -> Next<Toy> {
        toy.releases += u32::from(phase == Phase::Up);
        Next::Stay
    }
}

fn stage() -> Stage<Toy> {
    Stage::new(Toy::default(), Box::new(Numbered(0)))
}

fn steps(stage: &mut Stage<Toy>, count: u32) {
    (0..count).for_each(|_| stage.step());
}

#[test]
fn only_the_top_scene_runs() {
    let mut stage = stage();
    for key in [Key::Up, Key::Enter, Key::Down, Key::Up, Key::Home, Key::Down] {
        assert!(stage.key_down(key, false));
        stage.step();
    }
    assert_eq!(stage.state.updated, [1, 2, 0, 1, 2]);
    assert_eq!(stage.scene(), None);
}

#[test]
fn a_press_between_two_steps_counts_once() {
    let mut stage = stage();
    stage.key_down(Key::Space, false);
    stage.key_up(Key::Space);
    stage.pointer(Phase::Down, Pointer::default());
    stage.pointer(Phase::Up, Pointer::default());
    steps(&mut stage, 3);
    assert_eq!((stage.state.space_steps, stage.state.pressed_steps), (1, 1));
}

#[test]
fn a_key_is_held_until_focus_is_lost() {
    let mut stage = stage();
    assert!(!stage.key_down(Key::Space, false));
    steps(&mut stage, 3);
    stage.lose_focus();
    steps(&mut stage, 3);
    assert_eq!(stage.state.space_steps, 3);
}

#[test]
fn presses_from_one_scene_do_not_reach_the_next() {
    let mut stage = stage();
    stage.pointer(Phase::Down, Pointer::default());
    stage.key_down(Key::Enter, false);
    stage.key_down(Key::Enter, true);
    stage.step();
    stage.pointer(Phase::Up, Pointer::default());
    let Toy { space_steps, pressed_steps, releases, .. } = stage.state;
    assert_eq!((space_steps, pressed_steps, releases), (0, 0, 0));
}

#[test]
fn a_stack_of_scenes_can_be_put_on_at_once() {
    let mut stage = stage();
    stage.go(Next::ReplaceAll(vec![Box::new(Numbered(7)), Box::new(Numbered(8))]));
    for scene in [Some(8), Some(7), None] {
        assert_eq!(stage.scene(), scene);
        stage.key_down(Key::Down, false);
    }
}

#[test]
fn a_scene_that_fails_to_start_is_named_and_can_be_retried() {
    let mut stage = stage();
    stage.state.is_broken = true;
    stage.key_down(Key::Up, false);
    stage.retry();
    stage.step();
    assert_eq!(stage.failure(), Some(&Failure { scene: 1, error: "broken" }));
    stage.state.is_broken = false;
    stage.retry();
    stage.step();
    assert_eq!((stage.failure(), &stage.state.updated), (None, &vec![1]));
}

#[test]
fn the_browser_keeps_its_own_keys() {
    assert_eq!(Key::from_code("KeyA"), Some(Key::Symbol(b'A')));
    assert_eq!(["Tab", "F5", "ShiftLeft"].map(Key::from_code), [None; 3]);
}
