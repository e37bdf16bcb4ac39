//! One colour for each triangle, from the way that it faces.

use cgmath::{InnerSpace, Vector3};
use pipeline::{Color, Frame, Mode};
use spaces::{Traced, Vertex3};

// doc-region-begin normal
/// The unit vector that points straight out of a triangle's counter-clockwise side.
/// A triangle with no area faces no way at all, and gives (0, 0, 0).
pub fn normal([a, b, c]: [Vertex3; 3]) -> Vector3<f64> {
    let outwards = (b - a).cross(c - a);
    let length = outwards.magnitude();
    if length > 0.0 {
        outwards / length
    } else {
        outwards
    }
}
// doc-region-end normal

// doc-region-begin shade
/// How bright a face is with no sun on it.
pub const AMBIENT: f64 = 0.35;

/// How a face of this colour looks in the sun. Both vectors have length 1.
pub fn shade(color: Color, normal: Vector3<f64>, to_sun: Vector3<f64>) -> Color {
    let sunlight = normal.dot(to_sun).max(0.0);
    let light = (AMBIENT + (1.0 - AMBIENT) * sunlight) as f32;
    Color::rgba(color.r * light, color.g * light, color.b * light, color.a)
}
// doc-region-end shade

// doc-region-begin draw solid
/// Draws a solid, lit by a sun that lies along the unit vector `to_sun` in the world.
pub fn draw_solid(
    gl: &mut Frame,
    triangles: &[[Vertex3; 3]],
    color: Color,
    to_sun: Vector3<f64>,
    to_world: impl Fn(Vertex3) -> Traced,
    to_ndc: impl Fn(Traced) -> Traced,
) {
    gl.begin(Mode::Triangles);
    for triangle in triangles {
        let [a, b, c] = triangle.map(&to_world);
        gl.color(shade(color, normal([a.xyz(), b.xyz(), c.xyz()]), to_sun));
        gl.vertex(to_ndc(a));
        gl.vertex(to_ndc(b));
        gl.vertex(to_ndc(c));
    }
    gl.end();
}
// doc-region-end draw solid
