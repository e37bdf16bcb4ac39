//! Chapter 22: a cut at any angle.
//! Check it with `cargo xtask exercise ch22_slice`.

use common::prelude::*;

/// What is left of a polygon when all that lies to the right of a blade is cut away, as
/// seen by someone at `point` facing along `angle`. The blade is endless both ways.
pub fn slice(corners: &[Vertex], point: Vertex, angle: f64) -> Vec<Vertex> {
    // The y of a vertex in the blade's own space, where the blade is the x axis.
    let inside_by = |it: Vertex| {
        Vertex { x: it.x - point.x, y: it.y - point.y }
            .rotate(-angle)
            .y
    };
    let mut kept = Vec::new();
    for (n, &start) in corners.iter().enumerate() {
        let end = corners[(n + 1) % corners.len()];
        let (a, b) = (inside_by(start), inside_by(end));
        if a * b < 0.0 {
            let t = a / (a - b);
            kept.push(Vertex {
                x: start.x + t * (end.x - start.x),
                y: start.y + t * (end.y - start.y),
            });
        }
        if b >= 0.0 {
            kept.push(end);
        }
    }
    kept
}

fn main() {
    checks::ch22_slice::exercise().check(slice);
}
