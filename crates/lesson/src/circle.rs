//! A circle, which to OpenGL is a polygon with many corners.

use std::f64::consts::TAU;

use pipeline::{Frame, Mode};
use spaces::Vertex;

/// The corners of a circle round the origin, counter-clockwise. `Mode::TriangleFan`
/// fills them, and `Mode::LineLoop` draws the outline.
// doc-region-begin circle
pub fn circle_corners(radius: f64) -> Vec<Vertex> {
    let mut corners = Vec::new();
    for n in 0..48 {
        let angle = TAU * n as f64 / 48.0;
        corners.push(Vertex { x: radius, y: 0.0 }.rotate(angle));
    }
    corners
}
// doc-region-end circle

/// Fills a circle, given in NDC, with the current colour.
pub fn draw_circle(gl: &mut Frame, center: Vertex, radius: f64) {
    gl.begin(Mode::TriangleFan);
    for Vertex { x, y } in circle_corners(radius) {
        gl.vertex(Vertex { x: center.x + x, y: center.y + y });
    }
    gl.end();
}
