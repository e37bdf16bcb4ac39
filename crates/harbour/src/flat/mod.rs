//! The flat stages' drawings, as data.

// A shape to a line is easier to edit than a corner to a line.
#[rustfmt::skip]
mod backdrop;
#[rustfmt::skip]
mod land;
#[rustfmt::skip]
mod things;

use common::prelude::*;

pub use self::backdrop::*;
pub use self::land::*;
pub use self::things::*;

/// A piece of coloured paper with straight sides.
pub struct Cutout {
    /// Its one colour.
    pub color: Color,
    /// Its corners in order. All of it must be in sight of the first.
    pub corners: &'static [[f64; 2]],
}

/// Makes a [`Cutout`] in fewer words.
pub const fn shape(color: Color, corners: &'static [[f64; 2]]) -> Cutout {
    Cutout { color, corners }
}

/// Draws `shapes` in order, with each corner where `to_ndc` sends it.
pub fn draw_shapes(
    gl: &mut Frame,
    shapes: &[Cutout],
    to_ndc: impl Fn(Vertex) -> Traced,
) {
    for shape in shapes {
        gl.color(shape.color);
        gl.begin(Mode::TriangleFan);
        for &[x, y] in shape.corners {
            gl.vertex(to_ndc(Vertex { x, y }));
        }
        gl.end();
    }
}
