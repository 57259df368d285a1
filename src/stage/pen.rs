//! What a scene draws with.

/// The picture's width and height, in logical units.
pub(crate) const SIDE: f32 = 400.0;

/// An image file of sprites.
#[derive(Debug, PartialEq)]
pub(crate) struct Sheet {
    pub path: &'static str,
    /// Its width and height in logical units.
    pub size: [u16; 2],
    /// The largest scale at which its sprites must be sharp.
    pub zoom: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LoadError {
    NoCanvas,
    /// The sheet at this path didn't arrive, or is no image.
    Missing(&'static str),
}

/// A rectangle of a sheet. It is drawn, turned and scaled about its centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sprite {
    /// An index into the stage's sheets.
    pub sheet: u16,
    pub centre: [u16; 2],
    pub size: [u16; 2],
}

/// Where and how to draw something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Place {
    pub x: f32,
    pub y: f32,
    pub scale: [f32; 2],
    /// Clockwise, in radians.
    pub angle: f32,
    pub opacity: f32,
}

impl Place {
    pub const fn at(x: f32, y: f32) -> Self {
        Self { x, y, scale: [1.0; 2], angle: 0.0, opacity: 1.0 }
    }

    pub const fn scaled(self, scale: f32) -> Self {
        self.stretched(scale, scale)
    }

    pub const fn stretched(self, across: f32, down: f32) -> Self {
        Self { scale: [across, down], ..self }
    }

    pub const fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub const fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

/// Colours are CSS colours.
pub(crate) trait Pen {
    /// Draws all that follows inside `place`, until [`Pen::leave`].
    fn enter(&mut self, place: Place);

    fn leave(&mut self);

    fn sprite(&mut self, sprite: Sprite, place: Place);

    /// Fills `[left, top, width, height]`.
    fn rectangle(&mut self, area: [f32; 4], colour: &str);

    /// One outlined line, 20 units high at a scale of 1. It is squeezed if wider than the picture.
    fn text(&mut self, text: &str, place: Place, align: Align, colour: &str);
}
