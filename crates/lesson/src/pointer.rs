//! What the mouse or a finger can do to a lesson.

use pipeline::Size;
use spaces::Vertex;

/// Something done with a button or the wheel of the mouse, or with a finger.
// Lessons name every field and match every action, so neither list can grow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    /// What was done.
    pub action: PointerAction,
    /// Framebuffer pixels from the left edge.
    pub x: f64,
    /// Framebuffer pixels from the bottom edge.
    pub y: f64,
    /// The framebuffer's size.
    pub size: Size,
}

/// The things that a pointer can do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PointerAction {
    /// The button went down.
    Down,
    /// It moved with that button down.
    Drag,
    /// The button came up.
    Up,
    /// The wheel turned this many notches away from the user.
    Scroll(f64),
}

/// Where the mouse or a finger has moved to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hover {
    /// Framebuffer pixels from the left edge.
    pub x: f64,
    /// Framebuffer pixels from the bottom edge.
    pub y: f64,
    /// The framebuffer's size.
    pub size: Size,
}

impl Pointer {
    /// Its place in the NDC of the square viewport. In the grey bars, that is past ±1.
    ///
    /// ```
    /// use common::prelude::*;
    ///
    /// let size = Size { width: 800, height: 500 };
    /// let click = Pointer { action: PointerAction::Down, x: 525.0, y: 125.0, size };
    /// assert_eq!(click.ndc(), Vertex { x: 0.5, y: -0.5 });
    /// ```
    pub fn ndc(self) -> Vertex {
        pixels_to_ndc(self.x, self.y, self.size)
    }
}

impl Hover {
    /// The middle of a framebuffer, where a captured mouse points.
    pub fn middle(size: Size) -> Hover {
        Hover::from_ndc(Vertex { x: 0.0, y: 0.0 }, size)
    }

    /// The place that the square viewport draws `ndc` at.
    pub fn from_ndc(ndc: Vertex, size: Size) -> Hover {
        let (left, bottom, side) = square(size);
        let x = left + (ndc.x + 1.0) / 2.0 * side;
        let y = bottom + (ndc.y + 1.0) / 2.0 * side;
        Hover { x, y, size }
    }

    /// As [`Pointer::ndc`].
    pub fn ndc(self) -> Vertex {
        pixels_to_ndc(self.x, self.y, self.size)
    }

    /// `action`, done at this place.
    pub fn with(self, action: PointerAction) -> Pointer {
        Pointer { action, x: self.x, y: self.y, size: self.size }
    }
}

// doc-region-begin pointer in ndc
fn pixels_to_ndc(x: f64, y: f64, size: Size) -> Vertex {
    let (left, bottom, side) = square(size);
    Vertex {
        x: (x - left) / side * 2.0 - 1.0,
        y: (y - bottom) / side * 2.0 - 1.0,
    }
}

/// The square viewport's left edge, bottom edge and side, in pixels.
fn square(Size { width, height }: Size) -> (f64, f64, f64) {
    let side = width.min(height);
    (((width - side) / 2) as f64, ((height - side) / 2) as f64, side as f64)
}
// doc-region-end pointer in ndc
