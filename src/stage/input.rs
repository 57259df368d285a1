//! What the player is doing with the keys and the pointers.

/// A key, by its place on the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    Home,
    End,
    Space,
    Enter,
    Escape,
    /// A letter or a digit, as upper-case ASCII.
    Symbol(u8),
}

impl Key {
    /// The key with this `KeyboardEvent.code`. Tab, modifiers and the like are the browser's.
    pub fn from_code(code: &str) -> Option<Self> {
        Some(match code.as_bytes() {
            b"ArrowLeft" => Self::Left,
            b"ArrowRight" => Self::Right,
            b"ArrowUp" => Self::Up,
            b"ArrowDown" => Self::Down,
            b"PageUp" => Self::PageUp,
            b"PageDown" => Self::PageDown,
            b"Home" => Self::Home,
            b"End" => Self::End,
            b"Space" => Self::Space,
            b"Enter" | b"NumpadEnter" => Self::Enter,
            b"Escape" => Self::Escape,
            [b'K', b'e', b'y', symbol] | [b'D', b'i', b'g', b'i', b't', symbol] => {
                Self::Symbol(*symbol)
            }
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Down,
    Move,
    Up,
    /// The browser took the pointer away, to scroll for instance.
    Cancel,
}

/// A mouse or a finger. Its place is in the picture's units, and may be outside the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Pointer {
    pub id: i32,
    pub x: f32,
    pub y: f32,
    pub is_touch: bool,
    /// It went down on the touch pad, which has the same units across its own width and height.
    pub on_pad: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Wheel {
    /// How far down, in the picture's units.
    pub distance: f32,
    pub over_stage: bool,
}

/// The input as one step sees it. A press that ended since the last step is still seen, once.
#[derive(Default)]
pub(crate) struct Input {
    held: Vec<Key>,
    just_pressed: Vec<Key>,
    /// The pointers that are down, oldest first.
    pressed: Vec<Pointer>,
    tapped: Option<Pointer>,
    moved: Option<Pointer>,
}

impl Input {
    pub fn holds(&self, key: Key) -> bool {
        self.held.contains(&key) || self.just_pressed.contains(&key)
    }

    /// The pointers that are down, oldest first.
    pub fn pressed(&self) -> &[Pointer] {
        if self.pressed.is_empty() { self.tapped.as_slice() } else { &self.pressed }
    }

    /// Where the mouse or the oldest finger has gone since the last step.
    pub fn moved(&self) -> Option<Pointer> {
        self.moved
    }

    pub(super) fn press(&mut self, key: Key) {
        self.held.push(key);
        self.just_pressed.push(key);
    }

    pub(super) fn release(&mut self, key: Key) {
        self.held.retain(|held| *held != key);
    }

    /// Follows a pointer. It returns false for the rest of a press that began in another scene.
    pub(super) fn track(&mut self, phase: Phase, pointer: Pointer) -> bool {
        let known = self.pressed.iter().position(|other| other.id == pointer.id);
        match (phase, known) {
            (Phase::Down | Phase::Move, Some(index)) => self.pressed[index] = pointer,
            (Phase::Down, None) => {
                self.pressed.push(pointer);
                self.tapped = Some(pointer);
            }
            (Phase::Move, None) if !pointer.is_touch => {}
            (Phase::Up | Phase::Cancel, Some(index)) => {
                self.pressed.remove(index);
                return true;
            }
            (_, None) => return false,
        }
        if self.pressed.first().is_none_or(|oldest| oldest.id == pointer.id) {
            self.moved = Some(pointer);
        }
        true
    }

    pub(super) fn end_step(&mut self) {
        self.just_pressed.clear();
        self.tapped = None;
        self.moved = None;
    }

    /// Keys stay held, so that an arrow pressed just before play resumes is not lost.
    pub(super) fn end_scene(&mut self) {
        self.end_step();
        self.pressed.clear();
    }
}
