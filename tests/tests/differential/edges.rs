//! Where a frame's edges are.

use pipeline::raster::to_window;
use pipeline::{Frame, PixelCause, PixelEvent, PixelOutcome, Shape, clip, history};
use spaces::Vertex;

/// The sides of every shape after clipping, in window coordinates.
pub fn outlines(frame: &Frame) -> Vec<[Vertex; 2]> {
    let mut sides = Vec::new();
    for primitive in frame.primitives() {
        let (mode, vertices) =
            (primitive.mode, &frame.vertices()[primitive.range.clone()]);
        for shape in mode.assemble(vertices) {
            let [a, b, c] = shape.map(|vertex| (vertex.position, ()));
            let mut corners = Vec::new();
            match mode.shape() {
                Shape::Triangle => clip::polygon(&[a, b, c], |it| corners.push(it)),
                _ => corners.extend(clip::line([a, b]).into_iter().flatten()),
            }
            let at =
                |n: usize| to_window(corners[n % corners.len()], primitive.viewport);
            sides.extend((0..corners.len()).map(|n| [at(n).at(), at(n + 1).at()]));
        }
    }
    sides
}

pub fn distance(point: Vertex, [a, b]: [Vertex; 2]) -> f64 {
    let (dx, dy, px, py) = (b.x - a.x, b.y - a.y, point.x - a.x, point.y - a.y);
    let t = ((px * dx + py * dy) / (dx * dx + dy * dy).max(1e-12)).clamp(0.0, 1.0);
    (px - t * dx).hypot(py - t * dy)
}

/// Whether one surface passes through another here, which also makes an edge: the same
/// fragments come to the next pixel, and the depth test decides otherwise.
pub fn surfaces_cross(frame: &Frame, x: i32, y: i32) -> bool {
    let verdicts = |(x, y)| -> Vec<bool> {
        let verdict = |event: &PixelEvent| match (event.cause, event.outcome) {
            (PixelCause::Fragment(..), PixelOutcome::Written(_)) => Some(true),
            (PixelCause::Fragment(..), PixelOutcome::FailedDepthTest) => Some(false),
            _ => None,
        };
        history(frame, x, y).events().filter_map(verdict).collect()
    };
    let here = verdicts((x, y));
    let neighbors = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].map(verdicts);
    neighbors
        .iter()
        .any(|there| there.len() == here.len() && *there != here)
}
