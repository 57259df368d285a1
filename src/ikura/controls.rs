//! Turns keys, a mouse or a thumb into the control of a step.

use super::world::{Control, NOSE_Y};
use crate::stage::{Input, Key, Pointer, SIDE};

const LEFT: [Key; 2] = [Key::Left, Key::Symbol(b'A')];
const RIGHT: [Key; 2] = [Key::Right, Key::Symbol(b'D')];
const SNIFF: [Key; 3] = [Key::Space, Key::Up, Key::Symbol(b'W')];

/// A key's first step is slow, so that a tap is a nudge.
const FIRST_SPEED: i32 = 3;

#[derive(Default)]
pub(crate) struct Controls {
    /// Where a pointer last sent the face.
    goal: Option<i32>,
    /// The steps that a direction has been held for: negative for left.
    held: i32,
}

impl Controls {
    pub fn read(&mut self, input: &Input, face_x: i32) -> Control {
        let holds = |keys: &[Key]| keys.iter().any(|key| input.holds(*key));
        let direction = i32::from(holds(&RIGHT)) - i32::from(holds(&LEFT));
        self.held = direction + if self.held.signum() == direction { self.held } else { 0 };
        if direction != 0 {
            self.goal = None;
        } else if let Some(pointer) = input.moved() {
            self.goal = Some(pointer.x as i32);
        }
        let steer = self.goal.map_or(direction * FIRST_SPEED + self.held / 2, |goal| goal - face_x);
        Control::new(steer, holds(&SNIFF) || sniffs(input.pressed()))
    }
}

/// A thumb must be able to move without sniffing, so it sniffs only when it slides up.
fn sniffs(pressed: &[Pointer]) -> bool {
    match pressed {
        [] => false,
        [thumb] if thumb.on_pad => thumb.y < SIDE / 2.0,
        [thumb] if thumb.is_touch => thumb.y < NOSE_Y as f32,
        _ => true,
    }
}
